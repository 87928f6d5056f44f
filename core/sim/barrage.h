#pragma once

#include "core/combat/projectile/round.h"
#include "core/sim/agenda.h"

namespace sightline {

/// Every round that is in the air. They fly on all threads and meet things on one, in order of time, so the number of
/// threads changes no result.
class Barrage {
public:
    /// Both must outlive it. With 0 threads it takes one for each core.
    Barrage(Battlefield& field, Agenda& agenda, int threads);

    /// Each of these three flies on to `until`, and books the contact that cuts that short.
    void launch(const Round::Launch& launch, double until);
    void flyAll(double until);
    void meet(std::size_t slot, double until);

    /// Books an arrival for the launch's time, whose index is the ticket for `arrive`.
    void launchLater(const Round::Launch& launch);
    void arrive(std::size_t ticket, double until);

    [[nodiscard]] std::vector<Motion> motions() const;

private:
    /// Rounds never move in memory. A block is one thread's piece of work, and fits its cache.
    static constexpr std::size_t blockSize = 256;

    [[nodiscard]] Round& at(std::size_t slot) { return m_blocks[slot / blockSize][slot % blockSize]; }
    std::size_t place(const Round& round);
    void fly(std::size_t slot, double until);
    void record(Round::Legs& legs);
    void bookContact(std::size_t slot);

    Battlefield& m_field;
    Agenda& m_agenda;
    int m_threads;
    std::vector<std::vector<Round>> m_blocks;
    std::size_t m_slotCount = 0;
    std::vector<std::uint32_t> m_freeSlots; ///< A heap, so that pellets keep their order.
    Round::Legs m_legs;
    std::unordered_map<std::size_t, Round::Launch> m_underWay; ///< To the server, by ticket.
    std::uint32_t m_nextTicket = 0;
};

} // namespace sightline
