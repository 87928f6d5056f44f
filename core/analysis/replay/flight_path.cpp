#include "core/analysis/replay/flight_path.h"

#include "core/analysis/replay/event_times.h"
#include "core/combat/projectile/recorded_flights.h"
#include "core/model/attachments.h"

namespace sightline {

FlightPath FlightPath::of(const SceneRun& run, const Event& shot) {
    const Recording& recording = run.recording;
    const Weapon weapon = *fittedWeapon(run.document, recording.name(shot.as<ShotEvent>()->weapon));
    FlightPath path{&shot};
    EventId cause = recording.idOf(shot);
    double flown = 0;
    double time = shot.time + shot.as<ShotEvent>()->delay;
    const double end = time + (weapon.projectile.speed ? weapon.projectile.longestFlight() : 0) + tolerance;
    const auto addSegment = [&](EventId id, double endTime, const RayEvent& ray) {
        const double ticks = endTime * recording.info().tickRate;
        const double seconds = endTime - std::exchange(time, endTime);
        const double before =
            path.segments.empty() ? weapon.projectile.speed.value_or(infinity) : path.segments.back().speed;
        path.segments.push_back({id, ray, seconds > tolerance ? ray.reach / seconds : before,
                                 Vec2{weapon.damage.at(flown), weapon.damage.at(flown + ray.reach)} * ray.value,
                                 seconds > 0 && std::abs(ticks - std::round(ticks)) < 1e-6, endTime,
                                 flown + ray.reach});
        flown += ray.reach;
    };
    for (const Event& event : eventsDuring(recording, shot.time, end)) {
        if (event.cause != cause)
            continue;
        if (event.as<ImpactEvent>())
            cause = recording.idOf(*path.impacts.emplace_back(&event));
        else if (const auto* ray = event.as<RayEvent>(); ray && ray->purpose == RayPurpose::Projectile)
            addSegment(recording.idOf(event), event.time, *ray);
    }
    if (shot.as<ShotEvent>()->ballistics) {
        const RecordedFlights flights{recording, shot.time + recording.info().longestFlight, end};
        for (auto flight = flights.flightOf(shot); const auto leg = flight.next();)
            addSegment(leg->cause, leg->time, leg->ray);
    }
    return path;
}

} // namespace sightline
