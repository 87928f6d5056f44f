#include "widgets/common/text.h"
#include "widgets/scene/scene_picture.h"

#include <set>

namespace sightline {
namespace {

void addDisabled(DrawList& list, const Stage& stage, NameId target, double left) {
    const std::string& name = stage.run->recording.name(target);
    const Charge* charge = stage.scene().charges.find(name);
    const auto object = charge ? std::nullopt : stage.world->objects().indexOf(name);
    const Solid* solid = object ? stage.level->solid(*object) : nullptr;
    if (!charge && !solid)
        return;
    const Bounds bounds = charge ? solidOf(*charge).bounds() : solid->bounds();
    if (bounds.low.y < stage.section)
        list.labels.push_back({bounds.center() + worldUp * bounds.half().y,
                               QObject::tr("%1 · off for %2 s").arg(qt(name).left(32), numberText(left, 1)),
                               theme().reduced, stage.pathOf(charge ? "charges" : "objects", name)});
}

} // namespace

void addAftermath(DrawList& list, const Stage& stage) {
    if (stage.blastStage && stage.blastStage < BlastStage::Damage)
        return;
    const Recording& recording = stage.run->recording;
    for (const EventId id : recording.all<ExplosionEvent>(stage.time))
        if (const Explosive& explosive = stage.run->explosiveOf(recording[id]);
            explosive.effect == BlastEffect::Smoke && stage.time < recording[id].time + explosive.duration.at(0))
            for (const double share : {0.6, 0.8, 1.0}) // Thicker toward the middle.
                list.bodies.push_back({{.shape = Shape::Sphere,
                                        .center = recording[id].as<ExplosionEvent>()->position,
                                        .half = Vec3{explosive.radius * share}},
                                       faded(theme().dim, 0.25)});
    const double time = stage.outcomeTime();
    std::set<NameId> labelled;
    for (const EventId id : recording.all<DisabledEvent>(time))
        if (const NameId target = recording[id].as<DisabledEvent>()->target; labelled.insert(target).second)
            if (const double left = timeLeftOf<DisabledEvent>(recording, target, time); left > 0)
                addDisabled(list, stage, target, left);
}

} // namespace sightline
