#pragma once

#include "core/analysis/replay/scene_run.h"
#include "core/edit/thing_edits.h"
#include "core/world/world_state.h"

namespace sightline {

/// Returns the points of a shot's flight from `from`, up to the first object that it meets.
std::vector<Vec3> flightIn(const WorldState& level, const Scene& scene, const Projectile& projectile, Vec3 from,
                           Vec2 look);

struct ThrowArc {
    Lob lob{};
    Vec2 look{0};
    std::vector<Vec3> points;
    bool isInReach = true;
};

/// Returns the low arc, unless that is stopped short of the point and the high one comes nearer.
Lob clearestLob(std::span<const ThrowArc> arcs, Vec3 point);

/// An actor of a run at one moment, with something to throw.
struct Thrower {
    std::string actor;
    std::string fitting;
    Weapon weapon;
    Character character;
    Vec3 feet{0};
    bool mustDraw = false;
    bool mustBeGiven = false;
    std::string putAway; ///< What it has in hand instead, if anything.

    /// Returns it with the weapon in hand, whatever that is.
    static std::optional<Thrower> at(const SceneRun& run, const std::string& actor, double time);
    /// Returns it with the best thing to throw that it carries. If it has none, it is to be given one: the design's
    /// first weapon with a fuse, or else `spare`.
    static std::optional<Thrower> readyAt(const SceneRun& run, const std::string& actor, double time,
                                          const NamedEntry<Weapon>& spare);

    /// Returns the low arc to a point, and the high one if there is one.
    [[nodiscard]] std::vector<ThrowArc> arcsTo(const WorldState& level, const Scene& scene, Vec3 point) const;
    /// Scripts it to draw the weapon at `time` if it must, and then to throw. The aim is the first thing.
    [[nodiscard]] AddedThings withThrow(Document document, const std::string& scene, double time, Vec3 point,
                                        Lob lob) const;
};

} // namespace sightline
