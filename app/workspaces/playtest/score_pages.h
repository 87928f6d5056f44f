#pragma once

#include "app/workspaces/workspace.h"
#include "core/analysis/playtest/playtest.h"
#include "widgets/common/result_table.h"

namespace sightline {

/// The pages under a playtest's view: its scoreboard, its seeds, and the deaths at a spot.
class ScorePages : public QObject {
    Q_OBJECT

public:
    /// Any of its playtests may be null.
    struct Shown {
        std::shared_ptr<const Playtest> playtest;
        std::shared_ptr<const Playtest> other; ///< It is what the figures are set against.
        QString otherName;
        bool isStale = false;
        bool operator==(const Shown&) const = default;
    };

    ScorePages();

    void show(const Shown& shown);
    void showDeaths(std::vector<Tally::Death> deaths);
    void markSeed(std::int64_t seed);

    [[nodiscard]] std::vector<Page> pages() const;
    [[nodiscard]] QWidget* deathsPage() const { return m_deaths; }

signals:
    void sideChosen(const std::string& side);
    void weaponChosen(const std::string& weapon);
    void pickupChosen(const std::string& pickup);
    void seedChosen(std::int64_t seed);
    void deathChosen(const sightline::Tally::Death& death);

private:
    void showSides();
    void showMeans(ResultTable& table, Named<double> Scores::*means, const QString& thing, const QString& figure) const;
    void showSeeds();
    /// Returns what a run is called: its seed, or its trace's file.
    [[nodiscard]] std::function<QString(std::int64_t)> runNames() const;
    [[nodiscard]] Tone tone() const { return m_shown.isStale ? Tone::Dim : Tone::Plain; }

    Shown m_shown;
    std::vector<Tally::Death> m_listed;
    QWidget* m_scoreboard;
    ResultTable* m_sides;
    ResultTable* m_weapons;
    ResultTable* m_pickups;
    ResultTable* m_seeds;
    ResultTable* m_deaths;
};

} // namespace sightline
