#include "core/sim/avoidance.h"

namespace sightline {

namespace {

/// Returns the share of a stride after which two actors touch, which is infinite if they never do.
double shareUntilTouch(const ActorState& walker, const ActorState& other, Vec2 offset) {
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

Vec2 directionBetween(const SimulationState& sim, std::size_t from, std::size_t to) {
    return planOf(unitOr(level(sim.actors[to].position - sim.actors[from].position), {0, 0, -1}));
}

/// Moves as much of a stride as runs into nobody, and off no ledge. Returns how far that is.
double sidestep(SimulationState& sim, MovementState& mover, std::size_t index, Vec2 offset) {
    if (const auto other = actorInTheWay(sim, index, offset))
        offset *= shareUntilTouch(sim.actors[index], sim.actors[*other], offset);
    const Vec3 before = mover.feet;
    mover.body.stride(sim.level, offset, CharacterController::AtLedge::Stop);
    backOffActors(sim, mover, index);
    publish(sim, index, mover);
    return glm::distance(planOf(before), planOf(mover.feet));
}

bool makesWay(const SimulationState& sim, std::span<const MovementState> movers, std::size_t walker, std::size_t other,
              Vec2 heading) {
    const ActorState& actor = sim.actors[other];
    if (actor.linkEnd || actor.airborne || actor.stride != Vec2{0} || actor.character->speed <= 0)
        return false;
    if (actor.legs.empty())
        return !actor.isEnemyOf(sim.actors[walker]);
    const bool isOncoming = glm::dot(planOf(actor.legs.front().to - actor.position), heading) <= 0;
    return sim.actors[walker].rank < actor.rank && (isOncoming || movers[other].passing.sidesTried >= 2);
}

/// Moves `other` by an offset, and before it whoever stands there. Returns whether it got at least half way.
bool shove(SimulationState& sim, std::span<MovementState> movers, std::size_t walker, std::size_t other, Vec2 offset,
           int depth) {
    constexpr int longestQueue = 6;
    constexpr double courtesy = 0.15;
    movers[other].isOffItsLine = true;
    movers[other].yieldsFor = sim.actors[other].legs.empty() ? 0 : courtesy;
    for (int attempt = 0; attempt < 2 && depth < longestQueue; ++attempt)
        if (const auto next = actorInTheWay(sim, other, offset * 1.5);
            next && *next != walker && makesWay(sim, movers, walker, *next, offset))
            shove(sim, movers, walker, *next, directionBetween(sim, other, *next) * glm::length(offset), depth + 1);
    offset *= std::min(movers[other].body.agent().longestStride() / glm::length(offset), 1.0);
    return sidestep(sim, movers[other], other, offset) >= glm::length(offset) / 2;
}

/// Moves `other` to the side if there is room, and otherwise ahead.
void makeWay(SimulationState& sim, std::span<MovementState> movers, std::size_t walker, std::size_t other,
             Vec2 offset) {
    const double side = turnOf(offset, directionBetween(sim, walker, other)) < 0 ? -1 : 1;
    if (!shove(sim, movers, walker, other, Vec2{-offset.y, offset.x} * side, 0))
        shove(sim, movers, walker, other, offset, 0);
}

} // namespace

std::optional<std::size_t> actorInTheWay(const SimulationState& sim, std::size_t walker, Vec2 offset) {
    const ActorState& self = sim.actors[walker];
    std::optional<std::size_t> first;
    double least = 1;
    sim.actorIndex.within(Bounds::around(self.position, Vec3{self.reach()}), [&](std::size_t index) {
        const ActorState& other = sim.actors[index];
        if (index == walker || !other.isAlive())
            return;
        const auto nameOf = [&](std::size_t actor) -> const std::string& { return sim.scene.actors[actor].name; };
        if (const double share = shareUntilTouch(self, other, offset);
            share < least || (first && share == least && nameOf(index) < nameOf(*first))) {
            least = share;
            first = index;
        }
    });
    return first;
}

void backOffActors(const SimulationState& sim, MovementState& mover, std::size_t walker) {
    const Vec2 moved = planOf(mover.body.base() - mover.feet);
    if (const auto other = mover.body.isAirborne() ? std::nullopt : actorInTheWay(sim, walker, moved * (1 - 1e-6)))
        mover.body.placeOnFloor(sim.level,
                                mover.feet + atHeight(moved, 0) *
                                                 shareUntilTouch(sim.actors[walker], sim.actors[*other], moved));
}

void strideRound(SimulationState& sim, std::span<MovementState> movers, std::size_t walker, std::size_t other,
                 Vec2 offset) {
    MovementState& mover = movers[walker];
    MovementState::Passing& passing = mover.passing;
    mover.isOffItsLine = true;
    passing.clearFor = 0;
    const bool isBlocked = passing.sidesTried >= 2;
    if (isBlocked && makesWay(sim, movers, walker, other, offset))
        makeWay(sim, movers, walker, other, offset);
    const double left = glm::length(offset) - sidestep(sim, mover, walker, offset);
    // In an actor index, a side that was blocked may soon be free.
    if (isBlocked && left > glm::length(offset) / 2 && !sim.actors[other].legs.empty())
        passing.waitedFor += left;
    if (passing.waitedFor > 4 * mover.body.agent().radius)
        passing = {};
    if (isBlocked || left <= tolerance)
        return;

    const Vec2 toward = directionBetween(sim, walker, other);
    // Two who meet head on both keep right.
    if (passing.side == 0)
        passing.side = turnOf(offset, toward) > 1e-6 ? -1 : 1;
    if (sidestep(sim, mover, walker, Vec2{-toward.y, toward.x} * (passing.side * left)) < left / 2) {
        passing.side = -passing.side;
        ++passing.sidesTried;
    }
}

void strideAgainst(SimulationState& sim, MovementState& mover, std::size_t walker, std::size_t other, Vec2 offset) {
    offset *= 1 - sidestep(sim, mover, walker, offset) / glm::length(offset);
    const Vec2 toward = directionBetween(sim, walker, other);
    // A nudge to the right lets one who walks straight at another slip past.
    const Vec2 nudged = offset + Vec2{-offset.y, offset.x} * (turnOf(offset, toward) > 1e-6 ? -0.25 : 0.25);
    sidestep(sim, mover, walker, nudged - toward * glm::dot(nudged, toward));
}

} // namespace sightline
