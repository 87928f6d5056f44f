#include "core/combat/blast/blast.h"

#include "core/combat/blast/destruction.h"
#include "core/combat/sight.h"
#include "core/world/contact.h"

namespace sightline {
namespace {

struct Candidates {
    std::vector<std::size_t> fighters;
    std::vector<std::size_t> objects;
    std::vector<std::size_t> charges;
};

/// An actor's query points.
struct Exposure {
    std::size_t fighter = 0;
    std::array<QueryPoint, 5> points;
};

Candidates overlap(const Battlefield& field, const BlastVolume& volume, const std::vector<Exposure>& exposures) {
    Candidates found{.objects = field.level.near(volume.bounds())};
    std::erase_if(found.objects, [&](std::size_t object) { return !volume.touches(*field.level.solid(object)); });
    // The side points stand a little proud of the capsule.
    for (const auto& [fighter, points] : exposures)
        if (std::ranges::any_of(points, &QueryPoint::isInShape) || volume.touches(field.fighters[fighter].capsule()))
            found.fighters.push_back(fighter);
    for (std::size_t charge = 0; charge < field.charges.size(); ++charge)
        if (!field.charges[charge].isSpent && volume.contains(field.scene.charges[charge].value.position))
            found.charges.push_back(charge);
    return found;
}

std::vector<Exposure> exposuresNear(const Detonation& blast, const BlastVolume& volume) {
    std::vector<Exposure> exposures;
    for (std::size_t index = 0; const Fighter& fighter : blast.field.fighters) {
        const double girth = fighter.character->height / 2 + fighter.character->radius;
        if (fighter.isAlive() && volume.mayTouch(fighter.middle(), girth))
            exposures.push_back({index, blast.caster.pointsOf(fighter.capsule())});
        ++index;
    }
    return exposures;
}

ExplosionEvent eventOf(const Detonation& blast, const Candidates& candidates, const std::vector<Exposure>& exposures) {
    Battlefield& field = blast.field;
    ExplosionEvent event{field.recorder.name(blast.blast.explosive->name), blast.blast.charge,
                         field.nameOf(blast.blast.owner), blast.blast.origin, rotationAngles(blast.blast.axes)};
    for (const std::size_t fighter : candidates.fighters)
        event.candidates.push_back(field.nameOf(fighter));
    for (const std::size_t object : candidates.objects)
        event.candidates.push_back(field.nameOfObject(object));
    for (const std::size_t charge : candidates.charges)
        event.candidates.push_back(field.recorder.name(field.scene.charges[charge].name));
    if (blast.explosive().effect != BlastEffect::Damage)
        return event;
    for (const auto& [fighter, points] : exposures)
        for (const QueryPoint& point : points)
            if (!point.counts() && std::ranges::binary_search(candidates.fighters, fighter))
                event.dropped.push_back({field.nameOf(fighter),
                                         point.hiddenBy ? field.nameOfObject(*point.hiddenBy) : NameId::None,
                                         point.position});
    return event;
}

void leaveShrapnelHoles(Detonation& blast, const BlastRay& ray, EventId cause) {
    const Ray line = Ray::between(blast.caster.source(), ray.to);
    for (const BlastRay::Passed& each : ray.passed)
        if (each.counts && blast.field.scene.blastRule == BlastRule::Shrapnel)
            blast.field.recorder.add(
                blast.time, cause,
                ShrapnelEvent{blast.field.nameOfObject(each.object), line.at(each.distance), -line.direction});
}

void wound(Detonation& blast, const Exposure& exposure) {
    Battlefield& field = blast.field;
    BlastRay best;
    EventId bestId = EventId::None;
    for (const QueryPoint& point : exposure.points) {
        if (!point.counts())
            continue;
        BlastRay ray = blast.caster.castAtActor(point.position);
        const EventId id = blast.record(field.nameOf(exposure.fighter), ray);
        leaveShrapnelHoles(blast, ray, id);
        if (ray.value > best.value) {
            best = std::move(ray);
            bestId = id;
        }
    }
    if (best.value <= 0)
        return;
    Hit hit{exposure.fighter,
            blast.blast.owner,
            {{Factor::Kind::BlastCurve, field.recorder.name(blast.blast.explosive->name),
              blast.explosive().damage.at(best.reach), best.reach}}};
    for (const BlastRay::Passed& each : best.passed)
        if (each.counts)
            hit.factors.push_back({Factor::Kind::Shrapnel, field.nameOfObject(each.object), each.factor});
    field.hurt(blast.time, bestId, std::move(hit));
}

/// Gives for how long.
double disable(Detonation& blast, NameId target, BlastRay ray) {
    ray.value *= blast.explosive().duration.at(ray.reach);
    const EventId id = blast.record(target, ray);
    if (ray.value > 0)
        blast.field.recorder.add(blast.time, id, DisabledEvent{target, ray.value});
    return ray.value;
}

void pulse(Detonation& blast, const Candidates& candidates) {
    Battlefield& field = blast.field;
    for (const std::size_t object : candidates.objects)
        if (field.level.fieldsOf(object).electronic)
            if (const auto point = blast.pointOf(object, blast.caster.volume()))
                disable(blast, field.nameOfObject(object), blast.caster.castAtThing(*point, object));
    for (const std::size_t index : candidates.charges) {
        const auto& [name, charge] = field.scene.charges[index];
        const double duration = disable(blast, field.recorder.name(name),
                                        blast.caster.castAtThing(clearOfSurfaces(field.level, charge.position), {}));
        field.charges[index].disabledUntil = std::max(field.charges[index].disabledUntil, blast.time + duration);
    }
}

void dazzle(Detonation& blast, Fighter& fighter) {
    Battlefield& field = blast.field;
    const Vec3 toward = blast.blast.origin - fighter.eyes();
    if (!blast.caster.volume().contains(fighter.eyes()))
        return;
    const auto blocker = sightBlocker(field, Ray::between(blast.caster.source(), fighter.eyes()), blast.time);
    const bool looks =
        degreesBetween(toward, directionOf(fighter.lookAt(blast.time))) <= blast.explosive().angle + tolerance;
    const double duration = looks && !blocker ? blast.explosive().duration.at(glm::length(toward)) : 0;
    const EventId ray =
        field.recorder.add(blast.time, blast.event,
                           RayEvent{RayPurpose::Blast, field.nameOf(blast.blast.owner), fighter.name,
                                    blocker ? blocker->name : NameId::None, blast.blast.origin, fighter.eyes(),
                                    blocker ? blocker->distance : glm::length(toward), duration});
    if (duration <= 0)
        return;
    fighter.blindUntil = std::max(fighter.blindUntil, blast.time + duration);
    field.recorder.add(blast.time, ray, BlindedEvent{fighter.name, duration});
}

} // namespace

void detonate(Battlefield& field, const Blast& blast, double time, EventId cause) {
    const Explosive& explosive = blast.explosive->value;
    Detonation detonation{
        field, blast, {field.level, explosive, field.scene.blastRule, blast.origin, blast.axes}, time};
    const BlastVolume widest = detonation.caster.volumeAt(explosive.farthestReach());
    const std::vector<Exposure> exposures = exposuresNear(detonation, widest);
    const Candidates candidates = overlap(field, widest, exposures);
    if (field.recorder.isOn())
        detonation.event = field.recorder.add(time, cause, eventOf(detonation, candidates, exposures));
    field.makeNoise(time, detonation.event, {blast.owner, NoiseEvent::Kind::Blast, blast.origin, explosive.loudness});

    switch (explosive.effect) {
    case BlastEffect::Damage:
        for (const Exposure& exposure : exposures)
            wound(detonation, exposure);
        wreck(detonation, candidates.objects);
        break;
    case BlastEffect::Emp:
        pulse(detonation, candidates);
        break;
    case BlastEffect::Flash:
        for (const std::size_t fighter : candidates.fighters)
            dazzle(detonation, field.fighters[fighter]);
        break;
    case BlastEffect::Smoke:
        field.smoke.push_back({blast.charge == NameId::None ? field.recorder.name(blast.explosive->name) : blast.charge,
                               {.shape = Shape::Sphere, .center = blast.origin, .half = Vec3{explosive.radius}},
                               time + explosive.duration.at(0)});
        break;
    }
}

} // namespace sightline
