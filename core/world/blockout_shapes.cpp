#include "core/world/blockout_shapes.h"

#include "core/geometry/polygon.h"
#include "core/model/limits.h"

namespace sightline {
namespace {

/// It is empty for a room whose walls meet.
Bounds insideOfRoom(const Form& room) {
    const Vec3 half = room.size / 2.0 - room.thickness;
    return std::min({half.x, half.y, half.z}) > 0 && room.thickness > 0 ? Bounds{-half, half} : Bounds{};
}

std::vector<Bounds> roomBlocks(const Form& room) {
    const Bounds inside = insideOfRoom(room);
    Bounds rest{-room.size / 2.0, room.size / 2.0};
    if (inside.isEmpty())
        return {rest};
    std::vector<Bounds> blocks;
    for (const int axis : {1, 2, 0}) {
        blocks.emplace_back(rest).high[axis] = inside.low[axis];
        blocks.emplace_back(rest).low[axis] = inside.high[axis];
        std::tie(rest.low[axis], rest.high[axis]) = std::pair{inside.low[axis], inside.high[axis]};
    }
    return blocks;
}

/// Each stands on the floor. The lowest is first.
std::vector<Bounds> stairBlocks(const Form& stairs) {
    constexpr double highestRise = 0.2;
    const double wanted = stairs.steps ? *stairs.steps : std::ceil(stairs.size.y / highestRise - 1e-6);
    const double count = std::clamp<double>(wanted, 1, limits::steps);
    const Vec3 half = stairs.size / 2.0;
    std::vector<Bounds> blocks(static_cast<std::size_t>(count));
    for (double step = 0; Bounds & block : blocks) {
        block.high.z = std::lerp(half.z, -half.z, step / count);
        step += 1;
        block.low = {-half.x, -half.y, std::lerp(half.z, -half.z, step / count)};
        std::tie(block.high.x, block.high.y) = std::pair{half.x, std::lerp(-half.y, half.y, step / count)};
    }
    return blocks;
}

std::vector<Polygon> roomFaces(const Form& room) {
    std::vector<Polygon> faces = polyhedronOf(Bounds{-room.size / 2.0, room.size / 2.0});
    if (const Bounds inside = insideOfRoom(room); !inside.isEmpty())
        std::ranges::transform(polyhedronOf(inside), std::back_inserter(faces), &Polygon::reversed);
    return faces;
}

std::vector<Polygon> stairFaces(const Form& stairs) {
    const std::vector<Bounds> blocks = stairBlocks(stairs);
    std::vector<Polygon> faces;
    for (double below = blocks.front().low.y; const Bounds& block : blocks) {
        // The step before hides the front up to its own top, and the step after hides all of the back.
        for (const Polygon& face : polyhedronOf(block))
            if (face.normal.z >= 0 || &block == &blocks.back())
                faces.push_back(face.normal.z > 0 ? face.behind({-worldUp, -below}) : face);
        below = block.high.y;
    }
    return faces;
}

} // namespace

std::vector<Bounds> blocksOf(const Form& form) {
    return form.shape == Shape::Room ? roomBlocks(form) : stairBlocks(form);
}

std::shared_ptr<const Mesh> blockoutMeshOf(const Form& form) {
    if (std::min({form.size.x, form.size.y, form.size.z}) <= 0)
        return nullptr;
    Mesh::Triangles triangles;
    for (const Polygon& face : form.shape == Shape::Room ? roomFaces(form) : stairFaces(form))
        std::ranges::copy(face.triangles(), std::back_inserter(triangles));
    return Mesh::closed(std::move(triangles));
}

} // namespace sightline
