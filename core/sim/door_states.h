#pragma once

#include "core/combat/simulation_state.h"
#include "core/nav/doors.h"

namespace sightline {

/// Opens a run's doors for those who stop at them, and shuts them when the last has passed.
class DoorStates {
public:
    explicit DoorStates(const WorldState& level);

    /// Asks for the door that an object is part of. Returns when it is open, which may be in the past.
    double openingTime(std::size_t object, double time);
    /// Opens and shuts those that are due by `time`.
    void update(SimulationState& sim, double time);

private:
    struct State {
        Door door;
        std::optional<double> opensAt; ///< It is set from when it is asked for until it shuts.
        double shutsAt = 0;
        bool isOpen = false;
    };

    void setOpen(SimulationState& sim, State& state, bool isOpen, double time);
    [[nodiscard]] bool isAnyoneIn(const SimulationState& sim, const Door& door) const;

    WorldState m_shut;
    std::vector<State> m_states;
};

} // namespace sightline
