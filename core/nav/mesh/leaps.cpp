#include "core/nav/mesh/leaps.h"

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

std::optional<Leap> tryLeap(const NavSource& source, const TileSet& tiles, CharacterController& body, Travel travel,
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

/// Looks out from one point, straight ahead and for a body that jumps to either side as well.
class LeapSet::Prober {
public:
    Prober(const NavSource& source, const TileSet& tiles, CharacterController& body, Probe& probe)
        : m_source(source), m_agent(source.agent), m_tiles(tiles), m_probe(probe), m_body(body),
          m_point(probe.key[0], probe.key[1]), m_from(source.inMetres(m_point, probe.key[4])) {}

    void run() {
        const Vec2 outward{m_probe.key[2], m_probe.key[3]};
        m_probe.seen = {m_from, m_from};
        const bool isOpenAhead = look(outward, false);
        for (const double side : {-1.0, 1.0})
            if (constexpr double slant = 0.8; isOpenAhead && m_agent.jumps)
                look(glm::normalize(outward + Vec2{-outward.y, outward.x} * (side * slant)), true);
        const double influence = 2 * m_agent.radius + (clearOfLedge + 2) * m_source.cellSize;
        m_probe.seen = m_probe.seen.grown(influence);
        m_probe.seen.low.y = m_from.y - deepestFall(m_agent) - m_agent.height;
        m_probe.seen.high.y = m_from.y + highestRise() + 2 * m_agent.height;
    }

private:
    [[nodiscard]] double highestRise() const { return m_agent.jumps ? m_agent.jumpHeight() : 0; }

    /// Returns how far the body can get before it comes down to a height, in cells. It is NaN if it cannot rise to it.
    [[nodiscard]] double rangeTo(Travel travel, double rise) const {
        const double seconds = m_agent.airTime(travel == Travel::Jump ? m_agent.jumpSpeed : 0, rise);
        return seconds / m_source.secondsPerCell() + (travel == Travel::Jump ? 1 : 2) * clearOfLedge;
    }

    /// Tries for each floor where it first comes into view along a line. Returns false if a wall is just ahead.
    bool look(Vec2 direction, bool isSlanted) {
        const double deepest = std::min(deepestFall(m_agent), m_from.y - m_source.level.world().bounds().low.y);
        const double range = rangeTo(m_agent.jumps ? Travel::Jump : Travel::Drop, -std::max(deepest, 0.0));
        Ray sight{m_from + worldUp * (std::max(highestRise(), m_agent.stepHeight) + 0.01), atHeight(direction, 0),
                  std::min(range * m_source.cellSize, longestLeap) + m_agent.radius};
        // Under a low ceiling a jump cannot get that high, and the body's own head is the limit.
        sight.origin.y = std::min(sight.origin.y, m_from.y + m_agent.height - 0.01);
        const auto wall = m_source.level.closestHit(sight);
        const double reach = wall ? wall->distance() : sight.length;
        m_probe.seen.include({sight.at(reach), sight.at(reach)});
        const bool canJumpHigher = m_agent.jumps && highestRise() > m_agent.height - 0.02;
        const double cells = (reach - m_agent.radius) / m_source.cellSize + (canJumpHigher ? 2 * clearOfLedge : 1);

        std::vector<double> before;
        std::vector<double> now;
        for (int along = 2; along <= cells; along += along < 4 * clearOfLedge ? 1 : 2) {
            m_tiles.forEachFloor(m_point + direction * (1.0 * along), [&](double height, const NavArea& area) {
                const auto isAt = [&](double other) {
                    return std::abs(other - height) <= m_agent.stepHeight + heightTolerance;
                };
                // A jagged edge may lead straight back onto its own floor, and a lower one may lie under the ledge.
                const bool isTooNear = along < clearOfLedge && height < m_from.y + m_agent.stepHeight;
                if (area.kind == NavArea::Kind::Hazard || (isTooNear && (along + 1 < clearOfLedge || !isAt(m_from.y))))
                    return;
                now.push_back(height);
                if (!isTooNear && std::ranges::none_of(before, isAt))
                    tryFor(direction, along, height, isSlanted);
            });
            before = std::exchange(now, {});
        }
        return cells >= 2 * clearOfLedge;
    }

    [[nodiscard]] double slack() const { return m_agent.stepHeight + 2 * m_source.cellSize; }

    void tryFor(Vec2 direction, int along, double height, bool isSlanted) {
        const double rise = height - m_from.y;
        if (-rise > deepestFall(m_agent))
            return;
        const bool goesOn = m_tiles.areaAt(m_point + direction * (along + 1.0), height, m_agent.stepHeight).has_value();
        const Vec3 aim = m_source.inMetres(m_point + direction * (along + (goesOn ? 1.0 : 0.0)), height);
        const bool canDrop = -rise > m_agent.stepHeight && along <= rangeTo(Travel::Drop, rise);
        // A slanted look is only for the gaps that a straight one misses.
        if (isSlanted && along < 3 * clearOfLedge)
            return;
        if (canDrop && keep(Travel::Drop, m_from, aim))
            return;
        if (!m_agent.jumps || !(along <= rangeTo(Travel::Jump, rise)))
            return;
        if (const Vec3 runUp = runUpFor(direction, along, rise); runUp == m_from || !keep(Travel::Jump, runUp, aim))
            keep(Travel::Jump, m_from, aim);
    }

    /// Returns a takeoff from which the body gets to a ledge's height just as it gets to the ledge.
    [[nodiscard]] Vec3 runUpFor(Vec2 direction, int along, double rise) {
        if (rise <= 0)
            return m_from;
        const double seconds = 2 * m_agent.jumpSpeed / m_agent.gravity - m_agent.airTime(m_agent.jumpSpeed, rise);
        const double wanted = seconds / m_source.secondsPerCell() - (along - clearOfLedge);
        Vec3 takeoff = m_from;
        for (int back = 1; back <= wanted; ++back) {
            const Vec2 point = m_point - direction * (1.0 * back);
            const auto area = m_tiles.areaAt(point, m_from.y, m_agent.stepHeight / 4);
            const Vec3 next = m_source.inMetres(point, m_from.y);
            m_probe.seen.include({next, next});
            if (!area || area->kind != NavArea::Kind::Open)
                break;
            takeoff = next;
        }
        return takeoff;
    }

    bool keep(Travel travel, Vec3 from, Vec3 aim) {
        const auto leap = tryLeap(m_source, m_tiles, m_body, travel, from, aim);
        const bool isAtAim = leap && std::abs(leap->leg.to.y - aim.y) <= slack() &&
                             glm::distance(m_source.inCells(leap->leg.to), m_source.inCells(aim)) <= clearOfLedge;
        // A trigger that can be walked into needs no leap.
        if (leap && leap->endsInTrigger ? leap->leg.seconds * m_agent.speed < 4 * m_agent.radius : !isAtAim)
            return leap && leap->endsInTrigger;
        m_probe.leaps.push_back(*leap);
        return true;
    }

    const NavSource& m_source;
    const Agent& m_agent;
    const TileSet& m_tiles;
    Probe& m_probe;
    CharacterController& m_body;
    Vec2 m_point;
    Vec3 m_from;
};

LeapSet::LeapSet(const NavSource& source, const PolygonMesh& mesh, const Earlier* earlier, const Effort& effort) {
    const Agent& agent = source.agent;
    if (agent.gravity <= 0 || agent.speed <= 0 || (!agent.jumps && agent.maxDrop <= agent.stepHeight))
        return;
    const double spacing = 4 * std::max(agent.radius, 0.25) / source.cellSize;
    for (PolygonMesh::Index polygon = 0; polygon < mesh.polygons().size(); ++polygon) {
        for (const PolygonMesh::Side& side : mesh.sidesOf(polygon)) {
            const double length = glm::distance(side.from, side.to);
            if (mesh.isKeptOutOf(polygon) || mesh.isPortal(side) || mesh.isOnWindow(side) || length < 2)
                continue;
            const Vec2 outward = Vec2{side.to.y - side.from.y, side.from.x - side.to.x} / length;
            const double count = std::max(std::round(length / spacing), 1.0);
            for (int index = 0; index < count; ++index) {
                const Vec2 point = glm::mix(side.from, side.to, (index + 0.5) / count) - outward * 0.25;
                m_probes.push_back({{point.x, point.y, outward.x, outward.y, mesh.heightAt({point, polygon})}});
            }
        }
    }
    std::ranges::sort(m_probes, {}, &Probe::key);

    const BoxTree changed{earlier ? earlier->changes : std::span<const Bounds>{}};
    const auto stillHolds = [&](const Probe& old) {
        const NavWindow seen{source.inCells(old.seen.low), source.inCells(old.seen.high)};
        bool holds =
            earlier->window == mesh.window() || (earlier->window.contains(seen) && mesh.window().contains(seen));
        changed.within(old.seen, [&](std::size_t /*change*/) { holds = false; });
        return holds;
    };
    std::vector<Probe*> pending;
    std::span<const Probe> known = earlier ? earlier->leaps.m_probes : std::span<const Probe>{};
    for (Probe& probe : m_probes) {
        while (!known.empty() && known.front().key < probe.key)
            known = known.subspan(1);
        if (!known.empty() && known.front().key == probe.key && stillHolds(known.front()))
            probe = known.front();
        else
            pending.push_back(&probe);
    }
    constexpr std::size_t batch = 64;
    forEachInParallel((pending.size() + batch - 1) / batch, effort, [&](std::size_t index) {
        CharacterController body{agent};
        for (std::size_t at = index * batch; at < std::min((index + 1) * batch, pending.size()); ++at)
            Prober{source, mesh.tiles(), body, *pending[at]}.run();
    });
}

} // namespace sightline
