#pragma once

#include "core/formats/levels/linked_groups.h"
#include "core/formats/levels/quake/game_rules.h"

#include <map>

namespace sightline::quake {

/// Gathers TrenchBroom's linked groups. One that is tilted or scaled is left as plain brushes.
class LinkedGroupFinder {
public:
    /// The entity's own brushes are the objects from `first` on.
    void add(const Entity& entity, const Named<SceneObject>& objects, std::size_t first);
    std::vector<LinkedGroups> finish() &&;

private:
    std::map<std::string, LinkedGroups> m_byId;
};

} // namespace sightline::quake
