#pragma once

#include "core/analysis/grids/grid_analysis.h"
#include "core/analysis/levels/heat_map.h"
#include "core/analysis/levels/scene_routes.h"
#include "core/analysis/replay/scene_run.h"
#include "core/formats/markup.h"

/// The pictures of a report. Each adds a figure, as SVG, to an element of its page.
namespace sightline {

struct PlotLine {
    std::string name;
    std::vector<Vec2> points; ///< A y that is not a number leaves a gap.
};

void addPlot(pugi::xml_node parent, const std::string& caption, std::span<const PlotLine> lines, std::string_view xUnit,
             std::string_view yUnit);
/// Its cells, and its routes' paths.
void addGridPicture(pugi::xml_node parent, const GridAnalysis& analysis);
/// From above: its objects, its charges, its routes, and where each actor starts and goes.
void addScenePlan(pugi::xml_node parent, const SceneRun& run, const RouteAnalysis& routes);
/// From above, where the highest value of any storey shows, with a numbered dot for each of some places.
void addHeatPicture(pugi::xml_node parent, const HeatMap& map, std::span<const Vec3> numbered);

} // namespace sightline
