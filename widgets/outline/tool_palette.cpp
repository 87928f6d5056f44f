#include "widgets/outline/tool_palette.h"

#include "widgets/common/controls.h"

#include <QAction>
#include <QGridLayout>

namespace sightline {

ToolPalette::ToolPalette() : m_tiles(new QGridLayout{this}) {
    setObjectName("prefabs");
    m_tiles->setContentsMargins(8, 6, 4, 6);
    m_tiles->setSpacing(0);
    hide();
}

void ToolPalette::setTools(const QList<QAction*>& tools) {
    constexpr int columns = 8;
    qDeleteAll(findChildren<QToolButton*>());
    int taken = 0;
    for (const bool isNamed : {true, false}) {
        const int span = isNamed ? columns / 2 : 1;
        for (QAction* tool : tools) {
            if (isNamed == (tool->priority() == QAction::LowPriority))
                continue;
            QToolButton* tile = textButton({}, "tile");
            tile->setDefaultAction(tool);
            tile->setToolButtonStyle(isNamed ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
            tile->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            m_tiles->addWidget(tile, taken / columns, taken % columns, 1, span);
            taken += span;
        }
    }
    setVisible(!tools.empty());
}

} // namespace sightline
