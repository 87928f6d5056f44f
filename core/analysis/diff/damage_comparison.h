#pragma once

#include "core/analysis/explain/explanation.h"
#include "core/analysis/replay/scene_run.h"

/// How an attack that is run again compares with its record.
namespace sightline {

/// What one actor took from an attack, as it was recorded and as it is here.
struct DamageComparison {
    std::string target;
    double recorded = 0;
    double here = 0;

    [[nodiscard]] bool agrees() const { return std::abs(recorded - here) < 0.005; }
};

/// `again` is a run of what `resimulationOf` gave.
std::vector<DamageComparison> compareDamage(const SceneRun& run, const Event& attack, const SceneRun& again);
Explanation explainResimulation(const SceneRun& run, const Event& attack, const SceneRun& again);

} // namespace sightline
