#include "widgets/common/dock_grip.h"

#include "widgets/common/painting.h"
#include "widgets/theme/theme.h"

namespace sightline {

DockGrip::DockGrip() {
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::OpenHandCursor);
    setToolTip(QObject::tr("Drag to move this panel"));
}

void DockGrip::paintEvent(QPaintEvent* /*event*/) {
    if (!underMouse())
        return;
    QPainter painter{this};
    painter.setRenderHint(QPainter::Antialiasing);
    for (int dot = -2; dot <= 2; ++dot)
        drawDisc(painter, QRectF{rect()}.center() + QPointF{dot * 6.0, 0}, 1.3, theme().dim);
}

} // namespace sightline
