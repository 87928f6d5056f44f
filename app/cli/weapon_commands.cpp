#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/analysis/weapons/practical_kill.h"
#include "core/analysis/weapons/spray.h"
#include "core/analysis/weapons/time_to_kill.h"
#include "core/analysis/weapons/trajectory.h"
#include "core/model/attachments.h"

#include <fmt/format.h>

#include <algorithm>

namespace sightline::cli {
namespace {

constexpr double mostSprayedPellets = 1e7;

std::string angles(Vec2 look) {
    return fmt::format("{}, {}", formatNumber(look.x, 3), formatNumber(look.y, 3));
}

std::string numberOrDash(std::optional<double> number) {
    return number ? formatNumber(*number, 3) : "-";
}

Result<NamedEntry<Weapon>> chosenWeapon(const Document& document, const std::string& fitting) {
    const auto name = fitting.empty() ? chosen(document.weapons.names(), {}, "weapon", "--weapon") : fitting;
    const auto weapon = name ? fittedWeapon(document, *name) : name.error();
    if (!weapon)
        return weapon.error();
    return NamedEntry<Weapon>{*name, *weapon};
}

} // namespace

Result<CommandOutput> answer(const Document& document, const SprayRequest& request) {
    const auto weapon = chosenWeapon(document, request.weapon);
    if (!weapon)
        return weapon.error();
    if (static_cast<double>(request.shots) * weapon->value.pellets > mostSprayedPellets)
        return Error{.place = "--shots",
                     .cause = fmt::format("that is past the limit of {} projectiles", mostSprayedPellets)};

    const auto isIn = [&](const char* state) { return std::ranges::count(request.states, state) > 0; };
    Value::List shots;
    TableRows rows{{"shot", "time", "recoil", "spread", "offset"}};
    for (const SprayShot& shot :
         spray(weapon->value,
               {request.shots, request.seed, {isIn("running"), isIn("airborne"), isIn("aiming"), isIn("crouched")}})) {
        Value::Object fields{
            {"time", shot.time}, {"recoil", shot.recoil}, {"spread", shot.spread}, {"offset", shot.offsets.front()}};
        if (shot.offsets.size() > 1)
            fields.push_back({"pellets", Value::List(shot.offsets.begin(), shot.offsets.end())});
        shots.emplace_back(std::move(fields));
        rows.push_back({fmt::to_string(shots.size()), formatNumber(shot.time, 3), angles(shot.recoil),
                        formatNumber(shot.spread, 3), angles(shot.offsets.front())});
    }
    return CommandOutput{{{"weapon", weapon->name}, {"shots", std::move(shots)}}, table(rows)};
}

namespace {

using Figures = std::vector<std::pair<const char*, std::optional<double>>>;

Figures practicalFigures(const Document& document, const Weapon& weapon, const Character& target,
                         const Character& shooter, double distance, Delays delays) {
    const PracticalKill practical = practicalKills(weapon, document.explosives, target, shooter,
                                                   {.recoilControl = shooter.recoilControl}, {&distance, 1})
                                        .front();
    const auto flightTime = killAt(weapon, document.explosives, target, usualPart(target), distance).flightTime;
    const auto delayed = [&](double time) {
        return time < infinity && flightTime ? Kill{.time = time, .flightTime = flightTime}.timeWith(delays, weapon)
                                             : std::nullopt;
    };
    return {{"median", delayed(practical.median)},
            {"low", delayed(practical.quick)},
            {"high", delayed(practical.slow)},
            {"kills", snapped(1 - practical.noKillShare, 1e-9)}};
}

} // namespace

Result<CommandOutput> answer(const Document& document, const KillRequest& request) {
    const auto targetName = chosen(document.characters.names(), request.target, "character", "--target");
    if (!targetName)
        return targetName.error();
    const Character& target = document.characters.at(*targetName);
    const Named<BodyPart> parts = target.hitboxes();
    const auto partName =
        chosen(parts.names(), request.part.empty() ? usualPart(target).name : request.part, "body part", "--part");
    const auto distances = partName ? parseDistances(request.distances) : partName.error();
    if (!distances)
        return distances.error();

    const auto delays = Delays::from(Value::List(request.count.begin(), request.count.end()));
    if (!delays)
        return Error{.place = "--count", .cause = delays.error().cause};
    std::optional<Character> shooter;
    if (!request.shooter.empty()) {
        if (const auto known = chosen(document.characters.names(), request.shooter, "character", "--shooter"); !known)
            return known.error();
        shooter = document.characters.at(request.shooter);
        shooter->aimAt = request.part.empty() ? shooter->aimAt : request.part;
    }

    Value::List results;
    TableRows rows{{"weapon", "distance", "damage", "shots", "time", "flight time"}};
    if (shooter)
        rows.front().insert(rows.front().end(), {"median", "low", "high", "kills"});
    for (const std::string& name : request.weapons.empty() ? document.weapons.names() : request.weapons) {
        const auto weapon = fittedWeapon(document, name);
        if (!weapon)
            return weapon.error();
        for (const double distance : *distances) {
            const Kill kill = killAt(*weapon, document.explosives, target, {*partName, parts.at(*partName)}, distance);
            results.emplace_back(Value::Object{{"weapon", name},
                                               {"distance", distance},
                                               {"damage", kill.damage},
                                               {"shots", kill.shots},
                                               {"time", kill.timeWith(*delays, *weapon)},
                                               {"flight_time", kill.flightTime}});
            rows.push_back({name, formatNumber(distance), formatNumber(kill.damage), numberOrDash(kill.shots),
                            numberOrDash(kill.timeWith(*delays, *weapon)), numberOrDash(kill.flightTime)});
            for (const auto& [key, figure] :
                 shooter ? practicalFigures(document, *weapon, target, *shooter, distance, *delays) : Figures{}) {
                results.back().object()->push_back({key, figure});
                rows.back().push_back(numberOrDash(figure));
            }
        }
    }
    return CommandOutput{{{"target", *targetName}, {"part", *partName}, {"rows", std::move(results)}}, table(rows)};
}

Result<CommandOutput> answer(const Document& document, const TrajectoryRequest& request) {
    const auto weapon = chosenWeapon(document, request.weapon);
    const auto distances = weapon ? parseDistances(request.distances) : weapon.error();
    if (!distances)
        return distances.error();
    if (!request.scene.empty())
        if (const auto known = chosen(document.scenes.names(), request.scene, "scene", "--scene"); !known)
            return known.error();
    const Scene air = request.scene.empty() ? Scene{} : airOf(document.scenes.at(request.scene));
    const Trajectory trajectory = Trajectory::of(
        {{*weapon}, air, {request.zero.value_or(0), request.sightHeight, request.pitch, std::ranges::max(*distances)}});
    if (!trajectory.reachesZero)
        return Error{.place = "--zero",
                     .cause = fmt::format("{} cannot reach {} m at any pitch", quote(weapon->name), *request.zero)};

    Value::List results;
    TableRows rows{{"distance", "height", "drift", "speed", "time"}};
    for (const double distance : *distances) {
        std::array<std::optional<double>, 4> figures;
        auto& [height, drift, speed, time] = figures;
        if (const auto point = trajectory.arcs.back().where(&Arc::Point::range, distance)) {
            const Motion& motion = point->motion;
            figures = {motion.position.y, motion.position.x,
                       weapon->value.projectile.speed ? std::optional{glm::length(motion.velocity)} : std::nullopt,
                       point->time};
        }
        results.emplace_back(Value::Object{
            {"distance", distance}, {"height", height}, {"drift", drift}, {"speed", speed}, {"time", time}});
        rows.push_back({formatNumber(distance), numberOrDash(height), numberOrDash(drift), numberOrDash(speed),
                        numberOrDash(time)});
    }
    return CommandOutput{
        {{"weapon", weapon->name}, {"pitch", trajectory.pitch}, {"rows", std::move(results)}},
        fmt::format("{} at a pitch of {}°\n{}", weapon->name, formatNumber(trajectory.pitch, 5), table(rows))};
}

} // namespace sightline::cli
