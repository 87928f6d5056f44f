#pragma once

#include <QComboBox>

namespace sightline {

/// A drop-down in a list. The wheel scrolls the list, rather than change it.
class NoWheelComboBox final : public QComboBox {
public:
    explicit NoWheelComboBox(const QString& name) {
        setAccessibleName(name);
        setFocusPolicy(Qt::StrongFocus);
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    }

protected:
    void wheelEvent(QWheelEvent* event) override { QWidget::wheelEvent(event); } // NOLINT(*-parent-virtual-call)
};

} // namespace sightline
