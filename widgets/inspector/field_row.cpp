#include "widgets/inspector/field_row.h"

#include "core/edit/field_edits.h"
#include "core/edit/thing_edits.h"
#include "widgets/common/controls.h"
#include "widgets/common/number_box.h"
#include "widgets/common/painting.h"
#include "widgets/common/text.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QLineEdit>
#include <QMouseEvent>
#include <QTimer>

namespace sightline {
namespace {

/// A dot beside a value that differs from the default, which turns into a reset arrow under the mouse.
class ResetMark final : public QAbstractButton {
public:
    ResetMark() {
        setFixedSize(14, 20);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::NoFocus);
        setToolTip(tr("It differs from the default. Click to reset it."));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter{this};
        painter.setRenderHint(QPainter::Antialiasing);
        if (isEnabled() && underMouse())
            themedIcon("reset", Tone::Accent).paint(&painter, {0, 3, 14, 14});
        else if (isEnabled())
            drawDisc(painter, QRectF{rect()}.center(), 2.5, theme().selection);
    }
};

} // namespace

FieldRow::FieldRow(EditSink& sink, const InspectorRow& row)
    : m_sink(sink), m_row(row), m_writer(sink, row), m_scrub(sink), m_reset(new ResetMark), m_problem(yieldingLabel()) {
    const bool isHeading = row.property.isContainer();
    QHBoxLayout* line = sightline::row(nullptr, {}, 3, {m_reset, {makeCaption(), 1}});
    QVBoxLayout* lines = column(this, {3, isHeading && !row.isEntry ? 9 : 2, 12, 2}, 3, {line});
    if (!isHeading) {
        m_editor = editorFor(row, m_writer);
        m_editor.widget->setAccessibleName(row.label);
        setFocusProxy(m_editor.widget);
    }
    // An entry's name, such as that of an override, may be a whole path.
    constexpr qsizetype longestBeside = 14;
    if (m_editor.isTall || (m_editor.widget && row.isEntry && row.label.size() > longestBeside)) {
        lines->addLayout(sightline::row(nullptr, {17, 0, 0, 0}, 0, {m_editor.widget}));
    } else if (m_editor.widget) {
        constexpr int editorWidth = 160;
        m_editor.widget->setFixedWidth(editorWidth);
        line->addWidget(m_editor.widget);
    }
    addEntryButtons(line);
    m_problem->setWordWrap(true);
    m_problem->setContentsMargins(17, 0, 0, 2);
    lines->addWidget(m_problem);

    const FieldInfo& field = *row.property.field;
    setToolTip(plainTip(qt(field.help) + "\n" + qt(row.property.path.text())));
    m_reset->setAccessibleName(tr("Reset %1").arg(row.label));
    connect(m_reset, &QAbstractButton::clicked, this, [this] { m_writer.reset(); });
    for (const QAbstractButton* button : findChildren<QAbstractButton*>(Qt::FindDirectChildrenOnly))
        connect(button, &QAbstractButton::pressed, this, &finishTyping);
    for (QLineEdit* box : findChildren<QLineEdit*>())
        box->installEventFilter(this);
}

bool FieldRow::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusIn && static_cast<QFocusEvent*>(event)->reason() != Qt::ActiveWindowFocusReason)
        m_wasClicked = static_cast<QFocusEvent*>(event)->reason() == Qt::MouseFocusReason;
    // Someone who came by the mouse means the next key as a shortcut. Someone who came by Tab keeps their place.
    const int key = event->type() == QEvent::KeyRelease ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (m_wasClicked && (key == Qt::Key_Return || key == Qt::Key_Enter))
        emit entered();
    return false;
}

void FieldRow::showRow(const InspectorRow& row, const Problem* problem) {
    m_row = row;
    const Property& property = row.property;
    const bool isSet = !property.isDefault && !property.field->needed;
    m_reset->setEnabled(isSet && !row.isEntry && (!property.isContainer() || property.optional));
    if (m_label) {
        const bool isHeading = property.isContainer() && !row.isEntry;
        const char* fieldRole = property.isDefault && !row.isEntry ? "dim" : "";
        const bool isOff = property.kind == Kind::Record && property.value.isNull();
        const QString label = isOff ? tr("%1 · off").arg(row.label) : row.label;
        m_label->setText(isHeading ? label.toUpper() : label);
        m_label->setCursor(canScrub() ? Qt::SizeHorCursor : Qt::ArrowCursor);
        setRole(m_label, isHeading ? "heading" : fieldRole);
    }
    if (m_editor.show)
        m_editor.show(row);
    m_problem->setVisible(problem != nullptr);
    if (problem) {
        m_problem->setText(qt(problem->cause));
        setRole(m_problem, problem->isError() ? "error" : "warning");
    }
}

void FieldRow::flash() {
    m_flashing = true;
    update();
    if (m_editor.widget)
        setFocus(Qt::ShortcutFocusReason); // Which selects the text, to be typed over.
    QTimer::singleShot(std::chrono::milliseconds{1500}, this, [this] {
        m_flashing = false;
        update();
    });
}

void FieldRow::paintEvent(QPaintEvent* /*event*/) {
    if (m_flashing)
        QPainter{this}.fillRect(rect(), theme().selected);
}

void FieldRow::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !canScrub() || childAt(event->pos()) != m_label)
        return;
    finishTyping();
    const ScrubPointer down{event->globalPosition()};
    const auto at = [writer = m_writer, before = m_sink.document(), down, step = stepFor(m_row.property),
                     range = m_row.property.field->range](const ScrubPointer& now) {
        constexpr double pixelsPerStep = 4;
        const double change = std::round((now.screen - down.screen).x() / pixelsPerStep) * step;
        const auto next = writer.changed(before, [&](const Value& old) {
            const double low = range.excludesLow ? range.low + std::min(step, 1.0) : range.low;
            return old.number() ? Value{std::clamp(snapped(*old.number() + change, 1e-6), low, range.high)} : old;
        });
        return next ? *next : before;
    };
    m_scrub.press(Drag<ScrubPointer>{m_writer.undoLabel(), at}, down);
}

void FieldRow::mouseMoveEvent(QMouseEvent* event) {
    m_scrub.move({event->globalPosition()});
}

void FieldRow::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_scrub.release();
}

QWidget* FieldRow::makeCaption() {
    if (!m_row.isEntry || m_row.property.path.position()) {
        m_label = yieldingLabel();
        return m_label;
    }
    auto* name = new QLineEdit{m_row.label};
    name->setAccessibleName(tr("Name of %1").arg(m_row.label));
    setRole(name, "flat");
    name->setToolTip(plainTip(m_row.label));
    name->setCursorPosition(0);
    shareKeysWithDocument(name);
    connect(name, &QLineEdit::editingFinished, this, [this, name] {
        const QString typed = name->text();
        name->setText(m_row.label);
        m_sink.rename(m_row.property.path, typed);
    });
    return name;
}

void FieldRow::addEntryButtons(QHBoxLayout* line) {
    if (m_row.property.kind == Kind::List || m_row.property.kind == Kind::Table) {
        QToolButton* add = iconButton("add", tr("Add to %1").arg(m_row.label.toLower()));
        line->addWidget(add);
        connect(add, &QToolButton::clicked, this, [this, add] {
            Document document = m_sink.document();
            for (const Path& target : m_row.targets())
                if (const auto container = propertyAt(document, target))
                    document = withNewEntry(std::move(document), *container);
            const Path added = m_row.property.path / propertiesIn(m_sink.document(), m_row.property.path).size();
            const bool isTyped = m_row.property.field->syntax == Syntax::Assignment;
            m_sink.apply(add->accessibleName(), std::move(document));
            if (isTyped)
                m_sink.reveal(added);
        });
    }
    if (m_row.isEntry) {
        QToolButton* remove = iconButton("close", tr("Remove %1").arg(m_row.label));
        line->insertWidget(2, remove);
        connect(remove, &QToolButton::clicked, this,
                [this] { m_sink.apply(tr("Remove entry"), withoutThings(m_sink.document(), m_row.targets())); });
    }
}

bool FieldRow::canScrub() const {
    return m_label && m_row.property.value.number() && m_row.property.kind != Kind::Curve;
}

} // namespace sightline
