#pragma once

#include "core/analysis/machines/machine_analysis.h"
#include "widgets/common/result_table.h"

namespace sightline {

/// A machine's use in a run: flickers and what was never used first, and then the time in each state.
class CoverageTable : public ResultTable {
    Q_OBJECT

public:
    CoverageTable();

    /// May be null.
    void setAnalysis(const MachineAnalysis* analysis);

signals:
    /// `actor` is empty for a thing that was never used.
    void thingChosen(const sightline::Path& thing, const std::string& actor, double time);

private:
    struct Row {
        Path thing;
        std::string actor;
        double time = 0;
        std::array<ResultCell, 5> figures;
    };

    static Row rowOf(const SceneRun& run, const Coverage::Flicker& flicker);
    static Row rowOf(const SceneRun& run, const Coverage::Use& use, double allSeconds);

    std::vector<Row> m_rows;
};

} // namespace sightline
