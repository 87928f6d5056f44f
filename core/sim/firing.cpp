#include "core/sim/firing.h"

#include "core/combat/muzzle.h"

namespace sightline {
namespace {

void recordCameraRay(SimulationState& sim, NameId shooter, Vec3 camera, const AimHit& target, double time,
                     EventId shot) {
    sim.events.add(time, shot,
                   RayEvent{.purpose = RayPurpose::Camera,
                            .actor = shooter,
                            .hit = target.object ? sim.nameOfObject(*target.object) : sim.nameOf(target.actor),
                            .from = camera,
                            .to = target.point,
                            .reach = glm::distance(camera, target.point),
                            .value = 1});
}

/// What the shooter's own machine does with a hitscan, before the server has it.
void predict(SimulationState& sim, const ProjectileSystem::Shot& fired, const ShotEvent& shot, double time) {
    const ProjectileState::Launch& launch = fired.launch;
    sim.netcode->write(RingBuffer::Projectile, shot.actor, shot.weapon, launch.time);
    if (!sim.events.wants<PredictEvent>())
        return;
    const AimHit seen = firstHitOn(ShooterView::of(sim, launch.shooter, time),
                                   {launch.from, launch.direction, launch.weapon->projectile.range},
                                   sim.ignoredCorners[launch.ignoredCornerSet]);
    if (seen.actor)
        sim.events.add(time, fired.event, PredictEvent{shot.actor, sim.nameOf(seen.actor), seen.point});
}

} // namespace

void fireShot(SimulationState& sim, ProjectileSystem& projectiles, std::size_t shooter, double time, double until) {
    ActorState& actor = sim.actors[shooter];
    CarriedWeapon& firearm = *actor.firearm();
    const Muzzle muzzle = muzzleOf(ShooterView::of(sim, shooter, time), actor.lookAt(time), firearm.weapon->projectile);
    const Mat3 look = rotationMatrix({muzzle.look, 0});
    const double delay = sim.netcode ? actor.definition->latency : 0;
    const auto [recoil, spread] =
        firearm.handling.shoot(time, actor.stanceAt(time), actor.recoilControl(), firearm.cycle.nextInterval());

    ProjectileSystem::Shot fired{.weapon = firearm.name};
    ProjectileState::Launch& launch = fired.launch = {.weapon = firearm.weapon.get(),
                                                      .shooter = shooter,
                                                      .from = muzzle.from,
                                                      .time = time + delay,
                                                      .cook = firearm.cycle.cook()};
    if (!muzzle.corners.empty()) {
        launch.ignoredCornerSet = static_cast<std::uint32_t>(sim.ignoredCorners.size());
        sim.ignoredCorners.push_back(muzzle.corners);
    }
    for (int pellet = 0; pellet < firearm.weapon->pellets; ++pellet) {
        launch.direction = firearm.handling.scatter(look, spread);
        const ShotEvent shot{actor.name, firearm.name, launch.from, launch.direction,
                             recoil,     spread,       delay,       projectiles.ballisticsOf(*firearm.weapon),
                             muzzle.look};
        fired.event = sim.events.add(time, firearm.pulledBy, shot);
        if (muzzle.target && pellet == 0)
            recordCameraRay(sim, shot.actor, muzzle.camera, *muzzle.target, time, fired.event);
        if (sim.netcode && !firearm.weapon->projectile.speed)
            predict(sim, fired, shot, time);
        if (delay > 0)
            projectiles.launchLater(fired);
        else
            projectiles.launch(fired, until);
    }
    sim.makeNoise(time, fired.event, {shooter, NoiseEvent::Kind::Shot, actor.eyes(), firearm.weapon->loudness});
    if (firearm.cycle.shoot())
        sim.events.add(time, EventId::None, ReloadEvent{actor.name, firearm.name});
}

} // namespace sightline
