#pragma once

#include "core/model/problems.h"
#include "widgets/common/drag.h"
#include "widgets/inspector/field_editors.h"

#include <QWidget>

class QAbstractButton;
class QHBoxLayout;
class QLabel;

namespace sightline {

/// The widgets of one InspectorRow: its reset mark, label, editor or buttons, and any problem with it.
class FieldRow : public QWidget {
    Q_OBJECT

public:
    FieldRow(EditSink& sink, const InspectorRow& row);

    [[nodiscard]] const InspectorRow& shownRow() const { return m_row; }
    void showRow(const InspectorRow& row, const Problem* problem);
    /// Draws the eye to it for a moment, and takes the focus.
    void flash();

signals:
    /// Enter was pressed in a box that had been clicked.
    void entered();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QWidget* makeCaption();
    void addEntryButtons(QHBoxLayout* line);
    [[nodiscard]] bool canScrub() const;

    struct ScrubPointer {
        QPointF screen;
    };
    EditSink& m_sink;
    InspectorRow m_row;
    FieldWriter m_writer;
    FieldEditor m_editor;
    DragTracker<ScrubPointer> m_scrub;
    QAbstractButton* m_reset;
    QLabel* m_label = nullptr; ///< Null for an entry whose name can be typed over.
    QLabel* m_problem;
    bool m_flashing = false;
    bool m_wasClicked = false;
};

} // namespace sightline
