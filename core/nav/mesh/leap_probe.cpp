#include "core/nav/mesh/leap_probe.h"

#include "core/nav/mesh/heightfield.h"

#include <utility>

namespace sightline {

namespace {

/// In cells, the least way from the edge of the mesh at which a body is surely clear of the ledge there.
constexpr int clearOfLedge = Heightfield::ledgeMargin + 2;
/// In metres. It bounds the work for a body that is very quick, or may fall very far.
constexpr double longestLeap = 40;

double deepestFall(const Agent& agent) {
    return std::max(agent.maxDrop, agent.stepHeight) + heightTolerance;
}

} // namespace

std::optional<Leap> tryLeap(const NavSource& source, const TileSet& tiles, CharacterController& body, TravelMode travel,
                            Vec3 from, Vec3 aim) {
    constexpr double longestTime = 20;
    const Agent& agent = source.agent;
    Bounds swept = Bounds::of(std::array{from, aim}).grown(2 * agent.radius + source.cellSize);
    std::tie(swept.low.y, swept.high.y) = std::pair{-infinity, infinity};
    std::vector<const Zone*> zones;
    for (const Zone& zone : source.zones)
        if (zone.box.bounds().overlaps(swept))
            zones.push_back(&zone);

    LeapRun run{source.level, body, travel, from, aim};
    const double lowest = std::max(body.base().y - deepestFall(agent), source.level.world().bounds().low.y - 1);
    for (bool goesOn = true; goesOn && run.time() < longestTime;) {
        goesOn = run.advance();
        const Vec3 base = body.base();
        if (base.y < lowest)
            break;
        const auto zone = std::ranges::find_if(zones, [&](const Zone* each) {
            return each->holds(agent, base, each->kind == Zone::Kind::Hazard ? source.cellSize : 0);
        });
        if (zone != zones.end() && (*zone)->kind == Zone::Kind::Hazard)
            break;
        const auto area = run.hasLanded() ? tiles.areaAt(source.inCells(base), base.y, agent.stepHeight) : std::nullopt;
        if (zone != zones.end() || (area && !area->isKeptOutOf()))
            return Leap{{travel, from, base, run.time(), aim}, run.hoverTime(), zone != zones.end()};
    }
    return std::nullopt;
}

namespace {

class Prober {
public:
    Prober(const NavSource& source, const TileSet& tiles, CharacterController& body, LeapProbe& probe)
        : m_source(source), m_agent(source.agent), m_tiles(tiles), m_body(body), m_probe(probe),
          m_from(source.inMetres(probe.point, probe.height)) {}

    void run() {
        constexpr double slant = 0.8;
        const Vec2 outward = m_probe.outward;
        m_probe.seen = {m_from, m_from};
        if (look(outward, m_probe.edge == LeapProbe::Edge::Corner) && m_agent.jumps &&
            m_probe.edge != LeapProbe::Edge::Corner)
            for (const double side : {-slant, slant})
                look(glm::normalize(outward + Vec2{-outward.y, outward.x} * side), true);
        for (const auto& [from, to] : m_probe.lines)
            m_probe.seen.include(Bounds::of(std::array{atHeight(from, 0), atHeight(to, 0)}));
        m_probe.margin = 2 * m_agent.radius + (clearOfLedge + 2) * m_source.cellSize;
        m_probe.seen = m_probe.seen.grown(m_probe.margin);
        m_probe.seen.low.y = m_from.y - deepestFall(m_agent) - m_agent.height;
        m_probe.seen.high.y = m_from.y + 2 * (highestRise() + m_agent.height);
    }

private:
    [[nodiscard]] double highestRise() const { return m_agent.jumps ? m_agent.jumpHeight() : 0; }

    /// Returns whether the body may get some cells before it comes down to a height.
    [[nodiscard]] bool isInRange(TravelMode travel, double rise, int cells) const {
        return cells <= rangeTo(travel, rise);
    }

    /// It is NaN for a height that the body cannot rise to.
    [[nodiscard]] double rangeTo(TravelMode travel, double rise) const {
        const double seconds = m_agent.airTime(travel == TravelMode::Jump ? m_agent.jumpSpeed : 0, rise);
        return seconds / m_source.secondsPerCell() + (travel == TravelMode::Jump ? 1 : 2) * clearOfLedge;
    }

    /// Returns how many cells the body could get along a line before its range ends or a wall stops it.
    double cellsOpenToward(Vec2 direction) {
        const double deepest = std::clamp(m_from.y - m_source.level.world().bounds().low.y, 0.0, deepestFall(m_agent));
        const double range = rangeTo(m_agent.jumps ? TravelMode::Jump : TravelMode::Drop, -deepest);
        // Under a low ceiling a jump cannot rise in full, so the look is from no higher than the body's own head.
        const double eye = std::min(std::max(highestRise(), m_agent.stepHeight) + 0.01, m_agent.height - 0.01);
        const Ray sight{m_from + worldUp * eye, atHeight(direction, 0),
                        std::min(range * m_source.cellSize, longestLeap) + m_agent.radius};
        const auto wall = m_source.level.closestHit(sight);
        const double reach = wall ? wall->distance() : sight.length;
        m_probe.lines.push_back({planOf(m_from), planOf(sight.at(reach))});
        return (reach - m_agent.radius) / m_source.cellSize + (highestRise() > eye ? 2 * clearOfLedge : 1);
    }

    /// Tries for each floor where it first comes into view along a line. Returns false if a wall is just ahead.
    bool look(Vec2 direction, bool isOnlyForGaps) {
        const double cells = cellsOpenToward(direction);
        std::vector<double> before;
        std::vector<double> now;
        for (int along = 2; along <= cells; along += along < 4 * clearOfLedge ? 1 : 2) {
            m_tiles.forEachFloor(m_probe.point + direction * (1.0 * along), [&](double height, const NavArea& area) {
                const auto isAt = [&](double other) {
                    return std::abs(other - height) <= m_agent.stepHeight + heightTolerance;
                };
                // A jagged edge may lead straight back onto its own floor, and a lower one may lie under the ledge.
                const bool isTooNear = along < clearOfLedge && height < m_from.y + m_agent.stepHeight;
                if (area.kind == NavArea::Kind::Hazard || (isTooNear && (along + 1 < clearOfLedge || !isAt(m_from.y))))
                    return;
                now.push_back(height);
                if (!isTooNear && std::ranges::none_of(before, isAt) && (!isOnlyForGaps || along >= 3 * clearOfLedge))
                    tryFor(direction, along, height, area);
            });
            std::swap(before, now);
            now.clear();
        }
        return cells >= 2 * clearOfLedge;
    }

    void tryFor(Vec2 direction, int along, double height, const NavArea& area) {
        const double rise = height - m_from.y;
        const bool goesOn =
            m_tiles.areaAt(m_probe.point + direction * (along + 1.0), height, m_agent.stepHeight).has_value();
        const Vec3 aim = m_source.inMetres(m_probe.point + direction * (along + (goesOn ? 1.0 : 0.0)), height);
        const bool hasDropped = -rise > m_agent.stepHeight && isInRange(TravelMode::Drop, rise, along) &&
                                keep(TravelMode::Drop, m_from, aim);
        if (m_agent.jumps && !hasDropped)
            tryJump(m_from, aim, along);
        if (m_agent.jumps && m_probe.edge != LeapProbe::Edge::Long && area.kind == NavArea::Kind::Open &&
            (along >= 3 * clearOfLedge || -rise > m_agent.stepHeight))
            tryJump(aim, m_source.inMetres(m_probe.point - direction, m_from.y), along);
    }

    void tryJump(Vec3 from, Vec3 aim, int cells) {
        if (!isInRange(TravelMode::Jump, aim.y - from.y, cells))
            return;
        if (const Vec3 runUp = runUpFor(from, aim, cells); runUp == from || !keep(TravelMode::Jump, runUp, aim))
            keep(TravelMode::Jump, from, aim);
    }

    /// A run-up lies on the line of the look, and may go past either of its ends.
    void lengthenLine(Vec2 point) {
        auto& [from, to] = m_probe.lines.back();
        if (glm::dot(point - from, to - from) < 0)
            from = point;
        else if (glm::dot(point - to, to - from) >= 0)
            to = point;
    }

    /// Returns a takeoff from which the body gets to a ledge's height just as it gets to the ledge.
    Vec3 runUpFor(Vec3 from, Vec3 aim, int cells) {
        const double wanted =
            m_agent.riseTime(std::max(aim.y - from.y, 0.0)) / m_source.secondsPerCell() - (cells - clearOfLedge);
        const Vec3 back = unitOr(level(from - aim), Vec3{0}) * m_source.cellSize;
        Vec3 takeoff = from;
        for (int count = 1; count <= wanted; ++count) {
            lengthenLine(planOf(takeoff + back));
            const auto area = m_tiles.areaAt(m_source.inCells(takeoff + back), from.y, m_agent.stepHeight / 4);
            if (!area || area->kind != NavArea::Kind::Open)
                break;
            takeoff += back;
        }
        return takeoff;
    }

    /// Returns whether the leap gets there, or into a trigger.
    bool keep(TravelMode travel, Vec3 from, Vec3 aim) {
        const auto leap = from.y - aim.y > deepestFall(m_agent) ? std::nullopt
                                                                : tryLeap(m_source, m_tiles, m_body, travel, from, aim);
        if (!leap)
            return false;
        const bool isAtAim = std::abs(leap->leg.to.y - aim.y) <= m_agent.stepHeight + 2 * m_source.cellSize &&
                             glm::distance(m_source.inCells(leap->leg.to), m_source.inCells(aim)) <= clearOfLedge;
        // A trigger that can be walked into needs no leap.
        if (leap->endsInTrigger ? leap->leg.seconds * m_agent.speed >= 4 * m_agent.radius : isAtAim)
            m_probe.leaps.push_back(*leap);
        return leap->endsInTrigger || isAtAim;
    }

    const NavSource& m_source;
    const Agent& m_agent;
    const TileSet& m_tiles;
    CharacterController& m_body;
    LeapProbe& m_probe;
    Vec3 m_from;
};

} // namespace

bool LeapProbe::isNear(const Bounds& change) const {
    const Vec2 half = planOf(change.half()) + margin;
    return std::ranges::any_of(lines, [&](const std::array<Vec2, 2>& line) {
        const Vec2 along = (line[1] - line[0]) / 2.0;
        const Vec2 apart = planOf(change.center()) - (line[0] + along);
        return glm::all(glm::lessThanEqual(glm::abs(apart), half + glm::abs(along))) &&
               std::abs(turnOf(along, apart)) <= half.x * std::abs(along.y) + half.y * std::abs(along.x);
    });
}

void LeapProbe::run(const NavSource& source, const TileSet& tiles, CharacterController& body) {
    Prober{source, tiles, body, *this}.run();
}

} // namespace sightline
