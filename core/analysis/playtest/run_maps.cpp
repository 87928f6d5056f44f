#include "core/analysis/playtest/run_maps.h"

#include "core/analysis/playtest/matches.h"
#include "core/base/text.h"

#include <fmt/ranges.h>

#include <set>

namespace sightline {
namespace {

/// Calls `visit` for the spots that are within `reach` of a place, north or south. Spots come row by row.
void forEachSpotNear(std::span<FloorSpot> spots, Vec3 place, double reach, const auto& visit) {
    const auto rowOf = [](const FloorSpot& spot) { return spot.position.z; };
    for (auto spot = std::ranges::lower_bound(spots, place.z - reach, {}, rowOf);
         spot != spots.end() && rowOf(*spot) <= place.z + reach; ++spot)
        visit(*spot);
}

Status refuseUnknown(const std::string& name, const std::set<std::string>& known, std::string_view noun) {
    if (name.empty() || known.contains(name))
        return success;
    return Error{.cause = fmt::format("there is no {} {}{}", noun, quote(name),
                                      didYouMean(name, std::vector<std::string>{known.begin(), known.end()}))};
}

Status validateCuts(const HeatMap::Setup& setup, const Tally& tally) {
    std::set<std::string> sides;
    for (const auto& [player, side] : tally.sides)
        sides.insert(side);
    for (const std::string& side : setup.sides)
        if (Status known = refuseUnknown(side, sides, "side"); !known)
            return known;
    std::set<std::string> weapons;
    for (const auto& weapon : setup.run->document.weapons)
        weapons.insert(weapon.name);
    for (const Tally::Kind kind : {Tally::Kind::Deaths, Tally::Kind::Traffic})
        for (const auto& entry : tally.entriesOf(kind))
            weapons.insert(entry.first.name);
    return refuseUnknown(setup.weapon, weapons, "weapon");
}

std::string titleOf(const HeatMap::Setup& setup, const Tally& tally) {
    const std::size_t actors = setup.actors.empty() ? tally.sides.size() : setup.actors.size();
    std::string who = actors > 1 || tally.sides.empty() ? counted(actors, "actor")
                      : setup.actors.empty()            ? tally.sides.begin()->first
                                                        : setup.actors.front();
    if (!setup.sides.empty())
        who = fmt::to_string(fmt::join(setup.sides, " and "));
    const char* what = setup.heat == HeatKind::Deaths ? "Deaths" : setup.heat == HeatKind::Kills ? "Kills" : "Traffic";
    return fmt::format("{} of {}{} in {}{}", what, who,
                       setup.weapon.empty() ? "" : (setup.heat == HeatKind::Deaths ? " by " : " with ") + setup.weapon,
                       counted(tally.outcomes.size(), "run"),
                       tally.areAllAlike() ? ", which all came out the same" : "");
}

void paint(HeatMap& map, const Tally& tally) {
    const HeatMap::Setup& setup = map.setup;
    const auto admits = [](std::span<const std::string> names, const std::string& name) {
        return names.empty() || std::ranges::count(names, name) > 0;
    };
    const bool isTraffic = setup.heat == HeatKind::Traffic;
    std::map<Tally::Cell, Tally::Sum> cells;
    for (const auto& [key, count] : tally.entriesOf(isTraffic                       ? Tally::Kind::Traffic
                                                    : setup.heat == HeatKind::Kills ? Tally::Kind::Kills
                                                                                    : Tally::Kind::Deaths))
        if (admits(setup.actors, key.player) && admits(setup.sides, tally.sides.at(key.player)) &&
            (setup.weapon.empty() || key.name == setup.weapon))
            cells[key.cell].add(key, count);

    const double reach = std::max(HeatMap::deathReach, map.cellSize);
    for (const auto& [cell, sum] : cells) {
        const auto total = static_cast<double>(sum.total);
        const Vec3 place = isTraffic ? Tally::middleOf(cell) : sum.first.place;
        forEachSpotNear(map.spots, place, reach, [&](FloorSpot& spot) {
            const Vec3 apart = glm::abs(spot.position - place) / reach;
            // A cell's time is spread so that the shares of the cells round any spot add up to 1.
            if (isTraffic && std::max({apart.x, apart.y, apart.z}) < 1)
                spot.value += total * Tally::sampleSeconds * (1 - apart.x) * (1 - apart.z) / (reach * reach);
            else if (!isTraffic && glm::length(apart) <= 1)
                spot.value += total;
        });
    }
    const double runs = std::max(tally.runs(), 1.0);
    map.top = (isTraffic ? Tally::sampleSeconds : 1) / runs;
    for (FloorSpot& spot : map.spots)
        map.top = std::max(map.top, spot.value /= runs);
    map.title = titleOf(setup, tally);
}

} // namespace

Status mapRuns(HeatMap& map, const JobContext& job) {
    const HeatMap::Setup& setup = map.setup;
    const RunInfo& info = setup.run->recording.info();
    const Result<Tally> played = setup.tally ? Tally{}
                                             : playMatches(setup.run->document, info.scene,
                                                           seedsFrom(info.seed, setup.runs), setup.run->world, job);
    if (!played)
        return played.error();
    const Tally& tally = setup.tally ? *setup.tally : *played;
    if (Status valid = tally.outcomes.empty() ? success : validateCuts(setup, tally); !valid)
        return valid;
    paint(map, tally);
    return success;
}

} // namespace sightline
