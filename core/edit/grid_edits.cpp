#include "core/edit/grid_edits.h"

#include <array>

namespace sightline {
namespace {

/// From `start` eastward. A row that would not change stays shared.
void writeCells(Grid& grid, Cell start, std::string_view symbols) {
    const auto x = static_cast<std::size_t>(start.x);
    const auto y = static_cast<std::size_t>(start.y);
    if (x < grid.rows[y].size() && std::string_view{grid.rows[y]}.substr(x).starts_with(symbols))
        return;
    const auto width = static_cast<std::size_t>(grid.width());
    std::string& row = grid.rows.edit(y);
    row.resize(std::max(row.size(), width), wallSymbol);
    row.replace(x, symbols.size(), symbols);
}

/// Calls `visit` for a box and each of its mirror images.
void forEachImage(const Grid& grid, CellBox box, Mirror mirror, const auto& visit) {
    const CellBox far{grid.size() - 1 - box.high, grid.size() - 1 - box.low};
    visit(box);
    if (mirror == Mirror::EastWest || mirror == Mirror::BothWays)
        visit(CellBox{{far.low.x, box.low.y}, {far.high.x, box.high.y}});
    if (mirror == Mirror::NorthSouth || mirror == Mirror::BothWays)
        visit(CellBox{{box.low.x, far.low.y}, {box.high.x, far.high.y}});
    if (mirror == Mirror::HalfTurn || mirror == Mirror::BothWays)
        visit(far);
}

void fillBox(Grid& grid, CellBox box, char symbol) {
    const std::string symbols(static_cast<std::size_t>(box.size().x), symbol);
    for (Cell start = box.low; start.y <= box.high.y; ++start.y)
        writeCells(grid, start, symbols);
}

/// A run of a row at a time.
void fillRegion(Grid& grid, Cell start, char symbol) {
    if (!grid.contains(start) || grid.symbolAt(start) == symbol)
        return;
    const auto joins = [&, old = grid.symbolAt(start), whole = CellBox{Cell{0}, grid.size() - 1}](Cell cell) {
        return whole.contains(cell) && grid.symbolAt(cell) == old;
    };
    for (std::vector seeds{start}; !seeds.empty();) {
        CellBox run{seeds.back(), seeds.back()};
        seeds.pop_back();
        if (!joins(run.low))
            continue;
        while (joins(run.low - Cell{1, 0}))
            --run.low.x;
        while (joins(run.high + Cell{1, 0}))
            ++run.high.x;
        fillBox(grid, run, symbol);
        for (const int y : {run.low.y - 1, run.low.y + 1})
            for (int x = run.low.x, length = 0; x <= run.high.x; ++x)
                if (length = joins({x, y}) ? length + 1 : 0; length == 1)
                    seeds.emplace_back(x, y);
    }
}

/// The symbol under which a grid has a terrain of another, which it is given if need be.
char adopted(Grid& grid, const Grid& other, const std::string& symbol) {
    if (Terrain::standard(symbol) != Terrain{} || grid.legend == other.legend)
        return symbol.front();
    for (const std::string& own : grid.terrains().names())
        if (own.size() == 1 && grid.terrainName(own) == other.terrainName(symbol))
            return own.front();
    const std::optional<char> free = grid.legend.find(symbol) ? freeSymbol(grid) : symbol.front();
    if (free)
        grid.legend.edit(std::string{*free}) = other.legend.findOrDefault(symbol);
    return free.value_or(floorSymbol);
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
    const CellBox whole = CellBox::between(corner, opposite);
    const CellBox box{glm::max(whole.low, 0), glm::min(whole.high, grid.size() - 1)};
    if (box.size().x > 0)
        forEachImage(grid, box, paint.mirror, [&](CellBox image) { fillBox(grid, image, paint.symbol); });
    return grid;
}

Grid withFill(Grid grid, Cell start, Paint paint) {
    forEachImage(grid, {start, start}, paint.mirror, [&](CellBox image) { fillRegion(grid, image.low, paint.symbol); });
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
        route.from = glm::min(route.from, glm::max(size - std::max(route.size, 1), 0));
        route.to = glm::min(route.to, glm::max(size - std::max(route.size, 1), 0));
    }
    return grid;
}

GridSelection GridSelection::of(const Grid& grid, CellBox box) {
    GridSelection cutting{{.legend = grid.legend}, box.low, withRectangle(grid, box.low, box.high, {floorSymbol})};
    for (Cell cell = box.low; cell.y <= box.high.y; ++cell.y) {
        std::string row;
        for (cell.x = box.low.x; cell.x <= box.high.x; ++cell.x)
            row += grid.symbolAt(cell);
        cutting.cells.rows.push_back(std::move(row));
    }
    return cutting;
}

Grid GridSelection::laid() const {
    Grid grid = under;
    std::array<char, 256> symbols{};
    const CellBox landed{glm::max(corner, 0), glm::min(box().high, grid.size() - 1)};
    for (int y = landed.low.y; y <= landed.high.y && landed.size().x > 0; ++y) {
        std::string row;
        for (int x = landed.low.x; x <= landed.high.x; ++x) {
            const char theirs = cells.symbolAt(Cell{x, y} - corner);
            char& ours = symbols.at(static_cast<unsigned char>(theirs));
            row += ours != 0 ? ours : ours = adopted(grid, cells, {theirs});
        }
        writeCells(grid, {landed.low.x, y}, row);
    }
    return grid;
}

Document withPaintedGridsDetached(const Document& before, Document after) {
    const auto hasSameWalls = [](const std::string& a, const std::string& b) {
        return std::ranges::equal(a, b,
                                  [](char one, char other) { return (one == wallSymbol) == (other == wallSymbol); });
    };
    for (const auto& [name, grid] : Named<Grid>{after.grids})
        if (const Grid* old = grid.baked ? before.grids.find(name) : nullptr;
            old && old->baked && old->size() == grid.size() && old->rows != grid.rows &&
            !std::ranges::equal(old->rows, grid.rows, hasSameWalls))
            after.grids.edit(name).baked.reset();
    return after;
}

} // namespace sightline
