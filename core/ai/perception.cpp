#include "core/ai/perception.h"

#include "core/combat/sight.h"

namespace sightline {

void Perception::hear(const Battlefield& field, const Noise& noise, double time) {
    const Fighter& self = field.fighters[m_self];
    if (self.actor->ambush && !m_target) {
        m_looksAllRound = true;
        return;
    }
    m_lastNoise = Vec3{noise.position.x, self.position.y, noise.position.z};
    if (!noise.source)
        return;
    const Fighter& source = field.fighters[*noise.source];
    if (!m_target && source.isAlive() && self.isEnemyOf(source))
        locate(field, *noise.source, time);
    // A grenade or a decoy leads to itself, and not to whoever threw it.
    if (m_target == noise.source)
        m_lastKnownPosition = {noise.position.x, source.position.y, noise.position.z};
}

void Perception::update(Battlefield& field, double time) {
    const Fighter& self = field.fighters[m_self];
    m_visiblePoint.reset();
    m_rays.clear();
    if (!self.isAlive() || (m_target && !field.fighters[*m_target].isAlive()))
        m_target.reset();
    if (!self.isAlive()) {
        m_looksAllRound = false;
        m_lastNoise.reset();
        return;
    }

    answerWounds(field, time);
    if (const auto target = m_target) {
        m_visiblePoint = look(field, *target, time);
        if (m_visiblePoint)
            locate(field, *target, time);
        else if (time - m_lastSeenTime >= self.character->forgetTime.value_or(infinity) - tolerance)
            m_target.reset();
    } else {
        findTarget(field, time);
    }
    recordRaysIfChanged(field, time);
}

EventId Perception::lastLook() const {
    const auto found = m_target ? m_sightings.find(*m_target) : m_sightings.end();
    return found == m_sightings.end() ? EventId::None : found->second.event;
}

void Perception::answerWounds(const Battlefield& field, double time) {
    const Fighter& self = field.fighters[m_self];
    for (const Fighter::Wound& wound : self.wounds) {
        if (!wound.instigator || *wound.instigator == m_self)
            continue;
        const Fighter& attacker = field.fighters[*wound.instigator];
        const bool infights = self.character->infights && self.actor->character != attacker.actor->character;
        if (attacker.isAlive() && (self.isEnemyOf(attacker) || infights))
            locate(field, *wound.instigator, time);
    }
}

void Perception::findTarget(Battlefield& field, double time) {
    const Fighter& self = field.fighters[m_self];
    std::optional<std::size_t> nearest;
    double nearestDistance = infinity;
    for (std::size_t index = 0; index < field.fighters.size(); ++index) {
        const Fighter& other = field.fighters[index];
        if (!other.isAlive() || !self.isEnemyOf(other))
            continue;
        const auto point = look(field, index, time);
        const double distance = glm::distance(self.position, other.position);
        const bool noticed = point && time - m_sightings[index].since >= self.character->reactionTime - tolerance;
        if (noticed && distance < nearestDistance) {
            nearest = index;
            nearestDistance = distance;
            m_visiblePoint = point;
        }
    }
    if (nearest)
        locate(field, *nearest, time);
}

std::optional<Vec3> Perception::look(Battlefield& field, std::size_t other, double time) {
    const Fighter& self = field.fighters[m_self];
    const Fighter& seen = field.fighters[other];
    const Vec3 toward = seen.position - self.position;
    const double offAxis = degreesBetween(level(toward), directionOf({self.aim.x, 0}));
    LookEvent event{self.name,    seen.name,           LookOutcome::Blocked,
                    NameId::None, glm::length(toward), self.character->sightRange};
    std::optional<Vec3> visible;
    const std::size_t firstRay = m_rays.size();

    if (self.isBlindAt(time)) {
        event.outcome = LookOutcome::Blinded;
    } else if (event.value > event.limit + tolerance) {
        event.outcome = LookOutcome::Range;
    } else if (m_target != other && !m_looksAllRound && offAxis > self.character->fov / 2 + tolerance) {
        event = {self.name, seen.name, LookOutcome::Fov, NameId::None, offAxis, self.character->fov / 2};
    } else {
        for (const Vec3 point : seen.landmarks()) {
            const Ray ray = Ray::between(self.eyes(), point);
            const auto blocker = sightBlocker(field, ray, time);
            event.hit = blocker ? blocker->name : NameId::None;
            if (!blocker) {
                visible = point;
                event.outcome = LookOutcome::Seen;
            }
            const double reach = blocker ? blocker->distance : ray.length;
            m_rays.push_back(
                {{RayPurpose::Sight, self.name, seen.name, event.hit, ray.origin, point, reach, blocker ? 0.0 : 1.0}});
        }
    }

    Sighting& sighting = m_sightings[other];
    if (sighting.outcome != event.outcome)
        sighting = {event.outcome, time, field.recorder.add(time, EventId::None, event)};
    for (CastRay& cast : std::span{m_rays}.subspan(firstRay))
        cast.look = sighting.event;
    return visible;
}

void Perception::recordRaysIfChanged(Battlefield& field, double time) {
    const auto same = [](const CastRay& a, const CastRay& b) {
        return a.ray.from == b.ray.from && a.ray.to == b.ray.to && a.look == b.look;
    };
    if (!field.recorder.isOn() || std::ranges::equal(m_rays, m_recordedRays, same))
        return;
    for (const auto& [ray, look] : m_rays)
        field.recorder.add(time, look, ray);
    m_recordedRays = m_rays;
}

void Perception::locate(const Battlefield& field, std::size_t target, double time) {
    m_target = target;
    m_lastNoise.reset();
    m_lastKnownPosition = field.fighters[target].position;
    m_lastSeenTime = time;
}

} // namespace sightline
