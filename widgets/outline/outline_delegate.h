#pragma once

#include "widgets/common/edit_sink.h"
#include "widgets/outline/outline_rows.h"

#include <QStyledItemDelegate>

namespace sightline {

/// `index` must be a valid one of an Outline's list.
inline const OutlineRow& outlineRowAt(const QModelIndex& index) {
    return *static_cast<const OutlineRow*>(index.constInternalPointer());
}

/// Paints the rows of an Outline.
class OutlineDelegate final : public QStyledItemDelegate {
public:
    /// What a click can land on, other than the row itself.
    enum class Part : std::uint8_t { Add, Arrow, Eye, Lock };

    OutlineDelegate(const EditSink& sink, QObject* parent) : QStyledItemDelegate(parent), m_sink(sink) {}

    static QRect boxOf(Part part, const QRect& row);

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

private:
    const EditSink& m_sink;
};

} // namespace sightline
