#include "widgets/grid/grid_tools.h"

namespace sightline {
namespace {

Cell nearestOn(const Grid& grid, const CanvasPointer& pointer) {
    return glm::max(glm::min(cellUnder(pointer), grid.size() - 1), 0);
}

} // namespace

std::optional<CellBox> CellMark::boxOn(const Grid& grid) const {
    const CellBox part{glm::max(box.low, 0), glm::min(box.high, grid.size() - 1)};
    return std::min(part.size().x, part.size().y) > 0 ? std::optional{part} : std::nullopt;
}

GridSelection CellMark::selectionOf(const Grid& grid) const {
    return floating && floating->laid() == grid ? *floating : GridSelection::of(grid, *boxOn(grid));
}

Document GridToolContext::with(Grid changed) const {
    Document next = document;
    next.grids.edit(gridName) = std::move(changed);
    return next;
}

Cell cellUnder(const CanvasPointer& pointer) {
    return Cell{glm::floor(pointer.at)};
}

std::optional<CanvasDrag> pressBrush(const GridToolContext& work, const CanvasPointer& down) {
    if (down.modifiers.testFlag(Qt::ShiftModifier))
        return pressLine(work, down);
    // A quick hand skips cells between two moves, so each move paints a line from the last.
    const auto stroke = [work, painted = work.grid(), last = cellUnder(down)](const CanvasPointer& now) mutable {
        painted = withLine(std::move(painted), std::exchange(last, cellUnder(now)), cellUnder(now), work.paint);
        return work.with(painted);
    };
    return CanvasDrag{QObject::tr("Paint"), stroke, true};
}

std::optional<CanvasDrag> pressEraser(const GridToolContext& work, const CanvasPointer& down) {
    GridToolContext erasing = work;
    erasing.paint.symbol = floorSymbol;
    auto drag = pressBrush(erasing, down);
    if (drag)
        drag->label = QObject::tr("Erase");
    return drag;
}

std::optional<CanvasDrag> pressLine(const GridToolContext& work, const CanvasPointer& down) {
    const auto line = [work, down](const CanvasPointer& now) {
        return work.with(withLine(work.grid(), cellUnder(down), cellUnder(now), work.paint));
    };
    return CanvasDrag{QObject::tr("Paint line"), line, true};
}

std::optional<CanvasDrag> pressRectangle(const GridToolContext& work, const CanvasPointer& down) {
    const auto box = [work, down](const CanvasPointer& now) {
        return work.with(withRectangle(work.grid(), cellUnder(down), cellUnder(now), work.paint));
    };
    return CanvasDrag{QObject::tr("Paint rectangle"), box, true};
}

std::optional<CanvasDrag> pressFill(const GridToolContext& work, const CanvasPointer& down) {
    const Document filled = work.with(withFill(work.grid(), cellUnder(down), work.paint));
    return CanvasDrag{QObject::tr("Fill"), [filled](const CanvasPointer& /*now*/) { return Edit{filled}; }, true};
}

std::optional<CanvasDrag> pressAsk(const GridToolContext& work, const CanvasPointer& down) {
    if (work.grid().contains(cellUnder(down)))
        work.listener->ask(cellUnder(down));
    return std::nullopt;
}

std::optional<CanvasDrag> pressPicker(const GridToolContext& work, const CanvasPointer& down) {
    if (work.grid().contains(cellUnder(down)))
        work.listener->pick(work.grid().symbolAt(cellUnder(down)));
    return std::nullopt;
}

std::optional<CanvasDrag> pressSelect(const GridToolContext& work, const CanvasPointer& down) {
    if (!work.marked || !work.marked->box.contains(cellUnder(down))) {
        const auto enclose = [work, down](const CanvasPointer& now) {
            work.listener->mark({CellBox::between(nearestOn(work.grid(), down), nearestOn(work.grid(), now))});
            return Edit{work.document, Selection{}};
        };
        return CanvasDrag{QObject::tr("Select cells"), enclose, true};
    }
    GridSelection lifted = work.marked->selectionOf(work.grid());
    if (down.modifiers.testFlag(Qt::ControlModifier))
        lifted.under = work.grid();
    const auto carry = [work, lifted, down](const CanvasPointer& now) {
        GridSelection moved = lifted;
        moved.corner += nearestOn(work.grid(), now) - nearestOn(work.grid(), down);
        work.listener->mark({moved.box(), moved});
        return work.with(moved.laid());
    };
    return CanvasDrag{QObject::tr("Move cells"), carry};
}

std::optional<CanvasDrag> pressRuler(const GridToolContext& work, const CanvasPointer& down) {
    const auto stretch = [work, down](const CanvasPointer& now) {
        work.listener->measure(nearestOn(work.grid(), down), nearestOn(work.grid(), now));
        return Edit{work.document};
    };
    return CanvasDrag{QObject::tr("Measure"), stretch, true};
}

std::optional<CanvasDrag> pressRouteEnd(const GridToolContext& work, const CanvasPointer& down) {
    const Route* route = work.grid().routes.find(work.routeName);
    constexpr double markerRadius = 9;
    const auto isUnder = [&](Cell cell) {
        return cell == cellUnder(down) || glm::distance(Vec2{cell} + 0.5, down.at) <= markerRadius * down.pixel;
    };
    if (!route || (!isUnder(route->from) && !isUnder(route->to)))
        return std::nullopt;
    const auto end = isUnder(route->to) ? &Route::to : &Route::from;
    return CanvasDrag{end == &Route::to ? QObject::tr("Move goal") : QObject::tr("Move start"),
                      [work, end](const CanvasPointer& now) {
                          Grid grid = work.grid();
                          grid.routes.edit(work.routeName).*end = nearestOn(grid, now);
                          return work.with(std::move(grid));
                      }};
}

} // namespace sightline
