#include "core/combat/projectile/projectile_state.h"
#include "core/combat/sight.h"
#include "core/world/contact.h"

#include <ranges>

namespace sightline {
namespace {

/// Each ray starts this far back along the last, so that a face exactly between two is not lost.
constexpr double rayOverlap = 1e-6;
constexpr double shortestStep = 1e-4;
constexpr double longestSlide = 1.0 / 60;
/// A sliding projectile is on the ground while that is this near.
constexpr double groundReach = 3e-4;

} // namespace

ProjectileState::ProjectileState(const Launch& launch)
    : m_weapon(launch.weapon), m_motion{launch.from, launch.direction * projectile().speed.value_or(1)},
      m_time(launch.time), m_endTime(launch.time + projectile().longestFlight(launch.cook)),
      m_shooter(static_cast<std::uint32_t>(launch.shooter)), m_ignoredCornerSet(launch.ignoredCornerSet),
      m_power(projectile().penetration.value_or(infinity)) {}

void ProjectileState::fly(const SimulationState& sim, double until, Legs* legs, const Motion* step) {
    if (step && !legs && until < m_endTime && cruise(sim, *step, until))
        return;
    if (m_phase == Phase::Stuck && contact().met == Met::Object && isBlownAway(sim.level) && projectile().speed)
        m_phase = Phase::Flying;
    if (m_phase == Phase::Flying && !projectile().speed)
        follow(sim, {m_motion.position + m_motion.velocity * (projectile().range + 1), m_motion.velocity}, m_time,
               legs);
    for (const double end = std::min(until, m_endTime); m_time < end && !m_mustMeet;) {
        if (m_phase == Phase::Flying)
            glide(sim, end, legs, step);
        else if (m_phase == Phase::Sliding)
            slide(sim, end, legs);
        else
            m_time = end;
    }
    if (!m_mustMeet && m_time >= m_endTime) {
        m_ahead = Contact{.met = Met::Expiry};
        m_mustMeet = true;
    }
}

void ProjectileState::glide(const SimulationState& sim, double end, Legs* legs, const Motion* step) {
    if (step && follow(sim, *step, end, legs))
        return;
    const double start = m_time;
    const int rays = raysPerTick(sim.scene);
    for (int ray = 1; ray <= rays && !m_mustMeet; ++ray) {
        const double rayEnd = ray == rays ? end : start + (end - start) * ray / rays;
        if (projectile().homing)
            home(sim, rayEnd - m_time);
        for (double to = rayEnd; m_time < rayEnd && !m_mustMeet;)
            to = follow(sim, flown(m_motion, projectile(), sim.scene, to - m_time), to, legs) ? rayEnd
                                                                                              : (m_time + to) / 2;
    }
}

void ProjectileState::slide(const SimulationState& sim, double end, Legs* legs) {
    const Vec3 pull = pullOn(projectile(), sim.scene);
    const auto ground = firstObjectOn(sim.level, {m_motion.position, glm::normalize(pull), 100 * groundReach});
    const Vec3 normal = ground ? ground->passage.normal : Vec3{0};
    const double leaving = glm::dot(m_motion.velocity, normal);
    if (!ground || ground->distance() * std::abs(normal.y) > groundReach || leaving > groundReach) {
        m_phase = Phase::Flying;
        return;
    }
    const double pressure = -glm::dot(pull, normal);
    const Vec3 downhill = pull + normal * pressure;
    const double braking = sim.level.materialOf(ground->object).friction * pressure;
    const Vec3 velocity = m_motion.velocity - normal * leaving;
    const double seconds = std::min(end - m_time, longestSlide);
    const double nextTime = seconds < longestSlide ? end : m_time + seconds;
    const Vec3 unbraked = velocity + downhill * seconds;
    if (const double speed = glm::length(unbraked); speed > braking * seconds) {
        const Vec3 next = unbraked * (1 - braking * seconds / speed);
        follow(sim, {m_motion.position + (velocity + next) * (seconds / 2), next}, nextTime, legs);
    } else if (const double last = glm::length(velocity); last > 0) {
        follow(sim, {m_motion.position + velocity * (std::min(seconds, last / braking) / 2), Vec3{0}}, nextTime, legs);
    } else {
        m_time = end;
    }
}

void ProjectileState::home(const SimulationState& sim, double seconds) {
    std::optional<Ray> nearest;
    for (const std::size_t index : sim.byName) {
        const ActorState& actor = sim.actors[index];
        const Ray sight = Ray::between(m_motion.position, actor.middle());
        if (actor.isAlive() && sim.actors[m_shooter].isEnemyOf(actor) && (!nearest || sight.length < nearest->length) &&
            degreesBetween(m_motion.velocity, sight.direction) <= projectile().homing->cone &&
            isInSight(sim, sight, m_time))
            nearest = sight;
    }
    if (nearest)
        m_motion.velocity = steered(m_motion.velocity, nearest->direction, projectile().homing->turnRate * seconds);
}

bool ProjectileState::follow(const SimulationState& sim, const Motion& next, double nextTime, Legs* legs) {
    const Vec3 from = m_motion.position;
    const double length = glm::distance(from, next.position);
    if (length < 1e-12) {
        m_motion.velocity = next.velocity;
        m_time = nextTime;
        return true;
    }
    const double left = projectile().range - m_distance;
    const Vec3 direction = (next.position - from) / length;
    auto [reach, found] = firstOn(sim, {from, direction, std::min(length, left)}, objectsAhead(sim, length, nextTime));
    const double share = std::max(reach / length, 0.0);
    const Vec3 velocity = glm::mix(m_motion.velocity, next.velocity, share);
    if (found.met == Met::Object && !found.isFromInside && m_phase == Phase::Flying &&
        glm::dot(velocity, found.normal) > 0 && nextTime - m_time > shortestStep)
        return false;
    if (found.met == Met::Nothing && length >= left)
        found.met = Met::Expiry;

    m_mustMeet = found.met != Met::Nothing;
    if (m_mustMeet)
        m_ahead = found;
    m_motion = {from + direction * reach, velocity};
    m_time = m_mustMeet ? std::lerp(m_time, nextTime, share) : nextTime;
    m_distance += reach;
    m_hasRunUp = m_hasRunUp || reach > 2 * rayOverlap;
    if (legs)
        legs->push_back({m_time, found.met, found.index, from, m_motion.position, m_multiplier});
    return true;
}

bool ProjectileState::cruise(const SimulationState& sim, const Motion& next, double nextTime) {
    const Vec3 from = m_motion.position;
    const double length = glm::distance(from, next.position);
    const LookAhead* ahead = std::get_if<LookAhead>(&m_ahead);
    const Bounds swept =
        Bounds{glm::min(from, next.position), glm::max(from, next.position)}.grown(projectile().radius + rayOverlap);
    if (!ahead || !ahead->isClearFor(m_distance, m_distance + length, nextTime) || length <= 2 * rayOverlap ||
        length >= projectile().range - m_distance || sim.actorIndex.bounds().overlaps(swept) || sim.netcode ||
        !sim.level.world().bodies().empty())
        return false;
    // It is worked out as `follow` would, to the last digit.
    m_motion = {from + (next.position - from) / length * length, next.velocity};
    m_time = nextTime;
    m_distance += length;
    m_hasRunUp = true;
    return true;
}

std::optional<LookAhead::Objects> ProjectileState::objectsAhead(const SimulationState& sim, double length,
                                                                double nextTime) {
    const Projectile& flying = projectile();
    const LookAhead* ahead = std::get_if<LookAhead>(&m_ahead);
    if (m_phase != Phase::Flying || !flying.speed || flying.homing || flying.acceleration > 0 || !sim.isAirStill ||
        sim.scene.integrator == Integrator::Euler)
        return std::nullopt;
    if (!ahead || !ahead->holdsFor(m_distance + length, nextTime))
        ahead = &m_ahead.emplace<LookAhead>(sim.level.world(), m_motion, pullOn(flying, sim.scene).y, flying.radius,
                                            std::max(length, glm::length(m_motion.velocity) / sim.scene.tickRate),
                                            m_distance, m_time);
    return ahead->holdsFor(m_distance + length, nextTime)
               ? std::optional{ahead->objectsBetween(m_distance, m_distance + length)}
               : std::nullopt;
}

ProjectileState::Sighting ProjectileState::firstOn(const SimulationState& sim, Ray ray,
                                                   const std::optional<LookAhead::Objects>& ahead) const {
    Sighting first{ray.length};
    const double overlap = m_hasRunUp ? rayOverlap : 0;
    ray = {ray.at(-overlap), ray.direction, ray.length + overlap};
    const auto take = [&](Met met, std::size_t index, std::size_t part, const RayInterval& passage) {
        ray.length = std::max(passage.enter, 0.0);
        first = {ray.length - overlap,
                 {passage.normal, passage.exit - ray.length, static_cast<std::uint32_t>(index),
                  static_cast<std::uint32_t>(part) & 0x3FFFFFU, met, passage.isSheet, passage.enter < -tolerance}};
    };
    if (const auto hit = firstObjectOn(sim.level, ray, ahead))
        take(Met::Object, hit->object, 0, hit->passage);
    const double rewind = sim.netcode ? sim.netcode->rewindFor(sim.actors[m_shooter]) : 0;
    const auto test = [&](std::size_t index) {
        const ActorState& actor = sim.actors[index];
        const auto hit =
            actor.isAlive() && (index != m_shooter || m_bounces > 0)
                ? actor.hitBy(ray, sim.placementOf(index, m_time, index == m_shooter ? 0 : rewind), projectile().radius)
                : std::nullopt;
        const auto isFirst = [&](double distance) {
            return first.contact.met == Met::Nothing || distance < ray.length ||
                   (distance == ray.length && first.contact.met == Met::Actor &&
                    actor.rank < sim.actors[first.contact.index].rank);
        };
        const auto isThis = [index](const Passed& each) { return each.isActor() && each.index == index; };
        if (hit && isFirst(std::max(hit->passage.enter, 0.0)) && std::ranges::none_of(m_passed, isThis))
            take(Met::Actor, index, hit->part, hit->passage);
    };
    const Vec3 end = ray.at(ray.length);
    if (rewind > 0) // The actor index knows only the present.
        std::ranges::for_each(std::views::iota(std::size_t{0}, sim.actors.size()), test);
    else if (sim.actorIndex.bounds().overlaps(
                 Bounds{glm::min(ray.origin, end), glm::max(ray.origin, end)}.grown(projectile().radius)))
        sim.actorIndex.along(ray, projectile().radius, test);
    return first;
}

std::optional<ObjectHit> ProjectileState::firstObjectOn(const WorldState& level, const Ray& ray,
                                                        const std::optional<LookAhead::Objects>& ahead) const {
    const auto counts = [this, &level](const ObjectHit& hit) {
        const auto isThis = [&](const Passed& each) {
            return !each.isActor() && each.index == hit.object &&
                   (hit.passage.enter <= 2 * rayOverlap || m_distance + hit.passage.enter <= each.until);
        };
        return level.materialOf(hit.object).blocksShots && std::ranges::none_of(m_passed, isThis);
    };
    return ahead ? level.closestHitAmong({ahead->data(), ahead->size()}, ray, counts, projectile().radius)
                 : level.closestHit(ray, counts, projectile().radius);
}

bool ProjectileState::isBlownAway(const WorldState& level) const {
    const Solid* solid = level.solid(contact().index);
    const double reach = projectile().radius + contactDepth;
    return !solid || (level.revision() > 0 && solid->nearestSurface(m_motion.position, reach).distance > reach);
}

} // namespace sightline
