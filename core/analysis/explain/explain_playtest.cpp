#include "core/analysis/explain/explain_playtest.h"

#include "core/base/text.h"
#include "core/model/places.h"

#include <fmt/format.h>

namespace sightline {
namespace {

Path pathOfNamed(const Playtest& playtest, const std::string& name) {
    const Playtest::Setup& setup = playtest.setup;
    const Scene& scene = setup.document.scenes.findOrDefault(setup.scene);
    if (pointOfPlace(scene, name))
        return {"scenes", setup.scene, tableOfPlace(scene, name), name, "position"};
    return setup.document.weapons.find(name) ? Path{"weapons", name, "damage"}
                                             : Path{"scenes", setup.scene, "match", "bots"};
}

/// Adds a line for each of the largest few counts, as a share of them all.
void addLargestShares(Explanation& why, const Playtest& playtest, const std::map<std::string, double>& counts,
                      std::string_view before) {
    constexpr std::size_t most = 4;
    std::multimap<double, std::string, std::greater<>> ranked;
    double total = 0;
    for (const auto& [name, count] : counts)
        total += ranked.emplace(count, name)->first;
    for (const auto& [count, name] : ranked | std::views::take(most))
        why.add(fmt::format("{} {}", before, name.empty() ? "something unnamed" : name), shareText(count / total),
                Tone::Plain, pathOfNamed(playtest, name));
}

} // namespace

Explanation explainFinding(const Playtest& playtest, const Finding& finding) {
    Explanation why{finding.text};
    why.add(finding.advice(), Tone::Good, pathOfNamed(playtest, finding.thing));
    why.add(finding.thing.empty() ? "it is at" : finding.thing + " is at", placeText(finding.place), Tone::Plain,
            pathOfNamed(playtest, finding.thing));
    if (std::ranges::count(playtest.tally->outcomes, finding.seed, &Tally::Outcome::seed) > 0)
        why.add(fmt::format("it shows in {} {}, at", playtest.setup.traces.empty() ? "seed" : "trace", finding.seed),
                formatNumber(finding.time, 1) + " s", Tone::Dim, {"scenes", playtest.setup.scene, "seed"});
    return why;
}

Explanation explainContact(const Timings& timings, const Contact& contact) {
    Explanation why{fmt::format("First contact comes after {} s", formatNumber(contact.seconds, 1))};
    const Scene& scene = timings.setup.document.scenes.at(timings.setup.scene);
    for (std::size_t end = 0; end < contact.spawns.size(); ++end) {
        const std::string& spawn = timings.spawns[contact.spawns[end]].name;
        why.add(fmt::format("one from {} can be at", spawn), placeText(contact.places[end]), Tone::Plain,
                {"scenes", timings.setup.scene, "markers", spawn, "position"});
    }
    why.add("there they see each other across",
            formatNumber(glm::distance(contact.places[0], contact.places[1]), 1) + " m", Tone::Sight);
    why.add("both move at", formatNumber(walkerOf(timings.setup.document, scene).speed) + " m/s", Tone::Dim,
            scene.player.empty() ? Path{"scenes", timings.setup.scene, "player"}
                                 : Path{"characters", scene.player, "speed"});
    return why;
}

Explanation explainScore(const Playtest& playtest, const std::string& name) {
    const Tally& tally = *playtest.tally;
    const Scores::Side* side = playtest.scores.sides.find(name);
    Explanation why{
        side ? fmt::format("{} wins {} of {} runs", name, std::round(side->wins * tally.runs()), tally.runs())
             : "How " + name + " plays"};
    if (side)
        why.add("19 times in 20 its true share is", shareText(side->band.x) + " to " + shareText(side->band.y),
                Tone::Dim, {"scenes", playtest.setup.scene, "match", "mode"});
    const auto countsOf = [&](Tally::Kind kind) {
        std::map<std::string, double> counts;
        for (const auto& [key, count] : tally.entriesOf(kind))
            if (key.player == name || tally.sides.at(key.player) == name)
                counts[key.name] += static_cast<double>(count.total);
        return counts;
    };
    addLargestShares(why, playtest, countsOf(Tally::Kind::Kills), "kills with");
    auto taken = tally.sums(Tally::Kind::Taken, &Tally::Key::name);
    std::multimap<double, std::string, std::greater<>> shares;
    constexpr double seldom = 0.1; // A share of what is taken less often in a match would be mere chance.
    for (const auto& [pickup, count] : countsOf(Tally::Kind::Taken))
        if (static_cast<double>(taken[pickup].total) >= seldom * playtest.scores.runs)
            shares.emplace(count / static_cast<double>(taken[pickup].total), pickup);
    for (const auto& [share, pickup] : shares | std::views::take(3))
        why.add("its share of " + pickup, shareText(share), Tone::Plain, pathOfNamed(playtest, pickup));
    return why;
}

Explanation explainDeaths(const Playtest& playtest, std::span<const Tally::Death> deaths) {
    Explanation why{fmt::format("{} here, in {}", counted(deaths.size(), "death"),
                                counted(playtest.tally->outcomes.size(), "run"))};
    if (deaths.empty())
        return why;
    std::map<std::string, double> weapons;
    std::map<std::string, double> victims;
    std::vector<double> ranges;
    for (const Tally::Death& death : deaths) {
        ++weapons[death.weapon];
        ++victims[playtest.tally->sides.at(death.victim)];
        ranges.push_back(glm::distance(death.from, death.moment.place));
    }
    std::ranges::sort(ranges);
    why.add("their share of all deaths",
            shareText(static_cast<double>(deaths.size()) / static_cast<double>(playtest.tally->deaths.size())),
            Tone::Harm);
    why.add("half were killed from within", formatNumber(ranges[ranges.size() / 2], 1) + " m", Tone::Sight);
    addLargestShares(why, playtest, weapons, "by");
    if (playtest.scores.sides.size() < playtest.scores.players.size())
        addLargestShares(why, playtest, victims, "of");
    return why;
}

} // namespace sightline
