#include "widgets/scene/scene_picture.h"

#include <ranges>

namespace sightline {

void addRivalActors(DrawList& list, const Stage& stage) {
    constexpr int mostShown = 100;
    if (!stage.run || !stage.ghost)
        return;
    const Recording& own = stage.run->recording;
    const Recording& rival = stage.ghost->recording;
    for (const ActorStatus& start : rival.info().actors | std::views::take(mostShown)) {
        const ActorStatus there = rival.statusAt(start, stage.time);
        const auto here = own.statusAt(own.idOf(rival.name(start.name)), stage.time);
        const bool isAlike =
            here && here->isAlive() == there.isAlive() && glm::distance(here->position, there.position) < 0.01;
        if (isAlike || there.position.y >= stage.section)
            continue;
        for (const Solid& solid : solidsOf(stage.ghost->character(start.name), there))
            list.bodies.push_back({solid, faded(theme().text, 0.35)});
        list.addPolyline(levelRing(there.position, 0.5), rivalLook());
        if (here)
            list.lines.push_back({there.position, here->position, rivalLook()});
    }
    for (const auto& [name, charge] : stage.ghost->scene().charges)
        if (const Charge* now = stage.scene().charges.find(name); !now || now->position != charge.position)
            list.bodies.push_back({solidOf(charge), faded(theme().text, 0.35)});
}

} // namespace sightline
