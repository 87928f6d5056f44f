#pragma once

#include "core/combat/projectile/projectile_state.h"
#include "core/sim/event_queue.h"

namespace sightline {

/// Every projectile that is in the air. They fly on all threads and meet things on one, in order of time, so the number
/// of threads changes no result.
class ProjectileSystem {
public:
    /// Both must outlive it. With 0 threads it takes one for each core.
    ProjectileSystem(SimulationState& sim, EventQueue& queue, int threads);

    /// Each of these three flies on to `until`, and books the contact that cuts that short.
    void launch(const ProjectileState::Launch& launch, double until);
    void flyAll(double until);
    void meet(std::size_t slot, double until);

    /// Books an arrival for the launch's time, whose index is the ticket for `arrive`.
    void launchLater(const ProjectileState::Launch& launch);
    void arrive(std::size_t ticket, double until);

    [[nodiscard]] std::vector<Motion> motions() const;

private:
    /// Projectiles never move in memory. A block is one thread's piece of work, and fits its cache.
    static constexpr std::size_t blockSize = 256;

    [[nodiscard]] ProjectileState& at(std::size_t slot) { return m_blocks[slot / blockSize][slot % blockSize]; }
    std::size_t place(const ProjectileState& projectile);
    void fly(std::size_t slot, double until);
    void record(ProjectileState::Legs& legs);
    void scheduleContact(std::size_t slot);

    SimulationState& m_sim;
    EventQueue& m_queue;
    int m_threads;
    std::vector<std::vector<ProjectileState>> m_blocks;
    std::size_t m_slotCount = 0;
    std::vector<std::uint32_t> m_freeSlots; ///< A heap, so that pellets keep their order.
    ProjectileState::Legs m_legs;
    std::unordered_map<std::size_t, ProjectileState::Launch> m_underWay; ///< To the server, by ticket.
    std::uint32_t m_nextTicket = 0;
};

} // namespace sightline
