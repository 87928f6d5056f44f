#include "core/analysis/levels/cutaway/open_level.h"

#include "core/world/agent.h"

namespace sightline {
namespace {

constexpr double standingRoom = 1.7;

/// An upright slab.
struct WallShape {
    Vec3 center{0};
    Vec3 across{0}; ///< It reaches from the middle to one broad side.
    Vec3 along{0};  ///< It reaches from the middle to one end.
};

std::optional<WallShape> wallShapeOf(const Solid& solid) {
    const Solid box = solid.box();
    std::vector<Vec3> arms;
    for (int axis = 0; axis < 3; ++axis)
        if (std::abs(box.axes[axis].y) < 0.1)
            arms.push_back(box.axes[axis] * box.half[axis]);
    if (arms.size() != 2)
        return std::nullopt;
    const auto [across, along] = std::ranges::minmax(arms, {}, [](Vec3 arm) { return glm::length(arm); });
    const double thickness = 2 * glm::length(across);
    const bool isSlab = thickness > 0 && (thickness <= 0.6 || glm::length(along) >= thickness);
    return isSlab ? std::optional{WallShape{box.center, across, along}} : std::nullopt;
}

/// A player who jumps may get onto such a wall, but its top is no floor that a designer needs to see.
bool isThinWall(const Solid& solid) {
    const auto wall = wallShapeOf(solid);
    return wall && 2 * glm::length(wall->across) <= 0.6;
}

/// What lies on one side of a wall.
struct WallSide {
    enum class Kind : std::uint8_t { Nothing, Outdoors, Indoors };
    Kind kind = Kind::Nothing;
    double floor = 0;
};

WallSide sideOf(const WallShape& wall, double sign, const Bounds& bounds, const PlayerSpace& reached) {
    const Vec3 normal = glm::normalize(wall.across) * sign;
    // A floor on the wall's own top is on neither side of it.
    const auto isOnTop = [&](const FloorPatch& patch) {
        constexpr double margin = 0.3;
        return patch.center().y > bounds.high.y - margin &&
               std::abs(glm::dot(patch.center() - wall.center, normal)) < glm::length(wall.across) + margin;
    };
    std::vector<WallSide> found;
    for (const double share : {-0.8, -0.4, 0.0, 0.4, 0.8}) {
        const Vec3 foot = level(wall.center + wall.across * sign + wall.along * share);
        const FloorPatch* patch =
            reached.patchTouching(foot + worldUp * bounds.low.y, foot + worldUp * bounds.high.y, normal, isOnTop);
        found.push_back(
            patch ? WallSide{patch->isIndoors ? WallSide::Kind::Indoors : WallSide::Kind::Outdoors, patch->center().y}
                  : WallSide{});
    }
    // Furniture may stand against some of it, so two places of the five are enough.
    std::ranges::sort(found, std::greater{}, &WallSide::kind);
    return found[1];
}

void faceInward(Cutaway::Cut& cut, const Solid& solid, const PlayerSpace& reached) {
    constexpr double kerbHeight = 0.25;
    const auto wall = wallShapeOf(solid);
    if (!wall)
        return;
    const Bounds bounds = solid.bounds();
    const WallSide one = sideOf(*wall, 1, bounds, reached);
    const WallSide other = sideOf(*wall, -1, bounds, reached);
    const double floor = (one.kind > other.kind ? one : other).floor;
    if (one.kind == other.kind || bounds.high.y < floor + standingRoom)
        return;
    const Vec3 inward = wall->across * (one.kind > other.kind ? 1.0 : -1.0);
    const Vec3 normal = glm::normalize(inward);
    cut.front = Plane{normal, glm::dot(normal, wall->center - inward * 1.01)};
    cut.kerb = bounds.low.y > floor + 1 ? -infinity : std::max(bounds.low.y, floor) + kerbHeight;
}

bool isRoof(const Solid& solid, const PlayerSpace& reached, const PlayerSpace& indoors) {
    constexpr double beside = 0.8;
    constexpr double highestLintel = 3;
    const Bounds bounds = solid.bounds();
    const auto between = [&](double low, double high) {
        return Bounds{{bounds.low.x - beside, low, bounds.low.z - beside},
                      {bounds.high.x + beside, high, bounds.high.z + beside}};
    };
    if (!indoors.hasFloorIn(between(-1e6, bounds.low.y - standingRoom)) ||
        reached.hasFloorIn(between(bounds.low.y - standingRoom, bounds.high.y + 0.5)))
        return false;
    const auto wall = wallShapeOf(solid);
    return !wall || glm::length(wall->across) > 0.5 ||
           !reached.hasFloorIn(between(bounds.low.y - highestLintel, bounds.low.y));
}

} // namespace

bool carriesFloor(const Solid& solid, const PlayerSpace& reached) {
    Bounds top = solid.bounds();
    if (solid.shape == Shape::Box && std::abs(solid.axes[1].y) > 0.999)
        top.low.y = top.high.y - 0.3;
    top.high.y += 0.3;
    return reached.hasFloorIn(top);
}

Cutaway::Cut cutInOpenLevel(std::size_t object, const Structure& structure, const PlayerSpace& reached,
                            const PlayerSpace& indoors) {
    const Solid& solid = *structure.level().solid(object);
    const bool isFixed = structure.isFixed(object);
    Cutaway::Cut cut{.carriesFloor = carriesFloor(solid, reached)};
    if (isRoof(solid, reached, indoors))
        cut.ceiling = -infinity;
    else if (isFixed && (!cut.carriesFloor || isThinWall(solid)))
        faceInward(cut, solid, reached);
    Bounds within = solid.bounds();
    within.low.y -= 0.5;
    within.high.y -= standingRoom;
    cut.hasFaces = isFixed && solid.shape == Shape::Mesh && !cut.isLeftOut() && !cut.front &&
                   within.low.y < within.high.y && indoors.hasFloorIn(within);
    // A room that may break has no faces to stand in for it, so it only loses its ceiling, unless that is a floor.
    if (const SceneObject& fields = structure.level().fieldsOf(object); fields.shape == Shape::Room && !isFixed) {
        const Bounds all = solid.bounds();
        const Bounds above{atHeight(planOf(all.low), all.high.y - 0.1), all.high + worldUp * 0.5};
        if (reached.hasFloorIn(within) && !reached.hasFloorIn(above))
            cut.ceiling = all.high.y - fields.thickness - 0.01;
    }
    return cut;
}

} // namespace sightline
