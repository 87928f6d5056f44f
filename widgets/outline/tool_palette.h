#pragma once

#include <QFrame>

class QGridLayout;

namespace sightline {

/// A tile for each tool. It hides while it has none.
class ToolPalette final : public QFrame {
public:
    ToolPalette();

    /// Those of low priority come last, as icons. One that has a menu opens it.
    void setTools(const QList<QAction*>& tools);

private:
    QGridLayout* m_tiles;
};

} // namespace sightline
