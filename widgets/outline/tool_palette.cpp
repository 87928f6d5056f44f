#include "widgets/outline/tool_palette.h"

#include "widgets/common/controls.h"
#include "widgets/theme/icons.h"

#include <QGridLayout>
#include <QMenu>
#include <QSettings>
#include <QToolButton>

namespace sightline {
namespace {

constexpr const char* paletteFoldedKey = "paletteFolded";

/// The tile opens the menu, and is lit while one of the menu's tools is in hand.
void offerMenu(QToolButton& tile, const QAction& opener) {
    tile.setText(opener.iconText());
    tile.setIcon(opener.icon());
    tile.setToolTip(opener.toolTip());
    tile.setMenu(opener.menu());
    tile.setPopupMode(QToolButton::InstantPopup);
    tile.setCheckable(true);

    const QList<QAction*> tools = opener.menu()->actions();
    const auto light = [&tile, tools] { tile.setChecked(std::ranges::any_of(tools, &QAction::isChecked)); };
    for (const QAction* tool : tools)
        QObject::connect(tool, &QAction::toggled, &tile, light);
    light();
}

} // namespace

ToolPalette::ToolPalette() : m_grid(new QGridLayout{this}), m_fold(textButton({}, "tile")) {
    setObjectName("stock");
    m_grid->setContentsMargins(8, 6, 4, 6);
    m_grid->setSpacing(0);
    m_fold->setAccessibleName(tr("Fold the palette"));
    m_fold->setToolButtonStyle(Qt::ToolButtonIconOnly);
    m_fold->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    hide();
    connect(m_fold, &QToolButton::clicked, this, [this] {
        QSettings{}.setValue(paletteFoldedKey, !QSettings{}.value(paletteFoldedKey).toBool());
        layOutTiles();
    });
}

void ToolPalette::setTools(const QList<QAction*>& tools) {
    m_tools = tools;
    layOutTiles();
    setVisible(!tools.empty());
}

void ToolPalette::layOutTiles() {
    constexpr int columns = 8;
    const bool isFolded = QSettings{}.value(paletteFoldedKey).toBool();
    qDeleteAll(std::exchange(m_tiles, {}));
    int taken = 0;
    const auto place = [&](QToolButton* tile, int span) {
        m_grid->addWidget(tile, taken / columns, taken % columns, 1, span);
        taken += span;
    };
    for (const bool isMain : {true, false}) {
        for (QAction* tool : std::as_const(m_tools)) {
            if (isMain == (tool->priority() == QAction::LowPriority))
                continue;
            const bool isNamed = isMain && !isFolded;
            QToolButton* tile = m_tiles.emplace_back(textButton({}, "tile"));
            tool->menu() ? offerMenu(*tile, *tool) : tile->setDefaultAction(tool);
            setRole(tile, isNamed && tool->menu() ? "menuTile" : "tile");
            tile->setToolButtonStyle(isNamed ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
            tile->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            place(tile, isNamed ? columns / 2 : 1);
        }
    }
    m_fold->setIcon(themedIcon(isFolded ? "more" : "less", Tone::Dim));
    m_fold->setToolTip(isFolded ? tr("Show the tools' names") : tr("Show only icons, to leave the outline more room"));
    m_grid->removeWidget(m_fold);
    place(m_fold, 1);
}

} // namespace sightline
