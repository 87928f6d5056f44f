#include "core/analysis/replay/level_history.h"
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

} // namespace

void addAftermath(DrawList& list, const SceneFrame& frame) {
    if (frame.blastStage && frame.blastStage < BlastStage::Damage)
        return;
    const Recording& recording = frame.run->recording;
    for (const Solid& cloud : smokeAt(*frame.run, frame.time))
        for (const double share : {0.6, 0.8, 1.0}) // Thicker toward the middle.
            list.bodies.push_back(
                {{.shape = cloud.shape, .center = cloud.center, .half = cloud.half * share}, faded(theme().dim, 0.25)});
    const double time = frame.outcomeTime();
    std::set<NameId> labelled;
    for (const EventId id : recording.all<DisabledEvent>(time))
        if (const NameId target = recording[id].as<DisabledEvent>()->target; labelled.insert(target).second)
            if (const double left = timeLeftOf<DisabledEvent>(recording, target, time); left > 0)
                addDisabled(list, frame, target, left);
}

} // namespace sightline
