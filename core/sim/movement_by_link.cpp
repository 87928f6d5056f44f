#include "core/sim/movement.h"

namespace sightline {

void Movement::beginTraversal(Turn& turn, const WayLeg& leg) {
    Fighter& fighter = turn.fighter;
    WayLeg taken = leg;
    EventId event = EventId::None;
    if (isSceneLink(leg.travel)) {
        taken.from = fighter.position;
        event = m_field.recorder.add(turn.now(), EventId::None,
                                     LinkEvent{fighter.name, m_field.recorder.name(m_field.scene.links[leg.index].name),
                                               taken.from, taken.to, taken.seconds});
    }
    // A leap was tried with the doors shut, and must go just as it did then.
    const Mover::Traversal& traversal = turn.mover.traversal.emplace(Mover::Traversal{
        leg.travel, pathOf(taken, isSceneLink(leg.travel) ? m_field.level : m_field.level.withDoorsShut(), turn.agent),
        0, event});
    fighter.linkEnd = traversal.path.back().position;
    if (!fighter.legs.empty())
        fighter.legs.front() = {Travel::Walk, *fighter.linkEnd, *fighter.linkEnd};
}

/// Nothing bars a link, since a level need not have its stairs modelled.
void Movement::traverse(Turn& turn) {
    Fighter& fighter = turn.fighter;
    Mover::Traversal& traversal = *turn.mover.traversal;
    const double remaining = traversal.path.back().time - traversal.elapsed;
    const bool hasStopped = traversal.travel == Travel::Link && fighter.legs.empty();
    const bool ends = !hasStopped && remaining <= turn.left + tolerance;
    const double seconds = ends ? std::min(remaining, turn.left) : turn.left;
    turn.left -= seconds;
    traversal.elapsed += hasStopped ? 0 : seconds;
    fighter.position = turn.mover.feet = ends ? *fighter.linkEnd : positionAt(traversal.path, traversal.elapsed);
    fighter.airborne =
        traversal.travel == Travel::Drop || traversal.travel == Travel::Jump || traversal.travel == Travel::Pad;
    fighter.riseSpeed = 0;
    m_field.crowd.follow(turn.index, fighter.position);
    if (!ends)
        return;

    if (traversal.travel == Travel::Teleporter) {
        turn.trailStart = fighter.position;
        m_field.telefrag(turn.now(), traversal.event, turn.index);
    }
    turn.mover.traversal.reset();
    fighter.linkEnd.reset();
    stand(turn.index, fighter.position);
    fighter.airborne = turn.mover.body.isAirborne();
    // A leap that ends in a trigger has that link as its next leg, and one who comes out in a trigger has not entered
    // it.
    updateTriggers(turn);
    if (!fighter.legs.empty() && fighter.legs.front().to == fighter.position &&
        fighter.legs.front().travel == Travel::Walk)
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
    Fighter& fighter = turn.fighter;
    const Zone* trigger = fighter.isAlive() && !turn.mover.traversal ? updateTriggers(turn) : nullptr;
    if (!trigger)
        return;
    const auto planned =
        std::ranges::find_if(fighter.legs, [](const WayLeg& leg) { return leg.travel != Travel::Walk; });
    if (planned != fighter.legs.end() && isSceneLink(planned->travel) && planned->index == trigger->index &&
        trigger->holds(turn.agent, planned->from, turn.agent.radius)) {
        fighter.legs.erase(fighter.legs.begin(), planned);
        return beginTraversal(turn, WayLeg{fighter.legs.front()});
    }
    const Link& link = m_field.scene.links[trigger->index].value;
    const Vec3 exit =
        m_field.scene.grids.empty() ? standingPlace(m_field.level, turn.agent, link.to).value_or(link.to) : link.to;
    const bool goesOn = !fighter.legs.empty() && !trigger->holds(turn.agent, fighter.legs.back().to);
    beginTraversal(
        turn, legByLink(m_field.scene.links, trigger->index, fighter.position, exit, std::max(turn.agent.speed, 1.0)));
    if (goesOn)
        planAgain(turn);
    else if (!fighter.legs.empty())
        m_field.walk(turn.now(), fighter, {});
}

} // namespace sightline
