#include "core/ai/perception.h"

#include "core/ai/acoustics.h"
#include "core/combat/shooter.h"
#include "core/combat/sight.h"

#include <ranges>

namespace sightline {
namespace {

/// The rays to an actor's landmarks.
struct SightRays {
    std::optional<Vec3> visible; ///< The last that is in sight.
    std::array<NameId, 3> hits{};
    std::array<double, 3> reaches{};
    int arrived = 0;
};

SightRays castSightRays(SimulationState& sim, Vec3 eyes, const ActorState& seen, double time, bool castsAll) {
    const std::array<Vec3, 3> points = seen.sightPoints();
    SightRays rays;

    for (std::size_t index = points.size(); index-- > 0 && (!rays.visible || castsAll);) {
        const Ray ray = Ray::between(eyes, points[index]);
        const auto blocker = sightBlocker(sim, ray, time);
        rays.hits[index] = blocker ? blocker->name : NameId::None;
        rays.reaches[index] = blocker ? blocker->distance : ray.length;
        if (!blocker && rays.arrived++ == 0)
            rays.visible = points[index];
    }
    return rays;
}

void recordSightRays(SimulationState& sim, const SightRays& rays, const ActorState& self, const ActorState& seen,
                     double time, EventId look) {
    for (std::size_t index = 0; index < rays.hits.size(); ++index)
        sim.events.add(time, look,
                       RayEvent{RayPurpose::Sight, self.name, seen.name, rays.hits[index], self.eyes(),
                                seen.sightPoints()[index], rays.reaches[index],
                                rays.hits[index] == NameId::None ? 1.0 : 0.0});
}

} // namespace

void Perception::hear(const SimulationState& sim, const Noise& noise, double time) {
    const ActorState& self = sim.actors[m_self];
    if (noise.target && !self.isEnemyOf(sim.actors[*noise.source]))
        return answerCall(sim, noise, time);
    if (self.definition->ambush && !m_target) {
        m_looksAllRound = true;
        return;
    }
    const Vec3 place = floorUnder(sim, noise).value_or(atHeight(planOf(noise.position), self.position.y));
    m_lastNoise = place;
    if (!noise.source)
        return;
    const ActorState& source = sim.actors[*noise.source];
    if (!m_target && source.isAlive() && self.isEnemyOf(source))
        locate(sim, *noise.source, time);
    // A grenade or a decoy leads to itself, and not to whoever threw it.
    if (m_target == noise.source)
        m_lastKnownPosition = place;
}

void Perception::update(SimulationState& sim, double time) {
    const ActorState& self = sim.actors[m_self];
    m_visiblePoint.reset();
    if (!self.isAlive() || (m_target && !sim.actors[*m_target].isAlive()))
        m_target.reset();
    if (!self.isAlive()) {
        m_looksAllRound = false;
        m_lastNoise.reset();
        return;
    }

    answerWounds(sim, time);
    if (const auto target = m_target) {
        if (const auto seen = look(sim, *target, time))
            std::tie(m_visiblePoint, m_ofTarget) = *seen;
        if (m_visiblePoint)
            locate(sim, *target, time);
        else if (time - m_lastSeenTime >= self.character->forgetTime.value_or(infinity) - tolerance)
            m_target.reset();
        else
            lookForOthers(sim, time);
    } else {
        findTarget(sim, time, time);
    }
}

EventId Perception::lastLook() const {
    const auto found = m_target ? m_sightings.find(*m_target) : m_sightings.end();
    if (found != m_sightings.end())
        return found->second.event;
    return m_target && !m_farLooks.empty() ? m_farLooks[*m_target] : EventId::None;
}

/// What it sees for itself counts for more than what it is told.
void Perception::answerCall(const SimulationState& sim, const Noise& call, double time) {
    if (m_visiblePoint || call.target == m_self || !sim.actors[*call.target].isAlive())
        return;
    locate(sim, *call.target, time);
    m_lastKnownPosition = call.place;
}

void Perception::answerWounds(const SimulationState& sim, double time) {
    const ActorState& self = sim.actors[m_self];
    for (const ActorState::Wound& wound : self.wounds) {
        if (!wound.instigator || *wound.instigator == m_self)
            continue;
        const ActorState& attacker = sim.actors[*wound.instigator];
        const bool infights = self.character->infights && self.definition->character != attacker.definition->character;
        if (attacker.isAlive() && (self.isEnemyOf(attacker) || infights))
            locate(sim, *wound.instigator, time);
    }
}

void Perception::survey(const SimulationState& sim, double time) {
    const ActorState& self = sim.actors[m_self];
    const auto watch = [&](std::size_t other) {
        if (sim.actors[other].isAlive() && self.isEnemyOf(sim.actors[other]))
            m_watched.push_back(other);
    };
    std::erase_if(m_watched, [&](std::size_t other) {
        const ActorState& actor = sim.actors[other];
        return !actor.isAlive() || !self.isEnemyOf(actor) || !m_sightings.contains(other);
    });
    if (sim.events.wants<LookEvent>() && (!std::exchange(m_hasSurveyed, true) || self.isBlindAt(time)))
        std::ranges::for_each(std::views::iota(std::size_t{0}, sim.actors.size()), watch);
    else
        sim.actorIndex.within(Bounds::around(self.position, Vec3{self.character->sightRange}), watch);
    std::ranges::sort(m_watched);
    m_watched.erase(std::ranges::unique(m_watched).begin(), m_watched.end());
}

void Perception::lookForOthers(SimulationState& sim, double time) {
    constexpr double patience = 1;
    // It starts to look early enough to have noticed another by then.
    if (time >= m_lastSeenTime + patience - sim.actors[m_self].character->reactionTime - tolerance)
        findTarget(sim, time, m_lastSeenTime + patience);
}

void Perception::findTarget(SimulationState& sim, double time, double earliest) {
    const ActorState& self = sim.actors[m_self];
    std::optional<std::size_t> nearest;
    double nearestDistance = infinity;
    survey(sim, time);
    for (const std::size_t index : m_watched) {
        if (index == m_target)
            continue;
        const ActorState& other = sim.actors[index];
        const auto seen = look(sim, index, time);
        if (!seen)
            continue;
        const double distance = glm::distance(self.position, other.position);
        const bool noticed = time >= std::max(seen->second.since + seen->second.reaction, earliest) - tolerance;
        if (noticed &&
            (distance < nearestDistance || (distance == nearestDistance && other.rank < sim.actors[*nearest].rank))) {
            nearest = index;
            nearestDistance = distance;
            std::tie(m_visiblePoint, m_ofTarget) = *seen;
        }
    }
    if (nearest)
        locate(sim, *nearest, time);
}

bool Perception::canSee(const SimulationState& sim, std::size_t other, double time) const {
    const ActorState& self = sim.actors[m_self];
    return self.isAlive() && sim.actors[other].isAlive() &&
           lookWithoutRays(sim, other, time).outcome == LookOutcome::Blocked &&
           std::ranges::any_of(sim.actors[other].sightPoints(),
                               [&](Vec3 point) { return isInSight(sim, Ray::between(self.eyes(), point), time); });
}

LookEvent Perception::lookWithoutRays(const SimulationState& sim, std::size_t other, double time) const {
    const ActorState& self = sim.actors[m_self];
    const ActorState& seen = sim.actors[other];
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

std::optional<std::pair<Vec3, Perception::Sighting>> Perception::look(SimulationState& sim, std::size_t other,
                                                                      double time) {
    const ActorState& self = sim.actors[m_self];
    const ActorState& seen = sim.actors[other];
    LookEvent event = lookWithoutRays(sim, other, time);
    if (event.outcome == LookOutcome::Range) {
        const bool wasNear = m_sightings.erase(other) > 0;
        m_farLooks.resize(sim.events.wants<LookEvent>() ? sim.actors.size() : 0, EventId::None);
        if (!m_farLooks.empty() && (wasNear || m_farLooks[other] == EventId::None))
            m_farLooks[other] = sim.events.add(time, EventId::None, event);
        return std::nullopt;
    }
    std::optional<SightRays> rays;
    if (event.outcome == LookOutcome::Blocked) {
        rays = castSightRays(sim, self.eyes(), seen, time,
                             m_judgesVisibility || sim.events.wants<RayEvent>() || sim.events.wants<ThinkEvent>());
        event.hit = rays->hits.back();
        event.outcome = rays->visible ? LookOutcome::Seen : LookOutcome::Blocked;
    }

    Sighting& sighting = m_sightings[other];
    const bool isNew = sighting.outcome != event.outcome;
    if (isNew)
        sighting = {event.outcome, time, sim.events.add(time, EventId::None, event)};
    if (rays && rays->visible) {
        const double tickRate = sim.scene.tickRate;
        if (isNew)
            sighting.reaction = reactionTimeOf(*self.character, sim.seed, sim.scene.actors[m_self].name,
                                               static_cast<std::uint64_t>(std::round(time * tickRate)));
        if (const double last = std::exchange(sighting.lookedAt, time); isNew || (time - last) * tickRate > 1.5)
            sighting.watchedSince = time;
        sighting.share = rays->arrived / static_cast<double>(rays->hits.size());
    }
    if (rays && sim.events.wants<RayEvent>() && (std::exchange(sighting.hits, rays->hits) != rays->hits || isNew))
        recordSightRays(sim, *rays, self, seen, time, sighting.event);
    return rays && rays->visible ? std::optional{std::pair{*rays->visible, sighting}} : std::nullopt;
}

void Perception::locate(const SimulationState& sim, std::size_t target, double time) {
    if (std::exchange(m_target, target) != target) {
        m_takenAt = time;
        if (std::ranges::count(m_watched, target) == 0)
            m_watched.push_back(target);
    }
    m_lastNoise.reset();
    m_lastKnownPosition = sim.actors[target].position;
    m_lastSeenTime = time;
}

} // namespace sightline
