#pragma once

#include "core/model/scene.h"

#include <array>
#include <tuple>
#include <utility>

namespace sightline {

/// The tables of a scene across which a name is used once, each with its key.
inline constexpr std::tuple nameSharingTables{
    std::pair{"objects", &Scene::objects}, std::pair{"actors", &Scene::actors},
    std::pair{"charges", &Scene::charges}, std::pair{"pickups", &Scene::pickups},
    std::pair{"weather", &Scene::weather}, std::pair{"markers", &Scene::markers}};

inline constexpr auto nameSharingKeys =
    std::apply([](auto... tables) { return std::array{tables.first...}; }, nameSharingTables);

/// Calls `visit(key, name)` for each entry of those tables.
void forEachSharedName(const Scene& scene, const auto& visit) {
    const auto visitTable = [&](const auto& table) {
        for (const auto& entry : scene.*table.second)
            visit(table.first, entry.name);
    };
    std::apply([&](const auto&... tables) { (visitTable(tables), ...); }, nameSharingTables);
}

} // namespace sightline
