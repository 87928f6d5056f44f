#pragma once

#include "core/world/ground_probe.h"

namespace sightline {

/// Moves one body through a level: along the floor, up steps, round walls and through the air. Runs move their actors
/// with it, and the navmesh tries its drops and jumps with it. It must always be given the same level.
class CharacterController {
public:
    enum class AtLedge : std::uint8_t { Fall, Stop };

    explicit CharacterController(const Agent& agent, std::size_t mostSolidsKept = GroundProbe::fewSolids)
        : m_agent(agent), m_probe(agent, mostSolidsKept) {}

    /// Puts its feet at a point, from which it will fall unless that is on the floor.
    void place(const WorldState& level, Vec3 feet);
    /// The same, but it steps down to a floor that is within a step.
    void placeOnFloor(const WorldState& level, Vec3 feet);
    /// From now on it goes no lower than this, whether or not there is a floor.
    void setLowest(double height) { m_lowest = height; }
    void setRiseSpeed(double speed);

    /// Takes one stride, no longer than the agent's longest. Returns the object that turned it aside, if one did.
    std::optional<std::size_t> stride(const WorldState& level, Vec2 offset, AtLedge atLedge = AtLedge::Fall);
    /// Lets gravity act. It does nothing to a body that is on the floor.
    void fall(const WorldState& level, double seconds);

    [[nodiscard]] const Agent& agent() const { return m_agent; }
    [[nodiscard]] Vec3 base() const { return m_state.base; }
    [[nodiscard]] Vec3 feet() const;
    [[nodiscard]] bool isAirborne() const { return m_state.isAirborne; }
    [[nodiscard]] bool isHovering() const { return m_lowest > -infinity; }
    [[nodiscard]] double riseSpeed() const { return m_state.riseSpeed; }

private:
    struct State {
        Vec3 base{0};
        double riseSpeed = 0;
        bool isAirborne = false;
    };
    struct Clearance {
        Vec3 base{0};
        bool isClear = true;
        std::optional<std::size_t> obstacle;
    };

    /// In the air it has no step to help it, so a jump gets only as high as it rises.
    [[nodiscard]] double stepHeight() const { return m_state.isAirborne ? 0.01 : m_agent.stepHeight; }
    /// Pushes a body at `base` sideways, out of what reaches into it.
    Clearance pushedClear(const WorldState& level, Vec3 base);
    void leaveSolids(const WorldState& level);
    void moveUpOrDown(const WorldState& level, double rise);
    void land(double height);

    Agent m_agent;
    GroundProbe m_probe; ///< Between calls, it is at the base.
    State m_state;
    double m_lowest = -infinity;
    bool m_mayBeBuried = false;
};

} // namespace sightline
