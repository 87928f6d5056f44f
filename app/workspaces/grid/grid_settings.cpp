#include "app/workspaces/grid/grid_settings.h"

#include "app/workspaces/editing_slider.h"
#include "core/model/limits.h"
#include "widgets/common/controls.h"
#include "widgets/common/number_box.h"
#include "widgets/common/number_slider.h"
#include "widgets/grid/grid_tools.h"

#include <QToolBar>

namespace sightline {

GridSettings::GridSettings(OpenDocument& document, QToolBar& bar)
    : m_open(document), m_diagonal(new NumberSlider{tr("Diagonal cost"), {}, {.low = 0.5, .high = 4, .step = 0.05}}),
      m_size(new NumberBox{tr("Size"), 2, tr("cells")}) {
    bar.addSeparator();
    bar.addWidget(m_diagonal);
    bar.addSeparator();
    bar.addWidget(m_size);
    m_size->setFixedWidth(124);
    m_size->setToolTip(tr("The grid's width and height. It grows or is cut to the east and south."));
    editBySlider(*m_diagonal, document, tr("Set the diagonal cost"),
                 [this](Document& edited, double cost) { edited.grids.edit(m_gridName).costs.diagonal = cost; });
    connect(m_size, &NumberBox::misread, &m_open, &OpenDocument::refuse);
    connect(m_size, &NumberBox::entered, this, &GridSettings::resize);
}

void GridSettings::show(const std::string& gridName) {
    m_gridName = gridName;
    const Grid& grid = m_open.document().grids.findOrDefault(gridName);
    m_diagonal->setNumber(grid.costs.diagonal);
    m_size->setNumbers(std::array<double, 2>{1.0 * grid.width(), 1.0 * grid.height()});
}

void GridSettings::resize(int axis, double cells) {
    if (cells < 1 || cells > limits::gridSide || cells != std::floor(cells)) {
        show(m_gridName);
        return m_open.refuse(tr("A grid's side is a whole number of cells from 1 to %1.").arg(limits::gridSide));
    }
    const GridToolContext work{m_open.document(), m_gridName};
    Cell size = work.grid().size();
    size[axis] = static_cast<int>(cells);
    m_open.apply(tr("Resize the grid"), work.with(resized(work.grid(), size)));
}

} // namespace sightline
