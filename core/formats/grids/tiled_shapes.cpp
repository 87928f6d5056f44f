#include "core/formats/grids/tiled_shapes.h"

#include "core/formats/grids/optional_members.h"
#include "core/model/limits.h"

#include <fmt/format.h>

#include <numbers>

namespace sightline {
namespace {

/// Returns its corners about its own position, in pixels.
std::vector<Vec2> outlineOf(const Value& object) {
    std::vector<Vec2> corners;
    for (const Value& point : listIn(object, object.find("polygon") ? "polygon" : "polyline"))
        corners.emplace_back(numberIn(point, "x"), numberIn(point, "y"));
    if (!corners.empty())
        return corners;
    const Vec2 size{numberIn(object, "width"), numberIn(object, "height")};
    if (flagIn(object, "ellipse") == true) {
        constexpr int sides = 64;
        for (int side = 0; side < sides; ++side) {
            const double angle = 2 * std::numbers::pi * side / sides;
            corners.push_back(size * (Vec2{std::cos(angle), std::sin(angle)} + 1.0) / 2.0);
        }
        return corners;
    }
    // A tile that is placed as an object stands on its position.
    const double top = object.find("gid") ? -size.y : 0;
    return {{0, top}, {size.x, top}, {size.x, top + size.y}, {0, top + size.y}};
}

/// Calls `fill(from, to)` for each stretch of a level line that is inside a polygon.
void forEachSpan(std::span<const Vec2> corners, double y, const auto& fill) {
    std::vector<double> crossings;
    for (Vec2 last = corners.back(); const Vec2 corner : corners) {
        if ((last.y <= y) != (corner.y <= y))
            crossings.push_back(std::lerp(last.x, corner.x, (y - last.y) / (corner.y - last.y)));
        last = corner;
    }
    std::ranges::sort(crossings);
    for (std::size_t index = 1; index < crossings.size(); index += 2)
        fill(crossings[index - 1], crossings[index]);
}

double crossOfPlane(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// Returns how far it is across a polygon from a point on its outline, or 0 if it has no inside.
double widthFrom(std::span<const Vec2> corners, Vec2 point, Vec2 inward) {
    double width = infinity;
    for (Vec2 last = corners.back(); const Vec2 corner : corners) {
        const double slant = crossOfPlane(inward, corner - last);
        const double across = crossOfPlane(last - point, corner - last) / slant;
        const double share = crossOfPlane(last - point, inward) / slant;
        width = across > 1e-6 && share >= 0 && share <= 1 ? std::min(width, across) : width;
        last = corner;
    }
    return width < infinity ? width : 0;
}

/// It stops a hair short of each end, so that a line which ends on a cell's edge leaves that cell open.
void forEachPointAlong(Vec2 from, Vec2 to, const auto& visit) {
    const int steps = static_cast<int>(4 * glm::distance(from, to)) + 1;
    for (int step = 0; step < steps; ++step)
        visit(glm::mix(from, to, (step + 0.5) / steps));
}

/// Calls `mark` along the middle of each part of a polygon that is narrower than a cell.
void forEachNarrowPoint(std::span<const Vec2> corners, const auto& mark) {
    double area = 0;
    for (Vec2 last = corners.back(); const Vec2 corner : corners)
        area += crossOfPlane(std::exchange(last, corner), corner);
    for (Vec2 last = corners.back(); const Vec2 corner : corners) {
        const Vec2 along = (corner - last) / std::max(glm::distance(corner, last), tolerance);
        const Vec2 inward = Vec2{-along.y, along.x} * (area < 0 ? -1.0 : 1.0);
        forEachPointAlong(std::exchange(last, corner), corner, [&](Vec2 point) {
            if (const double width = widthFrom(corners, point, inward); width < 1 - 1e-6 && (width > 0 || area == 0))
                mark(point + inward * width / 2.0);
        });
    }
}

} // namespace

Result<TileSource::Block> cellsOfObject(const Value& object, Vec2 cellSize, Vec2 offset) {
    const double turn = glm::radians(numberIn(object, "rotation"));
    const glm::dmat2 rotation{std::cos(turn), std::sin(turn), -std::sin(turn), std::cos(turn)};
    const auto inCells = [&](Vec2 point) {
        return (Vec2{numberIn(object, "x"), numberIn(object, "y")} + rotation * point) / cellSize + offset;
    };
    std::vector<Vec2> corners = outlineOf(object);
    Vec2 low{infinity};
    Vec2 high{-infinity};
    for (Vec2& corner : corners) {
        corner = inCells(corner);
        std::tie(low, high) = std::pair{glm::min(low, corner), glm::max(high, corner)};
    }
    const Vec2 size = glm::floor(high) - glm::floor(low) + 1.0;
    if (!glm::all(glm::lessThanEqual(size, Vec2{limits::gridSide})))
        return Error{.cause = fmt::format("an object is past the limit of {} cells a side", limits::gridSide)};

    TileSource::Block block{glm::floor(low), static_cast<int>(size.x),
                            std::vector<std::uint32_t>(static_cast<std::size_t>(size.x * size.y))};
    const auto mark = [&](Vec2 place) {
        const Vec2 cell = glm::clamp(glm::floor(place) - block.corner, Vec2{0}, size - 1.0);
        block.ids[static_cast<std::size_t>(cell.y * size.x + cell.x)] = 1;
    };
    if (object.find("polyline")) {
        for (std::size_t next = 1; next < corners.size(); ++next)
            forEachPointAlong(corners[next - 1], corners[next], mark);
        return block;
    }
    for (int row = 0; row < size.y; ++row) {
        const double y = block.corner.y + row + 0.5;
        forEachSpan(corners, y, [&](double from, double to) {
            for (auto column = static_cast<int>(std::ceil(from - 0.5 - block.corner.x));
                 block.corner.x + column + 0.5 < to; ++column)
                mark({block.corner.x + column, y});
        });
    }
    // A fence may run between the middles of cells, and must still be a wall.
    forEachNarrowPoint(corners, mark);
    return block;
}

} // namespace sightline
