#include "core/analysis/weapons/practical_kill.h"

#include "core/analysis/weapons/target_silhouette.h"
#include "core/analysis/weapons/time_to_kill.h"
#include "core/base/job_context.h"
#include "core/combat/damage.h"
#include "core/combat/shooter.h"

#include <utility>

namespace sightline {
namespace {

int seedsFor(std::size_t shots, int pellets) {
    constexpr double mostProjectiles = 2e6;
    return static_cast<int>(std::clamp(mostProjectiles / pellets / static_cast<double>(std::max<std::size_t>(shots, 1)),
                                       1.0, double{practicalKillSeeds}));
}

/// The look at each shot of a spray. Seeds share it unless there is jitter, which saves most of the trigonometry.
class SprayAims {
public:
    const Mat3& at(std::size_t shot, Vec2 recoil) {
        m_known.resize(std::max(m_known.size(), shot + 1));
        auto& [knownRecoil, look] = m_known[shot];
        if (std::exchange(knownRecoil, recoil) != recoil)
            look = rotationMatrix({recoil.x, std::clamp(recoil.y, -90.0, 90.0), 0});
        return look;
    }

private:
    struct Known {
        Vec2 recoil{0};
        Mat3 look{1};
    };
    std::vector<Known> m_known;
};

/// Calls `work(seed, looks)` for each seed, on many threads.
void forEachSeed(int seeds, const std::stop_token& stop, const auto& work) {
    constexpr int batch = 50;
    forEachInParallel(static_cast<std::size_t>((seeds + batch - 1) / batch), {stop}, [&](std::size_t index) {
        SprayAims looks;
        const int first = static_cast<int>(index) * batch;
        for (int seed = first; seed < std::min(first + batch, seeds) && !stop.stop_requested(); ++seed)
            work(seed, looks);
    });
}

/// As lookAlong, in the floats that are enough to draw.
glm::vec2 spotOf(glm::vec3 direction) {
    return glm::degrees(
        glm::vec2{std::atan2(direction.x, -direction.z), std::asin(std::clamp(direction.y, -1.0F, 1.0F))});
}

/// Fires one weapon at one target, at all ranges at once. Each projectile is rolled once, and tried at every range at
/// which the shooter has worked the trigger alike so far.
class KillTrial {
public:
    KillTrial(const Weapon& weapon, const Named<Explosive>& explosives, const Character& target,
              const Character& shooter, SprayOptions options, std::span<const double> ranges)
        : m_weapon(weapon), m_shooter(shooter), m_silhouette(target, weapon.projectile.radius, shooter.aimAt),
          m_options(options), m_unhurt(target), m_dice(Dice::of(weapon.dice)) {
        m_options.stance.aiming = true;
        std::size_t mostShots = 0;
        ActionCycle cycle{weapon};
        for (cycle.fire(0, INT_MAX); cycle.nextShotTime().value_or(infinity) <= PracticalKill::patience + tolerance;
             cycle.shoot())
            ++mostShots;
        const double halfWidth = halfWidthOf(target, target.parts.find(shooter.aimAt));
        const Arc arc = levelShot(weapon, ranges.empty() ? 0 : ranges.back());
        for (const auto& part : target.hitboxes())
            m_hits.push_back(HitDamage::of(weapon, explosives, target, part));
        for (const double range : ranges) {
            Lane lane{range, Shooter::leeway(halfWidth, range)};
            for (const HitDamage& hit : m_hits)
                lane.damage.push_back(hit.direct(weapon, range));
            if (arc.where(&Arc::Point::flown, range) && range <= weapon.projectile.longestThrow(Scene{}.gravity) &&
                std::ranges::any_of(m_hits, [&](const HitDamage& hit) { return hit.at(weapon, range) > 0; }))
                m_lanes.push_back(std::move(lane));
        }
        // Many pellets even out each other's luck, so fewer seeds do as well.
        m_seeds = std::min(seedsFor(mostShots, weapon.pellets),
                           std::max(3 * practicalKillSeeds / weapon.pellets, practicalKillSeeds / 4));
        for (Lane& lane : m_lanes)
            lane.times.assign(static_cast<std::size_t>(m_seeds), infinity);
    }

    void run(const std::stop_token& stop) {
        forEachSeed(m_seeds, stop, [this](int seed, SprayAims& looks) { runSeed(seed, looks); });
    }

    [[nodiscard]] PracticalKill resultAt(double range) const {
        const auto lane = std::ranges::find(m_lanes, range, &Lane::range);
        if (lane == m_lanes.end())
            return {range};
        std::vector<double> times = lane->times;
        std::ranges::sort(times);
        const auto ranked = [&](double share) {
            return times[static_cast<std::size_t>(std::ceil(share * m_seeds - tolerance)) - 1];
        };
        return {range,
                ranked(0.1),
                ranked(0.5),
                ranked(0.9),
                static_cast<double>(std::ranges::count(times, infinity)) / m_seeds,
                times};
    }

private:
    struct Lane {
        double range = 0;
        double leeway = 0;
        std::vector<double> damage; ///< By part, with no blast.
        std::vector<double> times;  ///< By seed.
    };
    struct Target {
        Lane* lane = nullptr;
        Victim victim;
    };

    /// One way of working the trigger, and the victims at the ranges for which that is the way.
    struct Attempt {
        ActionCycle cycle;
        Handling handling;
        std::vector<Target> alive;
    };

    void runSeed(int seed, SprayAims& looks) {
        const Shooter shooter{m_shooter, m_options.seed + seed, "spray"};
        std::vector<Attempt> attempts{{ActionCycle{m_weapon}, {m_weapon, m_options.seed + seed, "spray"}}};
        attempts.front().cycle.fire(0, INT_MAX);
        for (Lane& lane : m_lanes)
            attempts.front().alive.push_back({&lane, m_unhurt});
        RandomStream rolls{m_options.seed + seed, "spray", "damage"};
        while (!attempts.empty()) {
            Attempt attempt = std::move(attempts.back());
            attempts.pop_back();
            for (std::size_t shot = 0; !attempt.alive.empty() && attempt.cycle.nextShotTime(); ++shot) {
                if (auto paused = splitOffDrifted(attempt))
                    attempts.push_back(*std::move(paused));
                const double time = *attempt.cycle.nextShotTime();
                if (attempt.alive.empty() || time > PracticalKill::patience + tolerance)
                    break;
                const auto [recoil, spread] = attempt.handling.shoot(time, m_options.stance, m_options.recoilControl,
                                                                     attempt.cycle.nextInterval());
                attempt.cycle.shoot();
                const Mat3& look = looks.at(shot, recoil + shooter.errorAt(time, time));
                for (int pellet = 0; pellet < m_weapon.pellets; ++pellet)
                    land(time, attempt.handling.scatter(look, spread), rolls, attempt.alive);
                const double next = std::min(attempt.cycle.nextShotTime().value_or(infinity), PracticalKill::patience);
                for (Target& each : attempt.alive) {
                    each.victim.burnUntil(next);
                    each.lane->times[static_cast<std::size_t>(seed)] = each.victim.deathTime();
                }
                std::erase_if(attempt.alive, [](const Target& each) { return each.victim.isDead(); });
            }
        }
    }

    /// Takes out the victims who are so far that the shooter lets go and aims again, and returns that attempt.
    static std::optional<Attempt> splitOffDrifted(Attempt& attempt) {
        const double drift = Shooter::driftOfNextShot(attempt.cycle, attempt.handling);
        const auto far =
            std::ranges::find_if(attempt.alive, [&](const Target& each) { return drift > each.lane->leeway; });
        if (far == attempt.alive.end())
            return std::nullopt;
        Attempt paused{attempt.cycle, attempt.handling, {far, attempt.alive.end()}};
        attempt.alive.erase(far, attempt.alive.end());
        paused.cycle.release();
        paused.cycle.fire(Shooter::nextPull(paused.cycle), INT_MAX);
        paused.handling.steady();
        return paused;
    }

    void land(double time, Vec3 direction, RandomStream& rolls, std::span<Target> targets) const {
        const TargetSilhouette::Shot shot{m_silhouette, direction};
        const double roll = m_weapon.dice.empty() ? 1 : m_dice.roll(rolls);
        for (auto& [lane, victim] : targets) {
            if (lane->range > shot.farthestHit())
                return;
            if (const auto part = shot.partHit(lane->range))
                victim.take(time, m_weapon, m_hits[*part],
                            m_weapon.dice.empty() ? lane->damage[*part]
                                                  : directDamage(m_weapon, m_hits[*part].forPart, lane->range, roll));
        }
    }

    const Weapon& m_weapon;
    const Character& m_shooter;
    TargetSilhouette m_silhouette;
    SprayOptions m_options;
    Victim m_unhurt;
    Dice m_dice;
    std::vector<HitDamage> m_hits; ///< By part.
    std::vector<Lane> m_lanes;     ///< The ranges at which it does harm, nearest first.
    int m_seeds = 0;
};

} // namespace

SprayCloud cloudOf(const Weapon& weapon, const Character& target, const SprayOptions& options, double range) {
    const TargetSilhouette silhouette{target, weapon.projectile.radius};
    const std::vector<SprayShot> shots = spray(weapon, options);
    const auto pellets = static_cast<std::size_t>(weapon.pellets);
    SprayCloud cloud{seedsFor(shots.size(), weapon.pellets)};
    cloud.hits.resize(static_cast<std::size_t>(cloud.seeds) * shots.size() * pellets);
    std::vector<std::uint8_t> isHit(cloud.hits.size());
    forEachSeed(cloud.seeds, {}, [&](int seed, SprayAims& looks) {
        Handling handling{weapon, options.seed + seed, "spray"};
        std::size_t place = static_cast<std::size_t>(seed) * shots.size() * pellets;
        for (std::size_t shot = 0; shot < shots.size(); ++shot) {
            const auto [recoil, spread] =
                handling.shoot(shots[shot].time, options.stance, options.recoilControl, shots[shot].interval);
            const Mat3& look = looks.at(shot, recoil);
            for (std::size_t pellet = 0; pellet < pellets; ++pellet, ++place) {
                const Vec3 direction = handling.scatter(look, spread);
                cloud.hits[place] = spotOf(direction);
                isHit[place] = TargetSilhouette::Shot{silhouette, direction}.partHit(range) ? 1 : 0;
            }
        }
    });
    cloud.hitChance.resize(shots.size());
    for (std::size_t place = 0; place < isHit.size(); ++place)
        cloud.hitChance[place / pellets % shots.size()] += isHit[place];
    for (double& chance : cloud.hitChance)
        chance /= cloud.seeds * weapon.pellets;
    return cloud;
}

std::vector<PracticalKill> practicalKills(const Weapon& weapon, const Named<Explosive>& explosives,
                                          const Character& target, const Character& shooter,
                                          const SprayOptions& options, std::span<const double> ranges,
                                          const std::stop_token& stop) {
    KillTrial experiment{weapon, explosives, target, shooter, options, ranges};
    experiment.run(stop);
    std::vector<PracticalKill> kills(ranges.size());
    std::ranges::transform(ranges, kills.begin(), [&](double range) { return experiment.resultAt(range); });
    return kills;
}

} // namespace sightline
