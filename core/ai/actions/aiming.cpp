#include "core/ai/actions/aiming.h"

#include "core/ai/aim.h"
#include "core/combat/sight.h"

#include <boost/container/static_vector.hpp>

namespace sightline {
namespace {

/// Returns the points of the target as the thinker sees them, best first, or else the middle of where it was last
/// known.
boost::container::static_vector<Vec3, 3> pointsToAttack(const ActionContext& context) {
    const std::size_t target = *context.perception.target();
    const ActorState& self = context.self();
    const ActorState& other = context.sim.actors[target];
    const auto visible = context.perception.visiblePoint();
    if (!visible)
        return {context.perception.lastKnownPosition() + worldUp * (other.character->height / 2)};
    const Vec3 lag =
        context.sim.placementOf(target, context.time, context.sim.ageOfView(self)).position - other.position;
    boost::container::static_vector<Vec3, 3> points;
    if (const BodyPart* part = other.parts.find(self.character->aimAt))
        if (const Vec3 point = other.position + other.frame() * part->position;
            isInSight(context.sim, Ray::between(self.eyes(), point), context.time))
            points.push_back(point + lag);
    points.push_back(*visible + lag);
    // Its head may show over a window that the round cannot pass.
    if (*visible == other.middle())
        points.push_back(other.eyes() + lag);
    return points;
}

} // namespace

Vec2 lookAtTarget(const ActionContext& context) {
    return context.self().lookToward(pointsToAttack(context).front());
}

double windUpEnd(const ActionContext& context) {
    const double end = context.startTime + context.self().character->attackTime;
    return end <= context.time + tolerance ? context.time : end;
}

std::optional<order::HoldFire> takeAim(const ActionContext& context, double shotTime, Vec2 error, bool checksWay) {
    const std::size_t target = *context.perception.target();
    const double delay = std::clamp(shotTime, context.time, context.nextTick()) - context.time;
    std::optional<order::HoldFire> hold;
    std::optional<Vec2> look;
    for (const Vec3 point : pointsToAttack(context)) {
        const FiringSolution solution = firingSolution(context.sim, context.id, target, point, context.time, delay);
        const auto obstruction =
            checksWay ? obstructionOf(context.sim, context.id, target, solution, glm::length(error), context.time)
                      : std::nullopt;
        if (!look || !obstruction)
            std::tie(look, hold) = std::pair{solution.look, obstruction};
        if (!obstruction)
            break;
    }
    context.look = Shooter::withError(*look, error);
    return hold;
}

bool isOnAim(const ActionContext& context, double leeway) {
    const ActorState& self = context.self();
    return Shooter::degreesToTurn(self.aim, *context.look) <=
           self.character->turnRate.value_or(infinity) / context.sim.scene.tickRate + leeway;
}

void drawWeapon(const ActionContext& context, const CarriedWeapon& firearm) {
    context.give(order::Switch{context.sim.events.names()[firearm.name]});
}

} // namespace sightline
