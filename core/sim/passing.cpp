#include "core/sim/passing.h"

namespace sightline {

namespace {

/// Returns the share of a stride after which two fighters touch, which is infinite if they never do.
double shareUntilTouch(const Fighter& walker, const Fighter& other, Vec2 offset) {
    const Vec2 toward = planOf(other.position - walker.position);
    const double apart = walker.character->radius + other.character->radius;
    const double closing = glm::dot(toward, offset);
    const double rate = glm::dot(offset, offset);
    const double slack = closing * closing - rate * (glm::dot(toward, toward) - apart * apart);
    const bool isLevel =
        std::abs(other.middle().y - walker.middle().y) < (other.character->height + walker.character->height) / 2;
    if (!isLevel || closing <= 1e-6 * std::sqrt(rate) || slack <= 0)
        return infinity;
    return std::max((closing - std::sqrt(slack)) / rate, 0.0);
}

/// Moves as much of a stride as runs into nobody, and off no ledge. Returns how far that is.
double sidestep(Battlefield& field, Mover& mover, std::size_t index, Vec2 offset) {
    if (const auto other = fighterInTheWay(field, index, offset))
        offset *= shareUntilTouch(field.fighters[index], field.fighters[*other], offset);
    // A wall may turn the stride into someone after all.
    const Vec3 before = mover.feet;
    const Vec2 moved = mover.body.sidestep(field.level, offset);
    if (glm::distance(moved, offset) > tolerance && fighterInTheWay(field, index, moved) && !mover.body.isAirborne())
        mover.body.placeOnFloor(field.level, before);
    publish(field, index, mover);
    return glm::distance(planOf(before), planOf(mover.feet));
}

bool makesWay(const Battlefield& field, std::span<const Mover> movers, std::size_t walker, std::size_t other,
              Vec2 heading) {
    const Fighter& fighter = field.fighters[other];
    if (fighter.linkEnd || fighter.airborne || fighter.stride != Vec2{0} || fighter.character->speed <= 0)
        return false;
    if (fighter.legs.empty())
        return !fighter.isEnemyOf(field.fighters[walker]);
    return movers[walker].rank < movers[other].rank &&
           glm::dot(planOf(fighter.legs.front().to - fighter.position), heading) < 0.1;
}

/// Moves `other` to the side if there is room, and otherwise ahead, with whoever stands behind it.
void makeWay(Battlefield& field, std::span<Mover> movers, std::size_t walker, std::size_t other, Vec2 offset,
             int depth) {
    constexpr int longestQueue = 8;
    offset *= std::min(movers[other].body.agent().longestStride() / glm::length(offset), 1.0);
    const double side =
        turnOf(offset, planOf(field.fighters[other].position - field.fighters[walker].position)) < 0 ? -1 : 1;
    movers[other].isOffItsLine = true;
    if (sidestep(field, movers[other], other, Vec2{-offset.y, offset.x} * side) >= glm::length(offset) / 2)
        return;
    if (const auto next = fighterInTheWay(field, other, offset);
        next && *next != walker && depth < longestQueue && makesWay(field, movers, walker, *next, offset))
        makeWay(field, movers, walker, *next, offset, depth + 1);
    sidestep(field, movers[other], other, offset);
}

} // namespace

std::optional<std::size_t> fighterInTheWay(const Battlefield& field, std::size_t walker, Vec2 offset) {
    const Fighter& self = field.fighters[walker];
    std::optional<std::size_t> first;
    double least = 1;
    field.crowd.within(Bounds::around(self.position, Vec3{self.reach()}), [&](std::size_t index) {
        const Fighter& other = field.fighters[index];
        if (index == walker || !other.isAlive())
            return;
        if (const double share = shareUntilTouch(self, other, offset); share < least) {
            least = share;
            first = index;
        }
    });
    return first;
}

void strideRound(Battlefield& field, std::span<Mover> movers, std::size_t walker, std::size_t other, Vec2 offset) {
    Mover& mover = movers[walker];
    Mover::Passing& passing = mover.passing;
    mover.isOffItsLine = true;
    passing.clearFor = 0;
    const bool isBlocked = passing.sidesTried >= 2;
    if (isBlocked && makesWay(field, movers, walker, other, offset))
        makeWay(field, movers, walker, other, offset, 0);
    const double left = glm::length(offset) - sidestep(field, mover, walker, offset);
    if (isBlocked || left <= tolerance)
        return;

    const Vec2 toward = planOf(unitOr(level(field.fighters[other].position - mover.feet), atHeight(offset, 0)));
    // Two who meet head on both keep right.
    if (passing.side == 0)
        passing.side = turnOf(offset, toward) > 1e-6 ? -1 : 1;
    if (sidestep(field, mover, walker, Vec2{-toward.y, toward.x} * (passing.side * left)) < left / 2) {
        passing.side = -passing.side;
        ++passing.sidesTried;
    }
}

void strideAgainst(Battlefield& field, Mover& mover, std::size_t walker, std::size_t other, Vec2 offset) {
    offset *= 1 - sidestep(field, mover, walker, offset) / glm::length(offset);
    const Vec2 toward = planOf(unitOr(level(field.fighters[other].position - mover.feet), worldUp));
    // A nudge to the right lets one who walks straight at another slip past.
    const Vec2 nudged = offset + Vec2{-offset.y, offset.x} * (turnOf(offset, toward) > 1e-6 ? -0.25 : 0.25);
    sidestep(field, mover, walker, nudged - toward * glm::dot(nudged, toward));
}

} // namespace sightline
