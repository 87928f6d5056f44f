#pragma once

#include "core/model/state_chart.h"

#include <QRectF>

namespace sightline {

/// Returns the position of a state, or for the root that of "any state".
inline const std::optional<Vec2>& positionOf(const StateChart& chart, std::size_t state) {
    return state == StateChart::root ? chart.machine().anyPosition : chart[state].state.position;
}

/// Returns whether the diagram shows the states inside one.
inline bool isOpen(const State& state) {
    return !state.states.empty() && !state.folded;
}

inline constexpr double stateHeaderHeight = 34;

/// Returns a state's box, about its own position. One that is open reaches round the states inside it, whose positions
/// count from its own. It measures no text, so any thread may ask.
QRectF boxOfState(std::string_view name, const State& state);

} // namespace sightline
