#pragma once

#include "core/nav/navigator.h"
#include "core/nav/zones.h"
#include "core/sim/door_states.h"
#include "core/sim/movement_state.h"

namespace sightline {

/// Takes actors along their ways, through doors and over links, and lets the level act on them.
///
/// A tick is spent in strides that are short for the body, and each leg ends at its own moment within the tick. So the
/// tick rate changes neither where an actor can go nor how long that takes.
class Movement {
public:
    /// Both must outlive it.
    Movement(SimulationState& sim, Navigator& navigator);

    /// Moves everyone through the `seconds` up to `time`.
    void step(double time, double seconds);

private:
    /// One actor's share of a tick.
    struct Turn {
        std::size_t index = 0;
        ActorState& actor;
        MovementState& mover;
        Agent agent;
        double end = 0;     ///< The tick's time.
        double left = 0;    ///< The seconds until then.
        Vec3 trailStart{0}; ///< Where its last straight stretch began, for the pickups on that.

        [[nodiscard]] double now() const { return end - left; }
    };

    void takeUpChanges(std::size_t index);
    void stand(std::size_t index, Vec3 feet);
    void move(Turn& turn);
    void strideByHand(Turn& turn);
    void walkLeg(Turn& turn);
    /// Returns the object that turned it aside, if one did.
    std::optional<std::size_t> strideAlongLeg(Turn& turn, Vec2 offset);
    void pass(Turn& turn, std::size_t other, Vec2 offset);
    [[nodiscard]] bool isOnMesh(const MovementState& mover) const;
    /// Finds another way for one whom the level holds up. Returns whether it did.
    bool recover(Turn& turn, std::optional<std::size_t> obstacle);
    void waitForDoor(Turn& turn);
    void beginTraversal(Turn& turn, const PathLeg& leg);
    void traverse(Turn& turn);
    /// Ends a stride that took this long.
    void spend(Turn& turn, double seconds);
    void finishLeg(Turn& turn);
    void planAgain(Turn& turn);
    void knockAt(std::optional<std::size_t> obstacle, double time);
    /// Returns a trigger that it was not in before.
    const Zone* updateTriggers(Turn& turn);
    void enterTriggers(Turn& turn);
    void hurtInHazards(std::size_t index, double time, double seconds);

    SimulationState& m_sim;
    Navigator& m_navigator;
    std::vector<Zone> m_zones;
    DoorStates m_doors;
    std::vector<MovementState> m_movers; ///< By actor.
    std::size_t m_spaceRevision = 0;
};

} // namespace sightline
