#pragma once

#include "core/combat/projectile/projectile_state.h"

namespace sightline {

/// Tells a run's events of what projectiles do, and keeps for each the cause and the terms of its next hit.
class ProjectileEvents {
public:
    /// The simulation must outlive it.
    explicit ProjectileEvents(SimulationState& sim) : m_sim(sim) {}

    [[nodiscard]] bool wantsImpacts() const { return m_sim.events.wants<ImpactEvent>(); }
    [[nodiscard]] bool wantsLegsOf(const Projectile& projectile) const;

    /// A slot is the projectile's place in its system.
    void launch(std::size_t slot, EventId shot, NameId weapon);
    void addLeg(std::size_t slot, std::size_t shooter, const ProjectileState::Leg& leg);
    void addImpact(std::size_t slot, std::size_t shooter, double time, const ProjectileState::Impact& impact);
    /// Returns the hit that the last impact makes, which must have had a wound.
    Hit hitOf(std::size_t slot, const ProjectileState& projectile, const ProjectileState::Impact& impact);
    [[nodiscard]] EventId causeOf(std::size_t slot) const {
        return slot < m_histories.size() ? m_histories[slot].cause : EventId::None;
    }

private:
    struct History {
        EventId cause = EventId::None;
        NameId weapon{};
        std::vector<Factor> factors; ///< For what it has pierced and bounced off.
    };

    SimulationState& m_sim;
    std::vector<History> m_histories; ///< By slot. It is empty unless impacts are wanted.
};

} // namespace sightline
