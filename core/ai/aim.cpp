#include "core/ai/aim.h"

#include "core/combat/muzzle.h"
#include "core/combat/projectile/arc.h"

namespace sightline {
namespace {

/// Shots meet actors where they stand at the end of a tick, so a time counts up to that.
double untilTickEnds(double seconds, double tickRate) {
    return std::ceil(seconds * tickRate - 1e-6) / tickRate;
}

/// Follows a round through the objects on one leg after another, as its penetration runs out.
class PenetrationTest {
public:
    PenetrationTest(const WorldState& level, const Projectile& projectile, std::span<const std::size_t> ignored)
        : m_level(level), m_projectile(projectile), m_passed(ignored.begin(), ignored.end()),
          m_power(projectile.penetration.value_or(infinity)) {}

    std::optional<std::size_t> stopperOn(const Ray& leg) {
        const auto isNew = [&](const ObjectHit& hit) {
            return m_level.materialOf(hit.object).blocksShots && std::ranges::count(m_passed, hit.object) == 0;
        };
        while (const auto hit = m_level.closestHit(leg, isNew, m_projectile.radius)) {
            const Material& material = m_level.materialOf(hit->object);
            m_power -= material.resistance *
                       (hit->passage.isSheet ? material.sheetThickness : hit->passage.exit - hit->distance());
            if (m_power < -tolerance ||
                pierceMultiplier(m_projectile, m_level.fieldsOf(hit->object).material, material) == 0)
                return hit->object;
            m_passed.push_back(hit->object);
        }
        return std::nullopt;
    }

private:
    const WorldState& m_level;
    const Projectile& m_projectile;
    std::vector<std::size_t> m_passed;
    double m_power;
};

/// `width(distance)` is how far from the leg the round may be. Allies are taken to keep walking for `seconds`.
std::optional<std::size_t> allyNear(const SimulationState& sim, std::size_t shooter, std::size_t target, const Ray& leg,
                                    double seconds, const auto& width) {
    const ActorState& self = sim.actors[shooter];
    std::optional<std::size_t> first;
    const auto test = [&](std::size_t index) {
        const ActorState& other = sim.actors[index];
        if (index == shooter || index == target || !other.isAlive() || self.isEnemyOf(other) ||
            (first && sim.actors[*first].rank < other.rank))
            return;
        const ActorPlacement later{other.position + other.velocity * seconds, other.aim.x,
                                   other.placement().isCrouched};
        // One who is beside or behind the muzzle is in no danger, however wide the cone.
        const double along = glm::dot(later.position - leg.origin, leg.direction);
        if (other.hitBy(leg, later, width(std::clamp(along, 0.0, leg.length))))
            first = index;
    };
    constexpr double fastestWalk = 12;
    sim.actorIndex.along(leg, width(leg.length) + fastestWalk * seconds, test);
    return first;
}

} // namespace

FiringSolution firingSolution(const SimulationState& sim, std::size_t shooter, std::size_t target, Vec3 point,
                              double time, double delay) {
    constexpr int mostRounds = 24;
    constexpr double closeEnough = 0.01;
    const ActorState& self = sim.actors[shooter];
    const Projectile& projectile = self.firearm()->weapon->projectile;
    const Vec3 from = firePointOf(*self.character, self.position, self.aim.x);
    const Vec3 velocity = sim.actors[target].velocity;
    const double wait = untilTickEnds(delay, sim.scene.tickRate);
    Vec3 aim = point + velocity * wait;
    double range = glm::distance(from, aim);
    if (!projectile.speed || projectile.homing)
        return {self.lookToward(aim), range};

    // Each round flies the shot, and moves the aim by as much as that missed.
    Vec3 meeting = aim;
    for (int round = 0; round < mostRounds; ++round) {
        const Vec2 look = lookAlong(aim - from);
        // Straight up or down, a shot has no level range to go by.
        const bool isSteep = std::abs(lookAlong(meeting - from).y) > 80;
        const auto measure = isSteep ? &Arc::Point::flown : &Arc::Point::range;
        const double length = glm::length(isSteep ? meeting - from : level(meeting - from));
        const auto passing = Arc::passing(projectile, sim.scene, from, look, measure, length);
        if (!passing)
            break;
        const double flight = untilTickEnds(delay + passing->time, sim.scene.tickRate) - wait;
        const Vec3 fall = aim - passing->motion.position;
        meeting = point + velocity * (wait + flight * self.character->lead);
        range = passing->flown;
        if (glm::distance(meeting, passing->motion.position) <= closeEnough)
            break;
        aim = meeting + fall;
    }
    if (!self.character->thirdPerson)
        return {lookAlong(aim - from), range};
    // The shot leaves for what is under the crosshair, so that goes on what lies straight along the launch.
    const Ray launch{from, unitOr(aim - from, worldUp), projectile.range};
    return {self.lookToward(firstHitOn(ShooterView::of(sim, shooter, time), launch).point), range};
}

std::optional<order::HoldFire> obstructionOf(const SimulationState& sim, std::size_t shooter, std::size_t target,
                                             const FiringSolution& solution, double error, double time) {
    const ActorState& self = sim.actors[shooter];
    const Projectile& projectile = self.firearm()->weapon->projectile;
    const Muzzle muzzle = muzzleOf(ShooterView::of(sim, shooter, time), solution.look, projectile);
    // The round may go anywhere within its spread, its recoil, and the error or the turn that the shooter has yet to
    // make.
    const double unturned = degreesBetween(directionOf(self.aim), directionOf(solution.look)) -
                            self.character->turnRate.value_or(infinity) / sim.scene.tickRate;
    const Handling& handling = self.firearm()->handling;
    const double cone =
        handling.spreadAt(time, self.stanceAt(time)) + glm::length(handling.recoilAt(time)) + std::max(unturned, error);
    const double widening = std::tan(glm::radians(std::min(cone, 45.0)));

    // It ends at the target's near side, since the floor and the wall behind are not in the way.
    const double length = std::max(solution.range - sim.actors[target].character->radius - projectile.radius, 0.0);
    Projectile flying = projectile;
    if (projectile.homing)
        flying.speed.reset();
    constexpr double longStep = 0.1; // Its chord is about a centimetre from the curve.
    const Arc arc{
        flying,  sim.scene, muzzle.from, muzzle.look, [&](const Arc::Point& last) { return last.flown >= length; },
        longStep};
    PenetrationTest penetration{sim.level, projectile, muzzle.corners};
    for (std::size_t next = 1; next < arc.points().size(); ++next) {
        const Arc::Point& start = arc.points()[next - 1];
        Ray leg = Ray::between(start.motion.position, arc.points()[next].motion.position);
        leg.length = std::min(leg.length, length - start.flown);
        const auto width = [&](double along) { return projectile.radius + widening * (start.flown + along); };
        if (const auto ally = allyNear(sim, shooter, target, leg, arc.points()[next].time, width))
            return order::HoldFire{.target = target, .ally = ally};
        if (const auto object = penetration.stopperOn(leg))
            return order::HoldFire{.target = target, .object = object};
    }
    return std::nullopt;
}

} // namespace sightline
