#pragma once

#include "core/formats/levels/quake/game_rules.h"

#include <map>

namespace sightline::quake {

/// TrenchBroom's layers and groups, which it writes as func_group entities that others name by number.
class MapLayers {
public:
    /// `map` must outlive it.
    explicit MapLayers(const QuakeMap& map);

    /// Returns the name of the innermost group or layer that holds an entity, which is empty for the default layer.
    [[nodiscard]] std::string nameAround(const Entity& entity) const;
    [[nodiscard]] bool isOmittedFromExport(const Entity& entity) const;

private:
    /// Returns null for an entity of the default layer.
    [[nodiscard]] const Entity* parentOf(const Entity& entity) const;

    std::map<std::string, const Entity*> m_byId;
    bool m_omitsDefaultLayer = false;
};

} // namespace sightline::quake
