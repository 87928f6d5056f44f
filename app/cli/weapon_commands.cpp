#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/analysis/spray.h"
#include "core/analysis/time_to_kill.h"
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

Result<std::vector<double>> parseDistances(const std::vector<std::string>& texts) {
    std::vector<double> distances;
    for (const std::string& text : texts) {
        distances.push_back(parseNumber(text).value_or(-1));
        if (distances.back() < 0)
            return Error{.place = "--distance", .cause = "expected metres, from 0 up, but found " + quote(text)};
    }
    return distances;
}

} // namespace

Result<Answer> answer(const Document& document, const SprayRequest& request) {
    const auto name =
        request.weapon.empty() ? chosen(document.weapons.names(), {}, "weapon", "--weapon") : request.weapon;
    const auto weapon = name ? fittedWeapon(document, *name) : name.error();
    if (!weapon)
        return weapon.error();
    if (static_cast<double>(request.shots) * weapon->pellets > mostSprayedPellets)
        return Error{.place = "--shots",
                     .cause = fmt::format("that is past the limit of {} projectiles", mostSprayedPellets)};

    const auto isIn = [&](const char* state) { return std::ranges::count(request.states, state) > 0; };
    Value::List shots;
    std::vector<std::vector<std::string>> rows{{"shot", "time", "recoil", "spread", "offset"}};
    for (const SprayShot& shot :
         spray(*weapon, {request.shots, request.seed, {isIn("running"), isIn("airborne"), isIn("aiming")}})) {
        Value::Object fields{
            {"time", shot.time}, {"recoil", shot.recoil}, {"spread", shot.spread}, {"offset", shot.offsets.front()}};
        if (shot.offsets.size() > 1)
            fields.push_back({"pellets", Value::List(shot.offsets.begin(), shot.offsets.end())});
        shots.emplace_back(std::move(fields));
        rows.push_back({fmt::to_string(shots.size()), formatNumber(shot.time, 3), angles(shot.recoil),
                        formatNumber(shot.spread, 3), angles(shot.offsets.front())});
    }
    return Answer{{{"weapon", *name}, {"shots", std::move(shots)}}, table(rows)};
}

Result<Answer> answer(const Document& document, const KillRequest& request) {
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

    Value::List results;
    std::vector<std::vector<std::string>> rows{{"weapon", "distance", "damage", "shots", "time", "flight time"}};
    for (const std::string& name : request.weapons.empty() ? document.weapons.names() : request.weapons) {
        const auto weapon = fittedWeapon(document, name);
        if (!weapon)
            return weapon.error();
        for (const double distance : *distances) {
            const Kill kill = killAt(*weapon, target, {*partName, parts.at(*partName)}, distance);
            results.emplace_back(Value::Object{{"weapon", name},
                                               {"distance", distance},
                                               {"damage", kill.damage},
                                               {"shots", kill.shots},
                                               {"time", kill.time},
                                               {"flight_time", kill.flightTime}});
            rows.push_back({name, formatNumber(distance), formatNumber(kill.damage), numberOrDash(kill.shots),
                            numberOrDash(kill.time), numberOrDash(kill.flightTime)});
        }
    }
    return Answer{{{"target", *targetName}, {"part", *partName}, {"rows", std::move(results)}}, table(rows)};
}

} // namespace sightline::cli
