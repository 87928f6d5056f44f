#pragma once

#include "core/combat/simulation_state.h"

namespace sightline {

/// Puts the players of a match at its spawns: at the start, and again after each death.
class Spawner {
public:
    /// It places everyone for whom there is a free spawn. The state must outlive it.
    explicit Spawner(SimulationState& sim);

    /// Brings in those who are due, and were out by the tick before. Returns each with the event that tells of it.
    std::vector<std::pair<std::size_t, EventId>> respawn(double previous, double time);

private:
    struct Player {
        std::vector<CarriedWeapon> firearms; ///< As they were issued.
        std::vector<const NamedEntry<Marker>*> spawns;
        RandomStream dice;
    };

    /// Returns the actors in a random order, so that no name is favoured when spawns are few.
    std::vector<std::size_t> shuffled(std::vector<std::size_t> actors);
    /// Returns the name of the spawn, which is empty if it has none of its own. It returns nothing if all are taken.
    std::optional<std::string> place(std::size_t index);
    void refit(std::size_t index, double time);

    SimulationState& m_sim;
    std::vector<Player> m_players; ///< By actor.
};

} // namespace sightline
