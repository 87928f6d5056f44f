#include "core/nav/mesh/flat_floor.h"

#include <utility>

namespace sightline {

namespace {

using Outline = std::vector<Vec2>;

/// Returns the part of a convex outline that lies to the left of a line.
Outline leftPartOf(const Outline& outline, Vec2 from, Vec2 to) {
    Outline part;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Vec2 corner = outline[index];
        const Vec2 next = outline[(index + 1) % outline.size()];
        const double here = turnOf(to - from, corner - from);
        const double there = turnOf(to - from, next - from);
        if (here >= 0)
            part.push_back(corner);
        if (here * there < 0)
            part.push_back(glm::mix(corner, next, here / (here - there)));
    }
    return part;
}

/// A crack that is this thin is the dust of arithmetic, and far too thin to fall into.
bool isSliver(const Outline& outline) {
    constexpr double thinnest = 1e-3;
    double area = 0;
    double perimeter = 0;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Vec2 next = outline[(index + 1) % outline.size()];
        area += turnOf(outline[index] - outline.front(), next - outline.front()) / 2;
        perimeter += glm::distance(outline[index], next);
    }
    return area <= thinnest * perimeter;
}

/// Gives up, with false, where there are so many facets that smaller rectangles will be quicker to settle.
bool areCovering(std::span<const Facet> facets, const Bounds& column) {
    constexpr std::size_t mostFacets = 256;
    if (facets.size() > mostFacets)
        return false;
    const Vec2 low = planOf(column.low);
    const Vec2 high = planOf(column.high);
    std::vector<Outline> bare{{low, {high.x, low.y}, high, {low.x, high.y}}};
    for (const Facet& facet : facets) {
        for (Outline& outline : std::exchange(bare, {})) {
            for (std::size_t corner = 0; corner < 3 && !outline.empty(); ++corner) {
                const Vec2 from = planOf(facet.corners()[corner]);
                const Vec2 to = planOf(facet.corners()[(corner + 1) % 3]);
                if (Outline outside = leftPartOf(outline, to, from); !isSliver(outside))
                    bare.push_back(std::move(outside));
                outline = leftPartOf(outline, from, to);
            }
        }
    }
    return bare.empty();
}

/// A few rays settle most of a level, which spares a look at every triangle.
bool isPlainlyUneven(const WorldState& level, const Bounds& column) {
    const double sky = level.world().bounds().high.y + 1;
    std::optional<double> first;
    for (const Vec2 share : {Vec2{0.5}, Vec2{0.1}, Vec2{0.9}, Vec2{0.1, 0.9}, Vec2{0.9, 0.1}}) {
        const auto hit =
            level.closestHit({atHeight(glm::mix(planOf(column.low), planOf(column.high), share), sky), -worldUp});
        const double depth = hit ? hit->distance() : -1;
        if (std::abs(first.value_or(depth) - depth) > heightTolerance)
            return true;
        first = depth;
    }
    return false;
}

} // namespace

Ground groundIn(const NavSource& source, const Bounds& column) {
    const std::vector<std::size_t> objects = source.level.near(column);
    if (objects.empty())
        return {};
    if (isPlainlyUneven(source.level, column))
        return {Ground::Kind::Uneven};

    std::vector<Facet> facets;
    for (const std::size_t object : objects)
        addFacets(facets, *source.level.solid(object), object, column, source.agent);
    std::erase_if(facets, [&](const Facet& facet) { return !facet.crosses(column); });
    if (std::ranges::none_of(facets, &Facet::isFloor))
        return {};

    const double top =
        std::ranges::max(facets, {}, [](const Facet& facet) { return facet.bounds().high.y; }).bounds().high.y;
    const auto isLowerStorey = [&](const Facet& facet) {
        return facet.isFloor() && facet.bounds().low.y <= top - source.agent.height + heightTolerance;
    };
    const auto isNear = [&](const Zone& zone) { return zone.box.bounds().overlaps(column); };
    if (std::ranges::any_of(facets, isLowerStorey) || std::ranges::any_of(source.zones, isNear))
        return {Ground::Kind::Uneven};
    std::erase_if(facets,
                  [&](const Facet& facet) { return !facet.isFloor() || facet.bounds().low.y < top - heightTolerance; });
    return {areCovering(facets, column) ? Ground::Kind::Flat : Ground::Kind::Uneven, top};
}

} // namespace sightline
