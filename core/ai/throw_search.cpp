#include "core/ai/throw_search.h"

#include "core/combat/muzzle.h"

namespace sightline {
std::pair<Vec3, double> burstOf(const SimulationState& sim, std::size_t thrower, const Weapon& weapon, Vec2 look,
                                double time, ProjectileState::Legs* legs) {
    constexpr double longestFlight = 30;
    const Muzzle muzzle = muzzleOf(ShooterView::of(sim, thrower, time), look, weapon.projectile);
    ProjectileState grenade{{.weapon = &weapon,
                             .shooter = thrower,
                             .from = muzzle.from,
                             .direction = directionOf(muzzle.look),
                             .time = time}};
    for (double until = time; !grenade.isSpent() && until < time + longestFlight;) {
        grenade.fly(sim, until, legs);
        if (grenade.mustMeet())
            grenade.meet(sim);
        else
            until += 1 / sim.scene.tickRate;
    }
    return {grenade.motion().position, grenade.isSpent() ? grenade.time() : infinity};
}

Throw bestThrowTo(const SimulationState& sim, std::size_t thrower, const Weapon& weapon, Vec3 point, double time) {
    constexpr double nearEnough = 0.25;
    constexpr int pitchStep = 4;
    Throw best;
    const auto improves = [&](Vec2 look) {
        const Vec3 burst = burstOf(sim, thrower, weapon, look, time).first;
        const bool isBetter = glm::distance(burst, point) < best.miss;
        best = isBetter ? Throw{look, burst, glm::distance(burst, point)} : best;
        return isBetter;
    };
    // Bounces make the miss jump about, so every pitch is tried before the best is refined.
    const double yaw = sim.actors[thrower].lookToward(point).x;
    for (int pitch = -60; pitch < 90 && best.miss > nearEnough; pitch += pitchStep)
        improves({yaw, pitch});
    constexpr int refinements = 10;
    double step = pitchStep / 2.0;
    for (int round = 0; round < refinements && best.miss > nearEnough; ++round)
        if (std::ranges::none_of(std::array<Vec2, 4>{{{0, step}, {0, -step}, {step, 0}, {-step, 0}}},
                                 [&](Vec2 turn) { return improves(best.look + turn); }))
            step /= 2;
    return best;
}

} // namespace sightline
