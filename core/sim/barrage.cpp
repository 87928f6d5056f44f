#include "core/sim/barrage.h"

#include <ranges>
#include <thread>

namespace sightline {
namespace {

int flyingThreads(int wanted) {
    const int cores = std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
    return wanted > 0 ? std::min(wanted, 4 * cores) : cores;
}

} // namespace

Barrage::Barrage(Battlefield& field, Agenda& agenda, int threads)
    : m_field(field), m_agenda(agenda), m_threads(flyingThreads(threads)) {}

void Barrage::launch(const Round::Launch& launch, double until) {
    fly(place(Round{launch}), until);
}

void Barrage::launchLater(const Round::Launch& launch) {
    m_underWay.emplace(m_nextTicket, launch);
    m_agenda.book(launch.time, Agenda::Kind::Arrival, m_nextTicket++);
}

void Barrage::arrive(std::size_t ticket, double until) {
    launch(m_underWay.extract(ticket).mapped(), until);
}

void Barrage::flyAll(double until) {
    if (m_freeSlots.size() == m_slotCount)
        return;
    const auto blocks = static_cast<int>(m_blocks.size());
    const auto flyBlock = [&](int block, Round::Legs& legs) {
        for (Round& round : m_blocks[static_cast<std::size_t>(block)])
            if (!round.isSpent())
                round.fly(m_field, until, legs);
    };
    const auto report = [&](int block, Round::Legs& legs) {
        record(legs);
        const std::size_t first = static_cast<std::size_t>(block) * blockSize;
        for (std::size_t slot = first; slot < std::min(first + blockSize, m_slotCount); ++slot)
            bookContact(slot);
    };
    if (m_threads == 1 || blocks == 1) {
        for (int block = 0; block < blocks; ++block) {
            flyBlock(block, m_legs);
            report(block, m_legs);
        }
        return;
    }
#pragma omp parallel num_threads(m_threads)
    {
        Round::Legs legs;
#pragma omp for ordered schedule(dynamic)
        for (int block = 0; block < blocks; ++block) {
            flyBlock(block, legs);
#pragma omp ordered
            report(block, legs);
        }
    }
}

void Barrage::meet(std::size_t slot, double until) {
    Round& round = at(slot);
    round.meet(m_field);
    if (!round.isSpent())
        return fly(slot, until);
    m_freeSlots.push_back(static_cast<std::uint32_t>(slot));
    std::ranges::push_heap(m_freeSlots, std::greater{});
}

std::vector<Motion> Barrage::motions() const {
    std::vector<Motion> all;
    for (const Round& round : m_blocks | std::views::join)
        if (!round.isSpent())
            all.push_back(round.motion());
    return all;
}

std::size_t Barrage::place(const Round& round) {
    if (!m_freeSlots.empty()) {
        std::ranges::pop_heap(m_freeSlots, std::greater{});
        const std::size_t slot = m_freeSlots.back();
        m_freeSlots.pop_back();
        at(slot) = round;
        return slot;
    }
    if (m_slotCount % blockSize == 0)
        m_blocks.emplace_back().reserve(blockSize);
    // Room for every round to end in one tick, so that no step allocates.
    if (m_slotCount == m_freeSlots.capacity()) {
        m_freeSlots.reserve(m_slotCount + m_slotCount / 4 + blockSize);
        m_agenda.makeRoomFor(m_freeSlots.capacity());
    }
    m_blocks.back().push_back(round);
    return m_slotCount++;
}

void Barrage::fly(std::size_t slot, double until) {
    at(slot).fly(m_field, until, m_legs);
    record(m_legs);
    bookContact(slot);
}

void Barrage::record(Round::Legs& legs) {
    for (const Round::Leg& leg : legs)
        leg.record(m_field);
    legs.clear();
}

void Barrage::bookContact(std::size_t slot) {
    if (at(slot).mustMeet())
        m_agenda.book(at(slot).time(), Agenda::Kind::Contact, slot);
}

} // namespace sightline
