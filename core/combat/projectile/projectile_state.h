#pragma once

#include "core/combat/flight.h"
#include "core/combat/simulation_state.h"

#include <boost/container/small_vector.hpp>

namespace sightline {

/// One projectile on its way. A hitscan is the same, with its whole flight straight and at one instant.
/// Flying and meeting are apart, so that a tick can fly every round at once and then resolve the meetings in time
/// order.
class ProjectileState {
public:
    struct Launch {
        const Weapon* weapon = nullptr; ///< It must outlive the projectile.
        std::size_t shooter = 0;
        Vec3 from{0};
        Vec3 direction{0};
        double time = 0;
        double cook = 0;
        EventId shot = EventId::None;
        std::uint32_t ignoredCornerSet = 0; ///< A place among the simulation's.
    };
    /// What a stretch of flight ran into. `Expiry` is the end of its range, its life or its fuse.
    enum class Met : std::uint8_t { Nothing, Object, Actor, Expiry };
    /// A straight stretch that has been flown, and has yet to be recorded.
    struct Leg {
        double time = 0;
        EventId cause = EventId::None;
        std::uint32_t shooter = 0;
        Met met = Met::Nothing;
        std::uint32_t index = 0;
        Vec3 from{0};
        Vec3 to{0};
        double value = 1;

        void record(SimulationState& sim) const;
    };
    using Legs = std::vector<Leg>;

    explicit ProjectileState(const Launch& launch);

    /// Flies to `until`, or to the first thing in its way, and then `meet` must come next. It adds to `legs` if the
    /// field is being recorded. Any number of projectiles may fly at once.
    void fly(const SimulationState& sim, double until, Legs& legs);
    /// Hurts, pierces, bounces or stops, by what `fly` ran into.
    void meet(SimulationState& sim);

    [[nodiscard]] bool mustMeet() const { return m_mustMeet; }
    [[nodiscard]] bool isSpent() const { return m_phase == Phase::Spent; }
    [[nodiscard]] double time() const { return m_time; }
    [[nodiscard]] const Motion& motion() const { return m_motion; }

private:
    /// Only one with a fuse slides, or is stuck.
    enum class Phase : std::uint8_t { Flying, Sliding, Stuck, Spent };

    struct Contact {
        Vec3 normal{0};
        double thickness = 0;    ///< Of the way inside, unless it is a sheet.
        std::uint32_t index = 0; ///< Of the object or the actor.
        std::uint32_t part = 0;
        Met met = Met::Nothing;
        bool isSheet = false;
        bool isFromInside = false;
    };
    /// An object that it has gone into since it last bounced, or an actor that it has hit.
    struct Passed {
        std::uint32_t index = 0;
        /// The distance flown at which it is out of the object: a mesh may have another wall farther on.
        /// Infinite for an actor.
        float until = 0;

        [[nodiscard]] bool isActor() const { return std::isinf(until); }
    };
    struct Sighting {
        double reach = 0;
        Contact contact;
    };

    [[nodiscard]] const Projectile& projectile() const { return m_weapon->projectile; }

    void glide(const SimulationState& sim, double end, Legs& legs);
    void slide(const SimulationState& sim, double end, Legs& legs);
    void home(const SimulationState& sim, double seconds);
    /// Follows the straight line to `next`, as far as the first contact. False, with nothing done, if that line is so
    /// far from the curve that it meets a surface which the projectile is moving away from.
    bool follow(const SimulationState& sim, const Motion& next, double nextTime, Legs& legs);
    /// With nothing in the way it reaches the ray's length.
    [[nodiscard]] Sighting firstOn(const SimulationState& sim, Ray ray) const;
    [[nodiscard]] std::optional<ObjectHit> firstObjectOn(const WorldState& level, const Ray& ray) const;
    /// Whether the surface that it flew to has gone since.
    [[nodiscard]] bool isBlownAway(const WorldState& level) const;

    void enter(const Material& material, ImpactEvent& impact);
    /// False if it may not.
    bool bounce(const Material& material, Vec3 pull);
    void notePassed(const WorldState& level);
    void wound(SimulationState& sim) const;
    void stop(SimulationState& sim);
    void expire(SimulationState& sim);

    const Weapon* m_weapon;
    Motion m_motion;
    double m_time;
    double m_endTime;
    double m_distance = 0;
    double m_power;
    double m_multiplier = 1; ///< Of its damage, for what it has pierced and bounced off.
    Contact m_contact;
    boost::container::small_vector<Passed, 4> m_passed;
    std::uint32_t m_shooter;
    std::uint32_t m_ignoredCornerSet;
    EventId m_cause;
    std::uint16_t m_bounces = 0;
    Phase m_phase = Phase::Flying;
    bool m_mustMeet = false;
    bool m_hasRunUp = false; ///< It has flown since it was fired or last bounced.
};

} // namespace sightline
