#include "core/sim/projectile_system.h"

#include <ranges>
#include <thread>

namespace sightline {
namespace {

int flyingThreads(int wanted) {
    const int cores = std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
    return wanted > 0 ? std::min(wanted, 4 * cores) : cores;
}

} // namespace

ProjectileSystem::ProjectileSystem(SimulationState& sim, EventQueue& queue, int threads)
    : m_sim(sim), m_queue(queue), m_threads(flyingThreads(threads)) {}

void ProjectileSystem::launch(const ProjectileState::Launch& launch, double until) {
    fly(place(ProjectileState{launch}), until);
}

void ProjectileSystem::launchLater(const ProjectileState::Launch& launch) {
    m_underWay.emplace(m_nextTicket, launch);
    m_queue.schedule(launch.time, EventQueue::Kind::Arrival, m_nextTicket++);
}

void ProjectileSystem::arrive(std::size_t ticket, double until) {
    launch(m_underWay.extract(ticket).mapped(), until);
}

void ProjectileSystem::flyAll(double until) {
    if (m_freeSlots.size() == m_slotCount)
        return;
    const auto blocks = static_cast<int>(m_blocks.size());
    const auto flyBlock = [&](int block, ProjectileState::Legs& legs) {
        for (ProjectileState& projectile : m_blocks[static_cast<std::size_t>(block)])
            if (!projectile.isSpent())
                projectile.fly(m_sim, until, legs);
    };
    const auto report = [&](int block, ProjectileState::Legs& legs) {
        record(legs);
        const std::size_t first = static_cast<std::size_t>(block) * blockSize;
        for (std::size_t slot = first; slot < std::min(first + blockSize, m_slotCount); ++slot)
            scheduleContact(slot);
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
        ProjectileState::Legs legs;
#pragma omp for ordered schedule(dynamic)
        for (int block = 0; block < blocks; ++block) {
            flyBlock(block, legs);
#pragma omp ordered
            report(block, legs);
        }
    }
}

void ProjectileSystem::meet(std::size_t slot, double until) {
    ProjectileState& projectile = at(slot);
    projectile.meet(m_sim);
    if (!projectile.isSpent())
        return fly(slot, until);
    m_freeSlots.push_back(static_cast<std::uint32_t>(slot));
    std::ranges::push_heap(m_freeSlots, std::greater{});
}

std::vector<Motion> ProjectileSystem::motions() const {
    std::vector<Motion> all;
    for (const ProjectileState& projectile : m_blocks | std::views::join)
        if (!projectile.isSpent())
            all.push_back(projectile.motion());
    return all;
}

std::size_t ProjectileSystem::place(const ProjectileState& projectile) {
    if (!m_freeSlots.empty()) {
        std::ranges::pop_heap(m_freeSlots, std::greater{});
        const std::size_t slot = m_freeSlots.back();
        m_freeSlots.pop_back();
        at(slot) = projectile;
        return slot;
    }
    if (m_slotCount % blockSize == 0)
        m_blocks.emplace_back().reserve(blockSize);
    // Room for every projectile to end in one tick, so that no step allocates.
    if (m_slotCount == m_freeSlots.capacity()) {
        m_freeSlots.reserve(m_slotCount + m_slotCount / 4 + blockSize);
        m_queue.makeRoomFor(m_freeSlots.capacity());
    }
    m_blocks.back().push_back(projectile);
    return m_slotCount++;
}

void ProjectileSystem::fly(std::size_t slot, double until) {
    at(slot).fly(m_sim, until, m_legs);
    record(m_legs);
    scheduleContact(slot);
}

void ProjectileSystem::record(ProjectileState::Legs& legs) {
    for (const ProjectileState::Leg& leg : legs)
        leg.record(m_sim);
    legs.clear();
}

void ProjectileSystem::scheduleContact(std::size_t slot) {
    if (at(slot).mustMeet())
        m_queue.schedule(at(slot).time(), EventQueue::Kind::Contact, slot);
}

} // namespace sightline
