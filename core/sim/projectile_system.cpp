#include "core/sim/projectile_system.h"

#include "core/base/job_context.h"
#include "core/combat/projectile/recorded_flights.h"

namespace sightline {

void ProjectileSystem::launch(const Shot& shot, double until) {
    const std::size_t slot = place(ProjectileState{shot.launch});
    m_events.launch(slot, shot.event, shot.weapon);
    flyOn(slot, until);
}

void ProjectileSystem::launchLater(const Shot& shot) {
    m_underWay.emplace(m_nextTicket, shot);
    m_queue.schedule(shot.launch.time, EventQueue::Kind::Arrival, m_nextTicket++);
}

void ProjectileSystem::arrive(std::size_t ticket, double until) {
    launch(m_underWay.extract(ticket).mapped(), until);
}

void ProjectileSystem::flyAll(double from, double until) {
    if (m_freeSlots.size() == m_slotCount)
        return;
    // A command may turn or teleport an actor into the way of a projectile that bounces after it.
    const bool mayMeet = !m_queue.hasDueBy(until, EventQueue::Kind::Command);
    const auto fly = [&](std::size_t block) { flyBlock(m_blocks[block], from, until, mayMeet); };
    forEachInParallel(m_blocks.size(), {.threads = m_threads}, std::cref(fly));
    for (std::size_t block = 0; block < m_blocks.size(); ++block)
        settle(block);
}

void ProjectileSystem::meet(std::size_t slot, double until) {
    ProjectileState& projectile = at(slot);
    if (const auto impact = projectile.meet(m_sim)) {
        m_events.addImpact(slot, projectile.shooter(), projectile.time(), *impact);
        if (impact->wound)
            m_sim.hurt(projectile.time(), m_events.causeOf(slot), m_events.hitOf(slot, projectile, *impact));
    }
    if (const auto blast = projectile.isSpent() ? projectile.blast(m_sim) : std::nullopt)
        detonate(m_sim, *blast, projectile.time(), m_events.causeOf(slot));
    flyOn(slot, until);
}

std::shared_ptr<const Ballistics> ProjectileSystem::ballisticsOf(const Weapon& weapon) {
    if (m_sim.events.filter().flightLegs == EventFilter::FlightLegs::None || m_events.wantsLegsOf(weapon.projectile))
        return nullptr;
    std::shared_ptr<const Ballistics>& kept = m_ballistics[&weapon];
    if (!kept)
        kept = std::make_shared<const Ballistics>(Ballistics{weapon.projectile, m_sim.scene});
    return kept;
}

std::vector<Motion> ProjectileSystem::motions() const {
    std::vector<Motion> all;
    for (const Block& block : m_blocks)
        for (const ProjectileState& projectile : block.projectiles)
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
    // There is room for every projectile to end in one tick, so that no step allocates.
    if (m_slotCount % blockSize == 0) {
        m_blocks.emplace_back().projectiles.reserve(blockSize);
        m_blocks.back().stopped.reserve(blockSize);
    }
    if (m_slotCount == m_freeSlots.capacity()) {
        m_freeSlots.reserve(m_slotCount + m_slotCount / 4 + blockSize);
        m_queue.makeRoomFor(m_freeSlots.capacity());
    }
    m_blocks.back().projectiles.push_back(projectile);
    return m_slotCount++;
}

void ProjectileSystem::flyBlock(Block& block, double from, double until, bool mayMeet) const {
    const std::span<ProjectileState> all = block.projectiles;
    std::array<Motion, 32> steps;
    for (std::size_t first = 0, count = 0; first < all.size(); first += std::max(count, std::size_t{1})) {
        for (count = 0; raysPerTick(m_sim.scene) == 1 && count < std::min(steps.size(), all.size() - first); ++count) {
            const ProjectileState& next = all[first + count];
            if (!next.canStep(from, until) || &next.weapon() != &all[first].weapon())
                break;
            steps[count] = next.motion();
        }
        if (count > 0)
            flyTogether(std::span{steps}.first(count), all[first].projectile(), m_sim.scene, until - from);
        else if (all[first].isSpent())
            continue;
        for (std::size_t index = first; index < first + std::max(count, std::size_t{1}); ++index) {
            flyOne(block, index, until, count > 0 ? &steps[index - first] : nullptr);
            if (mayMeet && all[index].mustMeet())
                meetWhatIsCertain(block, index, until);
            if (all[index].mustMeet() || all[index].isSpent())
                block.stopped.push_back(static_cast<std::uint8_t>(index));
        }
    }
}

void ProjectileSystem::flyOne(Block& block, std::size_t index, double until, const Motion* step) const {
    ProjectileState& projectile = block.projectiles[index];
    projectile.fly(m_sim, until, m_events.wantsLegsOf(projectile.projectile()) ? &block.legs : nullptr, step);
    for (const ProjectileState::Leg& leg : block.legs)
        block.reports.push_back({index, projectile.shooter(), leg.time, leg});
    block.legs.clear();
}

/// It goes on from a contact out of turn only if it then meets nothing that may have changed by the contact's time.
void ProjectileSystem::meetWhatIsCertain(Block& block, std::size_t index, double until) const {
    ProjectileState& projectile = block.projectiles[index];
    if (!isPredictable(projectile.projectile()) || !projectile.projectile().explosive.empty())
        return;
    while (projectile.mustMeet() && projectile.isContactCertain(m_sim.level)) {
        const ProjectileState before = projectile;
        const std::size_t reported = block.reports.size();
        if (const auto impact = projectile.meet(m_sim); impact && m_events.wantsImpacts())
            block.reports.push_back({index, projectile.shooter(), projectile.time(), *impact});
        if (!projectile.isSpent())
            flyOne(block, index, until);
        if (projectile.mustMeet() && !projectile.isContactCertain(m_sim.level)) {
            projectile = before;
            block.reports.erase(block.reports.begin() + static_cast<std::ptrdiff_t>(reported), block.reports.end());
            return;
        }
    }
}

void ProjectileSystem::settle(std::size_t block) {
    const std::size_t first = block * blockSize;
    for (const auto& [index, shooter, time, what] : m_blocks[block].reports) {
        if (const auto* leg = std::get_if<ProjectileState::Leg>(&what))
            m_events.addLeg(first + index, shooter, *leg);
        else
            m_events.addImpact(first + index, shooter, time, std::get<ProjectileState::Impact>(what));
    }
    for (const std::size_t index : m_blocks[block].stopped) {
        if (const ProjectileState& projectile = at(first + index); !projectile.isSpent()) {
            m_queue.schedule(projectile.time(), EventQueue::Kind::Contact, first + index);
            continue;
        }
        m_freeSlots.push_back(static_cast<std::uint32_t>(first + index));
        std::ranges::push_heap(m_freeSlots, std::greater{});
    }
    m_blocks[block].reports.clear();
    m_blocks[block].stopped.clear();
}

void ProjectileSystem::flyOn(std::size_t slot, double until) {
    Block& block = m_blocks[slot / blockSize];
    if (!at(slot).isSpent())
        flyOne(block, slot % blockSize, until);
    if (at(slot).mustMeet() || at(slot).isSpent())
        block.stopped.push_back(static_cast<std::uint8_t>(slot % blockSize));
    settle(slot / blockSize);
}

} // namespace sightline
