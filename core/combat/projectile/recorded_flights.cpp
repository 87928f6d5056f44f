#include "core/combat/projectile/recorded_flights.h"

namespace sightline {

RecordedFlights::RecordedFlights(const Recording& recording, double from, double to)
    : m_recording(recording), m_until(to) {
    const double earliest = from - recording.info().longestFlight - 2 * tolerance;
    const auto since = [&](std::span<const EventId> ids) { return ids.subspan(recording.upTo(ids, earliest).size()); };
    for (const EventId id : since(recording.all<ShotEvent>(to)))
        if (recording[id].as<ShotEvent>()->ballistics)
            m_shots.push_back(id);
    if (m_shots.empty())
        return;
    for (const EventId id : since(recording.all<ImpactEvent>(to + 1 / recording.info().tickRate)))
        m_impacts.emplace_back(recording[id].cause, id);
    std::ranges::sort(m_impacts);
}

const Event* RecordedFlights::impactAfter(EventId cause) const {
    const auto found = std::ranges::lower_bound(m_impacts, std::pair{cause, EventId{0}});
    return found != m_impacts.end() && found->first == cause ? &m_recording[found->second] : nullptr;
}

RecordedFlights::Flight::Flight(const RecordedFlights& flights, const Event& shot)
    : m_flights(&flights), m_shot(shot.as<ShotEvent>()), m_cause(flights.m_recording.idOf(shot)),
      m_nextImpact(flights.impactAfter(m_cause)),
      m_motion{m_shot->from, m_shot->direction * *m_shot->ballistics->projectile.speed},
      m_time(shot.time + m_shot->delay),
      m_endTime(std::min(m_time + m_shot->ballistics->projectile.lifetime, flights.m_recording.info().duration)),
      m_tickStart(m_time) {}

std::optional<FlightLeg> RecordedFlights::Flight::next() {
    const auto& [projectile, air] = *m_shot->ballistics;
    const double rate = m_flights->m_recording.info().tickRate;
    if (m_time >= m_endTime && !m_nextImpact)
        return std::nullopt;
    const double tickEnd = std::min((std::floor((m_tickStart + tolerance) * rate) + 1) / rate, m_endTime);
    const int legs = raysPerTick(air);
    const double legEnd =
        ++m_legsInTick == legs ? tickEnd : m_tickStart + (tickEnd - m_tickStart) * m_legsInTick / legs;
    const bool meets = m_nextImpact && m_nextImpact->time <= legEnd + tolerance;
    const Vec3 from = m_motion.position;
    FlightLeg leg{meets ? m_nextImpact->time : legEnd, m_cause};
    if (leg.time > m_flights->m_until + tolerance)
        return std::nullopt;
    if (meets) {
        const ImpactEvent& impact = *m_nextImpact->as<ImpactEvent>();
        m_motion = {impact.position + impact.normal * projectile.radius, impact.heading * impact.speedAfter};
        leg.ray = flightRay(m_shot->actor, impact.target, from, m_motion.position, m_value);
        passImpact();
        return leg;
    }
    m_motion = flown(m_motion, projectile, air, legEnd - m_time);
    const double length = glm::distance(from, m_motion.position);
    if (const double left = projectile.range - m_distance; length >= left) {
        m_motion.position = glm::mix(from, m_motion.position, left / length);
        m_endTime = leg.time = std::lerp(m_time, legEnd, left / length);
        m_nextImpact = nullptr;
    }
    m_distance += length;
    m_time = leg.time;
    if (m_legsInTick == legs)
        std::tie(m_tickStart, m_legsInTick) = std::pair{m_time, 0};
    leg.ray = flightRay(m_shot->actor, NameId::None, from, m_motion.position, m_value);
    return leg;
}

void RecordedFlights::Flight::passImpact() {
    const ImpactEvent& impact = *m_nextImpact->as<ImpactEvent>();
    m_tickStart = m_time = m_nextImpact->time;
    m_legsInTick = 0;
    m_distance = impact.distance;
    m_value *= impact.factor;
    m_cause = m_flights->m_recording.idOf(*m_nextImpact);
    m_nextImpact = m_flights->impactAfter(m_cause);
    if (!impact.goesOn())
        m_endTime = m_time;
}

} // namespace sightline
