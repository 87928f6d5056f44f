#include "app/workspaces/grid/cell_selection.h"

#include "core/model/problems.h"
#include "core/model/schema/access.h"

namespace sightline {
namespace {

constexpr const char* cellsKey = "sightline_cells";

} // namespace

void CellSelection::follow(const std::string& gridName) {
    const bool isOther = std::exchange(m_gridName, gridName) != gridName;
    if (isOther || (m_mark && !m_mark->boxOn(m_sink.document().grids.findOrDefault(gridName))))
        m_mark.reset();
}

Value CellSelection::copy() const {
    const Grid cells = m_mark->selectionOf(work().grid()).cells;
    return Value::Object{{cellsKey, *valueAt({.grids = {{cellsKey, cells}}}, {"grids", cellsKey})}};
}

void CellSelection::erase(const QString& label) {
    m_sink.apply(label, work().with(std::exchange(m_mark, std::nullopt)->selectionOf(work().grid()).under));
}

bool CellSelection::paste(const QString& label, const Value& copy) {
    const Path path{"grids", cellsKey};
    const auto read = withValue({}, path, copy.find(cellsKey) ? *copy.find(cellsKey) : Value{});
    if (m_gridName.empty() || !copy.find(cellsKey) || !read || problemStopping(*read, path))
        return false;
    GridSelection cutting{read->grids.at(cellsKey), pointer().value_or(m_mark ? m_mark->box.low : Cell{0}),
                          work().grid()};
    cutting.corner = glm::max(glm::min(cutting.corner, cutting.under.size() - cutting.cells.size()), 0);
    m_mark = {cutting.box(), cutting};
    m_sink.apply(label, {work().with(cutting.laid()), Selection{}});
    emit pasted();
    return true;
}

} // namespace sightline
