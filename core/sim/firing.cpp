#include "core/sim/firing.h"

#include "core/combat/muzzle.h"

namespace sightline {
namespace {

void recordCameraRay(SimulationState& sim, NameId shooter, Vec3 camera, const AimHit& target, double time,
                     EventId shot) {
    sim.recorder.add(time, shot,
                     RayEvent{.purpose = RayPurpose::Camera,
                              .actor = shooter,
                              .hit = target.object ? sim.nameOfObject(*target.object) : sim.nameOf(target.actor),
                              .from = camera,
                              .to = target.point,
                              .reach = glm::distance(camera, target.point),
                              .value = 1});
}

/// What the shooter's own machine does with a hitscan, before the server has it.
void predict(SimulationState& sim, const ProjectileState::Launch& launch, const ShotEvent& shot, double time) {
    sim.netcode->write(RingBuffer::Projectile, shot.actor, shot.weapon, launch.time);
    if (!sim.recorder.isOn())
        return;
    const AimHit seen = firstHitOn(ShooterView::of(sim, launch.shooter, time),
                                   {launch.from, launch.direction, launch.weapon->projectile.range},
                                   sim.ignoredCorners[launch.ignoredCornerSet]);
    if (seen.actor)
        sim.recorder.add(time, launch.shot, PredictEvent{shot.actor, sim.nameOf(seen.actor), seen.point});
}

} // namespace

void fireShot(SimulationState& sim, ProjectileSystem& projectiles, std::size_t shooter, double time, double until) {
    ActorState& actor = sim.actors[shooter];
    CarriedWeapon& firearm = *actor.firearm();
    const Muzzle muzzle = muzzleOf(ShooterView::of(sim, shooter, time), actor.lookAt(time), firearm.weapon->projectile);
    const Mat3 look = rotationMatrix({muzzle.look, 0});
    const double delay = sim.netcode ? actor.definition->latency : 0;
    const auto [recoil, spread] = firearm.handling.shoot(time, actor.stanceAt(time), actor.definition->recoilControl);

    ProjectileState::Launch launch{.weapon = firearm.weapon.get(),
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
        const ShotEvent shot{actor.name, firearm.name, launch.from, launch.direction, recoil, spread, delay};
        launch.shot = sim.recorder.add(time, firearm.pulledBy, shot);
        if (muzzle.target && pellet == 0)
            recordCameraRay(sim, shot.actor, muzzle.camera, *muzzle.target, time, launch.shot);
        if (sim.netcode && !firearm.weapon->projectile.speed)
            predict(sim, launch, shot, time);
        if (delay > 0)
            projectiles.launchLater(launch);
        else
            projectiles.launch(launch, until);
    }
    sim.makeNoise(time, launch.shot, {shooter, NoiseEvent::Kind::Shot, actor.eyes(), firearm.weapon->loudness});
    if (firearm.cycle.shoot())
        sim.recorder.add(time, EventId::None, ReloadEvent{actor.name, firearm.name});
}

} // namespace sightline
