#include "core/combat/blast/blast_volume.h"
#include "widgets/common/text.h"
#include "widgets/scene/scene_picture.h"

#include <ranges>

namespace sightline {
namespace {

void addTracedExplosion(DrawList& list, const SceneFrame& frame, const Event& event) {
    const ExplosionEvent& blast = *event.as<ExplosionEvent>();
    const Recording& recording = frame.run->recording;
    list.bodies.push_back({solidOf(Charge{.position = blast.position}), theme().harm});
    list.labels.push_back({blast.position + worldUp * 0.2,
                           qt(recording.name(blast.explosive)).left(32) + QObject::tr(" went off"), theme().harm});
    if (const Explosive* explosive = frame.document.explosives.find(recording.name(blast.explosive)))
        addReach(list, BlastVolume::of(*explosive, blast.position, rotationMatrix(blast.rotation), explosive->radius),
                 {faded(theme().harm, 0.5), 1.2F, true, 0.3F}, false);
}

} // namespace

void addTraceMarks(DrawList& list, const SceneFrame& frame) {
    constexpr double shownFor = 1;
    constexpr int mostShown = 2000;
    constexpr std::size_t mostLabels = 40;
    const Recording& recording = frame.run->recording;
    for (const Event& event :
         recording.between(frame.time - shownFor, frame.time) | std::views::reverse | std::views::take(mostShown)) {
        if (const auto* ray = event.as<RayEvent>(); ray && ray->purpose == RayPurpose::Sight && frame.shows(event)) {
            addSightRay(list, ray->from, ray->end(), ray->hit != NameId::None, recording.idOf(event));
        } else if (const auto* shot = event.as<ShotEvent>(); shot && frame.overlays.shotRays) {
            list.lines.push_back({shot->from,
                                  shot->from + shot->direction * 1.5,
                                  {theme().good, 2.5F, false, 0.3F},
                                  recording.idOf(event)});
        } else if (event.as<ExplosionEvent>()) {
            addTracedExplosion(list, frame, event);
        } else if (const auto* other = event.as<OtherEvent>(); other && other->position && event.isNotable()) {
            list.marks.push_back({*other->position, DrawList::Mark::Sign::Ring, theme().text});
            if (list.labels.size() < mostLabels)
                list.labels.push_back({*other->position, qt(other->type).left(32), theme().dim});
        }
    }
}

} // namespace sightline
