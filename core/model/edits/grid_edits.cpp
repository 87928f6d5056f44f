#include "core/model/edits/grid_edits.h"

#include "core/model/flood.h"

namespace sightline {
namespace {

void paintCell(Grid& grid, Cell cell, char symbol) {
    if (!grid.contains(cell) || grid.symbolAt(cell) == symbol)
        return;
    const auto width = static_cast<std::size_t>(grid.width());
    std::string& row = grid.rows.edit(static_cast<std::size_t>(cell.y));
    row.resize(std::max(row.size(), width), wallSymbol);
    row[static_cast<std::size_t>(cell.x)] = symbol;
}

/// Calls `visit` for a cell and each of its mirror images.
void forEachImage(const Grid& grid, Cell cell, Mirror mirror, const auto& visit) {
    const Cell far = Cell{grid.width(), grid.height()} - 1 - cell;
    visit(cell);
    if (mirror == Mirror::EastWest || mirror == Mirror::BothWays)
        visit(Cell{far.x, cell.y});
    if (mirror == Mirror::NorthSouth || mirror == Mirror::BothWays)
        visit(Cell{cell.x, far.y});
    if (mirror == Mirror::HalfTurn || mirror == Mirror::BothWays)
        visit(far);
}

void fillRegion(Grid& grid, Cell start, char symbol) {
    if (!grid.contains(start) || grid.symbolAt(start) == symbol)
        return;
    const char old = grid.symbolAt(start);
    paintCell(grid, start, symbol);
    flood(start, [&](Cell cell) {
        const bool joins = grid.contains(cell) && grid.symbolAt(cell) == old;
        if (joins)
            paintCell(grid, cell, symbol);
        return joins;
    });
}

} // namespace

Grid withLine(Grid grid, Cell from, Cell to, Paint paint) {
    const Cell span = glm::abs(to - from);
    const int steps = std::max({span.x, span.y, 1});
    for (int step = 0; step <= steps; ++step) {
        const Cell cell{glm::round(glm::mix(Vec2{from}, Vec2{to}, static_cast<double>(step) / steps))};
        grid = withRectangle(std::move(grid), cell - paint.width / 2, cell + paint.width / 2, paint);
    }
    return grid;
}

Grid withRectangle(Grid grid, Cell corner, Cell opposite, Paint paint) {
    const Cell low = glm::max(glm::min(corner, opposite), Cell{0});
    const Cell high = glm::min(glm::max(corner, opposite), Cell{grid.width(), grid.height()} - 1);
    for (int y = low.y; y <= high.y; ++y)
        for (int x = low.x; x <= high.x; ++x)
            forEachImage(grid, {x, y}, paint.mirror, [&](Cell cell) { paintCell(grid, cell, paint.symbol); });
    return grid;
}

Grid withFill(Grid grid, Cell start, Paint paint) {
    forEachImage(grid, start, paint.mirror, [&](Cell cell) { fillRegion(grid, cell, paint.symbol); });
    return grid;
}

Grid withSymbolReplaced(Grid grid, char old, char symbol) {
    for (std::size_t y = 0; y < grid.rows.size(); ++y)
        if (grid.rows[y].find(old) != std::string::npos)
            std::ranges::replace(grid.rows.edit(y), old, symbol);
    return grid;
}

std::optional<char> freeSymbol(const Grid& grid) {
    for (const char symbol : std::string_view{"~:=+*%^&abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"})
        if (!grid.legend.find(std::string{symbol}))
            return symbol;
    return std::nullopt;
}

Grid resized(Grid grid, Cell size) {
    SharedList<std::string> rows;
    for (int y = 0; y < size.y; ++y) {
        std::string row = y < grid.height() ? grid.rows[static_cast<std::size_t>(y)] : "";
        row.resize(static_cast<std::size_t>(size.x), floorSymbol);
        rows.push_back(std::move(row));
    }
    grid.rows = std::move(rows);
    for (std::size_t index = 0; index < grid.routes.size(); ++index) {
        Route& route = grid.routes.edit(index).value;
        route.from = glm::min(route.from, size - 1);
        route.to = glm::min(route.to, size - 1);
    }
    return grid;
}

} // namespace sightline
