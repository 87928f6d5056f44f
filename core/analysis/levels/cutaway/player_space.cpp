#include "core/analysis/levels/cutaway/player_space.h"

namespace sightline {
namespace {

constexpr double chestHeight = 1;

/// Returns the point of a triangle that is nearest to `point` when both are seen from above.
Vec3 nearestFromAbove(const Triangle& triangle, Vec3 point) {
    const Vec3 normal = areaVector(triangle);
    bool isInside = normal.y != 0;
    Vec3 nearest = triangle[0];
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const Vec3 start = triangle[corner];
        const Vec3 edge = triangle[(corner + 1) % 3] - start;
        isInside = isInside && glm::cross(edge, point - start).y * normal.y >= 0;
        const double share = glm::dot(level(edge), point - start) / std::max(glm::dot(level(edge), edge), tolerance);
        const Vec3 onEdge = start + edge * std::clamp(share, 0.0, 1.0);
        if (glm::length(level(onEdge - point)) < glm::length(level(nearest - point)))
            nearest = onEdge;
    }
    return isInside ? point - worldUp * glm::dot(point - triangle[0], normal) / normal.y : nearest;
}

void addPatches(std::vector<FloorPatch>& patches, Triangle triangle, double longestEdge) {
    const auto lengthFrom = [&](std::size_t corner) {
        return glm::distance(triangle[corner], triangle[(corner + 1) % 3]);
    };
    std::ranges::rotate(triangle, triangle.begin() + std::ranges::max({0, 1, 2}, {}, lengthFrom));
    if (lengthFrom(0) <= longestEdge) {
        patches.push_back({triangle});
        return;
    }
    const Vec3 middle = (triangle[0] + triangle[1]) / 2.0;
    addPatches(patches, {triangle[0], middle, triangle[2]}, longestEdge);
    addPatches(patches, {middle, triangle[1], triangle[2]}, longestEdge);
}

/// A hidden roof counts, since hiding it does not make its room a yard.
void survey(FloorPatch& patch, const Structure& structure) {
    constexpr int directions = 8;
    constexpr int leastWalls = 6;
    const WorldState& level = structure.level();
    const auto isVisible = [&](const ObjectHit& hit) { return !structure.isInvisible(hit.object); };
    const auto isCovered = [&](Vec3 point) { return level.closestHit({point, worldUp}, isVisible).has_value(); };
    const Vec3 chest = patch.center() + worldUp * chestHeight;
    // The navmesh is only within a step of the floor, which would make the tops of walls ragged.
    const auto below = level.closestHit({chest, -worldUp, 2 * chestHeight});
    patch.top = wallTopOver(below && below->distance() > 0 ? chest.y - below->distance() : patch.center().y);
    patch.object = below ? std::optional{below->object} : std::nullopt;
    patch.isCovered = isCovered(chest);
    int walls = 0;
    for (int index = 0; index < directions && patch.isCovered; ++index) {
        const Ray ray{chest + worldUp * 0.6, directionOf({(index + 0.3) * 360 / directions, 0})};
        const auto wall = level.closestHit(ray, isVisible);
        walls += static_cast<int>(wall && isCovered(ray.at(wall->distance() - 0.05)));
    }
    patch.isIndoors = walls >= leastWalls;
}

} // namespace

double wallTopOver(double floor) {
    // Levels are built to whole metres, so the top keeps clear of the ledges that lie at them.
    return std::ceil(floor + 2.2) - 0.05;
}

std::vector<FloorPatch> surveyFloor(std::span<const Triangle> floor, const Structure& structure,
                                    const JobContext& job) {
    double area = 0;
    for (const Triangle& triangle : floor)
        area += glm::length(areaVector(triangle));
    const double longestEdge = std::max(3.0, std::sqrt(area) / 40);
    std::vector<FloorPatch> patches;
    for (const Triangle& triangle : floor)
        addPatches(patches, triangle, longestEdge);
    forEachInParallel(patches.size(), job, [&](std::size_t index) { survey(patches[index], structure); });
    return patches;
}

PlayerSpace::PlayerSpace(std::vector<FloorPatch> patches, const Structure& structure)
    : m_patches(std::move(patches)), m_structure(structure) {
    std::vector<Bounds> boxes(m_patches.size());
    std::ranges::transform(m_patches, boxes.begin(), [](const FloorPatch& patch) { return Bounds::of(patch.corners); });
    m_tree = Bvh{boxes};
}

const FloorPatch* PlayerSpace::patchTouching(Vec3 low, Vec3 high, Vec3 normal,
                                             const std::function<bool(const FloorPatch&)>& isIgnored) const {
    constexpr double reach = 1.5;
    constexpr double deepestPit = 30;
    constexpr double offFace = 0.03;
    constexpr int triesForEachTop = 5;
    struct Try {
        const FloorPatch* patch;
        Vec3 chest;
        Vec3 target;
    };
    std::vector<Try> tries;
    Bounds around = Bounds::of(std::array{low, high}).grown(reach);
    around.low.y = low.y - 4;
    around.high.y += deepestPit;
    m_tree.within(around, [&](std::size_t item) {
        const FloorPatch& patch = m_patches[item];
        const double share = (patch.center().y + chestHeight - low.y) / std::max(high.y - low.y, tolerance);
        const Vec3 target = glm::mix(low, high, std::clamp(share, 0.05, 0.95)) + normal * offFace;
        const Vec3 foot = glm::mix(nearestFromAbove(patch.corners, target), patch.center(), 0.05);
        if (patch.top > low.y && glm::length(level(foot - target)) <= reach && !(isIgnored && isIgnored(patch)))
            tries.push_back({&patch, foot + worldUp * chestHeight, target});
    });
    std::ranges::sort(tries, {}, [](const Try& each) {
        return std::pair{-each.patch->top, glm::length(level(each.chest - each.target))};
    });
    int tried = 0;
    for (std::size_t index = 0; index < tries.size(); ++index) {
        const auto& [patch, chest, target] = tries[index];
        tried = index > 0 && tries[index - 1].patch->top == patch->top ? tried + 1 : 1;
        // A hand goes up and then across to what is high, and across and then down to what is low.
        const Vec3 turn = target.y > chest.y ? Vec3{chest.x, target.y, chest.z} : Vec3{target.x, chest.y, target.z};
        if (tried <= triesForEachTop && m_structure.isClear(chest, turn) && m_structure.isClear(turn, target))
            return patch;
    }
    return nullptr;
}

bool PlayerSpace::hasFloorIn(const Bounds& box) const {
    bool isFound = false;
    m_tree.within(box, [&](std::size_t item) {
        const FloorPatch& patch = m_patches[item];
        isFound = isFound ||
                  box.contains(nearestFromAbove(patch.corners, glm::clamp(patch.center(), box.low, box.high))) ||
                  box.contains(nearestFromAbove(patch.corners, box.center()));
    });
    return isFound;
}

} // namespace sightline
