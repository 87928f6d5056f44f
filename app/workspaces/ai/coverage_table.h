#pragma once

#include "core/analysis/machines/machine_study.h"
#include "widgets/common/figure_table.h"

namespace sightline {

/// A machine's use in a run: flickers and what was never used first, and then the time in each state.
class CoverageTable : public FigureTable {
    Q_OBJECT

public:
    CoverageTable();

    /// May be null.
    void setStudy(const MachineStudy* study);

signals:
    /// `actor` is empty for a thing that was never used.
    void thingChosen(const sightline::Path& thing, const std::string& actor, double time);

private:
    struct Row {
        Path thing;
        std::string actor;
        double time = 0;
        std::array<Figure, 5> figures;
    };

    static Row rowOf(const SceneRun& run, const Coverage::Flicker& flicker);
    static Row rowOf(const SceneRun& run, const Coverage::Use& use, double allSeconds);

    std::vector<Row> m_rows;
};

} // namespace sightline
