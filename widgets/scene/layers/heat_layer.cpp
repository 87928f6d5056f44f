#include "core/analysis/levels/heat_map.h"
#include "widgets/common/text.h"
#include "widgets/scene/layers/object_painter.h"
#include "widgets/scene/scene_picture.h"

namespace sightline {

QColor heatMapColor(const HeatMap& map, double share) {
    if (map.setup.heat == HeatKind::Cover)
        return faded(theme().good, 0.85 * std::sqrt(share));
    const bool showsNothing = map.setup.heat == HeatKind::Exposure || map.setup.heat == HeatKind::Sightlines;
    return showsNothing ? faded(heatColor(share), 0.5)
                        : faded(heatColor(0.5 + share / 2), share > 0 ? 0.15 + 0.5 * share : 0);
}

void addHeatMap(DrawList& list, const SceneFrame& frame) {
    if (!frame.heat)
        return;
    const HeatMap& map = *frame.heat;
    const double range = map.top - map.bottom; // None, where there is nobody to be seen by.
    list.sheets.reserve(2 * map.spots.size());
    for (const FloorSpot& spot : map.spots)
        if (const QColor color =
                faded(heatMapColor(map, range > 0 ? (spot.value - map.bottom) / range : 0), mapOpacityAt(frame, spot));
            color.alpha() > 0)
            list.addTile(spot.position, spot.normal, map.cellSize, color);
    for (const Ray& line : map.lines) {
        if (line.origin.y >= frame.section)
            continue;
        list.lines.push_back({line.origin, line.at(line.length), {theme().sight, 2, false, 0.4F}});
        list.marks.push_back({line.origin, DrawList::Mark::Sign::Dot, theme().sight});
        list.labels.push_back({line.at(line.length / 4), qt(map.text(line.length)), theme().sight});
    }
}

} // namespace sightline
