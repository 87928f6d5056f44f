#include "core/analysis/levels/cutaway/borders.h"

#include "core/analysis/levels/cutaway/intervals.h"

namespace sightline {
namespace {

/// What lies just past the border of a face.
struct BorderNeighbour {
    enum class Kind : std::uint8_t { SameSurface, Crease, Corner };
    Kind kind = Kind::SameSurface;
    // The rest describe the face that rises at a corner.
    std::size_t object = 0;
    Vec3 normal{0};

    bool operator==(const BorderNeighbour& other) const {
        return kind == other.kind && glm::distance(normal, other.normal) < 0.1;
    }
};

class BorderTracer {
public:
    BorderTracer(const InnerFace& inner, const Structure& structure)
        : m_face(inner.face), m_top(inner.top), m_normal(inner.face.polygon.normal), m_structure(structure) {}

    void trace(Vec3 from, Vec3 to) {
        const Ray border = Ray::between(from, to);
        const Vec3 outward = glm::cross(border.direction, m_normal);
        if (border.length < 0.02)
            return;
        if (std::min(from.y, to.y) > m_top - 1e-3) {
            addCap(from, to, m_face.front);
            return;
        }
        const auto beyondAt = [&](double place) { return probe(border.at(place), outward); };
        for (const auto& [start, end, beyond] : intervalsAlong(border.length, 0.75, beyondAt)) {
            if (beyond.kind == BorderNeighbour::Kind::Corner && std::abs(m_normal.y) <= floorNormal)
                addWallCorner(border.at(start), border.at(end), outward, beyond);
            else if (beyond.kind != BorderNeighbour::Kind::SameSurface)
                addEdge(border.at(start), border.at(end));
        }
    }

    Borders take() && { return std::move(m_borders); }

private:
    [[nodiscard]] BorderNeighbour probe(Vec3 point, Vec3 outward) const {
        constexpr double gap = 0.02;
        // The facets of a mesh stand for curves, and a line on each would hide its shape.
        const double gentleTurn = m_structure.level().solid(m_face.object)->shape == Shape::Mesh ? 0.6 : 0.94;
        const Vec3 lifted = point + m_normal * gap;
        if (const auto hit = m_structure.firstHit({lifted - outward * gap, outward, 2.5 * gap}))
            return hit->distance() > 0
                       ? BorderNeighbour{BorderNeighbour::Kind::Corner, hit->object, hit->passage.normal}
                       : BorderNeighbour{};
        const auto next = m_structure.firstHit({lifted + outward * gap, -m_normal, 2 * gap});
        const bool goesOn = next && glm::dot(next->passage.normal, m_normal) > gentleTurn;
        return {goesOn ? BorderNeighbour::Kind::SameSurface : BorderNeighbour::Kind::Crease};
    }

    void addEdge(Vec3 from, Vec3 to) { m_borders.edges.push_back({from, to, m_face.object, m_face.front}); }

    void addCap(Vec3 from, Vec3 to, const std::optional<Plane>& front) {
        constexpr double thickness = 0.25;
        const Vec3 back = glm::normalize(level(m_normal)) * -thickness;
        Polygon cap{{from, to, to + back, from + back}};
        const Vec3 area = areaVector({from, to, to + back});
        cap.normal = unitOr(area, worldUp);
        m_borders.caps.push_back({area.y > 0 ? cap : cap.reversed(), m_face.object, front, std::nullopt, true});
    }

    void addWallCorner(Vec3 from, Vec3 to, Vec3 outward, const BorderNeighbour& beyond) {
        constexpr double widestShade = 0.8;
        if (beyond.normal.y < ceilingNormal) {
            addCap(from, to, m_face.front);
            return;
        }
        double depth = 0;
        for (const Vec3 corner : m_face.polygon.corners)
            depth = std::max(depth, glm::dot(from - corner, outward));
        const Vec3 inward = outward * -std::min(depth, widestShade);
        m_borders.shades.push_back(
            {{from, to, to + inward, from + inward}, {m_face.object, beyond.object}, m_face.front});
        if (beyond.normal.y <= floorNormal) {
            addEdge(from, to);
            return;
        }
        const Vec3 middle = (from + to) / 2.0 + m_normal * 0.05;
        // The kerb shows where a wall stands while the camera is behind it. A step needs none.
        const bool isTall = m_structure.firstHit({middle + worldUp * 1.2, -m_normal, 0.6}).has_value();
        if (isTall)
            addCap(from, to, std::nullopt);
        const Vec3 away = glm::normalize(m_normal - beyond.normal * glm::dot(m_normal, beyond.normal));
        for (const double width : {isTall ? widestShade : widestShade / 2, widestShade / 2, widestShade / 4}) {
            if (m_structure.firstHit({middle + away * (width - 0.1) + beyond.normal * 0.05, -beyond.normal, 0.1})) {
                m_borders.shades.push_back(
                    {{from, to, to + away * width, from + away * width}, {m_face.object, beyond.object}});
                return;
            }
        }
    }

    const Cutaway::Face& m_face;
    double m_top;
    Vec3 m_normal;
    const Structure& m_structure;
    Borders m_borders;
};

} // namespace

Borders bordersOf(const InnerFace& inner, const Structure& structure) {
    const std::vector<Vec3>& corners = inner.face.polygon.corners;
    BorderTracer tracer{inner, structure};
    for (std::size_t index = 0; index < corners.size() && !inner.face.buriedBy; ++index)
        tracer.trace(corners[index], corners[(index + 1) % corners.size()]);
    return std::move(tracer).take();
}

std::optional<Cutaway::Face> pillarCapOf(std::span<const InnerFace* const> faces, const Structure& structure) {
    constexpr double widestPillar = 6;
    const std::size_t object = faces.front()->face.object;
    const Solid& solid = *structure.level().solid(object);
    const Bounds bounds = solid.bounds();
    if (solid.shape == Shape::Mesh || 2 * std::max(bounds.half().x, bounds.half().z) > widestPillar)
        return std::nullopt;
    const double top =
        std::ranges::max(faces, {}, [](const InnerFace* each) { return each->face.polygon.bounds().high.y; })->top;
    if (top >= bounds.high.y)
        return std::nullopt;
    const auto corners = Bounds{{bounds.low.x, top, bounds.low.z}, {bounds.high.x, top, bounds.high.z}}.corners();
    Polygon cap{{corners[0], corners[4], corners[5], corners[1]}};
    for (const Polygon& side : structure.facesOf(object))
        cap = cap.behind(side.plane());
    // A pillar stands free if its walls are drawn all the way round the cap.
    for (std::size_t index = 0; index < cap.corners.size(); ++index) {
        const Vec3 middle = (cap.corners[index] + cap.corners[(index + 1) % cap.corners.size()]) / 2.0;
        if (std::ranges::none_of(faces, [&](const InnerFace* each) {
                const Polygon& wall = each->face.polygon;
                return std::abs(wall.plane().heightOf(middle)) < 1e-3 && wall.bounds().grown(1e-3).contains(middle);
            }))
            return std::nullopt;
    }
    return cap.isEmpty() ? std::nullopt : std::optional{Cutaway::Face{.polygon = cap, .object = object, .isCap = true}};
}

} // namespace sightline
