#include "core/analysis/explain_weapon.h"

#include "core/analysis/time_to_kill.h"
#include "core/base/text.h"
#include "core/combat/damage.h"

#include <fmt/format.h>

namespace sightline {
namespace {

void addWaits(Explanation& why, const Weapon& weapon, const Path& path, double shots) {
    const Waits waits = waitsUntilShot(weapon, shots);
    const auto add = [&](double count, std::string text, double seconds, const char* key, Tone tone) {
        if (count > 0 && seconds > 0)
            why.reasons.push_back({std::move(text), formatNumber(count * seconds, 3) + " s", tone, path / key});
    };
    const auto many = [](double count, const char* noun) {
        return fmt::format("{} {}{}", formatNumber(count), noun, count == 1 ? "" : "s");
    };
    add(1, "fire delay", weapon.fireDelay, "fire_delay", Tone::Plain);
    add(waits.intervals, fmt::format("{} at {} rpm", many(waits.intervals, "interval"), formatNumber(weapon.rpm)),
        weapon.interval(), "rpm", Tone::Good);
    add(waits.pauses, many(waits.pauses, "burst pause"), weapon.burstPause, "burst_pause", Tone::Plain);
    add(waits.reloads, many(waits.reloads, "reload"), weapon.reloadTime, "reload_time", Tone::Harm);
}

} // namespace

Explanation explainKill(const NamedEntry<Weapon>& weapon, const NamedEntry<Character>& target, double distance) {
    const Weapon& gun = weapon.value;
    const Path path{"weapons", weapon.name};
    const Path victim{"characters", target.name};
    const NamedEntry<BodyPart> part = usualPart(target.value);
    const Kill kill = killAt(gun, target.value, part, distance);
    const std::string range = formatNumber(distance, 1) + " m";
    Explanation why{kill.time ? fmt::format("{} s to kill at {}", formatNumber(*kill.time, 3), range)
                              : "No kill at " + range};
    if (!kill.flightTime) {
        why.reasons.push_back({"the shot ends before it gets there", {}, Tone::Harm, path / "projectile" / "range"});
        return why;
    }

    why.reasons.push_back(
        {"damage curve at " + range, formatNumber(gun.damage.at(distance)), Tone::Plain, path / "damage"});
    why.reasons.push_back({"hits on the " + part.name, "× " + formatNumber(partMultiplier(gun, part)), Tone::Dim,
                           gun.partMultipliers.find(part.name) ? path / "part_multipliers" / part.name
                                                               : victim / "parts" / part.name / "multiplier"});
    if (gun.rounding != Rounding::None)
        why.reasons.push_back({"rounded", formatNumber(kill.damage / gun.pellets), Tone::Dim, path / "rounding"});
    if (gun.pellets > 1)
        why.reasons.push_back({"pellets", fmt::format("× {}", gun.pellets), Tone::Dim, path / "pellets"});
    why.reasons.push_back({target.name + "'s health", formatNumber(target.value.health), Tone::Dim, victim / "health"});
    const double lethal = lethalDamage(target.value);
    if (lethal > target.value.health)
        why.reasons.push_back(
            {"armour takes", "+ " + formatNumber(lethal - target.value.health), Tone::Dim, victim / "armor"});
    if (!kill.shots) {
        why.reasons.push_back({kill.damage > 0 ? "the rounds run out first" : "it does no damage",
                               {},
                               Tone::Harm,
                               path / (kill.damage > 0 ? "reserve" : "damage")});
        return why;
    }
    why.reasons.push_back(
        {fmt::format("shots needed ({} to spare)", formatNumber(*kill.shots * kill.damage - lethal, 1)),
         formatNumber(*kill.shots), Tone::Reduced, path / "damage"});
    addWaits(why, gun, path, *kill.shots);
    if (*kill.flightTime > 0)
        why.reasons.push_back({"flight, not counted", formatNumber(*kill.flightTime, 3) + " s", Tone::Dim,
                               path / "projectile" / "speed"});
    return why;
}

Explanation explainShot(const NamedEntry<Weapon>& weapon, const SprayOptions& options, std::span<const SprayShot> shots,
                        std::size_t index) {
    const Recoil& recoil = weapon.value.recoil;
    const Path path{"weapons", weapon.name};
    const SprayShot& shot = shots[index];
    Explanation why{fmt::format("Shot {} lands at {}", index + 1, anglesText(shot.offsets.front()))};
    why.reasons.push_back({"fired after", formatNumber(shot.time, 3) + " s", Tone::Dim, path / "rpm"});
    if (index == 0) {
        why.reasons.push_back({"the first shot has no recoil", anglesText({0, 0}), Tone::Dim, path / "recoil"});
    } else {
        const Vec2 kick = patternKick(recoil, index - 1);
        const bool loops = index > recoil.start.size() && !recoil.loop.empty();
        why.reasons.push_back(
            {fmt::format("recoil at shot {}", index), anglesText(shots[index - 1].recoil), Tone::Dim, path / "recoil"});
        why.reasons.push_back({loops ? "its kick, from the loop" : "its kick", anglesText(kick), Tone::Accent,
                               loops
                                   ? path / "recoil" / "loop" / ((index - 1 - recoil.start.size()) % recoil.loop.size())
                                   : path / "recoil" / "start" / (index - 1)});
        if (const Vec2 rest = shot.recoil - shots[index - 1].recoil - kick; glm::length(rest) > 1e-6)
            why.reasons.push_back(
                {"jitter, control and recovery", anglesText(rest), Tone::Dim, path / "recoil" / "jitter"});
    }
    const double stance = options.stance.spreadMultiplier(weapon.value.spread);
    why.reasons.push_back({stance == 1 ? "spread by then" : "spread by then, × " + formatNumber(stance),
                           formatNumber(shot.spread) + "°", Tone::Reduced,
                           path / "spread" / (index == 0 ? "min" : "per_shot")});
    why.reasons.push_back({fmt::format("seed {} puts it off by", options.seed),
                           anglesText(shot.offsets.front() - shot.recoil), Tone::Reduced,
                           path / "spread" / "distribution"});
    return why;
}

std::string anglesText(Vec2 angles) {
    return fmt::format("{}°, {}°", formatChange(angles.x), formatChange(angles.y));
}

} // namespace sightline
