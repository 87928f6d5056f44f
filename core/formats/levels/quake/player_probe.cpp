#include "core/formats/levels/quake/player_probe.h"

#include "core/formats/levels/quake/game_rules.h"

namespace sightline::quake {
namespace {

/// The body is this much smaller all round, so that it may rest on a floor and slide along a wall.
constexpr double skin = 0.01;
/// How much room a good place to stand has round the body, and how much farther such a place may be.
constexpr double elbowRoom = 0.2;
constexpr double worthOfRoom = 1;

std::array<Vec3, 8> rimOf(Vec3 center, double radius) {
    std::array<Vec3, 8> rim{};
    for (std::size_t index = 0; index < rim.size(); ++index)
        rim[index] = center + directionOf({45.0 * static_cast<double>(index), 0}) * radius;
    return rim;
}

/// Returns points of a grid over a region that has one at `point`, nearest first.
std::vector<Vec3> columnsAround(Vec3 point, const Bounds& region) {
    constexpr int mostEachWay = 32;
    const Vec3 reach = glm::max(glm::abs(region.high - point), glm::abs(region.low - point));
    const Vec3 spacing = glm::max(reach / double{mostEachWay}, Vec3{0.125});
    std::vector<Vec3> columns;
    for (int east = -mostEachWay; east <= mostEachWay; ++east)
        for (int south = -mostEachWay; south <= mostEachWay; ++south)
            if (const Vec3 column = Vec3{point.x, region.high.y, point.z} + Vec3{east, 0, south} * spacing;
                region.contains(column))
                columns.push_back(column);
    std::ranges::stable_sort(columns, {}, [&](Vec3 column) { return glm::length(level(column - point)); });
    return columns;
}

} // namespace

PlayerProbe::PlayerProbe(const Named<SceneObject>& objects, Character body)
    : m_level(std::make_shared<const World>(objects)), m_body(std::move(body)) {}

Bounds PlayerProbe::boundsAt(Vec3 feet) const {
    const Vec3 half{m_body.radius, m_body.height / 2, m_body.radius};
    return Bounds::around(feet + worldUp * half.y, half);
}

bool PlayerProbe::isOpenBetween(Vec3 from, Vec3 to) const {
    return !m_level.closestHit(Ray::between(from, to),
                               [&](const ObjectHit& hit) { return !m_level.fieldsOf(hit.object).door; });
}

std::optional<Vec3> PlayerProbe::floorUnder(Vec3 point) const {
    const Ray down{point, -worldUp};
    const auto hit = m_level.closestHit(down, [](const ObjectHit& each) { return each.passage.enter >= 0; });
    return hit ? std::optional{withoutDust(down.at(hit->passage.enter))} : std::nullopt;
}

std::optional<Vec3> PlayerProbe::restingPlace(Vec3 feet) const {
    // Starting a step up also lifts a thing out of a floor that it was sunk into.
    const Vec3 start = feet + worldUp * (m_body.stepHeight + skin);
    const auto middle = floorUnder(start);
    std::optional<Vec3> ledge;
    for (const Vec3 point : rimOf(start, m_body.radius - skin))
        if (const auto floor = floorUnder(point);
            floor && floor->y <= feet.y + skin && (!ledge || floor->y > ledge->y) && isOpenBetween(start, point))
            ledge = floor;
    return ledge && (!middle || ledge->y > middle->y + m_body.stepHeight) ? ledge : middle;
}

std::optional<Vec3> PlayerProbe::groundNear(Vec3 point, const Bounds& region, const Test& test) const {
    std::optional<Vec3> cramped;
    const auto distanceTo = [&](Vec3 place) { return glm::length(level(place - point)); };
    for (const Vec3 column : columnsAround(point, region)) {
        if (cramped && distanceTo(column) > distanceTo(*cramped) + worthOfRoom)
            break;
        const auto feet = groundIn(column, region, test);
        if (feet && hasRoomAround(*feet))
            return feet;
        if (!cramped)
            cramped = feet;
    }
    return cramped;
}

/// As in the games, a brush is grown by the body along each of its faces and axes, and its other edges stay sharp.
bool PlayerProbe::isClear(Vec3 feet, double above, double radius) const {
    const Vec3 half = Vec3{radius, (m_body.height - above) / 2, radius} - skin;
    const Vec3 middle = feet + worldUp * (m_body.height + above) / 2.0;
    return std::ranges::all_of(m_level.near(Bounds::around(middle, half)), [&](std::size_t object) {
        const Solid& solid = *m_level.solid(object);
        const auto separates = [&](const Plane& face) {
            const double reach = glm::length(level(face.normal)) * half.x + std::abs(face.normal.y) * half.y;
            return face.heightOf(middle - solid.center) > reach;
        };
        return m_level.fieldsOf(object).door || (solid.mesh && std::ranges::any_of(solid.mesh->planes(), separates));
    });
}

/// Returns the highest place to stand in one column of the region.
std::optional<Vec3> PlayerProbe::groundIn(Vec3 column, const Bounds& region, const Test& test) const {
    const Ray down{column + worldUp * skin, -worldUp, column.y - region.low.y + 2 * skin};
    for (const ObjectHit& hit : m_level.allHits(down)) {
        const Vec3 feet = withoutDust(down.at(hit.passage.enter));
        if (hit.passage.enter >= 0 && hit.passage.normal.y >= std::cos(glm::radians(m_body.maxSlope)) &&
            isOpenBetween(feet + worldUp * skin, feet + worldUp * m_body.stepHeight) && (!test || test(feet)) &&
            isClear(feet, m_body.stepHeight, m_body.radius))
            return feet;
    }
    return std::nullopt;
}

bool PlayerProbe::hasRoomAround(Vec3 feet) const {
    const double radius = m_body.radius + elbowRoom;
    return isClear(feet, m_body.stepHeight, radius) &&
           std::ranges::all_of(rimOf(feet + worldUp * m_body.stepHeight, m_body.radius), [&](Vec3 point) {
               const auto floor = floorUnder(point);
               return floor && floor->y >= feet.y - m_body.stepHeight;
           });
}

} // namespace sightline::quake
