#include "core/sim/firing.h"

#include "core/combat/muzzle.h"

namespace sightline {
namespace {

void recordCameraRay(Battlefield& field, NameId shooter, Vec3 camera, const Sighted& target, double time,
                     EventId shot) {
    field.recorder.add(
        time, shot,
        RayEvent{.purpose = RayPurpose::Camera,
                 .actor = shooter,
                 .hit = target.object ? field.nameOfObject(*target.object) : field.nameOf(target.fighter),
                 .from = camera,
                 .to = target.point,
                 .reach = glm::distance(camera, target.point),
                 .value = 1});
}

/// What the shooter's own machine does with a hitscan, before the server has it.
void predict(Battlefield& field, const Round::Launch& launch, const ShotEvent& shot, double time) {
    field.netcode->write(RingBuffer::Projectile, shot.actor, shot.weapon, launch.time);
    if (!field.recorder.isOn())
        return;
    const Sighted seen =
        sightedOn(Outlook::of(field, launch.shooter, time),
                  {launch.from, launch.direction, launch.weapon->projectile.range}, field.waivers[launch.waiver]);
    if (seen.fighter)
        field.recorder.add(time, launch.shot, PredictEvent{shot.actor, field.nameOf(seen.fighter), seen.point});
}

} // namespace

void fireShot(Battlefield& field, Barrage& barrage, std::size_t shooter, double time, double until) {
    Fighter& fighter = field.fighters[shooter];
    Firearm& firearm = *fighter.firearm();
    const Muzzle muzzle = muzzleOf(Outlook::of(field, shooter, time), fighter.lookAt(time), firearm.weapon->projectile);
    const Mat3 look = rotationMatrix({muzzle.look, 0});
    const double delay = field.netcode ? fighter.actor->latency : 0;
    const auto [recoil, spread] = firearm.handling.shoot(time, fighter.stanceAt(time), fighter.actor->recoilControl);

    Round::Launch launch{.weapon = firearm.weapon.get(),
                         .shooter = shooter,
                         .from = muzzle.from,
                         .time = time + delay,
                         .cook = firearm.cycle.cook()};
    if (!muzzle.corners.empty()) {
        launch.waiver = static_cast<std::uint32_t>(field.waivers.size());
        field.waivers.push_back(muzzle.corners);
    }
    for (int pellet = 0; pellet < firearm.weapon->pellets; ++pellet) {
        launch.direction = firearm.handling.scatter(look, spread);
        const ShotEvent shot{fighter.name, firearm.name, launch.from, launch.direction, recoil, spread, delay};
        launch.shot = field.recorder.add(time, firearm.pulledBy, shot);
        if (muzzle.target && pellet == 0)
            recordCameraRay(field, shot.actor, muzzle.camera, *muzzle.target, time, launch.shot);
        if (field.netcode && !firearm.weapon->projectile.speed)
            predict(field, launch, shot, time);
        if (delay > 0)
            barrage.launchLater(launch);
        else
            barrage.launch(launch, until);
    }
    field.makeNoise(time, launch.shot, {shooter, NoiseEvent::Kind::Shot, fighter.eyes(), firearm.weapon->loudness});
    if (firearm.cycle.shoot())
        field.recorder.add(time, EventId::None, ReloadEvent{fighter.name, firearm.name});
}

} // namespace sightline
