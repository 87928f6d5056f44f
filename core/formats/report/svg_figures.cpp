#include "core/formats/report/svg_figures.h"

#include "core/base/text.h"
#include "core/world/agent.h"
#include "core/world/world.h"

#include <fmt/format.h>

#include <map>
#include <ranges>

namespace sightline {
namespace {

constexpr Vec2 figureSize{480, 280};

std::string lineColor(std::size_t index) {
    constexpr auto colors = std::to_array({"#3b73c4", "#c9661c", "#0b8259", "#7443d6", "#a86a00", "#c23b84", "#128a9c",
                                           "#6f8412", "#1a2029", "#e07bb0", "#8a93a3", "#7ab8f0"});
    return colors.at(index % colors.size());
}

/// Maps a box of a figure's own units onto a box of the picture.
struct Frame {
    Vec2 low{0};
    Vec2 origin{0};
    Vec2 scale{1};

    [[nodiscard]] Vec2 operator()(Vec2 point) const { return origin + (point - low) * scale; }
};

pugi::xml_node addFigure(pugi::xml_node parent, const std::string& caption, Vec2 size) {
    const pugi::xml_node figure = addElement(parent, "figure");
    addElement(figure, "figcaption", caption);
    return addElement(
        figure, "svg", {},
        {{"viewBox", fmt::format("0 0 {:.0f} {:.0f}", size.x, size.y)}, {"role", "img"}, {"aria-label", caption}});
}

std::string pathData(std::span<const Vec2> points, const Frame& frame) {
    std::string data;
    char move = 'M';
    for (const Vec2 point : points) {
        if (!std::isnan(point.y))
            data += fmt::format("{}{:.1f} {:.1f}", move, frame(point).x, frame(point).y);
        move = std::isnan(point.y) ? 'M' : 'L';
    }
    return data;
}

void addLine(pugi::xml_node svg, std::span<const Vec2> points, const Frame& frame, const std::string& color,
             const char* kind = "line") {
    addElement(svg, "path", {}, {{"d", pathData(points, frame)}, {"class", kind}, {"stroke", color}});
}

void addLabel(pugi::xml_node svg, Vec2 place, const std::string& text, const char* anchor = "middle") {
    addElement(svg, "text", text,
               {{"x", formatNumber(place.x, 1)}, {"y", formatNumber(place.y, 1)}, {"text-anchor", anchor}});
}

void addDot(pugi::xml_node svg, Vec2 place, const std::string& color, const std::string& name) {
    addElement(svg, "circle", {},
               {{"cx", formatNumber(place.x, 1)}, {"cy", formatNumber(place.y, 1)}, {"r", "4"}, {"fill", color}});
    if (!name.empty())
        addLabel(svg, place - Vec2{0, 8}, name);
}

void addKey(pugi::xml_node svg, std::size_t index, const std::string& name) {
    addElement(svg.parent(), "span", name, {{"class", "key"}, {"style", "border-color:" + lineColor(index)}});
}

/// The places of an axis's lines, which run from below `low` to above `high`.
std::vector<double> ticksOver(double low, double high) {
    const double step = roundStep(std::max(high - low, 1e-3) / 6);
    std::vector<double> ticks{std::floor(low / step) * step};
    while (ticks.size() < 2 || ticks.back() < high - step * 1e-6)
        ticks.push_back(ticks.back() + step);
    return ticks;
}

/// From above. That of a mesh is its box's.
std::vector<Vec2> footprintOf(const Solid& solid) {
    const Solid convex = solid.shape == Shape::Mesh ? solid.box() : solid;
    constexpr int bearings = 48;
    std::vector<Vec2> outline;
    for (int index = 0; index <= bearings; ++index) {
        const Vec3 corner = convex.farthest(directionOf({360.0 * (index + 0.01) / bearings, 0}));
        if (outline.empty() || outline.back() != Vec2{corner.x, corner.z})
            outline.emplace_back(corner.x, corner.z);
    }
    return outline;
}

} // namespace

void addPlot(pugi::xml_node parent, const std::string& caption, std::span<const PlotLine> lines, std::string_view xUnit,
             std::string_view yUnit) {
    Vec2 low{0};
    Vec2 high{0};
    for (const PlotLine& line : lines) {
        for (const Vec2 point : line.points) {
            low = {std::fmin(low.x, point.x), std::fmin(low.y, point.y)};
            high = {std::fmax(high.x, point.x), std::fmax(high.y, point.y)};
        }
    }
    const std::vector<double> xs = ticksOver(low.x, high.x);
    const std::vector<double> ys = ticksOver(low.y, high.y);
    const Frame frame{{xs.front(), ys.front()},
                      {56, figureSize.y - 24},
                      {(figureSize.x - 84) / (xs.back() - xs.front()), (34 - figureSize.y) / (ys.back() - ys.front())}};
    const pugi::xml_node svg = addFigure(parent, caption, figureSize);
    for (const double x : xs) {
        addLine(svg, std::array{Vec2{x, ys.front()}, Vec2{x, ys.back()}}, frame, "#dde2e9", "rule");
        addLabel(svg, frame({x, ys.front()}) + Vec2{0, 16}, formatNumber(x, 4) + std::string{xUnit});
    }
    for (const double y : ys) {
        addLine(svg, std::array{Vec2{xs.front(), y}, Vec2{xs.back(), y}}, frame, "#dde2e9", "rule");
        addLabel(svg, frame({xs.front(), y}) + Vec2{-6, 4}, formatNumber(y, 4) + std::string{yUnit}, "end");
    }
    for (std::size_t index = 0; index < lines.size(); ++index) {
        addLine(svg, lines[index].points, frame, lineColor(index));
        addKey(svg, index, lines[index].name);
    }
}

void addGridPicture(pugi::xml_node parent, const GridAnalysis& analysis) {
    constexpr int mostAcross = 256;
    constexpr std::size_t mostRoutes = 8;
    const Grid& grid = analysis.setup.grid.value;
    const Vec2 extent = Vec2{grid.size()} * grid.cellSize;
    const Frame frame{.scale = grid.cellSize * (figureSize.x / std::max(extent.x, extent.y))};
    const pugi::xml_node svg = addFigure(parent, "Cells and routes", glm::max(frame(grid.size()), 1.0));
    const int stride = (std::max(grid.width(), grid.height()) + mostAcross - 1) / mostAcross;
    std::map<char, std::string> runs;
    for (int y = 0; y < grid.height(); y += stride) {
        for (int from = 0, to = 0; from < grid.width(); from = to) {
            while (to < grid.width() && grid.symbolAt({to, y}) == grid.symbolAt({from, y}))
                to += stride;
            runs[grid.symbolAt({from, y})] +=
                pathData(std::array{Vec2{from, y}, Vec2{to, y}, Vec2{to, y + stride}, Vec2{from, y + stride}}, frame);
        }
    }
    for (const auto& [symbol, terrain] : grid.terrains()) {
        const char* usual = terrain.blocked    ? "#7c8798"
                            : terrain.cost > 1 ? "#ecd9b0"
                            : terrain.cost < 1 ? "#c4e5d6"
                                               : "#eceff3";
        addElement(svg, "path", {},
                   {{"d", runs[symbol.front()]},
                    {"fill", terrain.color.empty() ? usual : terrain.color},
                    {"shape-rendering", "crispEdges"}});
    }
    for (std::size_t index = 0; index < std::min(analysis.paths.size(), mostRoutes); ++index) {
        std::vector<Vec2> points;
        std::ranges::transform(analysis.paths[index].cells, std::back_inserter(points),
                               [](Cell cell) { return Vec2{cell} + 0.5; });
        addLine(svg, points, frame, lineColor(index));
        for (const Cell end : {grid.routes[index].value.from, grid.routes[index].value.to})
            addDot(svg, frame(Vec2{end} + 0.5), lineColor(index), {});
        addKey(svg, index, grid.routes[index].name);
    }
}

void addHeatPicture(pugi::xml_node parent, const HeatMap& map, std::span<const Vec3> numbered) {
    constexpr auto ramp =
        std::to_array({"#e3e7ed", "#fde9b8", "#fbd183", "#f7ac55", "#ee7f3b", "#db5230", "#b52c26", "#7d1520"});
    constexpr double margin = 12;
    if (map.spots.empty())
        return;
    const Bounds bounds = Bounds::of(map.spots | std::views::transform(&FloorSpot::position)).grown(map.cellSize / 2);
    const Vec2 extent = planOf(bounds.half()) * 2.0;
    const Frame frame{planOf(bounds.low), Vec2{margin},
                      Vec2{(figureSize.x - 2 * margin) / std::max(extent.x, extent.y)}};
    const pugi::xml_node svg = addFigure(parent, map.title, extent * frame.scale + 2 * margin);
    std::array<std::string, ramp.size()> squares;
    const double side = map.cellSize * frame.scale.x;
    for (const FloorSpot& spot : map.spots) {
        const double share = (spot.value - map.bottom) / (map.top - map.bottom);
        const Vec2 corner = frame(planOf(spot.position)) - side / 2;
        squares.at(static_cast<std::size_t>(std::ceil(std::clamp(share, 0.0, 1.0) * (ramp.size() - 1) - 0.25))) +=
            fmt::format("M{0:.1f} {1:.1f}h{2:.1f}v{2:.1f}h-{2:.1f}z", corner.x, corner.y, side + 0.2);
    }
    for (std::size_t shade = 0; shade < ramp.size(); ++shade)
        addElement(svg, "path", {}, {{"d", squares[shade]}, {"fill", ramp[shade]}});
    std::vector<Vec2> meeting;
    for (const auto& [from, to] : map.meeting)
        meeting.insert(meeting.end(), {planOf(from), planOf(to), Vec2{NAN}});
    addLine(svg, meeting, frame, "#1a2029");
    for (std::size_t index = 0; index < numbered.size(); ++index)
        addDot(svg, frame(planOf(numbered[index])), "#3b73c4", fmt::to_string(index + 1));
    for (const auto& [color, value] : {std::pair{ramp.front(), map.bottom}, {ramp.back(), map.top}})
        addElement(svg.parent(), "span", map.text(value),
                   {{"class", "key"}, {"style", fmt::format("border-color:{}", color)}});
}

void addScenePlan(pugi::xml_node parent, const SceneRun& run, const RouteAnalysis& routes) {
    constexpr int mostRoutes = 8;
    constexpr std::size_t mostObjects = 5000;
    constexpr int mostActors = 40;
    constexpr int posesEach = 120;
    constexpr double margin = 20;
    const World& world = *run.world;
    Bounds bounds = world.bounds();
    for (const ActorStatus& actor : run.recording.info().actors)
        bounds.include(Bounds::around(actor.position, Vec3{1}));
    if (bounds.isEmpty())
        return;
    const auto fromAbove = [](Vec3 point) { return Vec2{point.x, point.z}; };
    const Vec2 extent = fromAbove(bounds.half()) * 2.0;
    const Frame frame{fromAbove(bounds.low), Vec2{margin},
                      Vec2{(figureSize.x - 2 * margin) / std::max(extent.x, extent.y)}};
    const pugi::xml_node svg =
        addFigure(parent, fmt::format("From above, {} × {} m", formatNumber(extent.x, 1), formatNumber(extent.y, 1)),
                  extent * frame.scale + 2 * margin);

    std::multimap<double, std::size_t> byHeight;
    for (std::size_t object = 0; object < world.objects().size() && byHeight.size() < mostObjects; ++object)
        if (world.solid(object) && !world.objects()[object].value.hidden)
            byHeight.emplace(world.solid(object)->bounds().high.y, object);
    for (const auto& [height, object] : byHeight)
        addElement(svg, "path", {},
                   {{"d", pathData(footprintOf(*world.solid(object)), frame) + 'Z'},
                    {"class", "object"},
                    {"fill", run.document.materials.findOrDefault(world.objects()[object].value.material).color}});
    for (const RouteAnalysis::Entry& route : routes.routes | std::views::take(mostRoutes)) {
        if (!routes.findWay(route.name))
            continue;
        std::vector<Vec2> way;
        std::ranges::transform(route.measured->points(), std::back_inserter(way), fromAbove);
        addLine(svg, way, frame, "#a86a00");
        addDot(svg, frame((way[(way.size() - 1) / 2] + way[way.size() / 2]) / 2.0), "#a86a00", route.name);
    }
    for (const auto& [name, link] : run.scene().links)
        addLine(svg, std::array{fromAbove(link.from), fromAbove(link.to)}, frame, "#7a55c7");
    for (const auto& [name, pickup] : run.scene().pickups)
        addDot(svg, frame(fromAbove(pickup.position)), "#0b8259", {});
    for (const auto& [name, marker] : run.scene().markers)
        if (marker.kind != MarkerKind::Hazard)
            addDot(svg, frame(fromAbove(marker.position)), "#1a2029", name);
    for (const auto& [name, charge] : run.scene().charges)
        addDot(svg, frame(fromAbove(charge.position)), "#cc3526", name);
    for (std::size_t index = 0; const ActorStatus& actor : run.recording.info().actors | std::views::take(mostActors)) {
        std::vector<Vec2> way;
        for (int step = 0; step <= posesEach; ++step)
            way.push_back(
                fromAbove(run.recording.poseAt(actor.name, run.recording.info().duration * step / posesEach).position));
        way.erase(std::ranges::unique(way).begin(), way.end());
        addLine(svg, way, frame, lineColor(index));
        addDot(svg, frame(fromAbove(actor.position)), lineColor(index++), run.nameOf(actor.name));
    }
}

} // namespace sightline
