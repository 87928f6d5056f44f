#include "core/analysis/playtest/scores.h"

#include "core/analysis/checks/confidence.h"
#include "core/base/text.h"

namespace sightline {

Scores Scores::of(const Tally& tally, const LevelSurvey& survey) {
    using enum Tally::Kind;
    const double runs = std::max(tally.runs(), 1.0);
    const auto winsOf = [&](const std::string& side) {
        return static_cast<double>(std::ranges::count(tally.outcomes, side, &Tally::Outcome::winner));
    };
    const auto meansOf = [&](Tally::Kind kind, std::string Tally::Key::*part, std::span<const std::string> listed) {
        auto sums = tally.sums(kind, part);
        for (const std::string& name : listed)
            sums.try_emplace(name);
        Named<double> means;
        for (const auto& [name, sum] : sums)
            means.push_back({name.empty() ? "unknown" : name, static_cast<double>(sum.total) / runs});
        return means;
    };
    Scores scores{.runs = static_cast<int>(tally.outcomes.size()),
                  .draws = winsOf({}) / runs,
                  .stuck = tally.total(Stuck) / std::max(tally.total(Traffic), 1.0),
                  .weapons = meansOf(Kills, &Tally::Key::name, survey.weapons),
                  .pickups = meansOf(Taken, &Tally::Key::name, survey.pickups.names())};

    const std::array means{meansOf(Kills, &Tally::Key::player, {}), meansOf(Deaths, &Tally::Key::player, {}),
                           meansOf(Shots, &Tally::Key::player, {}), meansOf(Hits, &Tally::Key::player, {})};
    std::map<std::string, Side> sides;
    for (const auto& [name, sideName] : tally.sides) {
        const Player player{sideName, means[0].findOrDefault(name), means[1].findOrDefault(name),
                            means[2].findOrDefault(name), means[3].findOrDefault(name)};
        scores.players.push_back({name, player});
        Side& side = sides[sideName];
        side = {winsOf(sideName) / runs, shareInterval(winsOf(sideName), tally.runs()), side.players + 1,
                side.kills + player.kills, side.deaths + player.deaths};
    }
    for (const auto& [name, side] : sides)
        scores.sides.push_back({name, side});
    return scores;
}

std::string shareText(double share) {
    return formatNumber(100 * share, share < 0.1 ? 1 : 0) + "%";
}

} // namespace sightline
