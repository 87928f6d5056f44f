#include "core/sim/movement.h"

namespace sightline {
namespace {

constexpr double groundContact = 1e-6;

/// The height of the first surface below the highest point that the fighter could step up to.
std::optional<double> floorUnder(const Level& ground, const Fighter& fighter) {
    const Ray down{fighter.position + worldUp * (fighter.character->stepHeight + groundContact), -worldUp};
    const auto hit = ground.closestHit(down, [](const ObjectHit& each) { return each.passage.enter >= 0; });
    // Rounded, so that a floor at 0 leaves an actor at exactly 0.
    return hit ? std::optional{snapped(down.at(hit->passage.enter).y, tolerance)} : std::nullopt;
}

/// The body above step height is a stack of balls, each of which objects push away sideways.
void leaveObjects(const Level& ground, Fighter& fighter) {
    const Character& body = *fighter.character;
    const double top = body.height - body.radius;
    const double bottom = std::min(body.stepHeight + body.radius, top);
    const int gaps = std::clamp(static_cast<int>(std::ceil((top - bottom) / body.radius)), 1, 16);
    for (const std::size_t object : ground.near(fighter.capsule().bounds().grown(body.radius))) {
        for (int ball = 0; ball <= gaps; ++ball) {
            const double height = std::lerp(bottom, top, static_cast<double>(ball) / gaps);
            const SurfacePoint surface =
                ground.solid(object)->nearestSurface(fighter.position + worldUp * height, body.radius);
            if (surface.distance < body.radius)
                fighter.position += level(surface.normal) * (body.radius - surface.distance);
        }
    }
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
    if (fighter.stride != Vec2{0}) {
        const Vec3 heading = fighter.frame() * glm::normalize(Vec3{fighter.stride.x, 0, -fighter.stride.y});
        for (left *= glm::length(fighter.stride); left > tolerance; left -= longest)
            takeStride(field, fighter, heading, std::min(left, longest));
    }
    while (left > tolerance && !fighter.waypoints.empty()) {
        const Vec3 toward = level(fighter.waypoints.front() - fighter.position);
        const Vec3 heading = unitOr(toward, Vec3{0});
        const double stride = std::min({left, glm::length(toward), longest});
        left -= stride;

        // A waypoint that something stands on counts as reached from beside it.
        const bool pushed = !takeStride(field, fighter, heading, stride);
        const double reach = pushed ? 2 * fighter.character->radius + stride : tolerance;
        if (glm::length(toward) - stride > reach)
            continue;
        if (fighter.waypoints.size() == 1)
            field.walk(time, fighter, {});
        else
            fighter.waypoints.pop_front();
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
        m_hoverHeights.push_back(floorUnder(field.level, fighter) ? std::nullopt : std::optional{fighter.position.y});
}

void Movement::step(Battlefield& field, double time, double seconds) {
    const bool levelChanged = std::exchange(m_levelRevision, field.level.revision()) != field.level.revision();
    for (std::size_t index = 0; index < field.fighters.size(); ++index) {
        Fighter& fighter = field.fighters[index];
        const bool wasStanding = m_restingAt[index] == fighter.position;
        advance(field, fighter, time, seconds);
        tread(field, index, time);
        if (m_restingAt[index] == fighter.position && fighter.riseSpeed == 0 && !levelChanged)
            continue;
        stopAtCeiling(field.level, fighter, seconds);
        const double floor =
            std::max(floorUnder(field.level, fighter).value_or(-infinity), m_hoverHeights[index].value_or(-infinity));
        fall(fighter, floor, wasStanding, field.scene.gravity, seconds);
        field.crowd.follow(index, fighter.position);
        m_restingAt[index] = fighter.airborne ? std::nullopt : std::optional{fighter.position};
    }
    field.crowd.gather(field.fighters);
}

} // namespace sightline
