#include "core/sim/movement.h"

namespace sightline {

void Movement::beginTraversal(Turn& turn, const PathLeg& leg) {
    ActorState& actor = turn.actor;
    PathLeg taken = leg;
    EventId event = EventId::None;
    if (isSceneLink(leg.travel)) {
        taken.from = actor.position;
        event = m_sim.events.add(turn.now(), EventId::None,
                                 LinkEvent{actor.name, m_sim.events.name(m_sim.scene.links[leg.index].name), taken.from,
                                           taken.to, taken.seconds});
    }
    // A leap was tried with the doors shut, and must go just as it did then.
    const MovementState::Traversal& traversal = turn.mover.traversal.emplace(MovementState::Traversal{
        leg.travel, pathOf(taken, isSceneLink(leg.travel) ? m_sim.level : m_sim.level.withDoorsShut(), turn.agent), 0,
        event});
    actor.linkEnd = traversal.path.back().position;
    if (!actor.legs.empty())
        actor.legs.front() = {TravelMode::Walk, *actor.linkEnd, *actor.linkEnd};
}

/// Nothing bars a link, since a level need not have its stairs modelled.
void Movement::traverse(Turn& turn) {
    ActorState& actor = turn.actor;
    MovementState::Traversal& traversal = *turn.mover.traversal;
    const double remaining = traversal.path.back().time - traversal.elapsed;
    const bool hasStopped = traversal.travel == TravelMode::Link && actor.legs.empty();
    const bool ends = !hasStopped && remaining <= turn.left + tolerance;
    const double seconds = ends ? std::min(remaining, turn.left) : turn.left;
    turn.left -= seconds;
    traversal.elapsed += hasStopped ? 0 : seconds;
    actor.position = turn.mover.feet = ends ? *actor.linkEnd : positionAt(traversal.path, traversal.elapsed);
    actor.airborne = traversal.travel == TravelMode::Drop || traversal.travel == TravelMode::Jump ||
                     traversal.travel == TravelMode::Pad;
    actor.riseSpeed = 0;
    m_sim.actorIndex.follow(turn.index, actor.position);
    if (!ends)
        return;

    if (traversal.travel == TravelMode::Teleporter) {
        turn.trailStart = actor.position;
        m_sim.telefrag(turn.now(), traversal.event, turn.index);
    }
    turn.mover.traversal.reset();
    actor.linkEnd.reset();
    stand(turn.index, actor.position);
    actor.airborne = turn.mover.body.isAirborne();
    // A leap that ends in a trigger has that link as its next leg, and one who comes out in a trigger has not entered
    // it.
    updateTriggers(turn);
    if (!actor.legs.empty() && actor.legs.front().to == actor.position && actor.legs.front().travel == TravelMode::Walk)
        finishLeg(turn);
}

const Zone* Movement::updateTriggers(Turn& turn) {
    const Zone* entered = nullptr;
    for (const Zone& zone : m_zones) {
        if (zone.kind != Zone::Kind::Trigger)
            continue;
        const bool wasIn = std::erase(turn.mover.triggers, zone.index) > 0;
        if (zone.holds(turn.agent, turn.mover.body.base())) {
            turn.mover.triggers.push_back(zone.index);
            entered = wasIn || entered ? entered : &zone;
        }
    }
    return entered;
}

void Movement::enterTriggers(Turn& turn) {
    ActorState& actor = turn.actor;
    const Zone* trigger = actor.isAlive() && !turn.mover.traversal ? updateTriggers(turn) : nullptr;
    if (!trigger)
        return;
    const auto planned =
        std::ranges::find_if(actor.legs, [](const PathLeg& leg) { return leg.travel != TravelMode::Walk; });
    if (planned != actor.legs.end() && isSceneLink(planned->travel) && planned->index == trigger->index &&
        trigger->holds(turn.agent, planned->from, turn.agent.radius)) {
        actor.legs.erase(actor.legs.begin(), planned);
        return beginTraversal(turn, PathLeg{actor.legs.front()});
    }
    const Link& link = m_sim.scene.links[trigger->index].value;
    const Vec3 exit =
        m_navigator.usesMesh() ? standingPlace(m_sim.level, turn.agent, link.to).value_or(link.to) : link.to;
    const bool goesOn = !actor.legs.empty() && !trigger->holds(turn.agent, actor.legs.back().to);
    beginTraversal(turn,
                   legByLink(m_sim.scene.links, trigger->index, actor.position, exit, std::max(turn.agent.speed, 1.0)));
    if (goesOn)
        planAgain(turn);
    else if (!actor.legs.empty())
        m_sim.walk(turn.now(), actor, {});
}

} // namespace sightline
