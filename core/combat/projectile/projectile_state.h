#pragma once

#include "core/combat/blast/blast.h"
#include "core/combat/flight.h"
#include "core/combat/projectile/look_ahead.h"

#include <boost/container/small_vector.hpp>

namespace sightline {

/// One projectile on its way. A hitscan is the same, with its whole flight straight and at one instant.
///
/// It changes only itself, so any number may fly and meet things at once. The ProjectileSystem does what they do to
/// others.
class ProjectileState {
public:
    struct Launch {
        const Weapon* weapon = nullptr; ///< It must outlive the projectile.
        std::size_t shooter = 0;
        Vec3 from{0};
        Vec3 direction{0};
        double time = 0;
        double cook = 0;
        std::uint32_t ignoredCornerSet = 0; ///< A place among the simulation's.
    };
    /// What a leg of flight ran into. `Expiry` is the end of its range, its life or its fuse.
    enum class Met : std::uint8_t { Nothing, Object, Actor, Expiry };
    /// A straight part of its flight.
    struct Leg {
        double time = 0;
        Met met = Met::Nothing;
        std::uint32_t index = 0; ///< Of the object or the actor.
        Vec3 from{0};
        Vec3 to{0};
        double value = 1;
    };
    using Legs = std::vector<Leg>;
    struct Wound {
        std::size_t part = 0;
        double base = 0; ///< By the weapon's curve.
        double forPart = 1;
        double exact = 0; ///< Before dice and rounding.
    };
    struct Impact {
        std::uint32_t index = 0; ///< Of the actor if there is a wound, and else of the object.
        ImpactEvent event;       ///< Without its names.
        std::optional<Wound> wound;
    };

    explicit ProjectileState(const Launch& launch);

    /// Flies to `until`, or to the first thing in its way, and then `meet` must come next. `legs` may be null.
    /// `step` is null, or for one that `canStep` it is what `flown` gives for the time up to `until`.
    void fly(const SimulationState& sim, double until, Legs* legs, const Motion* step = nullptr);
    /// Pierces, bounces or stops, by what `fly` ran into. There is no impact at an expiry, or if the thing has gone.
    std::optional<Impact> meet(const SimulationState& sim);

    /// Returns whether its flight from one time to another is one plain step.
    [[nodiscard]] bool canStep(double from, double to) const {
        return m_phase == Phase::Flying && m_time == from && to <= m_endTime && projectile().speed &&
               !projectile().homing;
    }
    [[nodiscard]] bool mustMeet() const { return m_mustMeet; }
    /// Returns whether nothing that happens before then can change what it must meet.
    [[nodiscard]] bool isContactCertain(const WorldState& level) const {
        return contact().met == Met::Expiry ||
               (contact().met == Met::Object && !level.materialOf(contact().index).destructible);
    }
    [[nodiscard]] bool isSpent() const { return m_phase == Phase::Spent; }
    /// Returns what one that is spent sets off, if anything.
    [[nodiscard]] std::optional<Blast> blast(const SimulationState& sim) const;

    [[nodiscard]] const Weapon& weapon() const { return *m_weapon; }
    [[nodiscard]] const Projectile& projectile() const { return m_weapon->projectile; }
    [[nodiscard]] std::size_t shooter() const { return m_shooter; }
    [[nodiscard]] double time() const { return m_time; }
    [[nodiscard]] const Motion& motion() const { return m_motion; }

private:
    /// Only one with a fuse slides, or is stuck.
    enum class Phase : std::uint8_t { Flying, Sliding, Stuck, Spent };

    struct Contact {
        Vec3 normal{0};
        double thickness = 0;    ///< Of the way inside, unless it is a sheet.
        std::uint32_t index = 0; ///< Of the object or the actor.
        std::uint32_t part : 22 = 0;
        Met met : 8 = Met::Nothing;
        bool isSheet : 1 = false;
        bool isFromInside : 1 = false;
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

    [[nodiscard]] const Contact& contact() const { return std::get<Contact>(m_ahead); }

    void glide(const SimulationState& sim, double end, Legs* legs, const Motion* step);
    void slide(const SimulationState& sim, double end, Legs* legs);
    void home(const SimulationState& sim, double seconds);
    /// Follows the straight line to `next`, as far as the first contact. False, with nothing done, if that line is so
    /// far from the curve that it meets a surface which the projectile is moving away from.
    bool follow(const SimulationState& sim, const Motion& next, double nextTime, Legs* legs);
    /// Takes a step in which it plainly meets nothing. Returns false, with nothing done, if that is not plain.
    bool cruise(const SimulationState& sim, const Motion& next, double nextTime);
    /// Returns the fixed objects that it may meet in the next `length` metres, which it flies by `nextTime`, if it
    /// knows.
    std::optional<LookAhead::Objects> objectsAhead(const SimulationState& sim, double length, double nextTime);
    /// With nothing in the way it reaches the ray's length.
    [[nodiscard]] Sighting firstOn(const SimulationState& sim, Ray ray,
                                   const std::optional<LookAhead::Objects>& ahead) const;
    [[nodiscard]] std::optional<ObjectHit> firstObjectOn(const WorldState& level, const Ray& ray,
                                                         const std::optional<LookAhead::Objects>& ahead = {}) const;
    /// Whether the surface that it flew to has gone since.
    [[nodiscard]] bool isBlownAway(const WorldState& level) const;

    void enter(const Material& material, ImpactEvent& impact);
    /// False if it may not.
    bool bounce(const Material& material, Vec3 pull);
    void notePassed(const WorldState& level);
    [[nodiscard]] Wound woundTo(const ActorState& victim) const;
    void stop();

    const Weapon* m_weapon;
    Motion m_motion;
    double m_time;
    double m_endTime;
    double m_distance = 0;
    double m_multiplier = 1; ///< Of its damage, for what it has pierced and bounced off.
    std::uint32_t m_shooter;
    std::uint32_t m_ignoredCornerSet;
    std::uint16_t m_bounces = 0;
    Phase m_phase = Phase::Flying;
    bool m_mustMeet = false;
    bool m_hasRunUp = false; ///< It has flown since it was fired or last bounced.
    double m_power;
    /// It needs the one while it flies, and the other once it has met something.
    std::variant<LookAhead, Contact> m_ahead;
    boost::container::small_vector<Passed, 4> m_passed;
};

} // namespace sightline
