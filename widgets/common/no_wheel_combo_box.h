#pragma once

#include <QAbstractItemView>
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

    /// Its list is as wide as the entries need, however narrow the box is.
    void showPopup() override {
        constexpr int margins = 40;
        constexpr int widest = 480;
        view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + margins, widest));
        QComboBox::showPopup();
    }

protected:
    void wheelEvent(QWheelEvent* event) override { QWidget::wheelEvent(event); } // NOLINT(*-parent-virtual-call)
};

/// Gives a drop-down these entries, unless it has them. Its choice is kept if that is among them.
inline void offerChoices(QComboBox& box, const QStringList& entries) {
    QStringList offered;
    for (int index = 0; index < box.count(); ++index)
        offered << box.itemText(index);
    if (offered == entries)
        return;
    const QString chosen = box.currentText();
    box.clear();
    box.addItems(entries);
    box.setCurrentIndex(std::max(box.findText(chosen), 0));
}

} // namespace sightline
