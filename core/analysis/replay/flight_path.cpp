#include "core/analysis/replay/flight_path.h"

#include "core/analysis/replay/event_times.h"
#include "core/model/attachments.h"

namespace sightline {

FlightPath FlightPath::of(const SceneRun& run, const Event& shot) {
    const Recording& recording = run.recording;
    const Weapon weapon = *fittedWeapon(run.document, recording.name(shot.as<ShotEvent>()->weapon));
    FlightPath path{&shot};
    EventId cause = recording.idOf(shot);
    double flown = 0;
    double time = shot.time + shot.as<ShotEvent>()->delay;
    for (const Event& event :
         eventsDuring(recording, shot.time, time + weapon.projectile.longestFlight() + tolerance)) {
        if (event.cause != cause)
            continue;
        if (event.as<ImpactEvent>()) {
            cause = recording.idOf(*path.impacts.emplace_back(&event));
        } else if (const auto* ray = event.as<RayEvent>(); ray && ray->purpose == RayPurpose::Projectile) {
            const double ticks = event.time * recording.info().tickRate;
            const double seconds = event.time - std::exchange(time, event.time);
            const double before =
                path.segments.empty() ? weapon.projectile.speed.value_or(infinity) : path.segments.back().speed;
            path.segments.push_back({&event, seconds > tolerance ? ray->reach / seconds : before,
                                     Vec2{weapon.damage.at(flown), weapon.damage.at(flown + ray->reach)} * ray->value,
                                     seconds > 0 && std::abs(ticks - std::round(ticks)) < 1e-6});
            flown += ray->reach;
        }
    }
    return path;
}

} // namespace sightline
