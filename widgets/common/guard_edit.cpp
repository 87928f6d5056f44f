#include "widgets/common/guard_edit.h"

#include "core/model/guards/guard.h"
#include "core/model/guards/variables.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/theme/theme.h"

#include <QCompleter>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStandardItemModel>
#include <QTreeView>

namespace sightline {
namespace {

struct Completion {
    QString name;
    QString help;
};

/// Only a variable can stand before the = of an assignment.
std::vector<Completion> offersWith(const Named<double>& variables, bool onlyVariables) {
    std::vector<Completion> offers;
    for (const auto& variable : variables)
        offers.push_back({qt(variable.name), variable.name.starts_with(teamPrefix)
                                                 ? QObject::tr("a variable of its team")
                                                 : QObject::tr("a variable")});
    if (onlyVariables)
        return offers;
    for (const SenseInfo& sense : senseInfos)
        if (!variables.find(sense.name))
            offers.push_back({qt(sense.name), qt(sense.help)});
    offers.insert(offers.end(), {{"min(", QObject::tr("the lesser of two")},
                                 {"max(", QObject::tr("the greater of two")},
                                 {"abs(", QObject::tr("without its sign")},
                                 {"chance(", QObject::tr("true about so many times a second")}});
    return offers;
}

} // namespace

GuardEdit::GuardEdit(const QString& name, const EditSink& sink, Path field)
    : m_sink(sink), m_path(std::move(field)), m_field(new QLineEdit), m_fault(yieldingLabel({}, "error")),
      m_names(new QStandardItemModel{0, 2, this}), m_completer(new QCompleter{m_names, this}) {
    m_field->setAccessibleName(name);
    m_fault->setAccessibleName(tr("Fault"));
    m_fault->setWordWrap(true);
    m_fault->hide();
    column(this, {}, 3, {m_field, m_fault});
    setFocusProxy(m_field);

    auto* list = new QTreeView;
    list->setObjectName("offers");
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    m_completer->setPopup(list);
    m_completer->setWidget(m_field);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    list->setColumnWidth(0, 104);
    // After the completer's own, so that it comes first.
    list->installEventFilter(this);
    m_field->installEventFilter(this);

    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &GuardEdit::complete);
    connect(m_field, &QLineEdit::textEdited, this, [this] {
        offerNames(false);
        review();
    });
    connect(m_field, &QLineEdit::editingFinished, m_fault, &QLabel::hide);
}

bool GuardEdit::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto& key = static_cast<QKeyEvent&>(*event);
    QAbstractItemView* list = m_completer->popup();
    if (watched == m_field && !list->isVisible() &&
        (key.key() == Qt::Key_Down || key.keyCombination() == (Qt::CTRL | Qt::Key_Space))) {
        offerNames(true);
        return true;
    }
    const bool accepts = key.key() == Qt::Key_Tab || key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    if (!list->isVisible() || (!accepts && key.key() != Qt::Key_Escape))
        return false;
    list->hide();
    if (accepts && list->currentIndex().isValid())
        complete(list->currentIndex().siblingAtColumn(0).data().toString());
    review();
    return true;
}

void GuardEdit::review() {
    const auto faultOf = [](const auto& parsed) { return parsed ? QString{} : qt(parsed.error().cause); };
    const std::string text = m_field->text().toStdString();
    m_fault->setText(isAssignment() ? faultOf(parseAssignment(text, variables()))
                                    : faultOf(parseGuard(text, variables())));
    m_fault->setVisible(!m_fault->text().isEmpty() && m_field->isModified() && !m_completer->popup()->isVisible());
}

void GuardEdit::offerNames(bool evenForNothing) {
    const QString word = m_field->text().left(m_field->cursorPosition()).mid(wordStart());
    std::vector<Completion> offers =
        offersWith(variables(), isAssignment() && !m_field->text().left(m_field->cursorPosition()).contains('='));
    std::erase_if(offers, [&](const Completion& offer) { return !offer.name.contains(word, Qt::CaseInsensitive); });
    std::ranges::stable_partition(
        offers, [&](const Completion& offer) { return offer.name.startsWith(word, Qt::CaseInsensitive); });
    const bool isDone =
        word.isEmpty() || word.front().isDigit() || std::ranges::count(offers, word, &Completion::name) > 0;
    if (offers.empty() || (isDone && !evenForNothing))
        return m_completer->popup()->hide();

    m_names->setRowCount(0);
    for (const auto& [name, help] : offers) {
        auto* meaning = new QStandardItem{help};
        meaning->setForeground(theme().dim);
        m_names->appendRow({new QStandardItem{name}, meaning});
    }
    m_completer->complete({0, 0, std::max(m_field->width(), 320), m_field->height()});
    m_completer->popup()->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

void GuardEdit::complete(const QString& name) {
    m_field->setSelection(wordStart(), m_field->cursorPosition() - wordStart());
    m_field->insert(name);
}

Named<double> GuardEdit::variables() const {
    return variablesOnOffer(m_sink.document(), m_path.key(1));
}

int GuardEdit::wordStart() const {
    const QString text = m_field->text();
    int start = m_field->cursorPosition();
    while (start > 0 &&
           (text[start - 1].isLetterOrNumber() || text[start - 1] == '_' || text.left(start).endsWith(qt(teamPrefix))))
        --start;
    return start;
}

} // namespace sightline
