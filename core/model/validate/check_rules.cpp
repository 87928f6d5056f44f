#include "core/model/validate/check_rules.h"

#include "core/base/text.h"
#include "core/model/delays.h"
#include "core/model/schema/enum_words.h"
#include "core/model/schema/properties.h"
#include "core/model/sides.h"
#include "core/model/validate/thing_rules.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// Empty if `equals` is of the kind that the measure gives.
std::string_view kindThatEqualsLacks(const Check& check) {
    if (check.measure == Measure::State)
        return check.equals.text() ? "" : "a state's name";
    if (check.measure == Measure::Sees)
        return check.equals.flag() ? "" : "true or false";
    return check.equals.number() || check.equals == Value{noValue} ? "" : "a number or \"none\"";
}

void validateBounds(const Check& check, const Path& path, ProblemCollector& problems) {
    if (!check.hasBounds())
        problems.warn(path / "equals", fmt::format("with no {} this check holds nothing, so it fails",
                                                   check.isOfNumber() ? "min, max or equals" : "equals"));
    if (const std::string_view kind = kindThatEqualsLacks(check); !check.equals.isNull() && !kind.empty())
        problems.error(path / "equals", fmt::format("expected {}, but found {}", kind, check.equals.summary()));
    if (auto contradiction = contradictionIn(check, path))
        problems.found.push_back(*std::move(contradiction));
}

void validateQuestion(const Check& check, const Path& path, ProblemCollector& problems) {
    const auto need = [&](bool applies, const std::string& name, const char* key) {
        if (applies && name.empty())
            problems.error(path / key, fmt::format("{} needs \"{}\"", wordFor(check.measure), key));
    };
    need(check.namesScene(), check.scene, "scene");
    need(check.isOfWeapon(), check.weapon, "weapon");
    need(check.isOfRoute(), check.grid, "grid");
    need(!check.isOfLevel(), check.of, "of");
    need(check.measure == Measure::Sees || check.measure == Measure::Duel, check.target, "target");
    if (const auto delays = Delays::from(check.count); !delays)
        problems.error(path / "count", delays.error().cause);
}

/// A team and a bot are no things of the document, so their names are not checked as references are.
void validateSubjects(const Document& document, const Check& check, const Path& path, ProblemCollector& problems) {
    if (!document.scenes.find(check.scene) || (!check.isOfLevel() && !check.isOfSide()))
        return;
    const std::vector<std::string> names = subjectsOf(document, check);
    const char* noun = check.isOfSide()                             ? "side or player"
                       : check.measure == Measure::LongestSightline ? "marker with a size"
                                                                    : "spawn or team of spawns";
    for (const auto& [key, name] : {std::pair{"of", check.of}, {"target", check.isOfLevel() ? check.target : ""}})
        if (!name.empty() && std::ranges::count(names, name) == 0)
            problems.error(path / key, fmt::format("there is no {} {}{}", noun, quote(name), didYouMean(name, names)));
    if (check.measure == Measure::Wins && !document.scenes.at(check.scene).match)
        problems.error(path / "scene", quote(check.scene) + " has no match, so nobody wins");
}

void validateVersus(const Document& document, const Check& check, const Path& path, ProblemCollector& problems) {
    const Check second = completed(document, check.secondQuestion());
    if (!second.isOfNumber())
        return problems.error(path / "measure", "only a number can be compared");
    if (second == check.firstQuestion())
        problems.warn(path, "it differs in nothing from the check's own question; give it another weapon, for example");
    // What the second question takes over from the first may not be there for it, as a body part of another character.
    Document alone = document;
    alone.checks = {{"second", second}};
    if (const auto problem = problemStopping(alone, {"checks", "second"}); problem && problem->path.key(0) == "checks")
        if (const Path field = path / problem->path.name();
            propertyAt(document, field).value_or(Property{}).isDefault || field.name() == "count")
            problems.error(field, problem->cause);
}

} // namespace

std::optional<Problem> contradictionIn(const Check& check, const Path& path) {
    const auto warning = [&](const char* key, const std::string& clash) {
        return Problem{path / key, clash + ", so nothing passes", Problem::Severity::Warning};
    };
    if (check.min && check.max && *check.min > *check.max)
        return warning("min", fmt::format("no result can be at least {} and at most {}", *check.min, *check.max));
    const double* exact = check.equals.number();
    if (exact && check.min && *exact < *check.min - tolerance)
        return warning("min", fmt::format("it cannot equal {} and be at least {}", *exact, *check.min));
    if (exact && check.max && *exact > *check.max + tolerance)
        return warning("max", fmt::format("it cannot equal {} and be at most {}", *exact, *check.max));
    return std::nullopt;
}

Check completed(const Document& document, Check check) {
    const auto fill = [](std::string& name, const auto& table) {
        if (name.empty() && table.size() == 1)
            name = table[0].name;
    };
    if (check.namesScene())
        fill(check.scene, document.scenes);
    else if (check.isOfWeapon())
        fill(check.weapon, document.weapons);
    else
        fill(check.grid, document.grids);
    return check;
}

Path tableMeasuredBy(const Check& check) {
    if (check.isOfWeapon())
        return {"characters"};
    if (check.isOfRoute())
        return {"grids", check.grid, "routes"};
    return {"scenes", check.scene, check.isOfSceneRoute() ? "routes" : check.isOfLevel() ? "markers" : "actors"};
}

std::vector<std::string> subjectsOf(const Document& document, const Check& check) {
    const Scene& scene = document.scenes.findOrDefault(check.scene);
    std::vector<std::string> names;
    switch (check.info().subject) {
    case MeasureInfo::Subject::Side:
        names = sidesOf(playersOf(scene));
        for (const auto& [name, player] : playersOf(scene))
            if (!player.team.empty() && check.measure != Measure::Wins)
                names.push_back(name);
        return names;
    case MeasureInfo::Subject::Spawns:
        names = spawnTeamsOf(scene);
        std::ranges::move(spawnsOf(scene).names(), std::back_inserter(names));
        return names;
    case MeasureInfo::Subject::Zones:
        for (const auto& [name, marker] : scene.markers)
            if (marker.size)
                names.push_back(name);
        return names;
    default:
        return namesIn(document, tableMeasuredBy(check));
    }
}

Path thingMeasuredBy(const Check& check) {
    return check.isOfWeapon() ? Path{"weapons", check.weapon} : tableMeasuredBy(check) / check.of;
}

Check withMeasure(const Document& document, const Check& check, Measure measure) {
    const auto keptOrFirst = [](const std::vector<std::string>& names, const std::string& name) {
        return names.empty() ? std::string{} : std::ranges::count(names, name) > 0 ? name : names.front();
    };
    Check next{static_cast<const Noted&>(check), measure};
    if (next.namesScene()) {
        next.scene = keptOrFirst(document.scenes.names(), check.scene);
        if (next.isOfScene())
            std::tie(next.at, next.runs, next.share) = std::tie(check.at, check.runs, check.share);
    } else if (next.isOfWeapon()) {
        next.weapon = check.weapon.empty() ? keptOrFirst(document.weapons.names(), {}) : check.weapon;
        std::tie(next.distance, next.part) = std::tie(check.distance, check.part);
    } else {
        next.grid = keptOrFirst(document.grids.names(), check.grid);
    }
    std::vector<std::string> names = subjectsOf(document, next);
    if (measure == Measure::State)
        std::erase_if(names, [&](const std::string& name) {
            return document.scenes.at(next.scene).actors.at(name).machine.empty();
        });
    next.of = next.isOfLevel() && std::ranges::count(names, check.of) == 0 ? "" : keptOrFirst(names, check.of);
    if (std::erase(names, next.of); measure == Measure::Sees)
        next.target = keptOrFirst(names, check.target);
    if (measure == Measure::Duel) {
        std::vector<std::string> rivals = document.weapons.names();
        std::erase(rivals, next.weapon);
        next.target = rivals.empty() ? next.weapon : keptOrFirst(rivals, check.target);
        next.part.clear();
    } else if (next.isOfNumber() && check.versus && next.info().subject == check.info().subject) {
        std::tie(next.versus, next.compare) = std::tie(check.versus, check.compare);
    }
    return next;
}

void addCheckProblems(const Document& document, const Path& path, ProblemCollector& problems) {
    const Check check = completed(document, document.checks.at(path.name()));
    validateQuestion(check, path, problems);
    validateBounds(check, path, problems);
    validateSubjects(document, check, path, problems);
    if (check.isComparing())
        validateVersus(document, check, path / "versus", problems);

    const Scene* scene = check.isOfScene() ? document.scenes.find(check.scene) : nullptr;
    if (scene && check.at.value_or(0) > scene->duration + tolerance)
        problems.warn(path / "at", fmt::format("the scene lasts {} s, so its end is measured", scene->duration));
    if (const Actor* actor = scene ? scene->actors.find(check.of) : nullptr;
        actor && check.measure == Measure::State && actor->machine.empty())
        problems.error(path / "of", quote(check.of) + " has no machine, and so no state");
}

} // namespace sightline
