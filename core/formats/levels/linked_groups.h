#pragma once

#include "core/model/prefabs/placement.h"

namespace sightline {

/// Groups of a level's objects that its editor keeps alike, as TrenchBroom does linked groups.
struct LinkedGroups {
    struct Group {
        std::string name;
        Placement placement; ///< From the frame that they have in common, in the file's own metres.
        std::vector<std::string> objects;
    };

    std::vector<Group> groups;

    /// Puts a copy of one prefab in place of each group's objects, and returns that prefab. If the groups turn out to
    /// differ, it changes nothing. `scale` is what the scene has been scaled by.
    std::optional<Prefab> replaceIn(Scene& scene, const std::string& prefab, double scale) const;
};

} // namespace sightline
