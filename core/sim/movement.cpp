#include "core/sim/movement.h"

#include "core/ai/link_router.h"
#include "core/world/footing.h"

namespace sightline {
namespace {

/// Where there is no floor under a fighter that has been put somewhere, it stays at that height.
std::optional<double> hoverHeightOf(const Level& ground, const Fighter& fighter) {
    return floorUnder(ground, *fighter.character, fighter.position) ? std::nullopt : std::optional{fighter.position.y};
}

/// Objects push each ball of the body away sideways.
void leaveObjects(const Level& ground, Fighter& fighter) {
    forEachTouch(ground, *fighter.character, fighter.position, [&](const SurfacePoint& surface) {
        fighter.position += level(surface.normal) * (fighter.character->radius - surface.distance);
    });
}

void leaveFighters(const Battlefield& field, Fighter& fighter, Vec3 heading) {
    field.crowd.within(Bounds::around(fighter.position, Vec3{fighter.reach()}), [&](std::size_t index) {
        const Fighter& other = field.fighters[index];
        if (!other.isAlive() || !fighter.overlaps(other))
            return;
        const double apart = fighter.character->radius + other.character->radius;
        const Vec3 away = level(fighter.position - other.position);
        // A nudge to the right lets two who meet head on pass each other.
        const Vec3 nudge = glm::cross(heading, worldUp) * (apart - glm::length(away)) / 2.0;
        fighter.position += unitOr(away + nudge, -heading) * apart - away;
    });
}

/// False if something pushed it aside. Strides shorter than the body cannot carry it through a wall.
bool takeStride(Battlefield& field, Fighter& fighter, Vec3 heading, double length) {
    const Vec3 wanted = fighter.position += heading * length;
    leaveFighters(field, fighter, heading);
    leaveObjects(field.level, fighter);
    return fighter.position == wanted;
}

void advance(Battlefield& field, Fighter& fighter, double time, double seconds) {
    const double load = fighter.firearm() ? fighter.firearm()->weapon->moveSpeed : 1;
    double left = fighter.character->speed * load * seconds;
    const double longest = fighter.character->radius / 2;
    if (fighter.stride != Vec2{0} || !fighter.isAlive())
        fighter.linkEnd.reset();
    if (fighter.stride != Vec2{0}) {
        const Vec3 heading = fighter.frame() * glm::normalize(Vec3{fighter.stride.x, 0, -fighter.stride.y});
        for (left *= glm::length(fighter.stride); left > tolerance; left -= longest)
            takeStride(field, fighter, heading, std::min(left, longest));
    }
    while (left > tolerance && !fighter.waypoints.empty()) {
        const Vec3 waypoint = fighter.waypoints.front();
        const Vec3 toward = fighter.linkEnd ? waypoint - fighter.position : level(waypoint - fighter.position);
        const Vec3 heading = unitOr(toward, Vec3{0});
        const double stride = std::min({left, glm::length(toward), longest});
        left -= stride;

        // Nothing bars a link, since a level need not have its stairs modelled.
        if (fighter.linkEnd)
            fighter.position += heading * stride;
        // A waypoint that something stands on counts as reached from beside it.
        const bool pushed = !fighter.linkEnd && !takeStride(field, fighter, heading, stride);
        const double reach = pushed ? 2 * fighter.character->radius + stride : tolerance;
        if (glm::length(toward) - stride > reach)
            continue;
        if (fighter.linkEnd)
            fighter.position = *std::exchange(fighter.linkEnd, std::nullopt);
        if (fighter.waypoints.size() == 1)
            return field.walk(time, fighter, {});
        fighter.waypoints.pop_front();
        if (isLinkBetween(field.scene.links, waypoint, fighter.waypoints.front()))
            fighter.linkEnd = fighter.waypoints.front();
    }
}

void tread(Battlefield& field, std::size_t index, double time) {
    constexpr double secondsApart = 0.5;
    Fighter& fighter = field.fighters[index];
    if (!fighter.stanceAt(time).running || fighter.airborne || time < fighter.nextFootstep - tolerance)
        return;
    fighter.nextFootstep = time + secondsApart;
    field.makeNoise(time, EventId::None,
                    {index, NoiseEvent::Kind::Footstep, fighter.middle(), fighter.character->footsteps});
}

void stopAtCeiling(const Level& ground, Fighter& fighter, double seconds) {
    if (fighter.riseSpeed > 0 &&
        ground.closestHit({fighter.middle(), worldUp, fighter.character->height / 2 + fighter.riseSpeed * seconds}))
        fighter.riseSpeed = 0;
}

void fall(Fighter& fighter, double floor, bool followsFloor, double gravity, double seconds) {
    const bool stepsDown =
        followsFloor && fighter.riseSpeed <= 0 && fighter.position.y - floor <= fighter.character->stepHeight;
    fighter.position.y += (fighter.riseSpeed - gravity * seconds / 2) * seconds;
    fighter.riseSpeed -= gravity * seconds;
    fighter.airborne = !stepsDown && fighter.position.y > floor;
    if (!fighter.airborne) {
        fighter.position.y = floor;
        fighter.riseSpeed = 0;
    }
}

} // namespace

Movement::Movement(const Battlefield& field) : m_restingAt(field.fighters.size()) {
    for (const Fighter& fighter : field.fighters)
        m_hoverHeights.push_back(hoverHeightOf(field.level, fighter));
}

void Movement::step(Battlefield& field, double time, double seconds) {
    const bool levelChanged = std::exchange(m_levelRevision, field.level.revision()) != field.level.revision();
    for (std::size_t index = 0; index < field.fighters.size(); ++index) {
        Fighter& fighter = field.fighters[index];
        const bool wasStanding = m_restingAt[index] == fighter.position;
        const double height = fighter.position.y;
        advance(field, fighter, time, seconds);
        tread(field, index, time);
        if (fighter.position.y != height) // Only a link has changed it so far.
            m_hoverHeights[index] = hoverHeightOf(field.level, fighter);
        if (m_restingAt[index] == fighter.position && fighter.riseSpeed == 0 && !levelChanged)
            continue;
        stopAtCeiling(field.level, fighter, seconds);
        const double floor = std::max(floorUnder(field.level, *fighter.character, fighter.position).value_or(-infinity),
                                      m_hoverHeights[index].value_or(-infinity));
        fall(fighter, fighter.linkEnd ? fighter.position.y : floor, wasStanding, field.scene.gravity, seconds);
        field.crowd.follow(index, fighter.position);
        m_restingAt[index] = fighter.airborne ? std::nullopt : std::optional{fighter.position};
    }
    field.crowd.gather(field.fighters);
}

} // namespace sightline
