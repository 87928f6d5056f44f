#include "core/ai/perception.h"

#include "core/combat/sight.h"

#include <ranges>

namespace sightline {
namespace {

/// The rays to a fighter's landmarks.
struct Glance {
    std::optional<Vec3> visible; ///< The last that is in sight.
    std::array<NameId, 3> hits{};
    std::array<double, 3> reaches{};
};

Glance glanceAt(Battlefield& field, Vec3 eyes, const Fighter& seen, double time) {
    const std::array<Vec3, 3> points = seen.landmarks();
    Glance glance;
    // Once one has arrived, the others are only for the record.
    for (std::size_t index = points.size(); index-- > 0 && (!glance.visible || field.recorder.isOn());) {
        const Ray ray = Ray::between(eyes, points[index]);
        const auto blocker = sightBlocker(field, ray, time);
        glance.hits[index] = blocker ? blocker->name : NameId::None;
        glance.reaches[index] = blocker ? blocker->distance : ray.length;
        if (!blocker && !glance.visible)
            glance.visible = points[index];
    }
    return glance;
}

void recordGlance(Battlefield& field, const Glance& glance, const Fighter& self, const Fighter& seen, double time,
                  EventId look) {
    for (std::size_t index = 0; index < glance.hits.size(); ++index)
        field.recorder.add(time, look,
                           RayEvent{RayPurpose::Sight, self.name, seen.name, glance.hits[index], self.eyes(),
                                    seen.landmarks()[index], glance.reaches[index],
                                    glance.hits[index] == NameId::None ? 1.0 : 0.0});
}

} // namespace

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

void Perception::survey(const Battlefield& field, double time) {
    const Fighter& self = field.fighters[m_self];
    const auto watch = [&](std::size_t other) {
        if (field.fighters[other].isAlive() && self.isEnemyOf(field.fighters[other]))
            m_watched.push_back(other);
    };
    std::erase_if(m_watched, [&](std::size_t other) {
        const Fighter& fighter = field.fighters[other];
        return !fighter.isAlive() || !self.isEnemyOf(fighter) || m_sightings[other].outcome == LookOutcome::Range;
    });
    if (field.recorder.isOn() && (!std::exchange(m_hasSurveyed, true) || self.isBlindAt(time)))
        std::ranges::for_each(std::views::iota(std::size_t{0}, field.fighters.size()), watch);
    else
        field.crowd.within(Bounds::around(self.position, Vec3{self.character->sightRange}), watch);
    std::ranges::sort(m_watched);
    m_watched.erase(std::ranges::unique(m_watched).begin(), m_watched.end());
}

void Perception::findTarget(Battlefield& field, double time) {
    const Fighter& self = field.fighters[m_self];
    std::optional<std::size_t> nearest;
    double nearestDistance = infinity;
    survey(field, time);
    for (const std::size_t index : m_watched) {
        const Fighter& other = field.fighters[index];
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

bool Perception::canSee(const Battlefield& field, std::size_t other, double time) const {
    const Fighter& self = field.fighters[m_self];
    return self.isAlive() && field.fighters[other].isAlive() &&
           lookWithoutRays(field, other, time).outcome == LookOutcome::Blocked &&
           std::ranges::any_of(field.fighters[other].landmarks(),
                               [&](Vec3 point) { return isInSight(field, Ray::between(self.eyes(), point), time); });
}

LookEvent Perception::lookWithoutRays(const Battlefield& field, std::size_t other, double time) const {
    const Fighter& self = field.fighters[m_self];
    const Fighter& seen = field.fighters[other];
    const Vec3 toward = seen.position - self.position;
    LookEvent event{self.name,    seen.name,           LookOutcome::Blocked,
                    NameId::None, glm::length(toward), self.character->sightRange};
    if (self.isBlindAt(time))
        event.outcome = LookOutcome::Blinded;
    else if (event.value > event.limit + tolerance)
        event.outcome = LookOutcome::Range;
    else if (const double angle = m_target == other || m_looksAllRound ? 0 : degreesOffAxis(self.aim.x, toward);
             angle > self.character->fov / 2 + tolerance)
        event = {self.name, seen.name, LookOutcome::Fov, NameId::None, angle, self.character->fov / 2};
    return event;
}

std::optional<Vec3> Perception::look(Battlefield& field, std::size_t other, double time) {
    const Fighter& self = field.fighters[m_self];
    const Fighter& seen = field.fighters[other];
    LookEvent event = lookWithoutRays(field, other, time);
    std::optional<Glance> glance;
    if (event.outcome == LookOutcome::Blocked) {
        glance = glanceAt(field, self.eyes(), seen, time);
        event.hit = glance->hits.back();
        event.outcome = glance->visible ? LookOutcome::Seen : LookOutcome::Blocked;
    }

    Sighting& sighting = m_sightings[other];
    const bool isNew = sighting.outcome != event.outcome;
    if (isNew)
        sighting = {event.outcome, time, field.recorder.add(time, EventId::None, event)};
    if (glance && field.recorder.isOn() && (std::exchange(sighting.hits, glance->hits) != glance->hits || isNew))
        recordGlance(field, *glance, self, seen, time, sighting.event);
    return glance ? glance->visible : std::nullopt;
}

void Perception::locate(const Battlefield& field, std::size_t target, double time) {
    if (std::exchange(m_target, target) != target && std::ranges::count(m_watched, target) == 0)
        m_watched.push_back(target);
    m_lastNoise.reset();
    m_lastKnownPosition = field.fighters[target].position;
    m_lastSeenTime = time;
}

} // namespace sightline
