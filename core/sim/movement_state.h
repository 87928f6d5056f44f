#pragma once

#include "core/combat/simulation_state.h"
#include "core/nav/traversal.h"

namespace sightline {

/// What moving an actor needs to remember from tick to tick.
struct MovementState {
    /// A drop, a jump or a link that is under way.
    struct Traversal {
        TravelMode travel = TravelMode::Link;
        std::vector<TimedPoint> path;
        double elapsed = 0;
        EventId event = EventId::None;
    };
    /// How it is getting round another actor.
    struct Passing {
        double side = 0; ///< It is 1 to keep the other on its left, -1 on its right, and 0 while nobody is in the way.
        int sidesTried = 0;   ///< That turned out to be blocked.
        double clearFor = 0;  ///< The metres walked since anyone was in the way.
        double waitedFor = 0; ///< The metres that it has not walked, since both sides were blocked.
    };

    CharacterController body;
    Vec3 feet{infinity};           ///< Where it was left. If the actor is elsewhere, it has been put there since.
    Vec3 publishedBase{infinity};  ///< Its body's at that time, so that standing still costs nothing.
    std::size_t levelRevision = 0; ///< When it was last stood on its floor.
    double plannedSpeed = 0;
    std::optional<Traversal> traversal;
    Passing passing;
    double yieldsFor = 0; ///< The seconds for which it stands, having made way, so that it does not step straight back.
    bool isOffItsLine = false; ///< It has been turned aside, so its way may no longer be clear.
    Vec3 heldUpAt{infinity};
    int localWays = 0; ///< That it has looked for near there.
    bool hasNoLocalWay = false;
    std::vector<std::size_t>
        triggers; ///< The links whose boxes it is in, which take it only if it leaves and enters again.
};

/// Copies what a mover's body has done to its actor.
inline void publish(SimulationState& sim, std::size_t index, MovementState& mover) {
    ActorState& actor = sim.actors[index];
    actor.position = mover.feet = mover.body.feet();
    mover.publishedBase = mover.body.base();
    actor.airborne = mover.body.isAirborne();
    actor.riseSpeed = mover.body.riseSpeed();
    sim.actorIndex.follow(index, actor.position);
}

} // namespace sightline
