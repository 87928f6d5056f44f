#pragma once

#include "widgets/common/edit_sink.h"

#include <QFrame>

class QLineEdit;

namespace sightline {

/// Lies over a diagram while a state's name or a transition's guard is typed. Enter or a click elsewhere ends it, and
/// Esc cancels it. It deletes itself.
class DiagramEditor : public QFrame {
    Q_OBJECT

public:
    DiagramEditor(QWidget* diagram, EditSink& sink, Path thing, QPoint middle);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool event(QEvent* event) override;

private:
    void finish();

    EditSink& m_sink;
    Path m_thing;
    QLineEdit* m_field = nullptr;
};

} // namespace sightline
