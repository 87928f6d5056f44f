#include "widgets/scene/scene_picture.h"

#include <ranges>

namespace sightline {

void addComparedActors(DrawList& list, const SceneFrame& frame) {
    constexpr int mostShown = 100;
    if (!frame.run || !frame.ghost)
        return;
    const Recording& own = frame.run->recording;
    const Recording& compared = frame.ghost->recording;
    for (const ActorStatus& start : compared.info().actors | std::views::take(mostShown)) {
        const ActorStatus there = compared.statusAt(start, frame.time);
        const auto here = own.statusAt(own.idOf(compared.name(start.name)), frame.time);
        const bool isAlike =
            here && here->isAlive() == there.isAlive() && glm::distance(here->position, there.position) < 0.01;
        if (isAlike || there.position.y >= frame.section)
            continue;
        for (const Solid& solid : solidsOf(frame.ghost->character(start.name), there))
            list.bodies.push_back({solid, faded(theme().text, 0.35)});
        list.addPolyline(levelRing(there.position, 0.5), comparedLook());
        if (here)
            list.lines.push_back({there.position, here->position, comparedLook()});
    }
    for (const auto& [name, charge] : frame.ghost->scene().charges)
        if (const Charge* now = frame.scene().charges.find(name); !now || now->position != charge.position)
            list.bodies.push_back({solidOf(charge), faded(theme().text, 0.35)});
}

} // namespace sightline
