#include "core/analysis/replay/miss.h"

#include "core/analysis/replay/flight_path.h"
#include "core/combat/hitboxes.h"
#include "core/combat/projectile/arc.h"
#include "core/model/attachments.h"

#include <boost/math/tools/minima.hpp>

namespace sightline {
namespace {

/// A point of a line, the nearest point of a hitbox, and the way between.
struct Approach {
    double distance = infinity;
    Vec3 onLine{0};
    Vec3 onBody{0};
    std::size_t part = 0;
};

Approach approachOf(const Ray& line, const Hitboxes& body) {
    Approach best;
    for (std::size_t part = 0; part < body.solids().size(); ++part) {
        const std::optional<Solid>& solid = body.solids()[part];
        if (!solid)
            continue;
        // A hitbox is convex, so the distance from it has one dip along a line, within its own size of its middle.
        const double middle = glm::dot(solid->box().center - line.origin, line.direction);
        const double size = glm::length(solid->box().half);
        const double from = std::clamp(middle - size, 0.0, line.length);
        const auto distanceAt = [&](double along) { return solid->nearestSurface(line.at(from + along)).distance; };
        const auto [along, distance] = boost::math::tools::brent_find_minima(
            distanceAt, 0.0, std::clamp(middle + size, 0.0, line.length) - from, 24);
        if (distance < best.distance)
            best = {distance, line.at(from + along), solid->nearestSurface(line.at(from + along)).point, part};
    }
    return best;
}

class MissFinder {
public:
    MissFinder(const SceneRun& run, const Event& event)
        : m_run(run), m_event(event), m_shot(*event.as<ShotEvent>()),
          m_projectile(fittedWeapon(run.document, run.nameOf(m_shot.weapon))->projectile) {
        if (const auto& network = run.scene().network)
            std::tie(m_ageOfView, m_rewind) =
                std::pair{network->ageOfView(m_shot.delay), network->rewindFor(m_shot.delay)};
    }

    std::optional<Miss> find() {
        const FlightPath path = FlightPath::of(m_run, m_event);
        if (hasHit(path))
            return std::nullopt;
        for (const ActorStatus& start : m_run.recording.info().actors)
            if (isEnemy(start))
                for (const FlightPath::Segment& segment : path.segments)
                    consider(start, segment);
        if (!m_segment || m_nearestJustDead < m_miss.by)
            return std::nullopt;
        const FlightPath::Segment& last = path.segments.back();
        const bool isInTheAir = last.time >= m_run.recording.info().duration - tolerance && m_projectile.speed &&
                                last.ray.hit == NameId::None;
        if (isInTheAir && (m_segment->time > m_run.recording.info().duration + tolerance ||
                           glm::distance(m_miss.passing, last.ray.end()) < 1e-3))
            return std::nullopt;
        const auto stopsOrTurns = [&](const Event* impact) {
            const ImpactEvent& met = *impact->as<ImpactEvent>();
            return (!met.goesOn() || met.outcome == ImpactOutcome::Bounce) && met.distance <= m_flown + 1e-3;
        };
        if (const auto impact = std::ranges::find_if(path.impacts, stopsOrTurns); impact != path.impacts.end())
            m_miss.obstacle = *impact;
        shareOut();
        return m_miss;
    }

private:
    [[nodiscard]] bool hasHit(const FlightPath& path) const {
        const Recording& recording = m_run.recording;
        const auto isOnActor = [&](const Event* impact) {
            return recording.statusAt(impact->as<ImpactEvent>()->target, 0).has_value();
        };
        const auto isOwn = [&](EventId damage) {
            return recording[damage].time >= m_event.time && recording.origin<ShotEvent>(recording[damage]) == &m_event;
        };
        return std::ranges::any_of(path.impacts, isOnActor) ||
               (!m_projectile.explosive.empty() && std::ranges::any_of(recording.all<DamageEvent>(), isOwn));
    }

    [[nodiscard]] bool isEnemy(const ActorStatus& start) const {
        const std::string& team = m_run.actor(m_shot.actor).team;
        return start.name != m_shot.actor && (team.empty() || team != m_run.actor(start.name).team);
    }

    /// Returns an actor as shots meet it at a time: at the end of that tick, or so many seconds before.
    [[nodiscard]] ActorStatus statusAt(NameId actor, double time, double age) const {
        const double tickRate = m_run.recording.info().tickRate;
        ActorStatus status = *m_run.recording.statusAt(actor, std::max(time - age, 0.0));
        const Pose pose = m_run.recording.poseAt(actor, age > 0 ? std::max(time - age, 0.0)
                                                                : std::ceil(time * tickRate - 1e-6) / tickRate);
        std::tie(status.position, status.look) = std::tie(pose.position, pose.look);
        return status;
    }

    [[nodiscard]] Hitboxes hitboxesOf(const ActorStatus& status) const {
        return Hitboxes{m_run.character(status.name).inPosture(status.posture)}.placed(status.position, status.look.x);
    }

    void consider(const ActorStatus& start, const FlightPath::Segment& segment) {
        const Ray line = Ray::between(segment.ray.from, segment.ray.end());
        const double flownBefore = segment.flown - line.length;
        const ActorStatus status = statusAt(start.name, segment.time, m_rewind);
        const Character& character = m_run.character(start.name);
        const Vec3 foot =
            line.at(std::clamp(glm::dot(status.position - line.origin, line.direction), 0.0, line.length));
        // The rest of a spray that has killed its target is no miss of someone else.
        constexpr double longestSpray = 3;
        if (const Event* death =
                status.isAlive() ? nullptr : m_run.recording.latest<DeathEvent>(start.name, segment.time);
            death && segment.time - death->time < longestSpray)
            m_nearestJustDead = std::min(m_nearestJustDead, glm::length(level(foot - status.position)));
        if (!status.isAlive() ||
            (m_segment && glm::distance(foot, status.position) > m_miss.by + 2 * (character.height + character.radius)))
            return;
        const Hitboxes body = hitboxesOf(status);
        const Approach approach = approachOf(line, body);
        const double by = std::max(approach.distance - m_projectile.radius, 0.0);
        if (approach.distance == infinity || (m_segment && by >= m_miss.by))
            return;
        m_segment = segment;
        m_flown = flownBefore + glm::distance(line.origin, approach.onLine);
        m_miss = {status, {}, character.hitboxes()[approach.part].name, approach.onLine, approach.onBody, by};
        for (const std::optional<Solid>& solid : body.solids())
            if (solid)
                m_miss.hitboxes.push_back(*solid);
    }

    /// Flies the shot again with one cause after another, as far as the target, and with nothing in the way.
    void shareOut() {
        const NameId target = m_miss.target.name;
        const Vec2 heading = lookAlong(m_shot.direction);
        const double range = glm::dot(
            m_miss.target.position + worldUp * m_run.character(target).height / 2.0 - m_shot.from, m_shot.direction);
        const auto flownIn = [&](const Scene& air) {
            return Arc{m_projectile, air, m_shot.from, heading,
                       [&](const Arc::Point& last) { return last.flown >= range; }}
                .where(&Arc::Point::flown, range);
        };
        Scene calm = m_run.scene();
        calm.wind = Vec3{0};
        calm.weather = {};
        const auto real = range > 0 && !m_projectile.homing ? flownIn(m_run.scene()) : std::nullopt;
        const auto still = real ? flownIn(calm) : std::nullopt;
        if (!still)
            return;
        const double launch = m_event.time + m_shot.delay;
        const ActorStatus tested = statusAt(target, launch + real->time, m_rewind);
        const Hitboxes body = hitboxesOf(tested);
        const Vec3 along = unitOr(real->motion.velocity, m_shot.direction);
        const Approach approach =
            approachOf({real->motion.position - along * body.reach(), along, 2 * body.reach()}, body);
        if (approach.distance <= m_projectile.radius)
            return;
        const Vec3 away = glm::normalize(approach.onLine - approach.onBody);
        const Vec3 middle = body.solids()[approach.part]->box().center;
        const Vec3 seen = statusAt(target, m_event.time, m_ageOfView).position;
        const Vec3 atLaunch = statusAt(target, launch, m_rewind).position;
        const auto straight = [&](Vec2 look) { return m_shot.from + directionOf(look) * range; };
        const auto share = [&](Vec3 from, Vec3 to) { return glm::dot(to - from, away); };
        m_miss.shares = {.aim = share(middle + seen - tested.position, straight(m_shot.look - m_shot.recoil)),
                         .recoil = share(straight(m_shot.look - m_shot.recoil), straight(m_shot.look)),
                         .spread = share(straight(m_shot.look), straight(heading)),
                         .drop = share(straight(heading), still->motion.position),
                         .wind = share(still->motion.position, real->motion.position),
                         .movement = share(tested.position, atLaunch),
                         .latency = share(atLaunch, seen),
                         .girth = share(middle, approach.onBody) + m_projectile.radius};
    }

    const SceneRun& m_run;
    const Event& m_event;
    const ShotEvent& m_shot;
    Projectile m_projectile;
    double m_ageOfView = 0;
    double m_rewind = 0;
    Miss m_miss;
    std::optional<FlightPath::Segment> m_segment; ///< The one on which it came nearest.
    double m_flown = 0;                           ///< Up to there.
    double m_nearestJustDead = infinity;
};

} // namespace

std::optional<Miss> Miss::of(const SceneRun& run, const Event& shot) {
    return MissFinder{run, shot}.find();
}

} // namespace sightline
