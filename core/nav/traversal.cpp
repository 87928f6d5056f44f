#include "core/nav/traversal.h"

namespace sightline {

LeapRun::LeapRun(const WorldState& level, CharacterController& body, TravelMode travel, Vec3 from, Vec3 aim)
    : m_level(level), m_body(body), m_aim(planOf(aim)),
      m_interval(std::min(body.agent().longestStride() / body.agent().speed, 0.04)) {
    body.placeOnFloor(level, from);
    if (travel == TravelMode::Jump)
        body.setRiseSpeed(body.agent().jumpSpeed);
}

bool LeapRun::advance() {
    const Vec2 before = planOf(m_body.base());
    const double left = glm::distance(before, m_aim);
    const double stride = std::min(left, m_body.agent().speed * m_interval);
    double gained = 0;
    if (left > tolerance) {
        m_body.stride(m_level, (m_aim - before) * (stride / left));
        gained = left - glm::distance(planOf(m_body.base()), m_aim);
    }
    m_hoverTime += m_interval - stride / m_body.agent().speed;
    const bool wasAirborne = m_body.isAirborne();
    m_hasFlown = m_hasFlown || wasAirborne;
    m_body.fall(m_level, m_interval);
    ++m_steps;
    return wasAirborne || gained > stride / 4 + tolerance;
}

std::vector<TimedPoint> pathOf(const PathLeg& leg, const WorldState& level, const Agent& agent) {
    std::vector<TimedPoint> path{{0, leg.from}};
    if (leg.travel == TravelMode::Drop || leg.travel == TravelMode::Jump) {
        CharacterController body{agent};
        LeapRun run{level, body, leg.travel, leg.from, leg.aim};
        path.front().position = body.feet();
        for (bool goesOn = true; goesOn && run.time() < leg.seconds - tolerance;) {
            goesOn = run.advance();
            path.push_back({run.time(), body.feet()});
        }
        return path;
    }
    constexpr int arcPieces = 32;
    for (int piece = 1; piece < arcPieces && leg.travel == TravelMode::Pad; ++piece) {
        const double share = static_cast<double>(piece) / arcPieces;
        const double lift = agent.gravity * leg.seconds * leg.seconds * share * (1 - share) / 2;
        path.push_back({leg.seconds * share, glm::mix(leg.from, leg.to, share) + worldUp * lift});
    }
    if (leg.travel == TravelMode::Teleporter)
        path.push_back({leg.seconds, leg.from});
    path.push_back({leg.seconds, leg.to});
    return path;
}

Vec3 positionAt(std::span<const TimedPoint> path, double time) {
    const auto next = std::ranges::upper_bound(path, time, {}, &TimedPoint::time);
    if (next == path.end() || next == path.begin())
        return next == path.end() ? path.back().position : path.front().position;
    const TimedPoint& last = *std::prev(next);
    return glm::mix(last.position, next->position, (time - last.time) / (next->time - last.time));
}

PathLeg legByLink(const Named<Link>& links, std::size_t link, Vec3 from, Vec3 to, double speed) {
    const Link& taken = links[link].value;
    return {travelBy(taken.kind), from, to, taken.secondsAt(speed), {}, link};
}

} // namespace sightline
