#include "widgets/viewport/contours.h"

#include "core/world/unit_meshes.h"
#include "widgets/viewport/draw_list.h"

#include <map>
#include <ranges>

namespace sightline {
namespace {

constexpr std::size_t mostTrianglesOutlined = 6000;
constexpr std::size_t mostSegmentsFilled = 2000;

std::vector<Segment> boxEdges(const Solid& box) {
    const auto arm = [&](int axis) { return box.axes[axis % 3] * box.half[axis % 3]; };
    std::vector<Segment> edges;
    for (int axis = 0; axis < 3; ++axis)
        for (const Vec3 offset : {arm(axis + 1) + arm(axis + 2), arm(axis + 1) - arm(axis + 2)})
            for (const Vec3 middle : {box.center + offset, box.center - offset})
                edges.push_back({middle - arm(axis), middle + arm(axis)});
    return edges;
}

std::vector<Segment> rings(const Solid& solid) {
    const Vec3 toEnd = solid.axes[1] * (solid.half.y - (solid.shape == Shape::Cylinder ? 0 : solid.half.x));
    std::vector<Segment> edges;
    for (const Vec3 end : {solid.center + toEnd, solid.center - toEnd}) {
        const std::vector<Vec3> ring = ringOf(end, solid.axes[0] * solid.half.x, solid.axes[2] * solid.half.z);
        for (std::size_t index = 1; index < ring.size(); ++index)
            edges.push_back({ring[index - 1], ring[index]});
    }
    return edges;
}

/// The edges round each flat part of a surface. Where triangles of one plane meet, their edges run against each other
/// and cancel, even if one is only a stretch of the other.
std::vector<Segment> creases(const Solid& solid) {
    using Rounded = std::array<long, 3>;
    const auto rounded = [](Vec3 vector) {
        return Rounded{std::lround(vector.x * 997), std::lround(vector.y * 997), std::lround(vector.z * 997)};
    };
    struct End {
        double along = 0;
        int change = 0;
        Vec3 point{0};
    };
    std::map<std::array<Rounded, 3>, std::vector<End>> lines; // By the plane's normal, the direction and a point.
    for (const Triangle& triangle : solid.mesh->triangles()) {
        const Rounded normal = rounded(unitOr(areaVector(triangle) * 1e6, worldUp));
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const Vec3 from = triangle[corner];
            const Vec3 to = triangle[(corner + 1) % 3];
            const Vec3 way = unitOr(to - from, worldUp);
            const Vec3 line = rounded(way) < Rounded{} ? -way : way;
            std::vector<End>& ends = lines[{normal, rounded(line), rounded(from - line * glm::dot(from, line))}];
            ends.insert(ends.end(), {{glm::dot(from, line), 1, from}, {glm::dot(to, line), -1, to}});
        }
    }
    std::map<std::pair<Rounded, Rounded>, Segment> found;
    for (auto& [key, ends] : lines) {
        std::ranges::sort(ends, {}, &End::along);
        int open = 0;
        for (std::size_t index = 0; index + 1 < ends.size(); ++index) {
            open += ends[index].change;
            const Vec3 from = ends[index].point;
            const Vec3 to = ends[index + 1].point;
            if (open != 0 && rounded(from) != rounded(to))
                found.try_emplace({rounded(from), rounded(to)}, Segment{solid.toWorld(from), solid.toWorld(to)});
        }
    }
    std::vector<Segment> edges;
    std::ranges::copy(found | std::views::values, std::back_inserter(edges));
    return edges;
}

void addCrossing(std::vector<Segment>& rim, const Triangle& triangle, double height) {
    std::vector<Vec3> points;
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const Vec3 a = triangle[corner];
        const Vec3 b = triangle[(corner + 1) % 3];
        if ((a.y >= height) != (b.y >= height))
            points.push_back(glm::mix(a, b, (height - a.y) / (b.y - a.y)));
    }
    if (!points.empty())
        rim.push_back({points[0], points[1]});
}

/// In strips from west to east, each filled between every other pair of the segments that cross it.
std::vector<Triangle> filled(std::span<const Segment> rim) {
    std::vector<double> borders;
    for (const auto& [a, b] : rim)
        borders.insert(borders.end(), {a.x, b.x});
    std::ranges::sort(borders);
    std::vector<Triangle> face;
    for (std::size_t strip = 1; strip < borders.size(); ++strip) {
        const double west = borders[strip - 1];
        const double east = borders[strip];
        std::vector<Segment> sides;
        for (const auto& [a, b] : rim)
            if (east - west > 1e-6 && (a.x < (west + east) / 2) != (b.x < (west + east) / 2))
                sides.push_back(
                    {glm::mix(a, b, (west - a.x) / (b.x - a.x)), glm::mix(a, b, (east - a.x) / (b.x - a.x))});
        std::ranges::sort(sides, {}, [](const Segment& side) { return side[0].z + side[1].z; });
        for (std::size_t side = 1; side < sides.size(); side += 2) {
            face.push_back({sides[side - 1][0], sides[side][0], sides[side][1]});
            face.push_back({sides[side - 1][0], sides[side][1], sides[side - 1][1]});
        }
    }
    return face;
}

} // namespace

std::vector<Segment> edgesOf(const Solid& solid) {
    if (solid.mesh && solid.mesh->triangles().size() <= mostTrianglesOutlined)
        if (auto edges = creases(solid); !edges.empty())
            return edges;
    return solid.mesh || solid.shape == Shape::Box ? boxEdges(solid.box()) : rings(solid);
}

Slice sliceOf(const Solid& solid, double height) {
    Slice slice;
    if (const Bounds bounds = solid.bounds(); height <= bounds.low.y || height > bounds.high.y)
        return slice;
    if (solid.mesh) {
        for (const auto& [a, b, c] : solid.mesh->triangles())
            addCrossing(slice.rim, {solid.toWorld(a), solid.toWorld(b), solid.toWorld(c)}, height);
    } else {
        const std::vector<MeshVertex>& mesh = unitMesh(solid.shape);
        const auto corner = [&](std::size_t index) { return solid.toWorld(mesh[index].stretchedTo(solid.half)); };
        for (std::size_t first = 0; first < mesh.size(); first += 3)
            addCrossing(slice.rim, {corner(first), corner(first + 1), corner(first + 2)}, height);
    }
    if (slice.rim.size() <= mostSegmentsFilled && (solid.shape != Shape::Mesh || solid.mesh->isClosed()))
        slice.face = filled(slice.rim);
    return slice;
}

std::optional<Segment> partBetween(Vec3 low, Vec3 high, double bottom, double top) {
    if (low.y > high.y)
        std::swap(low, high);
    if (low.y >= top || high.y < bottom || bottom >= top)
        return std::nullopt;
    const auto at = [&](double height) { return glm::mix(low, high, (height - low.y) / (high.y - low.y)); };
    return Segment{low.y < bottom ? at(bottom) : low, high.y > top ? at(top) : high};
}

} // namespace sightline
