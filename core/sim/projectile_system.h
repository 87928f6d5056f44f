#pragma once

#include "core/combat/projectile/projectile_events.h"
#include "core/sim/event_queue.h"

namespace sightline {

/// Every projectile that is in the air. They fly on all threads, and there also meet what nothing else can change. They
/// meet the rest on one thread, in order of time, so the number of threads changes no result.
class ProjectileSystem {
public:
    struct Shot {
        ProjectileState::Launch launch;
        EventId event = EventId::None;
        NameId weapon{};
    };

    /// Both must outlive it. With 0 threads it takes one for each core.
    ProjectileSystem(SimulationState& sim, EventQueue& queue, int threads)
        : m_sim(sim), m_queue(queue), m_threads(threads) {}

    /// Each of these three flies on to `until`, and schedules the contact that cuts that short.
    void launch(const Shot& shot, double until);
    void flyAll(double from, double until);
    void meet(std::size_t slot, double until);

    /// Schedules an arrival for the launch's time, whose index is the ticket for `arrive`.
    void launchLater(const Shot& shot);
    void arrive(std::size_t ticket, double until);

    /// Returns what a ShotEvent needs if the legs of its flight will not be kept, and otherwise null.
    std::shared_ptr<const Ballistics> ballisticsOf(const Weapon& weapon);
    [[nodiscard]] std::vector<Motion> motions() const;

private:
    /// A block is one thread's piece of work, and fits its cache.
    static constexpr std::size_t blockSize = 256;

    /// A leg or an impact that the events have yet to be told of.
    struct Report {
        std::size_t index = 0; ///< In the block.
        std::size_t shooter = 0;
        double time = 0;
        std::variant<ProjectileState::Leg, ProjectileState::Impact> what;
    };
    struct Block {
        std::vector<ProjectileState> projectiles; ///< They never move in memory.
        std::vector<std::uint8_t> stopped;        ///< Those that have just been spent, or must meet something.
        std::vector<Report> reports;
        ProjectileState::Legs legs;
    };

    [[nodiscard]] ProjectileState& at(std::size_t slot) {
        return m_blocks[slot / blockSize].projectiles[slot % blockSize];
    }
    std::size_t place(const ProjectileState& projectile);
    void flyBlock(Block& block, double from, double until, bool mayMeet) const;
    void flyOne(Block& block, std::size_t index, double until, const Motion* step = nullptr) const;
    void meetWhatIsCertain(Block& block, std::size_t index, double until) const;
    /// Tells of a block's reports, and frees or schedules the projectiles that have stopped.
    void settle(std::size_t block);
    void flyOn(std::size_t slot, double until);

    SimulationState& m_sim;
    EventQueue& m_queue;
    int m_threads;
    ProjectileEvents m_events{m_sim};
    std::vector<Block> m_blocks;
    std::size_t m_slotCount = 0;
    std::vector<std::uint32_t> m_freeSlots;           ///< A heap, so that pellets keep their order.
    std::unordered_map<std::size_t, Shot> m_underWay; ///< To the server, by ticket.
    std::uint32_t m_nextTicket = 0;
    std::unordered_map<const Weapon*, std::shared_ptr<const Ballistics>> m_ballistics;
};

} // namespace sightline
