#include "core/combat/blast/blast.h"

#include "core/combat/blast/detonation.h"
#include "core/combat/sight.h"
#include "core/world/contact.h"

namespace sightline {
namespace {

struct Candidates {
    std::vector<std::size_t> actors;
    std::vector<std::size_t> objects;
    std::vector<std::size_t> charges;
};

/// An actor's query points.
struct Exposure {
    std::size_t actor = 0;
    std::array<QueryPoint, 5> points;
};

Candidates overlap(const SimulationState& sim, const BlastVolume& volume, const std::vector<Exposure>& exposures) {
    Candidates found{.objects = sim.level.near(volume.bounds())};
    std::erase_if(found.objects, [&](std::size_t object) { return !volume.touches(*sim.level.solid(object)); });
    // The side points stand a little proud of the capsule.
    for (const auto& [actor, points] : exposures)
        if (std::ranges::any_of(points, &QueryPoint::isInShape) || volume.touches(sim.actors[actor].capsule()))
            found.actors.push_back(actor);
    for (std::size_t charge = 0; charge < sim.charges.size(); ++charge)
        if (!sim.charges[charge].isSpent && volume.contains(sim.scene.charges[charge].value.position))
            found.charges.push_back(charge);
    return found;
}

std::vector<Exposure> exposuresNear(const Detonation& blast, const BlastVolume& volume) {
    std::vector<Exposure> exposures;
    for (std::size_t index = 0; const ActorState& actor : blast.sim.actors) {
        const double girth = actor.character->height / 2 + actor.character->radius;
        if (actor.isAlive() && volume.mayTouch(actor.middle(), girth))
            exposures.push_back({index, blast.caster.pointsOf(actor.capsule())});
        ++index;
    }
    return exposures;
}

ExplosionEvent eventOf(const Detonation& blast, const Candidates& candidates, const std::vector<Exposure>& exposures) {
    SimulationState& sim = blast.sim;
    ExplosionEvent event{sim.events.name(blast.blast.explosive->name), blast.blast.charge,
                         sim.nameOf(blast.blast.owner), blast.blast.origin, rotationAngles(blast.blast.axes)};
    for (const std::size_t actor : candidates.actors)
        event.candidates.push_back(sim.nameOf(actor));
    for (const std::size_t object : candidates.objects)
        event.candidates.push_back(sim.nameOfObject(object));
    for (const std::size_t charge : candidates.charges)
        event.candidates.push_back(sim.events.name(sim.scene.charges[charge].name));
    if (!blast.explosive().harms())
        return event;
    for (const auto& [actor, points] : exposures)
        for (const QueryPoint& point : points)
            if (!point.counts() && std::ranges::binary_search(candidates.actors, actor))
                event.dropped.push_back({sim.nameOf(actor),
                                         point.hiddenBy ? sim.nameOfObject(*point.hiddenBy) : NameId::None,
                                         point.position});
    return event;
}

void leaveShrapnelHoles(Detonation& blast, const BlastRay& ray, EventId cause) {
    const Ray line = Ray::between(blast.caster.source(), ray.to);
    for (const BlastRay::Passed& each : ray.passed)
        if (each.counts && blast.sim.scene.blastRule == BlastRule::Shrapnel)
            blast.sim.events.add(
                blast.time, cause,
                ShrapnelEvent{blast.sim.nameOfObject(each.object), line.at(each.distance), -line.direction});
}

/// Returns the ray that does the most damage, with its event if `records`.
std::pair<BlastRay, EventId> bestRayAt(Detonation& blast, const Exposure& exposure, bool records) {
    std::pair best{BlastRay{}, EventId::None};
    for (const QueryPoint& point : exposure.points) {
        if (!point.counts())
            continue;
        BlastRay ray = blast.caster.castAtActor(point.position);
        const EventId id = records ? blast.record(blast.sim.nameOf(exposure.actor), ray) : blast.event;
        if (blast.explosive().effect == BlastEffect::Damage)
            leaveShrapnelHoles(blast, ray, id);
        if (ray.value > best.first.value)
            best = {std::move(ray), id};
    }
    return best;
}

/// `seconds` is for a fire, whose rays are recorded only as it starts.
void wound(Detonation& blast, const Exposure& exposure, std::optional<double> seconds = {}) {
    SimulationState& sim = blast.sim;
    const auto [best, cause] = bestRayAt(blast, exposure, !seconds);
    if (best.value <= 0)
        return;
    Hit hit{exposure.actor,
            blast.blast.owner,
            {{Factor::Kind::BlastCurve, sim.events.name(blast.blast.explosive->name),
              blast.explosive().damage.at(best.reach), best.reach}}};
    hit.weapon = blast.blast.weapon;
    for (const BlastRay::Passed& each : best.passed)
        if (each.counts)
            hit.factors.push_back({Factor::Kind::Shrapnel, sim.nameOfObject(each.object), each.factor});
    if (seconds)
        hit.factors.push_back({Factor::Kind::Burning, hit.factors.front().subject, *seconds});
    sim.hurt(blast.time, cause, std::move(hit));
}

/// Gives for how long.
double disable(Detonation& blast, NameId target, BlastRay ray) {
    ray.value *= blast.explosive().duration.at(ray.reach);
    const EventId id = blast.record(target, ray);
    if (ray.value > 0)
        blast.sim.events.add(blast.time, id, DisabledEvent{target, ray.value});
    return ray.value;
}

void pulse(Detonation& blast, const Candidates& candidates) {
    SimulationState& sim = blast.sim;
    for (const std::size_t object : candidates.objects)
        if (sim.level.fieldsOf(object).electronic)
            if (const auto point = blast.pointOf(object, blast.caster.volume()))
                disable(blast, sim.nameOfObject(object), blast.caster.castAtThing(*point, object));
    for (const std::size_t index : candidates.charges) {
        const auto& [name, charge] = sim.scene.charges[index];
        const double duration = disable(blast, sim.events.name(name),
                                        blast.caster.castAtThing(clearOfSurfaces(sim.level, charge.position), {}));
        ChargeStatus& status = sim.charges[index];
        status.disabledFrom = status.disabledUntil > blast.time ? status.disabledFrom : blast.time;
        status.disabledUntil = std::max(status.disabledUntil, blast.time + duration);
    }
}

void applyFlash(Detonation& blast, ActorState& actor) {
    SimulationState& sim = blast.sim;
    const Vec3 toward = blast.blast.origin - actor.eyes();
    if (!blast.caster.volume().contains(actor.eyes()))
        return;
    const auto blocker = sightBlocker(sim, Ray::between(blast.caster.source(), actor.eyes()), blast.time);
    const bool looks =
        degreesBetween(toward, directionOf(actor.lookAt(blast.time))) <= blast.explosive().angle + tolerance;
    const double duration = looks && !blocker ? blast.explosive().duration.at(glm::length(toward)) : 0;
    const EventId ray = sim.events.add(
        blast.time, blast.event,
        RayEvent{RayPurpose::Blast, sim.nameOf(blast.blast.owner), actor.name, blocker ? blocker->name : NameId::None,
                 blast.blast.origin, actor.eyes(), blocker ? blocker->distance : glm::length(toward), duration});
    if (duration <= 0)
        return;
    actor.blindUntil = std::max(actor.blindUntil, blast.time + duration);
    sim.events.add(blast.time, ray, BlindedEvent{actor.name, duration});
}

} // namespace

void detonate(SimulationState& sim, const Blast& blast, double time, EventId cause) {
    const Explosive& explosive = blast.explosive->value;
    Detonation detonation{sim, blast, time};
    const BlastVolume widest = detonation.caster.volumeAt(explosive.farthestReach());
    const std::vector<Exposure> exposures = exposuresNear(detonation, widest);
    const Candidates candidates = overlap(sim, widest, exposures);
    if (sim.events.wants<ExplosionEvent>())
        detonation.event = sim.events.add(time, cause, eventOf(detonation, candidates, exposures));
    sim.makeNoise(time, detonation.event, {blast.owner, NoiseEvent::Kind::Blast, blast.origin, explosive.loudness});

    switch (explosive.effect) {
    case BlastEffect::Damage:
        for (const Exposure& exposure : exposures)
            wound(detonation, exposure);
        if (explosive.destructionRadius > 0 || explosive.impulse != Curve{0})
            sim.pendingDestruction.push_back({blast, time, detonation.event, candidates.objects});
        break;
    case BlastEffect::Fire:
        for (const Exposure& exposure : exposures)
            bestRayAt(detonation, exposure, true);
        sim.fires.push_back({blast, time, time + explosive.duration.at(0), detonation.event});
        break;
    case BlastEffect::Emp:
        pulse(detonation, candidates);
        break;
    case BlastEffect::Flash:
        for (const std::size_t actor : candidates.actors)
            applyFlash(detonation, sim.actors[actor]);
        break;
    case BlastEffect::Smoke:
        sim.smoke.push_back({blast.charge == NameId::None ? sim.events.name(blast.explosive->name) : blast.charge,
                             {.shape = Shape::Sphere, .center = blast.origin, .half = Vec3{explosive.radius}},
                             time + explosive.duration.at(0)});
        break;
    }
}

void burn(SimulationState& sim, double time) {
    for (Fire& fire : sim.fires) {
        const double end = std::min(time, fire.until);
        if (end <= fire.burntUntil)
            continue;
        const double seconds = end - std::exchange(fire.burntUntil, end);
        Detonation flames{sim, fire.blast, time, fire.event};
        for (const Exposure& exposure : exposuresNear(flames, flames.caster.volume()))
            wound(flames, exposure, seconds);
    }
    std::erase_if(sim.fires, [&](const Fire& fire) { return fire.until <= time; });
}

} // namespace sightline
