#include "core/analysis/weapons/duels/gunfight.h"

#include "core/ai/aim.h"
#include "core/combat/projectile/arc.h"
#include "core/model/attachments.h"
#include "core/sim/initial_state.h"

namespace sightline {
namespace {

bool isPlainBullet(const Projectile& projectile) {
    return !projectile.isSlow() && !projectile.homing && !projectile.fuse && projectile.explosive.empty() &&
           (projectile.bounces == 0 || (projectile.penetration != 0 && !projectile.piercing.find("earth")));
}

} // namespace

/// One side during one seed.
class Gunfight::Fighter {
public:
    Fighter(const Gunfight& fight, const Side& side, std::int64_t seed)
        : m_side(side), m_character(*fight.m_character), m_tick(1 / fight.m_tickRate),
          m_shooter(m_character, seed, side.name), m_cycle(side.weapon), m_handling(side.weapon, seed, side.name),
          m_rolls(seed, side.name, "damage"), m_enemy(m_character),
          m_readyAt(reactionTimeOf(m_character, seed, side.name, 0)), m_aim(side.firstLook) {}

    /// Takes one tick's decision, and fires the shots up to the next tick.
    void act(double now, const Fighter& other) {
        if (m_aimingSince == infinity) {
            if (now < std::min(m_readyAt, other.m_noticedAt) - tolerance)
                return;
            m_aimingSince = now;
            m_sightsUpFrom = m_side.usesSights ? now + m_side.weapon.aimTime : infinity;
        }
        if (now < m_idleUntil)
            return;
        decide(now);

        for (auto time = m_cycle.nextShotTime(); time && *time <= std::min(now + m_tick + tolerance, m_letGoAt);
             time = m_cycle.nextShotTime())
            shoot(*time, now);
        if (m_letGoAt < infinity)
            m_cycle.release(std::exchange(m_letGoAt, infinity));
    }

    [[nodiscard]] double enemyDeathTime() const { return m_enemy.deathTime(); }
    /// Returns whether it fired the killing shot before it died.
    [[nodiscard]] bool kills(const Fighter& other) const {
        return m_enemy.isDead() && m_killingShot <= other.enemyDeathTime() + tolerance;
    }

private:
    [[nodiscard]] Stance stanceAt(double time) const { return {.aiming = time >= m_sightsUpFrom - tolerance}; }

    void decide(double now) {
        const double next = now + m_tick;
        const Shooter::Plan plan =
            Shooter::plan(m_cycle, std::max(m_readyAt, m_side.usesSights ? m_sightsUpFrom : 0), now, next);
        const Vec2 wanted =
            Shooter::withError(m_side.look, m_shooter.errorAt(plan.aimTime, plan.aimTime - m_aimingSince));
        const double mostTurn = m_character.turnRate.value_or(infinity) * m_tick;
        const bool isOnAim = Shooter::degreesToTurn(m_aim, wanted) <= mostTurn + m_side.leeway;
        m_aim = Shooter::turned(m_aim, wanted, mostTurn);
        if (plan.isImminent && !isOnAim)
            return plan.isPulled ? m_cycle.release(now) : void();
        if (!plan.isPulled && plan.pullTime >= next - tolerance)
            return idleBefore(plan.pullTime, now, wanted);
        m_letGoAt = Shooter::letGoTime(
                        plan, m_handling, now, next, m_side.leeway, [this](double time) { return stanceAt(time); },
                        m_character.recoilControl)
                        .value_or(infinity);
        if (!plan.isPulled) {
            m_handling.steady();
            m_cycle = plan.cycle;
        } else if (m_letGoAt == infinity) {
            idleBefore(plan.shotTime, now, wanted);
        }
    }

    /// Until a pull or a shot it only follows its wandering aim, so it need only wake in time to catch up with that.
    void idleBefore(double time, double now, Vec2 wanted) {
        constexpr double deviations = 6;
        if (m_aim == wanted && time > now + 3 * m_tick)
            m_idleUntil =
                time - 2 * m_tick -
                deviations * m_shooter.deviation(now - m_aimingSince) / m_character.turnRate.value_or(infinity);
    }

    void shoot(double time, double now) {
        const Weapon& weapon = m_side.weapon;
        const auto [recoil, spread] =
            m_handling.shoot(time, stanceAt(time), m_character.recoilControl, m_cycle.nextInterval());
        m_cycle.shoot();
        // A shot of this very tick leaves after the enemy has thought.
        if (m_side.isHeard)
            m_noticedAt = std::min(m_noticedAt, std::max(time, now + m_tick / 2));
        const Mat3 look = rotationMatrix({m_aim.x + recoil.x, std::clamp(m_aim.y + recoil.y, -90.0, 90.0), 0});
        for (int pellet = 0; pellet < weapon.pellets && !m_enemy.isDead(); ++pellet) {
            const Ray line{m_side.muzzle, m_handling.scatter(look, spread), weapon.projectile.range};
            const auto hit = m_side.enemy.firstOn(line, weapon.projectile.radius);
            if (!hit || m_side.pace == infinity)
                continue;
            const double distance = std::max(hit->passage.enter, 0.0);
            const double arrival = time + distance * m_side.pace;
            const double damage = directDamage(weapon, m_side.hits[hit->part].forPart, distance,
                                               weapon.dice.empty() ? 1 : Dice::of(weapon.dice).roll(m_rolls));
            m_enemy.take(arrival, weapon, m_side.hits[hit->part], damage);
            m_killingShot = time;
            if (damage > 0)
                m_noticedAt = std::min(m_noticedAt, std::max(arrival, now + m_tick / 2));
        }
    }

    const Side& m_side;
    const Character& m_character;
    double m_tick;
    Shooter m_shooter;
    ActionCycle m_cycle;
    Handling m_handling;
    RandomStream m_rolls;
    Victim m_enemy;
    double m_readyAt;
    Vec2 m_aim;
    double m_aimingSince = infinity;
    double m_sightsUpFrom = infinity;
    double m_letGoAt = infinity;
    double m_idleUntil = 0;
    double m_noticedAt = infinity; ///< When the enemy first hears or feels its shots.
    double m_killingShot = infinity;
};

std::optional<Gunfight> Gunfight::of(const AddedThings& staged) {
    const Scene& scene = staged.document.scenes.at(staged.things.front().name());
    const SimulationState sim = initialState(staged.document, scene, scene.seed, {}, nullptr);
    const Character& character = *sim.actors.front().character;
    const double apart = glm::distance(sim.actors[0].position, sim.actors[1].position);
    if (character.thirdPerson || apart > character.sightRange || apart < 4 * character.radius)
        return std::nullopt;
    Gunfight fight;
    fight.m_character = &character;
    fight.m_tickRate = scene.tickRate;
    for (std::size_t index = 0; index < 2; ++index) {
        const ActorState& self = sim.actors[index];
        const ActorState& other = sim.actors[1 - index];
        const Weapon& weapon = *self.firearm()->weapon;
        if (!isPlainBullet(weapon.projectile))
            return std::nullopt;
        const BodyPart* part = character.parts.find(character.aimAt);
        const Vec3 point = part ? other.position + other.frame() * part->position : other.middle();
        const double range = glm::distance(self.eyes(), other.middle());
        Side& side = fight.m_sides.emplace_back(Side{.name = scene.actors[index].name,
                                                     .weapon = weapon,
                                                     .enemy = Hitboxes{character}.placed(other.position, other.aim.x),
                                                     .firstLook = self.aim,
                                                     .look = firingSolution(sim, index, 1 - index, point, 0, 0).look,
                                                     .muzzle = self.eyes(),
                                                     .pace = infinity,
                                                     .leeway = Shooter::leeway(halfWidthOf(character, part), range),
                                                     .usesSights = Shooter::wantsSights(weapon, range, false),
                                                     .isHeard = apart <= weapon.loudness * character.hearing});
        for (const auto& hitbox : character.hitboxes())
            side.hits.push_back(HitDamage::of(weapon, {}, character, hitbox));
        const double near = glm::distance(self.eyes(), point) - character.radius;
        const Arc arc{weapon.projectile, scene, self.eyes(), side.look,
                      [&](const Arc::Point& last) { return last.flown >= near; }};
        if (const auto arrival = arc.where(&Arc::Point::flown, near)) {
            side.muzzle = arrival->motion.position - directionOf(side.look) * near;
            side.pace = arrival->time / near;
        }
    }
    return fight;
}

Duel::Outcome Gunfight::outcome(std::int64_t seed) const {
    Fighter first{*this, m_sides[0], seed};
    Fighter second{*this, m_sides[1], seed};
    for (int tick = 0; tick < Duel::longest * m_tickRate &&
                       tick / m_tickRate <= std::min(first.enemyDeathTime(), second.enemyDeathTime());
         ++tick) {
        first.act(tick / m_tickRate, second);
        second.act(tick / m_tickRate, first);
    }
    return outcomeOfKills(first.kills(second), second.kills(first));
}

} // namespace sightline
