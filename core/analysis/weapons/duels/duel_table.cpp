#include "core/analysis/weapons/duels/duel_table.h"

#include "core/analysis/weapons/duels/gunfight.h"
#include "core/base/text.h"
#include "core/model/attachments.h"
#include "core/model/problems.h"

#include <fmt/format.h>

#include <set>

namespace sightline {
namespace {

/// Each weapon and character is looked at once, however many duels it is in.
Status faultOf(const DuelTable::Setup& setup) {
    const Document& document = setup.document;
    std::set<Path> things;
    for (const Duel& duel : setup.duels) {
        for (const std::string& fitting : duel.weapons) {
            if (const auto weapon = fittedWeapon(document, fitting); !weapon)
                return weapon.error();
            for (const char* table = "weapons"; const std::string& name : fittingNames(document, fitting))
                things.insert({std::exchange(table, "attachments"), name});
        }
        if (!duel.character.empty())
            things.insert({"characters", duel.character});
        if (const double least = 2 * document.characters.findOrDefault(duel.character).radius;
            duel.distance < least || duel.distance > 10'000)
            return Error{.cause = fmt::format("a duel is fought at {} m, where the two touch, to 10,000 m; not at {} m",
                                              formatNumber(least), formatNumber(duel.distance))};
    }
    for (const Path& thing : things)
        if (const auto problem = problemStopping(document, thing))
            return problem->toError();
    return success;
}

} // namespace

double DuelTable::Row::shareOf(Duel::Outcome outcome) const {
    return static_cast<double>(std::ranges::count(outcomes, outcome)) / static_cast<double>(outcomes.size());
}

double DuelTable::Row::marginOf(Duel::Outcome outcome) const {
    return 1.96 * std::sqrt(shareOf(outcome) * (1 - shareOf(outcome)) / static_cast<double>(outcomes.size()));
}

DuelTable::Row DuelTable::Row::reversed() const {
    using enum Duel::Outcome;
    Row row = *this;
    std::ranges::reverse(row.duel.weapons);
    for (Duel::Outcome& outcome : row.outcomes)
        outcome = outcome == First ? Second : outcome == Second ? First : outcome;
    return row;
}

std::optional<AddedThings> DuelTable::Row::exampleIn(const Document& document, Duel::Outcome outcome) const {
    for (std::int64_t seed = 1; seed <= std::ssize(outcomes); ++seed) {
        if (outcomes[static_cast<std::size_t>(seed - 1)] != outcome)
            continue;
        AddedThings staged = duel.stagedIn(document, seed);
        if (const auto [ending, time] = Duel::fight(staged, seed); ending == outcome) {
            staged.document.scenes.edit(staged.things.front().name()).duration = std::ceil(time + 0.5);
            return staged;
        }
    }
    return std::nullopt;
}

std::optional<DuelTable::Row> DuelTable::find(const std::string& weapon, const std::string& rival,
                                              double distance) const {
    for (const Row& row : rows) {
        const auto& [first, second] = row.duel.weapons;
        if (row.duel.distance == distance && first == weapon && second == rival)
            return row;
        if (row.duel.distance == distance && first == rival && second == weapon)
            return row.reversed();
    }
    return std::nullopt;
}

DuelTable DuelTable::of(const Setup& setup, const DuelTable* earlier, const JobContext& job) {
    if (const Status valid = faultOf(setup); !valid)
        return {setup, valid.error()};
    const bool goesOn =
        earlier && !earlier->fault && earlier->setup.duels == setup.duels && earlier->setup.document == setup.document;
    const auto runs = static_cast<std::size_t>(setup.runs);
    const std::size_t done = goesOn ? std::min(static_cast<std::size_t>(earlier->setup.runs), runs) : 0;
    const Document arms = Duel::armsOf(setup.document);
    DuelTable table{setup, {}, goesOn ? earlier->rows : std::vector<Row>(setup.duels.size())};
    forEachInParallel(table.rows.size(), job, [&](std::size_t index) {
        Row& row = table.rows[index];
        row.duel = setup.duels[index];
        row.outcomes.resize(runs);
        if (row.duel.standoffIn(arms)) {
            std::ranges::fill(row.outcomes, Duel::Outcome::Neither);
            return;
        }
        const AddedThings staged = row.duel.stagedIn(arms, 1);
        const std::optional<Gunfight> gunfight = Gunfight::of(staged);
        JobContext unreported = job;
        unreported.onProgress = nullptr;
        forEachInParallel(runs - done, unreported, [&](std::size_t more) {
            const auto seed = static_cast<std::int64_t>(done + more) + 1;
            row.outcomes[done + more] = gunfight ? gunfight->outcome(seed) : Duel::fight(staged, seed, job).first;
        });
    });
    return table;
}

std::vector<Duel> duelsAmong(std::span<const std::string> weapons, const std::string& character,
                             std::span<const double> distances) {
    std::vector<Duel> duels;
    for (std::size_t first = 0; first < weapons.size(); ++first)
        for (const std::string& second : weapons.subspan(first + 1))
            for (const double distance : distances)
                duels.push_back({{weapons[first], second}, character, distance});
    return duels;
}

} // namespace sightline
