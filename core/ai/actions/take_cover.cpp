#include "core/ai/actions/take_cover.h"

#include "core/ai/surroundings.h"
#include "core/combat/sight.h"
#include "core/model/limits.h"

namespace sightline {
namespace {

/// Returns a box that holds the line from the threat to the eyes of one who stands at any place in reach.
Bounds boxOfSightLines(const ActionContext& context, Vec3 threat, double within) {
    const ActorState& self = context.self();
    const SimulationState& sim = context.sim;
    double lowestFloor = std::min(self.position.y, sim.level.world().bounds().low.y);
    double cellSize = 0;
    for (const std::string& name : sim.scene.grids) {
        lowestFloor = std::min(lowestFloor, sim.document.grids.at(name).origin.y);
        cellSize = std::max(cellSize, glm::length(sim.document.grids.at(name).cellSize));
    }
    Bounds box = Bounds::around(self.position, Vec3{within + cellSize + 1});
    box.low.y = lowestFloor + self.character->eyeHeight;
    box.high.y = limits::coordinate;
    box.include({threat, threat});
    return box;
}

constexpr double meritOfRoom = 2;

/// On a grid a cell is the game's own unit of cover, and the nearest is the best. Elsewhere the nearest place is at the
/// very edge of a shadow, and may lie toward the threat.
PlaceRating ratingAsCover(const ActionContext& context, Vec3 spot, Vec3 threat) {
    const ActorState& self = context.self();
    if (!isHiddenAt(context.sim, self, spot, threat, context.time))
        return {.refusal = PlaceRefusal::Seen};
    if (!context.navigator.usesMesh())
        return {};
    const Vec3 aside = unitOr(glm::cross(spot - threat, worldUp), Vec3{0}) * (1.5 * self.character->radius);
    const bool hasRoom = std::ranges::none_of(std::array{spot + aside, spot - aside}, [&](Vec3 shoulder) {
        return isInSight(context.sim, Ray::between(threat, shoulder + worldUp * self.character->eyeHeight),
                         context.time);
    });
    const double approach = glm::distance(self.position, threat) - glm::distance(spot, threat);
    return {(hasRoom ? meritOfRoom : 0) - std::max(approach, 0.0) / 2};
}

} // namespace

void TakeCoverAction::decide(const ActionContext& context) {
    constexpr double threatSlack = 0.5; // So that a target who walks does not cost a search in every tick.
    if (!context.perception.target())
        return giveUp(context);
    const Vec3 threat = context.perception.threat(context.sim);
    if (context.time >= m_nextSearch &&
        (!m_threat || context.perception.visiblePoint() || glm::distance(*m_threat, threat) > threatSlack)) {
        m_threat = threat;
        if (m_cover && !isHiddenAt(context.sim, context.self(), *m_cover, threat, context.time))
            m_cover.reset();
    }
    if (!m_cover && context.time >= m_nextSearch)
        findCover(context);
    if (!m_cover)
        return giveUp(context);
    settleAt(context, *m_cover);
}

void TakeCoverAction::findCover(const ActionContext& context) {
    const double within = context.settings->within.value_or(50);
    const ActionMemory::CoverQuery query{context.self().position,      *m_threat,
                                         context.sim.level.revision(), context.navigator.revision(),
                                         context.sim.smoke.size(),     within};
    if (query == context.memory.failedCover)
        return;
    const Choice choice =
        mayBlockSight(context.sim, boxOfSightLines(context, *m_threat, within), context.time)
            ? choose(context, {Behavior::TakeCover, within, context.navigator.usesMesh() ? meritOfRoom : 0, 0,
                               [&](Vec3 spot) { return ratingAsCover(context, spot, *m_threat); }})
            : Choice{};
    m_cover = choice.place;
    if (m_cover)
        claim(context, *m_cover, true);
    else if (!choice.wasAnyTaken)
        context.memory.failedCover = query;
    if (constexpr double resolve = 0.6; m_cover ? context.navigator.usesMesh() : choice.wasAnyTaken)
        m_nextSearch = context.time + resolve;
}

} // namespace sightline
