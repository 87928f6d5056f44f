#include "core/analysis/replay/level_history.h"
#include "core/base/random.h"
#include "widgets/common/text.h"
#include "widgets/scene/scene_picture.h"

#include <set>

namespace sightline {
namespace {

void addDisabled(DrawList& list, const SceneFrame& frame, NameId target, double left) {
    const std::string& name = frame.run->recording.name(target);
    const Charge* charge = frame.scene().charges.find(name);
    const auto object = charge ? std::nullopt : frame.world->objects().indexOf(name);
    const Solid* solid = object ? frame.level->solid(*object) : nullptr;
    if (!charge && !solid)
        return;
    const Bounds bounds = charge ? solidOf(*charge).bounds() : solid->bounds();
    if (bounds.low.y < frame.section)
        list.labels.push_back({bounds.center() + worldUp * bounds.half().y,
                               QObject::tr("%1 · off for %2 s").arg(qt(name).left(32), numberText(left, 1)),
                               theme().reduced, frame.pathOf(charge ? "charges" : "objects", name)});
}

/// Flames on the floor, wherever the fire's rays get to.
void addFire(DrawList& list, const SceneFrame& frame, const Event& event) {
    constexpr int flames = 70;
    const ExplosionEvent& explosion = *event.as<ExplosionEvent>();
    const Explosive& explosive = frame.run->explosiveOf(event);
    const BlastVolume volume =
        BlastVolume::of(explosive, explosion.position, rotationMatrix(explosion.rotation), explosive.radius);
    addReach(list, volume, {theme().harm, 1.4F, true, 0.3F}, false);
    RandomStream dice{1, "fire", "flames"};
    const Vec3 source = explosion.position + worldUp * 0.1;
    for (int flame = 0; flame < flames; ++flame) {
        const Vec3 spot = source + directionOf({dice.between(0, 360), 0}) * (explosive.radius * std::sqrt(dice.unit()));
        const double height = 0.45 + 0.2 * std::sin(frame.time * 9 + dice.between(0, 7));
        const auto floor = frame.level->closestHit({spot, -worldUp, explosive.radius});
        if (!floor || !volume.contains(spot) ||
            frame.level->firstBlocker(Ray::between(source, spot), &Material::blocksBlast))
            continue;
        const Vec3 foot = spot - worldUp * floor->distance();
        list.addFan(foot + worldUp * height, levelRing(foot, 0.16),
                    faded(flame % 3 == 0 ? theme().harm : theme().reduced, 0.6));
    }
}

} // namespace

void addAftermath(DrawList& list, const SceneFrame& frame) {
    if (frame.blastStage && frame.blastStage < BlastStage::Damage)
        return;
    const Recording& recording = frame.run->recording;
    for (const Solid& cloud : smokeAt(*frame.run, frame.time))
        for (const double share : {0.6, 0.8, 1.0}) // Thicker toward the middle.
            list.bodies.push_back(
                {{.shape = cloud.shape, .center = cloud.center, .half = cloud.half * share}, faded(theme().dim, 0.25)});
    for (const EventId id : recording.all<ExplosionEvent>(frame.time))
        if (const Explosive& explosive = frame.run->explosiveOf(recording[id]);
            explosive.effect == BlastEffect::Fire && frame.time < recording[id].time + explosive.duration.at(0))
            addFire(list, frame, recording[id]);
    const double time = frame.outcomeTime();
    std::set<NameId> labelled;
    for (const EventId id : recording.all<DisabledEvent>(time))
        if (const NameId target = recording[id].as<DisabledEvent>()->target; labelled.insert(target).second)
            if (const double left = timeLeftOf<DisabledEvent>(recording, target, time); left > 0)
                addDisabled(list, frame, target, left);
}

} // namespace sightline
