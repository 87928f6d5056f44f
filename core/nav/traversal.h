#pragma once

#include "core/nav/nav_path.h"
#include "core/world/character_controller.h"

/// The legs that are not walked: drops, jumps and links. Each has one path, whatever the tick rate.
namespace sightline {

/// A drop or a jump, made in steps of its own length. The body steers for a point at its walking speed.
class LeapRun {
public:
    /// The level and the body must outlive it.
    LeapRun(const WorldState& level, CharacterController& body, TravelMode travel, Vec3 from, Vec3 aim);

    /// Takes a step. Returns false once the body is on the floor and can get no nearer.
    bool advance();
    [[nodiscard]] double time() const { return m_steps * m_interval; }
    /// Returns how long the body has spent over its aim, waiting to come down.
    [[nodiscard]] double hoverTime() const { return m_hoverTime; }
    [[nodiscard]] bool hasLanded() const { return m_hasFlown && !m_body.isAirborne(); }

private:
    const WorldState& m_level;
    CharacterController& m_body;
    Vec2 m_aim;
    double m_interval;
    int m_steps = 0;
    double m_hoverTime = 0;
    bool m_hasFlown = false;
};

struct TimedPoint {
    double time = 0;
    Vec3 position{0};
};

/// Returns where the feet are, from time 0 to the leg's seconds. A teleporter holds them until its time is up.
std::vector<TimedPoint> pathOf(const PathLeg& leg, const WorldState& level, const Agent& agent);
Vec3 positionAt(std::span<const TimedPoint> path, double time);

/// Returns the leg that takes one of a scene's links, between the places on the floor that its ends stand for.
PathLeg legByLink(const Named<Link>& links, std::size_t link, Vec3 from, Vec3 to, double speed);

} // namespace sightline
