#include "core/analysis/levels/heat_map.h"
#include "widgets/common/text.h"
#include "widgets/scene/layers/object_painter.h"
#include "widgets/scene/scene_picture.h"
#include "widgets/theme/thing_colors.h"

namespace sightline {

QColor heatMapColor(const HeatMap& map, double share) {
    if (map.setup.heat == HeatKind::Cover)
        return faded(theme().good, 0.85 * std::sqrt(share));
    if (!map.teams.empty())
        return faded(theme().dim, 0.55 - 0.35 * share);
    if (isOfManyRuns(map.setup.heat)) // A few hot spots must not hide all the rest.
        return faded(heatColor(0.35 + 0.65 * std::sqrt(share)), 0.85 * std::pow(share, 0.3));
    const bool showsNothing = map.setup.heat == HeatKind::Exposure || map.setup.heat == HeatKind::Sightlines ||
                              map.setup.heat == HeatKind::Arrival;
    return showsNothing ? faded(heatColor(share), 0.5)
                        : faded(heatColor(0.5 + share / 2), share > 0 ? 0.15 + 0.5 * share : 0);
}

std::vector<QColor> heatTeamColors(const SceneFrame& frame) {
    std::vector<QColor> colors;
    std::ranges::transform(frame.heat->teams, std::back_inserter(colors),
                           [&](const std::string& team) { return teamColor(frame.scene(), team); });
    if (!colors.empty() && colors[0] == colors[1])
        return {theme().seriesColor(0), theme().seriesColor(1)};
    return colors;
}

void addHeatMap(DrawList& list, const SceneFrame& frame) {
    if (!frame.heat)
        return;
    const HeatMap& map = *frame.heat;
    const double range = map.top - map.bottom; // None, where there is nobody to be seen by.
    list.sheets.reserve(2 * map.spots.size());
    const std::vector<QColor> teams = heatTeamColors(frame);
    for (std::size_t index = 0; index < map.spots.size(); ++index) {
        const FloorSpot& spot = map.spots[index];
        QColor color = heatMapColor(map, range > 0 ? (spot.value - map.bottom) / range : 0);
        color = faded(teams.empty() ? color : faded(teams[map.firstTeams[index]], color.alphaF()),
                      mapOpacityAt(frame, spot));
        if (color.alpha() > 0)
            list.addTile(spot.position, spot.normal, map.cellSize, color);
    }
    const auto addLines = [&](std::span<const std::array<Vec3, 2>> lines, const LineLook& look) {
        constexpr Vec3 lift{0, 0.06, 0};
        for (const auto& [from, to] : lines)
            if (frame.opacityAt(from.y) == 1)
                list.lines.push_back({from + lift, to + lift, look});
    };
    addLines(map.contours, {faded(theme().text, 0.45), 1});
    addLines(map.meeting, {theme().text, 3});
    for (const Ray& line : map.lines) {
        if (line.origin.y >= frame.section)
            continue;
        list.lines.push_back({line.origin, line.at(line.length), {theme().sight, 2, false, 0.4F}});
        list.marks.push_back({line.origin, DrawList::Mark::Sign::Dot, theme().sight});
        list.labels.push_back({line.at(line.length / 4), qt(map.text(line.length)), theme().sight});
    }
}

std::array<DamageBand, 3> damageBands(double lethal) {
    return {{{lethal, faded(theme().harm, 0.52), QObject::tr("lethal")},
             {lethal / 2, faded(theme().reduced, 0.42), QObject::tr("%1 or more").arg(numberText(lethal / 2, 1))},
             {0, faded(theme().reduced, 0.16), QObject::tr("less")}}};
}

void addBlastMap(DrawList& list, const SceneFrame& frame) {
    if (!frame.map)
        return;
    const auto bands = damageBands(frame.map->request.setup.lethal);
    list.sheets.reserve(2 * frame.map->spots.size());
    // The last band takes whatever the others do not.
    for (const FloorSpot& spot : frame.map->spots)
        if (const double opacity = mapOpacityAt(frame, spot); opacity > 0)
            list.addTile(
                spot.position, spot.normal, frame.map->cellSize,
                faded(std::find_if(bands.begin(), bands.end() - 1,
                                   [&](const DamageBand& band) { return spot.value >= band.least - tolerance; })
                          ->color,
                      opacity));
}

} // namespace sightline
