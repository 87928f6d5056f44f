#include "widgets/diagram/diagram_editor.h"

#include "core/model/schema/access.h"
#include "core/model/schema/properties.h"
#include "core/model/things/thing_names.h"
#include "widgets/common/controls.h"
#include "widgets/common/guard_edit.h"
#include "widgets/common/painting.h"
#include "widgets/common/text.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QVBoxLayout>

namespace sightline {

DiagramEditor::DiagramEditor(QWidget* diagram, EditSink& sink, Path thing, QPoint middle)
    : QFrame(diagram), m_sink(sink), m_thing(std::move(thing)) {
    setObjectName("floating");
    QVBoxLayout* inside = column(this, {4, 4, 4, 4});
    if (kindOf(m_thing) == ThingKind::State) {
        inside->addWidget(m_field = new QLineEdit{qt(m_thing.name())});
        m_field->setAccessibleName(tr("Name of the state"));
        setFixedWidth(160);
    } else {
        auto* guard = new GuardEdit{tr("Guard"), sink, m_thing / "when"};
        inside->addWidget(guard);
        m_field = guard->field();
        m_field->setText(qt(*propertyAt(sink.document(), m_thing / "when")->value.text()));
        m_field->setPlaceholderText(tr("always"));
        setFixedWidth(std::min(330, diagram->width() - 8));
    }
    adjustSize();
    move(keptInside(centeredOn(middle, size()), diagram->rect().adjusted(4, 4, -4, -50)).topLeft().toPoint());
    show();
    m_field->selectAll();
    m_field->setFocus();
    m_field->installEventFilter(this);
    connect(m_field, &QLineEdit::editingFinished, this, &DiagramEditor::finish);
}

bool DiagramEditor::eventFilter(QObject* /*watched*/, QEvent* event) {
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    const int key = isKey ? static_cast<QKeyEvent*>(event)->key() : 0;
    // Enter must not go on to the diagram, which would open another editor.
    if (key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab) {
        m_field->setModified(m_field->isModified() && key != Qt::Key_Escape);
        if (event->type() == QEvent::KeyPress)
            finish();
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason)
        finish();
    return false;
}

bool DiagramEditor::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest)
        resize(width(), std::max(heightForWidth(width()), minimumSizeHint().height()));
    return QFrame::event(event);
}

void DiagramEditor::finish() {
    m_field->disconnect(this);
    m_field->removeEventFilter(this);
    if (window()->focusWidget() == m_field)
        parentWidget()->setFocus();
    hide();
    deleteLater();
    if (!m_field->isModified() || !hasThing(m_sink.document(), m_thing))
        return;
    if (kindOf(m_thing) == ThingKind::State)
        m_sink.rename(m_thing, m_field->text());
    else
        m_sink.apply(tr("Set the guard"),
                     *withValue(m_sink.document(), m_thing / "when", m_field->text().trimmed().toStdString()));
}

} // namespace sightline
