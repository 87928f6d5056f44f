#pragma once

#include "core/combat/flight.h"
#include "core/trace/recording.h"

namespace sightline {

/// Returns whether the flights of such a projectile follow from its shot and its impacts.
inline bool isPredictable(const Projectile& projectile) {
    return projectile.speed && !projectile.homing && !projectile.fuse;
}

/// All that decides how such a projectile flies.
struct Ballistics {
    Projectile projectile;
    Scene air;
};

inline RayEvent flightRay(NameId shooter, NameId hit, Vec3 from, Vec3 to, double value) {
    return {RayPurpose::Projectile, shooter, NameId::None, hit, from, to, glm::distance(from, to), value};
}

/// A straight leg of a projectile's flight.
struct FlightLeg {
    double time = 0;               ///< Of its end.
    EventId cause = EventId::None; ///< The shot, or the last impact.
    RayEvent ray;

    [[nodiscard]] Event event() const { return {&ray, cause, time}; }
};

/// A recording keeps the shots and impacts of predictable projectiles, and not each tick of their flights. This flies
/// them again.
class RecordedFlights {
public:
    /// Gives the legs of one shot, in order.
    class Flight {
    public:
        std::optional<FlightLeg> next();

    private:
        friend RecordedFlights;
        Flight(const RecordedFlights& flights, const Event& shot);
        void passImpact();

        const RecordedFlights* m_flights;
        const ShotEvent* m_shot;
        EventId m_cause;
        const Event* m_nextImpact;
        Motion m_motion;
        double m_time;
        double m_endTime;
        double m_tickStart; ///< When the part of this tick that it flies began.
        int m_legsInTick = 0;
        double m_distance = 0;
        double m_value = 1;
    };

    /// It serves for the flights that are in the air between two times, and follows them up to the second. The
    /// recording must outlive it.
    RecordedFlights(const Recording& recording, double from, double to);

    /// Returns the shots of those flights, in order. Some may have ended earlier.
    [[nodiscard]] std::span<const EventId> shots() const { return m_shots; }
    /// The shot must have Ballistics.
    [[nodiscard]] Flight flightOf(const Event& shot) const { return {*this, shot}; }

private:
    [[nodiscard]] const Event* impactAfter(EventId cause) const;

    const Recording& m_recording;
    double m_until;
    std::vector<EventId> m_shots;
    std::vector<std::pair<EventId, EventId>> m_impacts; ///< Each follows its cause, in order of that.
};

} // namespace sightline
