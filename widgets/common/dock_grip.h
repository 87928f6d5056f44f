#pragma once

#include <QWidget>

namespace sightline {

/// A dock's title bar, cut down to a strip to drag it by. Its dots show while the mouse is over it.
class DockGrip : public QWidget {
public:
    DockGrip();

    [[nodiscard]] QSize sizeHint() const override { return {40, 8}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace sightline
