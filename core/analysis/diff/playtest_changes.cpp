#include "core/analysis/diff/playtest_changes.h"

#include "core/analysis/checks/confidence.h"
#include "core/analysis/playtest/hot_spots.h"
#include "core/base/text.h"

#include <fmt/format.h>

namespace sightline {
namespace {

using Certainty = PlaytestChange::Certainty;

double sizeOf(const PlaytestChange& change) {
    if (change.before && change.after)
        return std::abs(*change.after - *change.before);
    return change.before == change.after ? 0 : infinity;
}

/// Adds the largest few of those that have changed by at least so much.
void addLargest(std::vector<PlaytestChange>& changes, std::vector<PlaytestChange> more, double least) {
    constexpr std::size_t most = 8;
    std::erase_if(more, [&](const PlaytestChange& change) { return sizeOf(change) < least; });
    std::ranges::stable_sort(more, std::greater{}, sizeOf);
    std::ranges::move(more | std::views::take(most), std::back_inserter(changes));
}

Certainty certaintyOf(bool isBeyondChance) {
    return isBeyondChance ? Certainty::MoreThanChance : Certainty::WithinChance;
}

/// What happens in one match hangs together, so `weight` counts are taken to tell as much as one that stands alone.
void addMapChanges(std::vector<PlaytestChange>& changes, const Playtest& before, const Playtest& after,
                   Tally::Kind kind, const char* noun, double weight) {
    constexpr std::size_t most = 3;
    constexpr double leastShift = 0.01;
    const std::array cells{before.tally->sums(kind, &Tally::Key::cell), after.tally->sums(kind, &Tally::Key::cell)};
    const Vec2 totals{before.tally->total(kind), after.tally->total(kind)};
    if (totals.x == 0 || totals.y == 0)
        return;
    const double spots =
        std::max(static_cast<double>(after.survey->floor.size()) * std::pow(after.survey->spacing, 2) / spotArea, 1.0);
    std::multimap<double, std::pair<Vec3, Vec2>, std::greater<>> shifted;
    for (const CellSums& some : cells)
        for (const Tally::Cell& cell : some | std::views::keys) {
            const Vec2 counts{totalRound(cells[0], cell), totalRound(cells[1], cell)};
            if (const Vec2 shares = counts / totals;
                std::abs(shares.y - shares.x) >= leastShift &&
                sharesDiffer(counts.x / weight, totals.x / weight, counts.y / weight, totals.y / weight,
                             1 - 0.01 / spots))
                shifted.emplace(std::abs(shares.y - shares.x), std::pair{Tally::middleOf(cell), shares});
        }
    std::vector<Vec3> told;
    for (const auto& spot : shifted | std::views::values) {
        const auto isNear = [&](Vec3 other) { return glm::distance(other, spot.first) <= 3 * spotReach; };
        if (told.size() == most || std::ranges::any_of(told, isNear))
            continue;
        changes.push_back({after.setup.scene,
                           fmt::format("share of the {} at {}", noun, placeText(told.emplace_back(spot.first))),
                           spot.second.x, spot.second.y, "%", Certainty::MoreThanChance});
    }
    if (told.empty())
        changes.push_back({after.setup.scene, fmt::format("the map of {}", noun), {}, {}, {}, Certainty::WithinChance});
}

} // namespace

std::string PlaytestChange::textOf(std::optional<double> figure) const {
    if (!figure)
        return certainty == Certainty::Exact ? "none" : "-";
    return unit == "%" ? shareText(*figure)
                       : fmt::format("{}{}{}", formatNumber(*figure, 1), unit.empty() ? "" : " ", unit);
}

std::string_view PlaytestChange::certaintyText() const {
    return words("", "more than chance", "within chance").at(static_cast<std::size_t>(certainty));
}

std::vector<PlaytestChange> timingChanges(const Timings& before, const Timings& after) {
    constexpr double leastSeconds = 0.1;
    const std::string& scene = after.setup.scene;
    std::vector<PlaytestChange> changes;
    if (before.fault || after.fault)
        return changes;
    addLargest(changes,
               {{scene, "pairs of spawns in sight of each other", before.exposed.size(), after.exposed.size()}}, 1);

    const auto secondsOf = [](const Contact& contact) {
        return contact.seconds < infinity ? std::optional{contact.seconds} : std::nullopt;
    };
    std::map<std::string, std::optional<double>> earlier;
    for (const Contact& contact : before.contacts)
        earlier[before.textOf(contact.spawns)] = secondsOf(contact);
    std::vector<PlaytestChange> some;
    for (const Contact& contact : after.contacts)
        if (const auto old = earlier.find(after.textOf(contact.spawns)); old != earlier.end())
            some.push_back({scene, "first contact of " + old->first, old->second, secondsOf(contact), "s"});
    addLargest(changes, std::exchange(some, {}), 2 * leastSeconds);

    for (const Timings::Row& row : after.rows)
        if (const Timings::Row* old = before.find(row.from, row.to))
            some.push_back(
                {scene, fmt::format("time from {} to {}", row.from, row.to), old->seconds, row.seconds, "s"});
    addLargest(changes, std::move(some), leastSeconds);
    if (!before.sightlines.empty() && !after.sightlines.empty())
        addLargest(
            changes,
            {{scene, "longest sightline", before.sightlines.front().metres(), after.sightlines.front().metres(), "m"}},
            1);
    return changes;
}

std::vector<PlaytestChange> matchChanges(const Playtest& before, const Playtest& after) {
    std::vector<PlaytestChange> changes;
    if (before.fault || after.fault || before.tally->outcomes == after.tally->outcomes)
        return changes;
    const Vec2 runs{before.tally->runs(), after.tally->runs()};
    const double tests = std::max(static_cast<double>(after.scores.sides.size()) - 1, 1.0);
    for (const auto& [name, side] : after.scores.sides)
        if (const Scores::Side* old = before.scores.sides.find(name))
            changes.push_back(
                {after.setup.scene, "matches won by " + name, old->wins, side.wins, "%",
                 certaintyOf(sharesDiffer(old->wins * runs.x, runs.x, side.wins * runs.y, runs.y, 1 - 0.05 / tests))});
    constexpr double samplesInVisit = 5 / Tally::sampleSeconds;
    addMapChanges(changes, before, after, Tally::Kind::Deaths, "deaths", 1.5);
    addMapChanges(changes, before, after, Tally::Kind::Traffic, "traffic", samplesInVisit);
    return changes;
}

} // namespace sightline
