#include "core/world/character_controller.h"

#include <utility>

namespace sightline {

void CharacterController::place(const WorldState& level, Vec3 feet) {
    m_probe.moveTo(level, feet);
    m_state = {.base = atHeight(planOf(feet), m_probe.baseOver(feet.y))};
    m_probe.moveTo(level, m_state.base);
    m_state.isAirborne = std::max(m_probe.highestFloor(m_state.base.y), m_lowest) < m_state.base.y - heightTolerance;
    m_mayBeBuried = true;
}

void CharacterController::placeOnFloor(const WorldState& level, Vec3 feet) {
    place(level, feet);
    m_mayBeBuried = false;
    if (const double floor = m_probe.highestFloor(m_state.base.y);
        floor >= m_state.base.y - m_agent.stepHeight - heightTolerance)
        land(floor);
}

void CharacterController::setRiseSpeed(double speed) {
    m_state.riseSpeed = speed;
    m_state.isAirborne = m_state.isAirborne || speed > 0;
}

std::optional<std::size_t> CharacterController::stride(const WorldState& level, Vec2 offset, AtLedge atLedge) {
    if (std::exchange(m_mayBeBuried, false))
        leaveSolids(level);
    const State before = m_state;
    const Clearance next = pushedClear(level, m_state.base + atHeight(offset, 0));
    if (!next.isClear) {
        // One that is wedged already may go on, or it would never get out.
        m_probe.moveTo(level, m_state.base);
        if (!m_probe.touches({m_state.base.y + m_agent.stepHeight, m_state.base.y + m_agent.height}))
            return next.obstacle;
    }
    m_state.base = next.base;
    m_probe.moveTo(level, m_state.base);
    const double height = m_state.base.y;
    const double floor = std::max(m_probe.highestFloor(height + stepHeight()), m_lowest);
    if (m_state.isAirborne)
        m_state.base.y = std::max(height, floor);
    else if (floor >= height - m_agent.stepHeight - heightTolerance)
        m_state.base.y = floor;
    else // At the foot of a face that is too steep, it stays on its feet and gains no height.
        m_state.isAirborne = !m_probe.touches({height, height + m_agent.stepHeight});
    if (atLedge == AtLedge::Stop && m_state.isAirborne && !before.isAirborne) {
        m_state = before;
        m_probe.moveTo(level, m_state.base);
    }
    return next.obstacle;
}

void CharacterController::fall(const WorldState& level, double seconds) {
    if (!m_state.isAirborne)
        return;
    const double rise = (m_state.riseSpeed - m_agent.gravity * seconds / 2) * seconds;
    m_state.riseSpeed -= m_agent.gravity * seconds;
    if (m_state.base.y < level.world().bounds().low.y - m_agent.height && m_lowest == -infinity && rise < 0) {
        m_state.base.y += rise; // It has fallen out of the level.
        return;
    }
    const double longest = std::min(m_agent.height / 4, 0.5);
    const int pieces = static_cast<int>(std::clamp(std::ceil(std::abs(rise) / longest), 1.0, 1e4));
    for (int piece = 0; piece < pieces && m_state.isAirborne; ++piece)
        moveUpOrDown(level, rise / pieces);
}

Vec3 CharacterController::feet() const {
    const Vec3 base = m_state.base;
    return m_state.isAirborne || base.y == m_lowest ? base : atHeight(planOf(base), m_probe.feetUnder(base.y));
}

CharacterController::Clearance CharacterController::pushedClear(const WorldState& level, Vec3 base) {
    constexpr int mostPushes = 6;
    Clearance clearance{base};
    for (int push = 0;; ++push) {
        m_probe.moveTo(level, clearance.base);
        const double lowest = base.y + stepHeight();
        const auto contact =
            m_probe.deepestContact({lowest, std::max(base.y, m_probe.highestFloor(lowest)) + m_agent.height});
        if (!contact)
            return clearance;
        clearance.obstacle = clearance.obstacle.value_or(contact->object);
        if (contact->push == Vec2{0} || push == mostPushes) {
            clearance.isClear = false;
            return clearance;
        }
        clearance.base += atHeight(contact->push, 0);
    }
}

/// Faces push a body only away from themselves, so one that was put inside a solid is first taken out of it.
void CharacterController::leaveSolids(const WorldState& level) {
    const Vec3 knee = m_state.base + worldUp * (m_agent.stepHeight + 0.01);
    const auto object = solidAround(level, knee);
    if (!object)
        return;
    const auto above = standingPlace(level, m_agent, knee);
    const SurfacePoint side = level.solid(*object)->nearestSurface(m_state.base + worldUp * (m_agent.height / 2));
    if (above && (above->y < m_state.base.y + m_agent.height || std::abs(side.normal.y) > 0.5))
        placeOnFloor(level, *above);
    else if (level.solid(*object)->shape != Shape::Mesh)
        m_state.base += sightline::level(side.normal) * (m_agent.radius - side.distance);
}

void CharacterController::moveUpOrDown(const WorldState& level, double rise) {
    m_probe.moveTo(level, m_state.base);
    const double height = m_state.base.y;
    if (rise > 0 && m_probe.touches({height + m_agent.height - 2 * heightTolerance, height + m_agent.height + rise})) {
        m_state.riseSpeed = std::min(m_state.riseSpeed, 0.0);
        return;
    }
    if (const double floor = std::max(m_probe.highestFloor(height), m_lowest); rise <= 0 && floor >= height + rise)
        return land(floor);
    // What it comes down on is too steep to stand on, so it slides off. If it cannot, it is wedged there.
    const Vec3 next = m_state.base + worldUp * rise;
    const bool meetsSomething = rise < 0 && m_probe.touches({next.y + stepHeight(), height + stepHeight()}) &&
                                !m_probe.touches({height + m_agent.stepHeight, height + m_agent.height / 2});
    const Clearance clearance = meetsSomething ? pushedClear(level, next) : Clearance{next};
    if (clearance.isClear)
        m_state.base = clearance.base;
    else
        land(height);
    m_probe.moveTo(level, m_state.base);
}

void CharacterController::land(double height) {
    m_state = {.base = atHeight(planOf(m_state.base), height)};
}

} // namespace sightline
