#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/analysis/weapons/duels/duel_table.h"
#include "core/model/attachments.h"

#include <fmt/format.h>

namespace sightline::cli {
namespace {

Result<std::vector<std::string>> duellingWeapons(const Document& document, const DuelRequest& request) {
    std::vector<std::string> weapons = request.weapons;
    for (const auto& [name, weapon] : document.weapons)
        if (!request.weaponClass.empty() && isOfClass(weapon, request.weaponClass) &&
            std::ranges::count(weapons, name) == 0)
            weapons.push_back(name);
    const auto isOfIt = [&](const auto& weapon) { return isOfClass(weapon.value, request.weaponClass); };
    if (!request.weaponClass.empty() && std::ranges::none_of(document.weapons, isOfIt))
        return chosen(weaponClasses(document), request.weaponClass, "class", "--class").error();
    if (weapons.size() < 2)
        return Error{.cause = "a duel takes two weapons or more; give --weapon twice, or a --class that has two"};
    return weapons;
}

} // namespace

Result<CommandOutput> answer(const Document& document, const DuelRequest& request) {
    const auto weapons = duellingWeapons(document, request);
    const auto distances = weapons ? parseDistances(request.distances) : weapons.error();
    if (!distances)
        return distances.error();
    const auto character = request.character.empty() && document.characters.empty()
                               ? std::string{}
                               : chosen(document.characters.names(), request.character, "character", "--character");
    if (!character)
        return character.error();
    Progress progress;
    const DuelTable duels = DuelTable::of({document, duelsAmong(*weapons, *character, *distances), request.runs},
                                          nullptr, progress.job(request.threads));
    if (duels.fault)
        return *duels.fault;
    Value::List results;
    TableRows rows{{"first", "second", "distance", "first wins", "second wins", "both die", "neither", ""}};
    for (const DuelTable::Row& row : duels.rows) {
        const auto& [first, second] = row.duel.weapons;
        Value::Object fields{{"weapons", Value::List{first, second}}, {"distance", row.duel.distance}};
        rows.push_back({first, second, formatNumber(row.duel.distance)});
        using enum Duel::Outcome;
        for (const auto& [key, outcome] :
             {std::pair{"first", First}, {"second", Second}, {"both", Both}, {"neither", Neither}}) {
            fields.push_back({key, row.shareOf(outcome)});
            rows.back().push_back(formatNumber(row.shareOf(outcome) * 100, 1) + "%");
        }
        const auto standoff = row.duel.standoffIn(document);
        rows.back().push_back(
            standoff.value_or(row.marginOf(First) > 0 ? fmt::format("± {:.0f}%", row.marginOf(First) * 100) : ""));
        results.emplace_back(std::move(fields));
    }
    return CommandOutput{{{"character", character->empty() ? Value{} : Value{*character}},
                          {"runs", request.runs},
                          {"rows", std::move(results)}},
                         table(rows)};
}

} // namespace sightline::cli
