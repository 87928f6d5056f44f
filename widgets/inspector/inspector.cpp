#include "widgets/inspector/inspector.h"

#include "core/edit/field_edits.h"
#include "core/model/things/references.h"
#include "core/model/things/thing_names.h"
#include "widgets/common/controls.h"
#include "widgets/common/number_box.h"
#include "widgets/common/text.h"
#include "widgets/inspector/field_row.h"
#include "widgets/inspector/name_edit.h"
#include "widgets/theme/icons.h"

#include <QApplication>
#include <QFormLayout>
#include <QScrollBar>
#include <QTimer>

#include <ranges>

namespace sightline {
namespace {

/// Later, because the widget may be the one whose signal is being handled.
void discard(QWidget* widget) {
    widget->hide();
    widget->setParent(nullptr);
    widget->deleteLater();
}

} // namespace

Inspector::Inspector(EditSink& sink)
    : m_sink(sink), m_name(new NameEdit), m_noun(plainLabel({}, "dim")), m_scroll(new QScrollArea),
      m_fields(column(nullptr)), m_more(textButton({}, "dim")), m_factsBox(new QWidget),
      m_facts(new QFormLayout{m_factsBox}), m_usesBox(new QWidget) {
    m_name->setObjectName("thingName");
    m_name->setAccessibleName(tr("Name"));
    m_name->setFocusPolicy(Qt::ClickFocus);
    setRole(m_name, "flat");
    shareKeysWithDocument(m_name);

    m_facts->setContentsMargins(20, 2, 12, 8);
    m_facts->setVerticalSpacing(3);
    m_facts->setHorizontalSpacing(24);
    column(m_usesBox, {18, 10, 12, 6}, 1);
    m_usesBox->hide();

    auto* content = new QWidget;
    QHBoxLayout* fold = row(nullptr, {14, 4, 0, 0}, 0, {{m_more, 0, Qt::AlignLeft}});
    column(content, {}, 0, {m_factsBox, m_fields, fold, m_usesBox, flexibleSpace});
    scrollVertically(*m_scroll, content);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    QHBoxLayout* header = row(nullptr, {11, 0, 12, 2}, 8, {{m_name, 1}, m_noun});
    column(this, {}, 0, {header, {m_scroll, 1}});
    setMinimumWidth(300);

    connect(m_more, &QToolButton::clicked, this, [this] {
        if (m_unfoldedKinds.erase(kindShown()) == 0)
            m_unfoldedKinds.insert(kindShown());
        showRows();
    });
    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        if (!m_name->isModified())
            return;
        const QString typed = m_name->text();
        m_name->setText(qt(labelOf(m_sink.document(), m_things.front())));
        m_sink.rename(Path{m_things.front()}, typed);
    });
}

void Inspector::inspect(const Selection& things) {
    Selection alike = things;
    std::erase_if(alike, [noun = nounFor(things.front())](const Path& thing) { return nounFor(thing) != noun; });
    const bool isOther = std::exchange(m_things, alike) != alike;
    if (isOther && m_factsBox->minimumHeight() > 0)
        setFacts({});

    const Path& thing = m_things.front();
    const QString noun = qt(nounFor(thing));
    const QString name =
        m_things.size() > 1 ? qt(counted(m_things.size(), nounFor(thing))) : qt(labelOf(m_sink.document(), thing));
    if (isOther || (!m_name->isModified() && m_name->text() != name)) {
        m_name->setText(name);
        m_name->setCursorPosition(0);
        m_name->setToolTip(plainTip(name));
    }
    m_name->setReadOnly(m_things.size() > 1 || thing.name().empty());
    m_noun->setText(thing.empty() ? QString{} : noun);
    showRows();
    if (isOther)
        m_scroll->verticalScrollBar()->setValue(0);
    if (isOther || !m_sink.isDragging())
        showUses();
}

void Inspector::setProblems(std::span<const Problem> problems) {
    if (std::ranges::equal(problems, m_problems))
        return;
    m_problems.assign(problems.begin(), problems.end());
    showRows();
}

void Inspector::setFacts(std::span<const InfoRow> facts) {
    const int count = static_cast<int>(facts.size());
    // An edit that stops the run takes its facts away. Their room stays, or the fields would jump from under a click.
    if (count > 0)
        m_factsAreOf = m_things;
    const bool keepsRoom = count == 0 && m_factsAreOf == m_things && m_factsBox->isVisible();
    m_factsBox->setMinimumHeight(keepsRoom ? m_factsBox->height() : 0);
    while (m_facts->rowCount() < count)
        m_facts->addRow(plainLabel({}, "dim"), yieldingLabel({}, "strong"));
    for (int index = 0; index < m_facts->rowCount(); ++index) {
        m_facts->setRowVisible(index, index < count);
        const InfoRow fact = index < count ? facts[static_cast<std::size_t>(index)] : InfoRow{};
        static_cast<QLabel*>(m_facts->itemAt(index, QFormLayout::LabelRole)->widget())->setText(fact.label);
        static_cast<QLabel*>(m_facts->itemAt(index, QFormLayout::FieldRole)->widget())->setText(fact.value);
    }
    m_factsBox->setVisible(count > 0 || keepsRoom);
}

void Inspector::dropFacts() {
    m_factsAreOf.clear();
    setFacts({});
}

void Inspector::reveal(const Path& field) {
    if (const FieldRow* nearest = rowNearest(field);
        field != m_things.front() && (!nearest || nearest->shownRow().property.path != field)) {
        m_unfoldedKinds.insert(kindShown());
        showRows();
    }
    if (FieldRow* found = rowNearest(field)) {
        found->flash();
        // Once the new rows have been laid out.
        QTimer::singleShot(std::chrono::milliseconds{20}, found,
                           [this, found] { m_scroll->ensureWidgetVisible(found, 0, found->height()); });
    }
}

void Inspector::beginRename() {
    m_name->setFocus();
    m_name->selectAll();
}

std::string_view Inspector::kindShown() const {
    return nounFor(m_things.front());
}

void Inspector::showRows() {
    const bool isUnfolded = m_unfoldedKinds.contains(kindShown());
    Document document = m_sink.document();
    if (kindOf(m_things.front()) == ThingKind::Terrain)
        for (const Path& thing : m_things)
            document = withTerrainListed(std::move(document), thing);
    const auto [rows, hasRare] = inspectorRows(document, m_things, isUnfolded);
    if (!std::ranges::equal(rows, m_rows, &InspectorRow::matches, {}, &FieldRow::shownRow))
        rebuildRows(rows);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const auto problem = std::ranges::find(m_problems, rows[index].property.path, &Problem::path);
        m_rows[index]->showRow(rows[index], problem == m_problems.end() ? nullptr : &*problem);
    }
    m_more->setVisible(hasRare);
    m_more->setText(isUnfolded ? tr("Fewer") : tr("More"));
    m_more->setIcon(themedIcon(isUnfolded ? "less" : "more", Tone::Dim));
}

void Inspector::rebuildRows(const std::vector<InspectorRow>& rows) {
    // A row that is still wanted stays, since it may have the focus or be in the middle of a scrub.
    std::vector<FieldRow*> spare = std::exchange(m_rows, {});
    for (const InspectorRow& each : rows) {
        const auto kept =
            std::ranges::find_if(spare, [&](const FieldRow* old) { return old && old->shownRow().matches(each); });
        FieldRow* shown =
            m_rows.emplace_back(kept == spare.end() ? new FieldRow{m_sink, each} : std::exchange(*kept, nullptr));
        connect(shown, &FieldRow::entered, this, &Inspector::entered, Qt::UniqueConnection);
        m_fields->removeWidget(shown);
        m_fields->addWidget(shown);
        shown->show();
    }
    std::erase(spare, nullptr);
    for (FieldRow* old : spare) {
        if (old->isAncestorOf(QApplication::focusWidget()))
            m_scroll->setFocus();
        discard(old);
    }
    // In a floating panel, Tab goes by the order in which widgets were made unless it is told otherwise.
    QWidget* previous = m_name;
    for (const FieldRow* each : m_rows)
        for (QWidget* part : each->findChildren<QWidget*>())
            if ((part->focusPolicy() & Qt::TabFocus) != 0 && !part->focusProxy() && part->window() == window())
                setTabOrder(std::exchange(previous, part), part);
}

void Inspector::showUses() {
    const Document& document = m_sink.document();
    constexpr int mostLinks = 20;
    std::vector<std::pair<Path, QString>> uses;
    for (const Path& use : m_things.size() == 1 ? usesOf(document, m_things.front()) : std::vector<Path>{}) {
        const Path user = kindOf(use.parent()) == ThingKind::Transition ? use.parent() : thingOwning(use);
        uses.emplace_back(use, qt(labelOf(document, user)) + "  ·  " + qt(nounFor(user)));
    }
    if (uses == m_uses)
        return;
    m_uses = std::move(uses);
    for (QWidget* old : m_usesBox->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        discard(old);
    m_usesBox->layout()->addWidget(plainLabel(tr("USED BY %1").arg(m_uses.size()), "heading"));
    for (const auto& [use, caption] : m_uses | std::views::take(mostLinks)) {
        QToolButton* link = textButton(fontMetrics().elidedText(caption, Qt::ElideMiddle, 240), "link");
        link->setToolTip(plainTip(qt(use.text())));
        m_usesBox->layout()->addWidget(link);
        connect(link, &QToolButton::clicked, this, [this, field = use] { m_sink.reveal(field); });
    }
    m_usesBox->setVisible(!m_uses.empty());
}

FieldRow* Inspector::rowNearest(const Path& field) const {
    const auto holdsField = [&](const FieldRow* each) { return field.startsWith(each->shownRow().property.path); };
    const auto found = std::find_if(m_rows.rbegin(), m_rows.rend(), holdsField);
    return found == m_rows.rend() ? nullptr : *found;
}

} // namespace sightline
