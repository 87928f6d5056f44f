#include "widgets/common/number_box.h"

#include "core/base/math.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace sightline {
namespace {

class DocumentKeys final : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
            return false;
        auto* field = static_cast<QLineEdit*>(watched);
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->key() == Qt::Key_Escape && field->isModified()) {
            while (event->type() == QEvent::KeyPress && field->isUndoAvailable())
                field->undo();
            event->accept();
            return true;
        }
        return !field->isModified() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
    }
};

/// "1,500" could be either, so it is refused rather than guessed.
bool mayHoldThousands(const QString& text) {
    static const QRegularExpression grouped{R"(^[-+]?[1-9]\d{0,2},\d{3}$)"};
    return grouped.match(text).hasMatch();
}

/// It drops the decimals that would be clipped, except while they can be edited.
QString textFor(const QLineEdit& field, double number, int decimals) {
    constexpr int padding = 9;
    const auto isClipped = [&](int shown) {
        return field.fontMetrics().horizontalAdvance(numberText(number, shown)) > field.width() - padding;
    };
    while (decimals > 0 && !field.hasFocus() && std::abs(number) * std::pow(10, decimals - 1) >= 10 &&
           isClipped(decimals))
        --decimals;
    return numberText(number, decimals);
}

} // namespace

NumberBox::NumberBox(const QString& name, int parts, const QString& unit) {
    setObjectName("fieldBox");
    QHBoxLayout* layout = row(this, {4, 0, unit.isEmpty() ? 4 : 7, 0}, 0);
    for (int part = 0; part < parts; ++part) {
        auto* field = new QLineEdit;
        field->setAccessibleName(parts == 1 ? name : QString{"%1 %2"}.arg(name).arg(part + 1));
        field->setMinimumWidth(24);
        field->installEventFilter(this);
        shareKeysWithDocument(field);
        connect(field, &QLineEdit::editingFinished, this, [this, part] { commit(part); });
        layout->addWidget(field, 1);
        m_parts.push_back(field);
    }
    if (!unit.isEmpty()) {
        layout->addSpacing(3);
        layout->addWidget(plainLabel(unit, "dim"));
    }
    setFocusProxy(m_parts.front());
}

void NumberBox::setNumbers(std::span<const double> numbers, const QString& placeholder) {
    m_numbers = {numbers.begin(), numbers.end()};
    m_parts.front()->setPlaceholderText(placeholder);
    restore();
}

bool NumberBox::eventFilter(QObject* watched, QEvent* event) {
    auto* field = static_cast<QLineEdit*>(watched);
    const int part = static_cast<int>(m_parts.indexOf(field));
    if (event->type() == QEvent::Wheel && field->hasFocus()) {
        const int turn = static_cast<QWheelEvent*>(event)->angleDelta().y();
        nudge(part, std::clamp(turn, -1, 1));
        return true;
    }
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        nudge(part, key == Qt::Key_Up ? 1 : -1);
        return true;
    }
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut || event->type() == QEvent::Resize)
        restore();
    if (event->type() == QEvent::FocusIn)
        QMetaObject::invokeMethod(
            field, [field] { field->isModified() ? void() : field->selectAll(); }, Qt::QueuedConnection);
    return false;
}

void NumberBox::commit(int part) {
    QLineEdit* field = m_parts[part];
    if (!field->isModified())
        return;
    const QString typed = field->text().trimmed();
    const auto number = parseNumber(QString{typed}.replace(',', '.').replace(u'−', '-').toStdString());
    field->setModified(false);
    if (typed.isEmpty())
        emit cleared();
    else if (mayHoldThousands(typed))
        emit misread(
            tr("%1: \"%2\" could mean %3 or %4. Type one of them.")
                .arg(field->accessibleName(), typed, QString{typed}.remove(','), QString{typed}.replace(',', '.')));
    else if (number)
        emit entered(part, *number);
    else
        emit misread(tr("%1: \"%2\" is not a number.").arg(field->accessibleName(), typed));
    restore();
}

void NumberBox::nudge(int part, int steps) {
    commit(part);
    emit entered(part, snapped(m_numbers.value(part) + steps * m_step, 1e-6));
}

void NumberBox::restore() {
    for (qsizetype part = 0; part < m_parts.size(); ++part) {
        const QString text =
            part < m_numbers.size() ? textFor(*m_parts[part], m_numbers[part], m_parts.size() == 1 ? 6 : 3) : QString{};
        if (!m_parts[part]->isModified() && m_parts[part]->text() != text) {
            m_parts[part]->setText(text);
            m_parts[part]->setCursorPosition(0);
        }
    }
}

void shareKeysWithDocument(QLineEdit* field) {
    field->installEventFilter(new DocumentKeys{field});
}

} // namespace sightline
