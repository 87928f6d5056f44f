#include "app/workspaces/playtest/score_pages.h"

#include "core/analysis/checks/confidence.h"
#include "core/io/files.h"
#include "core/trace/event_text.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"

#include <QBoxLayout>

namespace sightline {
namespace {

using FigureRows = std::vector<std::vector<ResultCell>>;

void setFigures(ResultTable& table, FigureRows rows) {
    const std::size_t count = rows.size();
    table.setRows(count, [all = std::move(rows)](std::size_t index, std::size_t part) {
        return part < all[index].size() ? all[index][part] : ResultCell{};
    });
}

/// Returns the sides, and after them the players who are in teams.
std::vector<std::string> scoreboardNames(const Scores& scores) {
    std::vector<std::string> names = scores.sides.names();
    for (const auto& [name, player] : scores.players)
        if (player.side != name)
            names.push_back(name);
    return names;
}

/// Adds up the players of a side, or gives the one of that name.
Scores::Player sumOf(const Scores& scores, const std::string& name) {
    Scores::Player sum;
    for (const auto& [own, player] : scores.players)
        if (own == name || player.side == name)
            sum = {{},
                   sum.kills + player.kills,
                   sum.deaths + player.deaths,
                   sum.shots + player.shots,
                   sum.hits + player.hits};
    return sum;
}

ResultCell otherWins(const Scores& scores, const Scores* other, const std::string& name) {
    const Scores::Side* side = other ? other->sides.find(name) : nullptr;
    if (!side)
        return {};
    const bool differs =
        sharesDiffer(side->wins * other->runs, other->runs, scores.sides.at(name).wins * scores.runs, scores.runs,
                     1 - 0.05 / std::max(static_cast<double>(scores.sides.size()) - 1, 1.0));
    return {qt(shareText(side->wins)) + (differs ? QObject::tr(", a real change") : QObject::tr(", within chance")),
            differs ? Tone::Reduced : Tone::Dim};
}

QString noScoresText(const ScorePages::Shown& shown) {
    return shown.playtest && shown.playtest->fault
               ? QObject::tr("No match can be played yet.")
               : QObject::tr("Once the scene has a match, its scores come in here.");
}

} // namespace

ScorePages::ScorePages()
    : m_scoreboard(new QWidget), m_sides(new ResultTable{tr("Sides")}),
      m_weapons(new ResultTable{tr("Kills by weapon")}), m_pickups(new ResultTable{tr("Pickups taken")}),
      m_seeds(new ResultTable{tr("Seeds")}), m_deaths(new ResultTable{tr("Deaths")}) {
    row(m_scoreboard, {}, 10, {{m_sides, 9}, {m_weapons, 5}, {m_pickups, 4}});
    m_sides->setEmptyText(noScoresText(m_shown));
    m_seeds->setEmptyText(tr("No match has been played."));
    m_deaths->setEmptyText(tr("Click a coloured spot on the level to list the deaths there."));
    m_seeds->setColumns({{tr("run"), 160, Qt::AlignLeft},
                         {tr("winner"), 160, Qt::AlignLeft},
                         {tr("lasted"), 90},
                         {tr("kills"), 70},
                         {{}, 0, Qt::AlignLeft}});
    m_deaths->setColumns({{tr("run"), 160, Qt::AlignLeft},
                          {tr("at"), 90},
                          {tr("victim"), 0, Qt::AlignLeft},
                          {tr("killer"), 0, Qt::AlignLeft},
                          {tr("with"), 0, Qt::AlignLeft},
                          {tr("from"), 90}});

    connect(m_sides, &ResultTable::chosen, this, [this](std::size_t index) {
        if (const std::vector<std::string> names = scoreboardNames(m_shown.playtest->scores); index < names.size())
            emit sideChosen(names[index]);
    });
    connect(m_weapons, &ResultTable::chosen, this,
            [this](std::size_t index) { emit weaponChosen(m_shown.playtest->scores.weapons[index].name); });
    connect(m_pickups, &ResultTable::chosen, this,
            [this](std::size_t index) { emit pickupChosen(m_shown.playtest->scores.pickups[index].name); });
    connect(m_seeds, &ResultTable::chosen, this,
            [this](std::size_t index) { emit seedChosen(m_shown.playtest->tally->outcomes[index].seed); });
    connect(m_deaths, &ResultTable::chosen, this, [this](std::size_t index) {
        m_deaths->setMarkedRow(index);
        emit deathChosen(Tally::Death{m_listed[index]});
    });
}

void ScorePages::show(const Shown& shown) {
    if (std::exchange(m_shown, shown) == shown)
        return;
    m_sides->setEmptyText(noScoresText(shown));
    showSides();
    showMeans(*m_weapons, &Scores::weapons, tr("weapon"), tr("kills"));
    showMeans(*m_pickups, &Scores::pickups, tr("pickup"), tr("taken"));
    showSeeds();
}

void ScorePages::showDeaths(std::vector<Tally::Death> deaths) {
    if (deaths == m_listed)
        return;
    m_listed = std::move(deaths);
    m_deaths->setMarkedRow({});
    m_deaths->setRows(
        m_listed.size(), [all = m_listed, nameOf = runNames()](std::size_t index, std::size_t part) -> ResultCell {
            const auto& [moment, victim, killer, weapon, from] = all[index];
            const std::array cells{nameOf(moment.seed), qt(clockText(moment.time)),
                                   qt(victim),          killer.empty() ? tr("nobody") : qt(killer),
                                   qt(weapon),          numberText(glm::distance(from, moment.place), 1) + " m"};
            return {cells.at(part)};
        });
}

void ScorePages::markSeed(std::int64_t seed) {
    const auto outcomes = m_shown.playtest && m_shown.playtest->setup.traces.empty()
                              ? std::span{m_shown.playtest->tally->outcomes}
                              : std::span<const Tally::Outcome>{};
    const auto found = std::ranges::find(outcomes, seed, &Tally::Outcome::seed);
    m_seeds->setMarkedRow(found == outcomes.end() ? std::nullopt
                                                  : std::optional{static_cast<std::size_t>(found - outcomes.begin())});
}

std::vector<Page> ScorePages::pages() const {
    return {{tr("Scoreboard"), m_scoreboard}, {tr("Seeds"), m_seeds}, {tr("Deaths"), m_deaths}};
}

void ScorePages::showSides() {
    const Scores scores = m_shown.playtest ? m_shown.playtest->scores : Scores{};
    const Scores* other = m_shown.other && m_shown.other->scores.runs > 0 ? &m_shown.other->scores : nullptr;
    std::vector<ResultTable::Column> columns{{tr("side"), 0, Qt::AlignLeft},
                                             {tr("wins"), 56},
                                             {tr("19 times in 20"), 112},
                                             {tr("kills"), 56},
                                             {tr("deaths"), 72},
                                             {tr("hits"), 56}};
    // The comparison needs the room of the last two.
    constexpr std::size_t alwaysShown = 4;
    if (other) {
        columns.resize(alwaysShown);
        columns.push_back({tr("wins, %1").arg(m_shown.otherName), 160, Qt::AlignLeft});
    }
    m_sides->setColumns(std::move(columns));
    FigureRows rows;
    for (const std::string& name : scoreboardNames(scores)) {
        const Scores::Player sum = sumOf(scores, name);
        const Scores::Side* side = scores.sides.find(name);
        const Tone own = side ? tone() : Tone::Dim;
        rows.push_back(
            {{qt(side ? name : name + ", " + scores.players.at(name).side), own},
             {side ? qt(shareText(side->wins)) : "", own},
             {side ? tr("%1 to %2").arg(qt(shareText(side->band.x)), qt(shareText(side->band.y))) : "", Tone::Dim},
             {numberText(sum.kills, 1), own},
             {numberText(sum.deaths, 1), own},
             {sum.shots > 0 ? qt(shareText(sum.hits / sum.shots)) : "", own}});
        if (other)
            rows.back()[alwaysShown] = side ? otherWins(scores, other, name) : ResultCell{};
    }
    if (scores.draws > 0)
        rows.push_back({{tr("draws"), Tone::Dim}, {qt(shareText(scores.draws)), Tone::Dim}});
    setFigures(*m_sides, std::move(rows));
}

void ScorePages::showMeans(ResultTable& table, Named<double> Scores::*means, const QString& thing,
                           const QString& figure) const {
    const auto hasRuns = [](const std::shared_ptr<const Playtest>& playtest) {
        return playtest && playtest->scores.runs > 0;
    };
    std::vector<ResultTable::Column> columns{{thing, 0, Qt::AlignLeft}, {figure, 64}};
    if (hasRuns(m_shown.other))
        columns.push_back({m_shown.otherName, 70});
    table.setColumns(std::move(columns));
    FigureRows rows;
    for (const auto& [name, mean] : hasRuns(m_shown.playtest) ? m_shown.playtest->scores.*means : Named<double>{}) {
        const double* other = m_shown.other ? (m_shown.other->scores.*means).find(name) : nullptr;
        rows.push_back(
            {{qt(name), tone()}, {numberText(mean, 1), tone()}, {other ? numberText(*other, 1) : "", Tone::Dim}});
    }
    setFigures(table, std::move(rows));
}

void ScorePages::showSeeds() {
    const auto tally = m_shown.playtest ? m_shown.playtest->tally : std::make_shared<const Tally>();
    m_seeds->setRows(tally->outcomes.size(),
                     [tally, own = tone(), nameOf = runNames()](std::size_t index, std::size_t part) -> ResultCell {
                         const Tally::Outcome& outcome = tally->outcomes[index];
                         const std::array cells{nameOf(outcome.seed),
                                                outcome.winner.empty() ? tr("a draw") : qt(outcome.winner),
                                                numberText(outcome.seconds, 1) + " s", QString::number(outcome.kills),
                                                qt(outcome.warning)};
                         return {cells.at(part), part + 1 == cells.size() ? Tone::Reduced : own};
                     });
}

std::function<QString(std::int64_t)> ScorePages::runNames() const {
    return [playtest = m_shown.playtest](std::int64_t seed) {
        return !playtest || playtest->setup.traces.empty()
                   ? tr("seed %1").arg(seed)
                   : qt(displayName(playtest->setup.traces.at(static_cast<std::size_t>(seed - 1)).filename()));
    };
}

} // namespace sightline
