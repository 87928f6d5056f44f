#pragma once

#include "core/model/character.h"
#include "core/model/scene.h"
#include "core/world/world_state.h"

namespace sightline::quake {

/// Tries a player's body against a map's solids, to find the floor where a thing comes to rest or a link ends.
class PlayerProbe {
public:
    using Test = std::function<bool(Vec3 feet)>;

    /// Doors count only as floor, because they open for a player.
    PlayerProbe(const Named<SceneObject>& objects, Character body);

    [[nodiscard]] const Character& body() const { return m_body; }
    [[nodiscard]] const WorldState& solids() const { return m_level; }
    [[nodiscard]] Bounds boundsAt(Vec3 feet) const;

    /// Returns whether the whole body is clear of the solids.
    [[nodiscard]] bool fits(Vec3 feet) const { return isClear(feet, 0, m_body.radius); }
    [[nodiscard]] bool isOpenBetween(Vec3 from, Vec3 to) const;
    /// Returns the first surface below a point that is not inside a solid.
    [[nodiscard]] std::optional<Vec3> floorUnder(Vec3 point) const;
    /// Drops a thing of the body's width as the games do, so that a ledge under its rim holds it.
    [[nodiscard]] std::optional<Vec3> restingPlace(Vec3 feet) const;

    /// Returns the place to stand that is nearest to `point` on the level, among those in `region` that pass `test`.
    /// A place that is clear of walls and edges is worth a short way more.
    [[nodiscard]] std::optional<Vec3> groundNear(Vec3 point, const Bounds& region, const Test& test = {}) const;

private:
    [[nodiscard]] bool isClear(Vec3 feet, double above, double radius) const;
    [[nodiscard]] std::optional<Vec3> groundIn(Vec3 column, const Bounds& region, const Test& test) const;
    [[nodiscard]] bool hasRoomAround(Vec3 feet) const;

    WorldState m_level;
    Character m_body;
};

} // namespace sightline::quake
