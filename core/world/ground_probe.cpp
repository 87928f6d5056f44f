#include "core/world/ground_probe.h"

#include "core/world/contact.h"

#include <ranges>
#include <utility>

namespace sightline {

namespace {

/// A body that only touches a wall is not in it, so an exact fit is a fit.
constexpr double skinWidth = 1e-6;

std::optional<Vec3> surfaceWithRoomAbove(const WorldState& level, const Agent& agent, Vec3 point) {
    constexpr double sole = 0.01;
    const double top = level.world().bounds().high.y + 1;
    const Ray down{atHeight(planOf(point), top), -worldUp, top - point.y};
    const std::vector<ObjectHit> hits = level.allHits(down);
    for (const ObjectHit& hit : hits | std::views::reverse)
        if (const Vec3 surface = down.at(hit.passage.enter);
            !level.closestHit({surface + worldUp * sole, worldUp, agent.height - 2 * sole}) &&
            !solidAround(level, surface + worldUp * sole))
            return surface;
    return std::nullopt;
}

} // namespace

void GroundProbe::moveTo(const WorldState& level, Vec3 base) {
    if (!m_served.contains(base) || m_revision != level.revision())
        gather(level, base);
    else if (m_center == planOf(base))
        return;
    m_center = planOf(base);
    m_touches.clear();
    const double radius = m_agent.radius - skinWidth;
    for (const Facet* facet : m_facets) {
        const Bounds& box = facet->bounds();
        if (std::max({box.low.x - base.x, base.x - box.high.x, box.low.z - base.z, base.z - box.high.z}) > radius)
            continue;
        m_touches.push_back({facet, {box.low.y - skinWidth, box.high.y + skinWidth}});
    }
}

const HeightRange& GroundProbe::heightsOf(const Touch& touch) const {
    if (!touch.heights)
        touch.heights = touch.facet->heightsWithin(m_center, m_agent.radius - skinWidth);
    return *touch.heights;
}

void GroundProbe::gather(const WorldState& level, Vec3 base) {
    if (std::exchange(m_revision, level.revision()) != level.revision() || m_convexFacets.size() > m_mostSolidsKept)
        m_convexFacets.clear();
    m_served = Bounds::around(base, Vec3{0.5 + m_agent.radius});
    const double margin = 0.5 + m_agent.stepHeight + 2 * m_agent.radius;
    const Bounds wanted{m_served.low - Vec3{m_agent.radius, margin, m_agent.radius},
                        m_served.high + Vec3{m_agent.radius, margin + m_agent.height, m_agent.radius}};
    m_meshFacets.clear();
    m_facets.clear();
    for (const std::size_t object : level.near(wanted)) {
        const Solid& solid = *level.solid(object);
        if (solid.shape == Shape::Mesh) {
            addFacets(m_meshFacets, solid, object, wanted, m_agent);
            continue;
        }
        const auto [kept, isNew] = m_convexFacets.try_emplace(object);
        if (isNew)
            addFacets(kept->second, solid, object, solid.bounds().grown(1), m_agent);
        for (const Facet& facet : kept->second)
            if (facet.bounds().overlaps(wanted))
                m_facets.push_back(&facet);
    }
    for (const Facet& facet : m_meshFacets)
        m_facets.push_back(&facet);
}

double GroundProbe::highestFloor(double limit) const {
    double highest = -infinity;
    for (const Touch& touch : m_touches)
        if (touch.box.high > highest && touch.box.low <= limit + heightTolerance && touch.facet->isFloor())
            if (const double top = heightsOf(touch).high; top <= limit + heightTolerance)
                highest = std::max(highest, top);
    return highest;
}

double GroundProbe::floorUnderMiddle(double limit) const {
    return highestFloorWithin(skinWidth, limit);
}

bool GroundProbe::touches(const HeightRange& heights) const {
    return std::ranges::any_of(m_touches, [&](const Touch& touch) { return reachesInto(touch, heights); });
}

std::optional<GroundProbe::Contact> GroundProbe::deepestContact(const HeightRange& heights) const {
    std::optional<Contact> deepest;
    for (const Touch& touch : m_touches) {
        if (!reachesInto(touch, heights))
            continue;
        const Facet& facet = *touch.facet;
        const Vec2 away = m_center - facet.nearestWithin(m_center, heights);
        const double distance = glm::length(away);
        Vec2 push{0};
        if (distance > tolerance && distance < m_agent.radius)
            push = away * (m_agent.radius / distance - 1);
        else if (!facet.isFloor() && heightsOf(touch).low < heights.low)
            push = -facet.uphill() * (m_agent.radius / 2);
        if (!deepest || glm::length(push) > glm::length(deepest->push))
            deepest = {facet.object(), push};
    }
    return deepest;
}

std::optional<double> GroundProbe::stepFrom(double from) const {
    const double step = m_agent.stepHeight;
    const double base = highestFloor(from + step);
    if (base < from - step - heightTolerance || touches({from + step, std::max(from, base) + m_agent.height}))
        return std::nullopt;
    return base;
}

std::optional<double> GroundProbe::walk(const WorldState& level, Vec3 from, Vec2 to, int strides) {
    std::optional<double> base = from.y;
    for (int stride = 1; stride <= strides && base; ++stride) {
        moveTo(level, atHeight(glm::mix(planOf(from), to, static_cast<double>(stride) / strides), *base));
        base = stepFrom(*base);
    }
    return base;
}

double GroundProbe::baseOver(double feet) const {
    if (!touches({feet + m_agent.stepHeight, feet + m_agent.height}))
        return std::max(feet, highestFloor(feet + m_agent.stepHeight));
    // The disc widens by strides, so it climbs stairs and slopes, but not a ledge that the body merely stands close to.
    const int strides = static_cast<int>(std::ceil(m_agent.radius / m_agent.longestStride())) + 2;
    double base = feet;
    for (int stride = 1; stride <= strides; ++stride)
        base = std::max(base,
                        highestFloorWithin((m_agent.radius - skinWidth) * stride / strides, base + m_agent.stepHeight));
    return base;
}

double GroundProbe::feetUnder(double base) const {
    const double floor = floorUnderMiddle(base);
    const bool isNear = floor > -infinity && (base - floor <= m_agent.stepHeight + heightTolerance ||
                                              baseOver(floor) >= base - heightTolerance);
    // It is rounded, so that a floor at 0 leaves an actor at exactly 0.
    return snapped(isNear ? floor : base, 1e-6);
}

double GroundProbe::highestFloorWithin(double radius, double limit) const {
    double highest = -infinity;
    for (const Touch& touch : m_touches)
        if (const Facet& facet = *touch.facet;
            facet.isFloor() && touch.box.high > highest && touch.box.low <= limit + heightTolerance)
            if (const double top = facet.heightsWithin(m_center, radius).high; top <= limit + heightTolerance)
                highest = std::max(highest, top);
    return highest;
}

std::optional<std::size_t> solidAround(const WorldState& level, Vec3 point) {
    const auto isAround = [&](std::size_t object) {
        const Solid& solid = *level.solid(object);
        if (solid.shape != Shape::Mesh)
            return isBuriedIn(solid, point);
        // From inside a closed mesh, the first face above is met from behind, and so as a sheet.
        const auto above =
            solid.mesh->isClosed() ? solid.passage({point + worldUp * contactDepth, worldUp}) : std::nullopt;
        return above && above->isSheet;
    };
    for (const std::size_t object : level.near({point, point}))
        if (isAround(object) && !level.fieldsOf(object).door)
            return object;
    return std::nullopt;
}

std::optional<Vec3> standingPlace(const WorldState& level, const Agent& agent, Vec3 point) {
    const auto placeAt = [&](double height) { return atHeight(planOf(point), snapped(height, 1e-6)); };
    const Vec3 lifted = point + worldUp * (2 * contactDepth);
    if (solidAround(level, lifted)) {
        const auto above = surfaceWithRoomAbove(level, agent, point);
        return above ? std::optional{placeAt(above->y)} : std::nullopt;
    }
    // A point may have been put a little under a sheet, which has no inside to tell of that.
    const Ray down{point + worldUp * agent.stepHeight, -worldUp};
    const auto hit = level.closestHit(down, [&](const ObjectHit& each) {
        return each.passage.enter >= 0 && (each.passage.isSheet || down.at(each.passage.enter).y <= lifted.y);
    });
    if (!hit || hit->passage.enter > 2 * agent.stepHeight) {
        // A body may rest on a ledge by its rim, with its middle over the drop.
        GroundProbe probe{agent};
        probe.moveTo(level, point);
        if (probe.highestFloor(lifted.y) >= point.y - 2 * contactDepth && probe.stepFrom(point.y))
            return point;
    }
    return hit ? std::optional{placeAt(down.at(hit->passage.enter).y)} : std::nullopt;
}

bool isAtHeightOf(const WorldState& level, const Agent& agent, Vec3 feet, Vec3 point) {
    const auto isNear = [&](Vec3 other) {
        return std::abs(other.y - feet.y) <= std::max(agent.height / 2, agent.stepHeight);
    };
    return isNear(point) || isNear(standingPlace(level, agent, point).value_or(feet));
}

void followFloor(const WorldState& level, const Agent& agent, Vec3 from, Vec3 to,
                 const std::function<void(Vec3)>& visit) {
    constexpr double mostStrides = 20'000;
    const double length = glm::distance(planOf(from), planOf(to));
    const int strides = static_cast<int>(std::clamp(std::ceil(length / agent.longestStride()), 1.0, mostStrides));
    GroundProbe probe{agent};
    probe.moveTo(level, from);
    double base = probe.baseOver(from.y);
    for (int stride = 0; stride <= strides; ++stride) {
        const Vec2 place = glm::mix(planOf(from), planOf(to), static_cast<double>(stride) / strides);
        probe.moveTo(level, atHeight(place, base));
        if (const double floor = probe.highestFloor(base + agent.stepHeight); floor > base - 2 * agent.stepHeight)
            base = floor;
        visit(atHeight(place, probe.feetUnder(base)));
    }
}

} // namespace sightline
