#include "widgets/outline/tool_palette.h"

#include "widgets/common/controls.h"

#include <QAction>
#include <QGridLayout>
#include <QMenu>

namespace sightline {

namespace {

/// The tile opens the menu, and is lit while one of the menu's tools is in hand.
void offerMenu(QToolButton& tile, const QAction& opener) {
    tile.setText(opener.iconText());
    tile.setIcon(opener.icon());
    tile.setToolTip(opener.toolTip());
    tile.setMenu(opener.menu());
    tile.setPopupMode(QToolButton::InstantPopup);
    tile.setCheckable(true);
    setRole(&tile, "menuTile");
    const QList<QAction*> tools = opener.menu()->actions();
    const auto light = [&tile, tools] { tile.setChecked(std::ranges::any_of(tools, &QAction::isChecked)); };
    for (const QAction* tool : tools)
        QObject::connect(tool, &QAction::toggled, &tile, light);
    light();
}

} // namespace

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
            tool->menu() ? offerMenu(*tile, *tool) : tile->setDefaultAction(tool);
            tile->setToolButtonStyle(isNamed ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
            tile->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            m_tiles->addWidget(tile, taken / columns, taken % columns, 1, span);
            taken += span;
        }
    }
    setVisible(!tools.empty());
}

} // namespace sightline
