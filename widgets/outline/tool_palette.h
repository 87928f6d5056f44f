#pragma once

#include <QFrame>

class QGridLayout;
class QToolButton;

namespace sightline {

/// A tile for each tool. It can be folded to icons, to leave the outline more room.
class ToolPalette : public QFrame {
    Q_OBJECT

public:
    ToolPalette();

    /// Those of low priority come last, as icons. One that has a menu opens it. With none, the palette is hidden.
    void setTools(const QList<QAction*>& tools);

private:
    void layOutTiles();

    QList<QAction*> m_tools;
    QList<QToolButton*> m_tiles;
    QGridLayout* m_grid;
    QToolButton* m_fold;
};

} // namespace sightline
