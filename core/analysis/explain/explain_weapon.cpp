#include "core/analysis/explain/explain_weapon.h"

#include "core/analysis/weapons/time_to_kill.h"
#include "core/base/text.h"
#include "core/combat/damage.h"
#include "core/model/attachments.h"

#include <fmt/format.h>

namespace sightline {
namespace {

void addWaits(Explanation& why, const Weapon& weapon, const Path& path, double shots) {
    const Waits waits = waitsUntilShot(weapon, shots);
    const auto add = [&](double count, std::string_view text, double seconds, const char* key, Tone tone) {
        if (count > 0 && seconds > 0)
            why.add(text, formatNumber(count * seconds, 3) + " s", tone, path / key);
    };
    const auto many = [](double count, const char* noun) {
        return fmt::format("{} {}{}", formatNumber(count), noun, count == 1 ? "" : "s");
    };
    add(1, "fire delay", weapon.fireDelay, "fire_delay", Tone::Plain);
    add(waits.intervals, fmt::format("{} at {} rpm", many(waits.intervals, "interval"), formatNumber(weapon.rpm)),
        weapon.interval(), "rpm", Tone::Good);
    add(waits.pauses, many(waits.pauses, "burst pause"), weapon.burstPause, "burst_pause", Tone::Plain);
    if (std::abs(waits.spinUp) > tolerance)
        why.add(fmt::format("spinning up from {} rpm", formatNumber(weapon.spinUp->from)),
                formatNumber(waits.spinUp, 3) + " s", Tone::Reduced, path / "spin_up");
    add(waits.charges, many(waits.charges, "charge"), weapon.chargeTime, "charge_time", Tone::Reduced);
    add(waits.reloads,
        many(waits.reloads, weapon.reloadEach ? "round" : "reload") + (weapon.reloadEach ? ", each loaded alone" : ""),
        weapon.timeToLoad(true),
        weapon.reloadEach        ? "reload_each"
        : weapon.emptyReloadTime ? "empty_reload_time"
                                 : "reload_time",
        Tone::Harm);
    add(waits.lockouts, many(waits.lockouts, "lockout") + " from heat", weapon.heat ? weapon.heat->lockout : 0, "heat",
        Tone::Harm);
}

/// Returns the damage that it takes to get through them.
double addDefences(Explanation& why, const Weapon& weapon, const Path& path, const NamedEntry<Character>& target,
                   std::optional<std::size_t> part) {
    const Character& body = target.value;
    const Path victim{"characters", target.name};
    const Vitality vitals{body};
    const double lethal = vitals.lethalOn(part, weapon.armorPenetration);
    why.add(target.name + "'s health", formatNumber(body.health), Tone::Dim, victim / "health");
    if (vitals.shield > 0)
        why.add("its shield takes", "+ " + formatNumber(vitals.shield), Tone::Dim, victim / "shield");
    const bool isParts = part && body.parts[*part].value.armor;
    if (const double absorbed = lethal - body.health - vitals.shield; absorbed > tolerance)
        why.add(isParts ? "the part's own armour takes" : "armour takes", "+ " + formatNumber(absorbed), Tone::Dim,
                (isParts ? victim / "parts" / body.parts[*part].name : victim) / "armor");
    if (weapon.armorPenetration && lethal != vitals.lethalOn(part))
        why.add("with an armour penetration of", formatNumber(*weapon.armorPenetration * 100, 1) + "%", Tone::Dim,
                path / "armor_penetration");
    return lethal;
}

void addPractice(Explanation& why, const WeaponAnalysis& analysis, const Path& path) {
    const PracticalKill& kill = analysis.practicalAtRange();
    const auto seconds = [](double time) { return time < infinity ? formatNumber(time, 3) + " s" : "no kill"; };
    why.add(fmt::format("in practice, with {}% control", formatNumber(analysis.setup.spray.recoilControl * 100, 0)),
            seconds(kill.median), Tone::Accent, path / "recoil");
    if (const Character* shooter = analysis.setup.document.characters.find(analysis.setup.shooter))
        why.add(analysis.setup.shooter + " aims with an error of",
                formatNumber(shooter->aimError + shooter->firstAimError) + "° at first", Tone::Dim,
                {"characters", analysis.setup.shooter, "aim_error"});
    if (kill.median < killAmong(analysis.fitted().steps, analysis.setup.range).time.value_or(0) - tolerance)
        why.add("stray hits do more damage", Tone::Dim, path / "recoil");
    if (kill.quick < infinity)
        why.add("10% to 90% of seeds", seconds(kill.quick) + " to " + seconds(kill.slow), Tone::Dim, path / "spread");
    if (kill.noKillShare > 0)
        why.add(fmt::format("no kill within {} s", PracticalKill::patience),
                formatNumber(kill.noKillShare * 100, 1) + "%", Tone::Harm, path / "spread");
}

void addHit(Explanation& why, const Weapon& gun, const Path& path, const Path& victim, const NamedEntry<BodyPart>& part,
            const HitDamage& hit, double distance) {
    why.add("hits on the " + part.name, "× " + formatNumber(hit.forPart), Tone::Dim,
            gun.partMultipliers.find(part.name)    ? path / "part_multipliers" / part.name
            : hit.forPart != part.value.multiplier ? path / "part_multipliers"
                                                   : victim / "parts" / part.name / "multiplier");
    if (!gun.dice.empty())
        why.add("the mean roll of " + gun.dice, "× " + formatNumber(hit.meanRoll), Tone::Dim, path / "dice");
    if (gun.rounding != Rounding::None)
        why.add("rounded", formatNumber(hit.direct(gun, distance)), Tone::Dim, path / "rounding");
    if (hit.blast > 0)
        why.add(gun.projectile.fuse ? "its blast, at the feet" : "its blast, on a direct hit",
                "+ " + formatNumber(hit.blast), Tone::Plain, {"explosives", gun.projectile.explosive, "damage"});
    if (hit.burn > 0)
        why.add(fmt::format("its fire, {} a second for {} s", formatNumber(hit.burn), formatNumber(hit.burnTime)),
                "+ " + formatNumber(hit.splash()), Tone::Plain, {"explosives", gun.projectile.explosive, "damage"});
    if (gun.pellets > 1)
        why.add("pellets", fmt::format("× {}", gun.pellets), Tone::Dim, path / "pellets");
}

void addUncounted(Explanation& why, const Weapon& gun, const Path& path, double flightTime) {
    if (flightTime > 0)
        why.add("flight, not counted", formatNumber(flightTime, 3) + " s", Tone::Dim, path / "projectile" / "speed");
    for (const auto& [text, seconds, key] : {std::tuple{"raising the sights, not counted", gun.aimTime, "aim_time"},
                                             {"ending a sprint, not counted", gun.sprintOut, "sprint_out"}})
        if (seconds > 0)
            why.add(text, formatNumber(seconds, 3) + " s", Tone::Dim, path / key);
}

} // namespace

Explanation explainKill(const WeaponAnalysis& analysis, std::string_view partName) {
    const Weapon& gun = analysis.fitted().weapon;
    const NamedEntry<Character> target = analysis.target();
    const double distance = analysis.setup.range;
    const auto sharesOf = [&](std::string_view unit, const auto& figure) {
        return attachmentShares(analysis.setup.document, analysis.fitted().name, unit, figure);
    };
    const Path path{"weapons", analysis.setup.weapon};
    const Path victim{"characters", target.name};
    const auto named = target.value.parts.indexOf(partName);
    const NamedEntry<BodyPart> part = named ? target.value.parts[*named] : usualPart(target.value);
    const Named<Explosive>& explosives = analysis.setup.document.explosives;
    const HitDamage hit = HitDamage::of(gun, explosives, target.value, part);
    const Kill kill = killAt(gun, explosives, target.value, part, distance);
    const std::string range = formatNumber(distance, 1) + " m";
    Explanation why{kill.time ? fmt::format("{} s to kill at {}", formatNumber(*kill.time, 3), range)
                              : "No kill at " + range};
    if (!kill.flightTime) {
        why.add("the shot ends before it gets there", Tone::Harm, path / "projectile" / "range");
        return why;
    }

    why.add("damage curve at " + range, formatNumber(gun.damage.at(distance)), Tone::Plain, path / "damage");
    why.addAll(sharesOf("", [&](const Weapon& each) { return each.damage.at(distance); }));
    addHit(why, gun, path, victim, part, hit, distance);
    const double lethal = addDefences(why, gun, path, target, hit.part);
    const Path recovery = victim / (target.value.regeneration ? "regeneration" : "shield");
    const double leastShots = std::max(std::ceil((lethal - tolerance) / kill.damage), 1.0);
    if (!kill.shots) {
        if (kill.damage > 0 && Vitality{target.value}.recovers() &&
            (!gun.reserve || leastShots <= gun.magazine + *gun.reserve))
            why.add("it recovers too much between shots", Tone::Harm, recovery);
        else
            why.add(kill.damage > 0 ? "the rounds run out first" : "it does no damage", Tone::Harm,
                    path / (kill.damage > 0 ? "reserve" : "damage"));
        return why;
    }
    const bool isByArithmetic = hit.burn == 0 && *kill.shots == leastShots;
    if (hit.burn == 0 && *kill.shots > leastShots && Vitality{target.value}.recovers())
        why.add("it recovers between shots, which costs",
                counted(static_cast<std::size_t>(*kill.shots - leastShots), "shot"), Tone::Harm, recovery);
    why.add(isByArithmetic
                ? fmt::format("shots needed ({} to spare)", formatNumber(*kill.shots * kill.damage - lethal, 1))
                : "shots needed",
            formatNumber(*kill.shots), Tone::Reduced, path / "damage");
    addWaits(why, gun, path, *kill.shots);
    if (const double burning = *kill.time - gun.fireDelay - waitsUntilShot(gun, *kill.shots).seconds(gun); hit.burn > 0)
        why.add("burning, after the last shot", formatNumber(burning, 3) + " s", Tone::Harm,
                {"explosives", gun.projectile.explosive, "damage"});
    why.addAll(sharesOf(
        " s", [&](const Weapon& each) { return killAt(each, explosives, target.value, part, distance).time; }));
    addUncounted(why, gun, path, *kill.flightTime);
    if (!named)
        addPractice(why, analysis, path);
    return why;
}

Explanation explainShot(const WeaponAnalysis& analysis, std::size_t index) {
    const Weapon& weapon = analysis.fitted().weapon;
    const Recoil& recoil = weapon.recoil;
    SprayOptions options = analysis.setup.spray;
    options.recoilControl = 0; // As the analysis's own shots have it.
    const std::vector<SprayShot>& shots = analysis.shots;
    const auto sharesOf = [&](const auto& figure) {
        return attachmentShares(analysis.setup.document, analysis.fitted().name, "°",
                                [&](const Weapon& each) { return figure(spray(each, options)[index]); });
    };
    const Path path{"weapons", analysis.setup.weapon};
    const SprayShot& shot = shots[index];
    Explanation why{fmt::format("Shot {} lands at {}", index + 1, anglesText(shot.offsets.front()))};
    why.add("fired after", formatNumber(shot.time, 3) + " s", Tone::Dim, path / "rpm");
    if (index == 0) {
        why.add("the first shot has no recoil", anglesText({0, 0}), Tone::Dim, path / "recoil");
    } else {
        const Vec2 kick = patternKick(recoil, index - 1) * (options.stance.aiming ? recoil.aiming : 1);
        const bool loops = index > recoil.start.size() && !recoil.loop.empty();
        why.add(fmt::format("recoil at shot {}", index), anglesText(shots[index - 1].recoil), Tone::Dim,
                path / "recoil");
        why.add(loops ? "its kick, from the loop" : "its kick", anglesText(kick), Tone::Accent,
                loops ? path / "recoil" / "loop" / ((index - 1 - recoil.start.size()) % recoil.loop.size())
                      : path / "recoil" / "start" / (index - 1));
        if (options.stance.aiming && recoil.aiming != 1)
            why.add("which with the sights up is", "× " + formatNumber(recoil.aiming), Tone::Dim,
                    path / "recoil" / "aiming");
        if (const Vec2 rest = shot.recoil - shots[index - 1].recoil - kick; glm::length(rest) > 1e-6)
            why.add("jitter and recovery", anglesText(rest), Tone::Dim, path / "recoil" / "jitter");
    }
    why.addAll(sharesOf([](const SprayShot& each) { return glm::length(each.recoil); }));
    const double stance = options.stance.spreadMultiplier(weapon.spread);
    why.add(stance == 1 ? "spread by then" : "spread by then, × " + formatNumber(stance),
            formatNumber(shot.spread) + "°", Tone::Reduced, path / "spread" / (index == 0 ? "min" : "per_shot"));
    if (options.stance.running && weapon.spread.runningAdd > 0)
        why.add("of which running adds", formatNumber(weapon.spread.runningAdd) + "°", Tone::Dim,
                path / "spread" / "running_add");
    why.addAll(sharesOf([](const SprayShot& each) { return each.spread; }));
    why.add(fmt::format("seed {} puts it off by", options.seed), anglesText(shot.offsets.front() - shot.recoil),
            Tone::Reduced, path / "spread" / "distribution");
    why.add(fmt::format("hits at {} m, over {} seeds", formatNumber(analysis.setup.range, 1), analysis.cloud.seeds),
            formatNumber(analysis.hitChance()[index] * 100, 0) + "%", Tone::Good, path / "spread");
    return why;
}

Explanation explainHeight(const Document& document, const Trajectory& trajectory, double range) {
    const std::string& fitting = trajectory.setup.weapons[trajectory.setup.weapons.size() - 1].name;
    const Path path{"weapons", fittingNames(document, fitting).front(), "projectile"};
    const Projectile& projectile = trajectory.weapon().projectile;
    const auto metres = [](double length) { return formatChange(length, 3) + " m"; };
    const auto point = trajectory.arcs.back().where(&Arc::Point::range, range);
    if (!point) {
        const Arc::Point& last = trajectory.arcs.back().points().back();
        const char* limit = last.flown >= projectile.range - tolerance ? "range"
                            : projectile.fuse                          ? "fuse"
                                                                       : "lifetime";
        return {
            fmt::format("It falls short of {} m", formatNumber(range, 1)),
            {{fmt::format("its {} ends it at", limit), formatNumber(last.range, 1) + " m", Tone::Harm, path / limit}}};
    }
    const double height = *trajectory.heightOn(trajectory.arcs.back(), range);
    const double rise = range * std::tan(glm::radians(trajectory.pitch));
    Explanation why{fmt::format("{} at {} m", metres(height), formatNumber(range, 1))};
    if (const double line = trajectory.setup.sighting.lineHeight(); line != 0)
        why.add("the muzzle, under the sights", metres(-line), Tone::Dim, path);
    why.add(fmt::format("the barrel, pitched by {}°", formatNumber(trajectory.pitch, 3)), metres(rise), Tone::Plain,
            path);
    if (!projectile.speed) {
        why.add("a hitscan does not fall", Tone::Dim, path / "speed");
        return why;
    }
    why.add(fmt::format("its fall in {} s", formatNumber(point->time, 3)), metres(point->motion.position.y - rise),
            Tone::Reduced, path / "gravity");
    why.addAll(attachmentShares(document, fitting, " m", [&](const Weapon& each) {
        const auto passing =
            Arc::upTo(each.projectile, trajectory.setup.air, trajectory.pitch, &Arc::Point::range, range)
                .where(&Arc::Point::range, range);
        return passing ? std::optional{passing->motion.position.y} : std::nullopt;
    }));
    why.add(fmt::format("speed, from {} m/s", formatNumber(*projectile.speed, 1)),
            formatNumber(glm::length(point->motion.velocity), 1) + " m/s", Tone::Plain,
            path / (projectile.dragModel ? "ballistic_coefficient" : "drag"));
    for (std::size_t rate = 0; rate < trajectory.engine.size(); ++rate)
        if (const auto stepped = trajectory.heightOn(trajectory.engine[rate], range))
            why.add(fmt::format("Euler at {} Hz would add", Trajectory::engineRates.at(rate)),
                    metres(*stepped - height), Tone::Dim, path / "speed");
    return why;
}

std::vector<Reason> attachmentShares(const Document& document, std::string_view fitting, std::string_view unit,
                                     const std::function<std::optional<double>(const Weapon&)>& figure) {
    const std::vector<std::string> names = fittingNames(document, fitting);
    std::vector<Reason> shares;
    std::optional<double> before;
    std::string soFar;
    for (std::size_t index = 0; index < names.size() && names.size() > 1; ++index) {
        soFar += (index == 0 ? "" : "+") + names[index];
        const auto weapon = fittedWeapon(document, soFar);
        const std::optional<double> after = weapon ? figure(*weapon) : std::nullopt;
        if (before && after && std::abs(*after - *before) > 5e-4)
            shares.push_back({"of which " + names[index],
                              formatChange(*after - *before, 3).append(unit),
                              Tone::Sight,
                              {"attachments", names[index]}});
        before = after;
    }
    return shares;
}

std::string anglesText(Vec2 angles) {
    return fmt::format("{}°, {}°", formatChange(angles.x), formatChange(angles.y));
}

} // namespace sightline
