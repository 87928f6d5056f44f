#pragma once

#include "app/workspaces/answers/check_list.h"
#include "core/analysis/checks/solve.h"
#include "core/analysis/explain/explanation.h"

class QLabel;
class QPushButton;
class QStackedWidget;

namespace sightline {

class ChartPanel;
class HeatPlot;
class LinePlot;
class Notice;
class NumberBox;
class SweepAxisRow;

/// A check for many values of a field: swept as a curve or with two fields as a heat map, or solved.
class SweepPane : public QWidget {
    Q_OBJECT

public:
    explicit SweepPane(OpenDocument& document);

    /// Asks for the results that the check, the fields and the document now call for.
    void follow(const NamedEntry<Check>& check, bool solves);
    /// Stops work whose results nobody will see.
    void rest();
    void draw();
    void reset();
    void addSecondField();

    /// Empty unless it solves.
    [[nodiscard]] Explanation explanation() const;
    /// The same points as a table, for the panel below.
    [[nodiscard]] ResultTable* table() const { return m_table; }

signals:
    void setupChanged();
    void resultsChanged();
    void runWanted(const sightline::RunToShow& run);

private:
    /// The sweep's or the solution's, whichever is shown.
    struct Shown {
        Check check;
        std::vector<Parameter> parameters;
        std::vector<SweepPoint> points;
        std::optional<Solution::Suggestion> offered; ///< What a solution's button takes.
    };

    void layOut();
    void drawSweep(const Sweep& sweep);
    void drawSolution(const Solution& solution);
    void drawTable();
    void tryOut(std::size_t point);
    /// Gives the fields a point's values, as one undo step, and opens its run.
    void take(std::span<const Parameter> parameters, const SweepPoint& chosen);

    OpenDocument& m_open;
    bool m_solves = false;
    std::optional<int> m_seeds; ///< With none, the check's own runs, or a few if it has one.
    LiveResult<Sweep::Setup, Sweep> m_sweep;
    LiveResult<Solution::Setup, Solution> m_solution;
    std::shared_ptr<const Shown> m_shown = std::make_shared<Shown>();
    SweepAxisRow* m_first;
    SweepAxisRow* m_second;
    NumberBox* m_seedsBox;
    QLabel* m_answer;
    QPushButton* m_use;
    QStackedWidget* m_charts;
    Notice* m_notice;
    LinePlot* m_curve;
    HeatPlot* m_cells;
    ChartPanel* m_panel = nullptr;
    ResultTable* m_table;
};

} // namespace sightline
