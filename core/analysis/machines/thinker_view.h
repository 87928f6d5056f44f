#pragma once

#include "core/analysis/machines/sense_history.h"
#include "core/model/guards/guard.h"

namespace sightline {

/// Looks up one thinker's variables in a recording.
class VariableHistory {
public:
    /// `chart` gives the names. It may have watches that the run's own machine lacks.
    VariableHistory(const SceneRun& run, NameId actor, const StateChart& chart);

    /// Returns the last change that guards have seen by the end of the tick at `time`, or null. With `before`, it is
    /// the last that came before that event.
    [[nodiscard]] const Event* lastChange(std::size_t variable, double time, EventId before = EventId::None) const;
    [[nodiscard]] Named<double> at(double time, EventId before = EventId::None) const;
    [[nodiscard]] const Named<double>& starts() const { return m_starts; }

private:
    const Recording* m_recording;
    Named<double> m_starts;
    std::vector<NameId> m_stores;
};

/// What a thinker's guards read at one tick of a run.
struct ThinkerView {
    /// In the tick of a transition, its guards were tried before it, and it ends the tick after it.
    enum class Phase : std::uint8_t { Deciding, Decided };

    /// Returns none if the actor does not think, or has not yet. The run must outlive it.
    static std::optional<ThinkerView> at(const SceneRun& run, NameId actor, double time, Phase phase);

    /// Returns the senses for the guards of a state. The root, and a state that it is not in, have the innermost's.
    [[nodiscard]] Senses sensesOf(std::size_t state) const;
    /// Returns whether a transition of the chart is among those that it tries.
    [[nodiscard]] bool tries(std::size_t transition) const;

    const SceneRun& run;
    NameId actor;
    double time; ///< Of the tick.
    StateChart chart;
    std::size_t innermost = 0;
    const Event* lastChange = nullptr; ///< Of state, up to the end of the tick.
    bool changesNow = false;           ///< That is in this tick.
    Senses senses;
    std::vector<ThinkEvent::Standing> standings; ///< Of the active states, from the outside in.
    Named<double> variables;
};

} // namespace sightline
