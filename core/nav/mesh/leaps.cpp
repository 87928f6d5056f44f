#include "core/nav/mesh/leaps.h"

namespace sightline {

LeapSet::LeapSet(const NavSource& source, const PolygonMesh& mesh, const Earlier* earlier, const JobContext& job) {
    const Agent& agent = source.agent;
    if (agent.gravity <= 0 || agent.speed <= 0 || (!agent.jumps && agent.maxDrop <= agent.stepHeight))
        return;
    for (PolygonMesh::Index polygon = 0; polygon < mesh.polygons().size(); ++polygon)
        if (!mesh.isKeptOutOf(polygon))
            addProbes(source, mesh, polygon);
    std::ranges::sort(m_probes, {}, &LeapProbe::key);

    // Neighbours meet the same solids, so a batch of them shares one body and the facets that it has gathered.
    constexpr std::size_t batch = 64;
    const std::vector<LeapProbe*> pending = takeFrom(earlier, source, mesh.window());
    forEachInParallel((pending.size() + batch - 1) / batch, job, [&](std::size_t index) {
        CharacterController body{agent};
        for (std::size_t at = index * batch; at < std::min((index + 1) * batch, pending.size()); ++at)
            pending[at]->run(source, mesh.tiles(), body);
    });
}

void LeapSet::addProbes(const NavSource& source, const PolygonMesh& mesh, PolygonMesh::Index polygon) {
    using enum LeapProbe::Edge;
    constexpr double inset = 0.25;
    constexpr double fanStep = 0.4; // In radians.
    const double spacing = 4 * std::max(source.agent.radius, 0.25) / source.cellSize;
    const auto isEdge = [&](const PolygonMesh::Side& side) { return !mesh.isPortal(side) && !mesh.isOnWindow(side); };
    const auto outwardOf = [](const PolygonMesh::Side& side) {
        return glm::normalize(Vec2{side.to.y - side.from.y, side.from.x - side.to.x});
    };
    const auto add = [&](Vec2 point, Vec2 outward, LeapProbe::Edge edge) {
        m_probes.push_back({point, mesh.heightAt({point, polygon}), outward, edge});
    };
    const std::span<const PolygonMesh::Side> sides = mesh.sidesOf(polygon);
    for (std::size_t index = 0; index < sides.size(); ++index) {
        const PolygonMesh::Side& side = sides[index];
        const PolygonMesh::Side& next = sides[(index + 1) % sides.size()];
        if (!isEdge(side))
            continue;
        const Vec2 outward = outwardOf(side);
        const double length = glm::distance(side.from, side.to);
        const double count = length < 2 ? 0 : std::max(std::round(length / spacing), 1.0);
        for (int probe = 0; probe < count; ++probe)
            add(glm::mix(side.from, side.to, (probe + 0.5) / count) - outward * inset, outward,
                length < spacing ? Short : Long);

        // Only from a corner can a jump reach a floor that lies diagonally across a gap.
        const double turn = std::atan2(turnOf(outward, outwardOf(next)), glm::dot(outward, outwardOf(next)));
        const double fan = source.agent.jumps && isEdge(next) ? std::round(turn / fanStep) : 0;
        for (int probe = 1; probe < fan; ++probe) {
            const double angle = turn * probe / fan;
            const Vec2 direction = outward * std::cos(angle) + Vec2{-outward.y, outward.x} * std::sin(angle);
            add(side.to - direction * inset, direction, Corner);
        }
    }
}

std::vector<LeapProbe*> LeapSet::takeFrom(const Earlier* earlier, const NavSource& source, const NavWindow& window) {
    const Bvh changed{earlier ? earlier->changes : std::span<const Bounds>{}};
    const auto stillHolds = [&](const LeapProbe& old) {
        const NavWindow seen{source.inCells(old.seen.low), source.inCells(old.seen.high)};
        bool holds = earlier->window == window || (earlier->window.contains(seen) && window.contains(seen));
        changed.within(old.seen, [&](std::size_t change) { holds = holds && !old.isNear(earlier->changes[change]); });
        return holds;
    };
    std::vector<LeapProbe*> pending;
    std::span<const LeapProbe> known = earlier ? earlier->leaps.m_probes : std::span<const LeapProbe>{};
    for (LeapProbe& probe : m_probes) {
        while (!known.empty() && known.front().key() < probe.key())
            known = known.subspan(1);
        if (!known.empty() && known.front().key() == probe.key() && stillHolds(known.front()))
            probe = known.front();
        else
            pending.push_back(&probe);
    }
    return pending;
}

} // namespace sightline
