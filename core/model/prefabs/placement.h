#pragma once

#include "core/model/scene.h"

namespace sightline {

/// Reverses x if it mirrors, then turns to the right, and then moves. Unlike a matrix, it keeps round angles round.
struct Placement {
    Vec3 position{0};
    double yaw = 0;
    bool mirror = false;
    bool swapsTeams = false;

    static Placement of(const PrefabCopy& copy) { return {copy.position, copy.yaw, copy.mirror, copy.swapsTeams}; }
    /// Returns the mirror that lies across x, or for the axis 2 across z, at a coordinate.
    static Placement mirrorAt(int axis, double coordinate);
    [[nodiscard]] Placement inverse() const;

    [[nodiscard]] Vec3 operator()(Vec3 point) const;
    [[nodiscard]] SceneObject operator()(SceneObject object) const;
    [[nodiscard]] Actor operator()(Actor actor) const;
    [[nodiscard]] Marker operator()(Marker marker) const;
    [[nodiscard]] Pickup operator()(Pickup pickup) const;
    [[nodiscard]] Charge operator()(Charge charge) const;
    [[nodiscard]] Link operator()(Link link) const;
    [[nodiscard]] PrefabCopy operator()(PrefabCopy copy) const;

private:
    [[nodiscard]] double turned(double heading) const;
    [[nodiscard]] Vec3 turned(Vec3 rotation) const;
    [[nodiscard]] std::string teamFor(const std::string& team) const;
};

/// The tables that a prefab gives to a scene, each with its key.
inline constexpr std::tuple prefabTables{
    std::tuple{"objects", &Prefab::objects, &Scene::objects}, std::tuple{"markers", &Prefab::markers, &Scene::markers},
    std::tuple{"pickups", &Prefab::pickups, &Scene::pickups}, std::tuple{"charges", &Prefab::charges, &Scene::charges},
    std::tuple{"links", &Prefab::links, &Scene::links}};

/// Calls `visit(key, inPrefab, inScene)` for each of them.
void forEachPrefabTable(const auto& visit) {
    std::apply([&](const auto&... table) { (std::apply(visit, table), ...); }, prefabTables);
}

/// Returns "left" for "left/block", and nothing for a name with no slash.
inline std::string_view copyNameIn(std::string_view thing) {
    const std::size_t slash = thing.find('/');
    return thing.substr(0, slash == std::string_view::npos ? 0 : slash);
}

/// Returns the same if the scene has such a copy, and otherwise nothing.
inline std::string_view copyNameIn(const Scene& scene, std::string_view thing) {
    const std::string_view copy = copyNameIn(thing);
    return !copy.empty() && scene.copies.find(copy) ? copy : std::string_view{};
}

} // namespace sightline
