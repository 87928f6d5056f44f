#include "core/analysis/playtest/findings.h"

#include "core/analysis/checks/confidence.h"
#include "core/analysis/playtest/hot_spots.h"
#include "core/analysis/playtest/scores.h"
#include "core/base/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace sightline {
namespace {

/// A finding about chance must be this sure, over all the things that it could have been about.
double confidenceAmong(std::size_t things) {
    constexpr double falseAlarms = 0.01;
    return 1 - falseAlarms / static_cast<double>(std::max<std::size_t>(things, 1));
}

class Critic {
public:
    Critic(const Tally& tally, const LevelSurvey& survey)
        : m_tally(tally), m_survey(survey),
          m_floorArea(static_cast<double>(survey.floor.size()) * survey.spacing * survey.spacing) {}

    std::vector<Finding> findings() && {
        addThoseOfSurvey();
        if (m_tally.areAllAlike())
            add({Finding::Kind::SameRun, fmt::format("All {} seeds gave the same run", m_tally.runs()), m_tally.runs(),
                 middle()});
        else
            findStrongSides();
        findPlayersLeftOut();
        findSpawnDeaths();
        findStuckPlaces();
        findKillSpots();
        findStrongWeapons();
        // In a few short matches, much goes unused by chance.
        constexpr double enoughSeconds = 600;
        if (m_tally.total(Tally::Kind::Traffic) * Tally::sampleSeconds >= enoughSeconds) {
            findUnusedPickups();
            findUnusedFloor();
        }
        std::ranges::stable_sort(m_findings, {}, [](const Finding& each) {
            return std::pair{each.kind, each.kind == Finding::Kind::UnusedPickup ? each.figure : -each.figure};
        });
        return std::move(m_findings);
    }

private:
    /// With no sum that shows it, its run is the start of the first.
    void add(Finding finding, const Tally::Sum& shown = {}) {
        if (shown.total > 0)
            std::tie(finding.seed, finding.time, finding.player) =
                std::tie(shown.first.seed, shown.first.time, shown.player);
        else if (!m_tally.outcomes.empty())
            finding.seed = m_tally.outcomes.front().seed;
        m_findings.push_back(std::move(finding));
    }

    [[nodiscard]] Vec3 middle() const { return m_survey.floor.empty() ? Vec3{0} : Bounds::of(m_survey.floor).center(); }

    /// Such as "at 3, 0, 8, by red armour".
    [[nodiscard]] std::string whereText(Vec3 place) const {
        double nearest = 5;
        std::string landmark;
        for (const Named<Vec3>* places : {&m_survey.spawns, &m_survey.pickups})
            for (const auto& [name, position] : *places)
                if (glm::distance(position, place) < nearest)
                    std::tie(nearest, landmark) = std::pair{glm::distance(position, place), " (by " + name + ")"};
        return "at " + placeText(place) + landmark;
    }

    /// Returns the first count of a kind that is in a cell near a place.
    [[nodiscard]] Tally::Sum firstNear(Tally::Kind kind, Vec3 place) const {
        Tally::Sum near;
        for (const auto& [key, count] : m_tally.entriesOf(kind))
            if (glm::distance(count.first.place, place) <= 1.5)
                near.add(key, count);
        return near;
    }

    void addThoseOfSurvey() {
        auto lives = m_tally.sums(Tally::Kind::Lives, &Tally::Key::name);
        auto early = m_tally.sums(Tally::Kind::EarlyDeaths, &Tally::Key::name);
        const auto taken = m_tally.sums(Tally::Kind::Taken, &Tally::Key::name);
        for (const Finding& finding : m_survey.findings) {
            if (finding.kind == Finding::Kind::Pit)
                add(finding, firstNear(Tally::Kind::Traffic, finding.place));
            else if (!taken.contains(finding.thing)) // What hangs in the air may be taken in a jump after all.
                add(finding, early[finding.thing].total > 0 ? early[finding.thing] : lives[finding.thing]);
        }
    }

    void findStrongSides() {
        const Scores scores = Scores::of(m_tally, m_survey);
        const double decided = std::round(m_tally.runs() * (1 - scores.draws));
        // A side that never fires and never wins is not in the race.
        std::map<std::string, std::size_t> players;
        std::set<std::string> rivals;
        for (const auto& [name, player] : scores.players) {
            ++players[player.side];
            if (player.shots > 0 || scores.sides.findOrDefault(player.side).wins > 0)
                rivals.insert(player.side);
        }
        const double even = 1.0 / std::max(static_cast<double>(rivals.size()), 2.0);
        const auto numbersOf = [&](const std::string& side) {
            const bool isEven = std::ranges::all_of(players, [&](auto& each) { return each.second == players[side]; });
            return isEven ? "" : fmt::format(". It has {} of the {} players", players[side], scores.players.size());
        };
        // Of two sides only one can be ahead, so that is a single test.
        const double confidence = confidenceAmong(scores.sides.size() - 1);
        for (const auto& [name, side] : scores.sides) {
            if (shareInterval(std::round(side.wins * m_tally.runs()), decided, confidence).x <= even)
                continue;
            const Tally::Outcome& won = *std::ranges::find(m_tally.outcomes, name, &Tally::Outcome::winner);
            Tally::Sum home;
            for (const auto& [key, count] : m_tally.entriesOf(Tally::Kind::Lives))
                if (m_tally.sides.at(key.player) == name)
                    home.add(key, count);
            add({Finding::Kind::SideWins,
                 fmt::format("{} wins {} of the matches ({} to {}), where an even share is {}{}", name,
                             shareText(side.wins), shareText(side.band.x), shareText(side.band.y),
                             shareText(even * (1 - scores.draws)), numbersOf(name)),
                 side.wins, home.total > 0 ? home.first.place : middle(), name},
                {{1, {won.seed}}, home.player});
        }
    }

    void findPlayersLeftOut() {
        const double players = m_tally.total(Tally::Kind::LeftOut) / std::max(m_tally.runs(), 1.0);
        if (players < 0.5)
            return;
        const Tally::Sum first = m_tally.sums(Tally::Kind::LeftOut, &Tally::Key::name).begin()->second;
        add({Finding::Kind::NoFreeSpawn,
             fmt::format("In each match, {} never {} a free spawn",
                         counted(static_cast<std::size_t>(std::round(players)), "player"),
                         players < 1.5 ? "finds" : "find"),
             players, m_survey.spawns.empty() ? middle() : m_survey.spawns[0].value},
            first);
    }

    void findSpawnDeaths() {
        constexpr double bearable = 0.15;
        const auto lives = m_tally.sums(Tally::Kind::Lives, &Tally::Key::name);
        for (const auto& [spawn, early] : m_tally.sums(Tally::Kind::EarlyDeaths, &Tally::Key::name)) {
            const auto deaths = static_cast<double>(early.total);
            const auto all = static_cast<double>(lives.at(spawn).total);
            if (shareInterval(deaths, all, confidenceAmong(lives.size())).x > bearable)
                add({Finding::Kind::SpawnDeaths,
                     fmt::format("{} of those who start at {} die within {} s", shareText(deaths / all), spawn,
                                 Tally::earlySeconds),
                     deaths / all, m_survey.spawns.findOrDefault(spawn), spawn},
                    early);
        }
    }

    void findStuckPlaces() {
        constexpr double bearable = 0.002; // Of the time alive.
        for (const Tally::Sum& spot : hotSpots(m_tally.sums(Tally::Kind::Stuck, &Tally::Key::cell), mostOfKind)) {
            const double seconds = static_cast<double>(spot.total) * Tally::sampleSeconds / m_tally.runs();
            if (static_cast<double>(spot.total) > bearable * m_tally.total(Tally::Kind::Traffic))
                add({Finding::Kind::Stuck,
                     fmt::format("Players stick {} for {} s a match", whereText(spot.first.place),
                                 formatNumber(seconds, 1)),
                     seconds, spot.first.place},
                    spot);
        }
    }

    void findKillSpots() {
        constexpr double leastShare = 0.1;
        constexpr double timesItsShare = 8;
        constexpr double fewestKills = 20;
        if (m_tally.total(Tally::Kind::Kills) < fewestKills)
            return;
        const double fair = spotArea / std::max(m_floorArea, spotArea);
        const std::size_t before = m_findings.size();
        for (const Tally::Kind kind : {Tally::Kind::Kills, Tally::Kind::Deaths}) {
            for (const Tally::Sum& spot : hotSpots(m_tally.sums(kind, &Tally::Key::cell), mostOfKind)) {
                const Vec3 place = spot.first.place;
                const auto count = static_cast<double>(spot.total);
                const double share = count / m_tally.total(kind);
                const auto isHere = [&](const Finding& told) {
                    return glm::distance(told.place, place) <= 2 * spotReach;
                };
                if (shareInterval(count, m_tally.total(kind), confidenceAmong(10)).x <
                        std::clamp(timesItsShare * fair, leastShare, std::max(2.0 * fair, 0.4)) ||
                    std::ranges::any_of(m_survey.objectives,
                                        [&](const Bounds& zone) { return zone.contains(place); }) ||
                    std::ranges::any_of(std::span{m_findings}.subspan(before), isHere))
                    continue;
                add({Finding::Kind::KillSpot,
                     fmt::format("{} of the {} {}, on {} of the floor", shareText(share),
                                 kind == Tally::Kind::Kills ? "kills are made from one spot" : "deaths are in one spot",
                                 whereText(place), shareText(fair)),
                     share, place},
                    spot);
            }
        }
    }

    /// A weapon's fair share of the kills is its share of the time for which weapons are in hand.
    void findStrongWeapons() {
        constexpr double leastShare = 0.2;
        constexpr double timesAsDeadly = 2;
        auto held = m_tally.sums(Tally::Kind::Traffic, &Tally::Key::name);
        const double kills = m_tally.total(Tally::Kind::Kills);
        const double armed = m_tally.total(Tally::Kind::Traffic) - static_cast<double>(held[""].total);
        for (const auto& [weapon, sum] : m_tally.sums(Tally::Kind::Kills, &Tally::Key::name)) {
            const double share = static_cast<double>(sum.total) / kills;
            const double least =
                shareInterval(static_cast<double>(sum.total), kills, confidenceAmong(m_survey.weapons.size())).x;
            const double time = static_cast<double>(held[weapon].total) / armed;
            const bool isDeadlier = least * (1 - time) > timesAsDeadly * time * (1 - least);
            if (!weapon.empty() && time > 0 && least > leastShare && isDeadlier)
                add({Finding::Kind::StrongWeapon,
                     fmt::format("{} makes {} of the kills, and is in hand for {} of the time", weapon,
                                 shareText(share), shareText(time)),
                     share, sum.first.place, weapon},
                    sum);
        }
    }

    void findUnusedPickups() {
        constexpr double seldom = 0.02; // Of what the mean pickup is taken.
        auto taken = m_tally.sums(Tally::Kind::Taken, &Tally::Key::name);
        const double usual = m_tally.total(Tally::Kind::Taken) / static_cast<double>(m_survey.pickups.size());
        std::vector<Finding> found;
        for (const auto& [name, position] : m_survey.pickups) {
            const auto times = static_cast<double>(taken[name].total);
            if (times <= seldom * usual && std::ranges::count(m_findings, name, &Finding::thing) == 0)
                found.push_back({Finding::Kind::UnusedPickup,
                                 times == 0 ? "Nobody takes " + name
                                            : fmt::format("{} is taken only once in {} matches", name,
                                                          formatNumber(m_tally.runs() / times, 1)),
                                 times / m_tally.runs(), position, name});
        }
        if (found.size() > mostOfKind) {
            std::vector<std::string> names;
            std::ranges::transform(found, std::back_inserter(names), &Finding::thing);
            found.front().text = fmt::format("Hardly anyone takes {}", fmt::join(names, ", "));
            found.resize(1);
        }
        for (const Finding& finding : found)
            add(finding);
    }

    void findUnusedFloor() {
        constexpr double seldom = 0.03; // Of the mean spot's traffic.
        const CellSums traffic = m_tally.sums(Tally::Kind::Traffic, &Tally::Key::cell);
        const double usual = m_tally.total(Tally::Kind::Traffic) * spotArea / std::max(m_floorArea, spotArea);
        std::map<Tally::Cell, Vec3> quiet;
        for (const Vec3 spot : m_survey.floor)
            if (totalRound(traffic, Tally::cellOf(spot)) <= seldom * usual)
                quiet.emplace(Tally::cellOf((spot + Vec3{0.5, 0, 0.5}) / m_survey.spacing), spot);
        std::vector<Finding> found;
        while (!quiet.empty()) {
            const std::vector<Vec3> region = takeRegion(quiet);
            const double area = static_cast<double>(region.size()) * m_survey.spacing * m_survey.spacing;
            const Vec3 centre = Bounds::of(region).center();
            const Vec3 place = std::ranges::min(region, {}, [&](Vec3 spot) { return glm::distance(spot, centre); });
            if (area >= std::max(spotArea, 0.02 * m_floorArea))
                found.push_back({Finding::Kind::UnusedFloor,
                                 fmt::format("Hardly anyone walks the {} m² {}, which is {} of the floor",
                                             formatNumber(area, 0), whereText(place), shareText(area / m_floorArea)),
                                 area, place});
        }
        std::ranges::stable_sort(found, std::greater{}, &Finding::figure);
        for (const Finding& finding : found | std::views::take(mostOfKind))
            add(finding);
    }

    /// Takes out the first spot, and all that are joined to it.
    static std::vector<Vec3> takeRegion(std::map<Tally::Cell, Vec3>& spots) {
        std::vector<Vec3> region{spots.begin()->second};
        for (std::vector open{spots.extract(spots.begin()).key()}; !open.empty();) {
            const Tally::Cell middle = open.back();
            open.pop_back();
            for (int near = 0; near < 27; ++near)
                if (const auto next = spots.extract(
                        {middle[0] + near % 3 - 1, middle[1] + near / 3 % 3 - 1, middle[2] + near / 9 - 1})) {
                    open.push_back(next.key());
                    region.push_back(next.mapped());
                }
        }
        return region;
    }

    static constexpr std::size_t mostOfKind = 3;

    const Tally& m_tally;
    const LevelSurvey& m_survey;
    double m_floorArea;
    std::vector<Finding> m_findings;
};

} // namespace

std::vector<Finding> findingsOf(const Tally& tally, const LevelSurvey& survey) {
    return Critic{tally, survey}.findings();
}

} // namespace sightline
