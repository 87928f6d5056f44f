#include "core/analysis/levels/level_analysis.h"
#include "widgets/common/text.h"
#include "widgets/scene/scene_picture.h"

#include <map>
#include <ranges>

namespace sightline {
namespace {

/// The analysis's floor is only near the real one, which would hide parts of it.
constexpr Vec3 navmeshLift = worldUp * 0.1;

bool liesUnder(const Triangle& corners, Vec3 point) {
    constexpr double reach = 0.6;
    const Bounds bounds = Bounds::of(corners);
    const auto sideOfEdge = [&](std::size_t first) {
        return glm::cross(corners[(first + 1) % 3] - corners[first], point - corners[first]).y >= 0;
    };
    return bounds.grown(reach).contains(point) && sideOfEdge(0) == sideOfEdge(1) && sideOfEdge(1) == sideOfEdge(2);
}

/// Returns the islands that nobody reaches, although a marker or a pickup is there. Any other may be only a roof.
std::map<std::size_t, Vec3> strandedIslands(const LevelAnalysis& analysis, const Scene& scene) {
    std::vector<Vec3> places;
    for (const auto& [name, marker] : scene.markers)
        if (marker.kind != MarkerKind::Hazard)
            places.push_back(marker.position);
    for (const auto& [name, pickup] : scene.pickups)
        places.push_back(pickup.position);
    std::map<std::size_t, Vec3> stranded;
    for (const auto& [corners, island] : analysis.floors)
        if (!analysis.islands[island].isReached)
            if (const auto place = std::ranges::find_if(places, std::bind_front(liesUnder, corners));
                place != places.end())
                stranded.emplace(island, *place);
    return stranded;
}

/// The largest island is green, and each of the others takes the next colour.
std::vector<QColor> islandColors(const LevelAnalysis& analysis) {
    std::multimap<double, std::size_t, std::greater<>> byArea;
    for (std::size_t index = 0; index < analysis.islands.size(); ++index)
        if (analysis.islands[index].isReached)
            byArea.emplace(analysis.islands[index].area, index);
    std::vector<QColor> colors(analysis.islands.size());
    for (std::size_t rank = 2; const auto& [area, index] : byArea)
        colors[index] = theme().seriesColor(rank++);
    return colors;
}

/// A ledge has a leap every stride, which would hide the floor. Returns the shortest of each kind in every few metres.
std::vector<LevelAnalysis::Leap> thinnedLeaps(const LevelAnalysis& analysis) {
    constexpr double spacing = 2.5;
    const auto lengthOf = [](const LevelAnalysis::Leap& leap) { return glm::distance(leap.from, leap.to); };
    std::map<std::tuple<TravelMode, double, double, double>, LevelAnalysis::Leap> shortest;
    for (const LevelAnalysis::Leap& leap : analysis.leaps) {
        const Vec3 cell = glm::round(leap.from / spacing);
        LevelAnalysis::Leap& kept = shortest.try_emplace({leap.travel, cell.x, cell.y, cell.z}, leap).first->second;
        if (lengthOf(leap) < lengthOf(kept))
            kept = leap;
    }
    const auto leaps = shortest | std::views::values;
    return {leaps.begin(), leaps.end()};
}

void addLeap(DrawList& list, const SceneFrame& frame, const LevelAnalysis::Leap& leap) {
    const double opacity = frame.opacityAt(leap.from.y);
    if (opacity == 0)
        return;
    const bool isJump = leap.travel == TravelMode::Jump;
    const Vec3 middle = (leap.from + leap.to) / 2.0;
    const Vec3 top{middle.x, std::max(leap.from.y, leap.to.y) + (isJump ? 0.5 : 0), middle.z};
    list.addPolyline(std::array{leap.from + navmeshLift, top + navmeshLift, leap.to + navmeshLift},
                     {faded(theme().text, 0.8 * opacity), 1.1F, !isJump});
}

} // namespace

void addNavmesh(DrawList& list, const SceneFrame& frame) {
    if (!frame.overlays.navmesh || !frame.levelAnalysis)
        return;
    const LevelAnalysis& analysis = *frame.levelAnalysis;
    std::vector<QColor> colors = islandColors(analysis);
    for (const auto& [island, place] : strandedIslands(analysis, frame.scene())) {
        colors[island] = theme().harm;
        if (frame.opacityAt(place.y) == 1)
            list.labels.push_back(
                {place, QObject::tr("out of reach · %1 m²").arg(numberText(analysis.islands[island].area, 0)),
                 theme().harm});
    }
    for (const auto& [corners, island] : analysis.floors)
        if (const double opacity = frame.opacityAt(corners[0].y); colors[island].isValid() && opacity > 0)
            list.sheets.push_back({{corners[0] + navmeshLift, corners[1] + navmeshLift, corners[2] + navmeshLift},
                                   faded(colors[island], 0.6 * opacity)});
    for (const LevelAnalysis::Leap& leap : thinnedLeaps(analysis))
        addLeap(list, frame, leap);
}

} // namespace sightline
