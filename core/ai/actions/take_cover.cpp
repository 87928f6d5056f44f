#include "core/ai/actions/take_cover.h"

#include "core/combat/sight.h"
#include "core/model/limits.h"

namespace sightline {
namespace {

constexpr double farthestCover = 50;

bool hides(const ActionContext& context, Vec3 spot, Vec3 threat) {
    const ActorState& self = context.self();
    return std::ranges::none_of(self.sightPoints(), [&](Vec3 point) {
        return isInSight(context.sim, Ray::between(threat, spot + (point - self.position)), context.time);
    });
}

/// Returns a box that holds the line from the threat to the eyes of one who stands at any place in reach.
Bounds boxOfSightLines(const ActionContext& context, Vec3 threat) {
    const ActorState& self = context.self();
    const SimulationState& sim = context.sim;
    double lowestFloor = std::min(self.position.y, sim.level.world().bounds().low.y);
    double cellSize = 0;
    for (const std::string& name : sim.scene.grids) {
        lowestFloor = std::min(lowestFloor, sim.document.grids.at(name).origin.y);
        cellSize = std::max(cellSize, glm::length(sim.document.grids.at(name).cellSize));
    }
    Bounds box = Bounds::around(self.position, Vec3{farthestCover + cellSize + 1});
    box.low.y = lowestFloor + self.character->eyeHeight;
    box.high.y = limits::coordinate;
    box.include({threat, threat});
    return box;
}

std::optional<Vec3> findCover(const ActionContext& context, Vec3 threat) {
    const ActionMemory::CoverQuery query{context.self().position, threat, context.sim.level.revision(),
                                         context.navigator.revision(), context.sim.smoke.size()};
    if (query == context.memory.failedCover)
        return std::nullopt;
    const auto suits = [&](Vec3 spot) { return hides(context, spot, threat); };
    const auto cover = mayBlockSight(context.sim, boxOfSightLines(context, threat), context.time)
                           ? context.space().nearestSpot(query.from, farthestCover, suits)
                           : std::nullopt;
    if (!cover)
        context.memory.failedCover = query;
    return cover;
}

} // namespace

void TakeCoverAction::decide(const ActionContext& context) {
    constexpr double threatSlack = 0.5; // So that a target who walks does not cost a search in every tick.
    const auto target = context.perception.target();
    if (!target)
        return giveUp(context);
    const Vec3 threat =
        context.perception.lastKnownPosition() + worldUp * context.sim.actors[*target].character->eyeHeight;
    if (!m_threat || glm::distance(*m_threat, threat) > threatSlack) {
        m_threat = threat;
        if (m_cover && !hides(context, *m_cover, threat))
            m_cover.reset();
    }
    if (!m_cover)
        m_cover = findCover(context, *m_threat);
    if (!m_cover)
        return giveUp(context);
    walkTo(context, *m_cover);
    progress.setDone(progress.arrived, context.time);
    progress.noPath = progress.noPath && !progress.arrived;
}

} // namespace sightline
