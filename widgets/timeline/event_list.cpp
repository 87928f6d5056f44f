#include "widgets/timeline/event_list.h"

#include "core/trace/event_text.h"
#include "widgets/common/controls.h"
#include "widgets/common/no_wheel_combo_box.h"
#include "widgets/common/number_box.h"
#include "widgets/common/result_table.h"
#include "widgets/common/text.h"
#include "widgets/timeline/lanes.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>

namespace sightline {
namespace {

/// The choice stays, even if the run no longer has it.
void offerIn(QComboBox& box, const QString& all, QStringList choices) {
    const QString kept = box.currentData().toString();
    if (!kept.isEmpty() && !choices.contains(kept))
        choices << kept;
    QStringList offered;
    for (int index = 1; index < box.count(); ++index)
        offered << box.itemText(index);
    if (box.count() > 0 && offered == choices)
        return;
    box.clear();
    box.addItem(all, QString{});
    for (const QString& choice : choices)
        box.addItem(choice, choice);
    box.setCurrentIndex(box.findData(kept));
}

} // namespace

EventList::EventList()
    : m_words(new QLineEdit), m_kind(new NoWheelComboBox{tr("Kind of event")}),
      m_actor(new NoWheelComboBox{tr("Events of")}), m_count(plainLabel({}, "dim")),
      m_table(new ResultTable{tr("Events")}) {
    m_words->setAccessibleName(tr("Filter the events"));
    m_words->setPlaceholderText(tr("Filter by words"));
    m_words->setClearButtonEnabled(true);
    m_words->setFixedWidth(200);
    shareKeysWithDocument(m_words);
    m_table->setColumns({{tr("time"), 90}, {tr("event"), 110, Qt::AlignLeft}, {tr("what happened"), 0, Qt::AlignLeft}});
    column(this, {}, 0,
           {row(nullptr, {8, 3, 8, 3}, 6, {m_words, m_kind, m_actor, m_count, flexibleSpace}), {m_table, 1}});
    setFocusProxy(m_table);

    const auto filterAnew = [this] {
        m_tested = 0;
        showRows();
    };
    connect(m_words, &QLineEdit::textChanged, this, filterAnew);
    for (QComboBox* box : {m_kind, m_actor}) {
        box->setFixedWidth(130);
        connect(box, &QComboBox::activated, this, filterAnew);
    }
    connect(m_table, &ResultTable::chosen, this, [this](std::size_t index) { emit chosen(shown()[index]); });
    setRun(nullptr);
}

void EventList::setRun(const std::shared_ptr<const SceneRun>& run) {
    // A run that has only grown shares its events with the last, and those need no second test.
    const bool hasGrown = run && m_run && m_tested > 0 && run->recording.notable().size() >= m_tested &&
                          run->recording[run->recording.notable()[m_tested - 1]].detail ==
                              m_run->recording[m_run->recording.notable()[m_tested - 1]].detail;
    m_tested = hasGrown ? m_tested : 0;
    m_run = run;
    offerChoices();
    showRows();
}

void EventList::mark(std::optional<std::size_t> notable) {
    const auto passed = notable && m_run
                            ? std::ranges::upper_bound(shown(), m_run->recording.notable()[*notable]) - shown().begin()
                            : 0;
    m_table->setMarkedRow(passed > 0 ? std::optional{static_cast<std::size_t>(passed - 1)} : std::nullopt);
}

void EventList::offerChoices() {
    constexpr qsizetype mostActors = 200;
    QStringList kinds;
    QStringList actors;
    for (std::size_t kind = 0; m_run && kind < std::variant_size_v<AnyEvent>; ++kind)
        if (const auto ids = m_run->recording.history(kind, NameId::None, infinity);
            !ids.empty() && m_run->recording[ids.front()].isNotable() && kind != Event::kindOf<OtherEvent>)
            kinds << qt(m_run->recording[ids.front()].type());
    kinds.sort();
    for (const ActorStatus& actor : m_run ? std::span{m_run->recording.info().actors} : std::span<const ActorStatus>{})
        if (actors.size() < mostActors)
            actors << qt(m_run->nameOf(actor.name));
    offerIn(*m_kind, tr("every kind"), kinds);
    offerIn(*m_actor, tr("everyone"), actors);
}

void EventList::showRows() {
    const std::span<const EventId> all = m_run ? m_run->recording.notable() : std::span<const EventId>{};
    if (m_tested == 0)
        m_passed = {};
    const std::string kind = m_kind->currentData().toString().toStdString();
    const std::string actor = m_actor->currentData().toString().toStdString();
    const QStringList words = m_words->text().split(' ', Qt::SkipEmptyParts);
    for (const bool filters = isFiltered(); filters && m_tested < all.size(); ++m_tested) {
        const Event& event = m_run->recording[all[m_tested]];
        if ((!kind.empty() && event.type() != kind) || (!actor.empty() && m_run->nameOf(event.subject()) != actor))
            continue;
        const QString text =
            words.empty() ? QString{} : qt(event.type()) + ' ' + qt(summaryOf(m_run->recording.names(), event));
        if (std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); }))
            m_passed.push_back(all[m_tested]);
    }

    m_count->setText(isFiltered() ? tr("%1 of %2").arg(m_passed.size()).arg(all.size()) : QString{});
    m_table->setEmptyText(!all.empty() ? tr("No event passes the filter.")
                          : m_run && m_run->isTraced()
                              ? tr("The trace has no events yet.")
                              : tr("Nothing happens yet. Place a grenade or a guard, or script a shot."));
    m_table->setRows(shown().size(),
                     [run = m_run, passed = m_passed, filters = isFiltered()](std::size_t index, std::size_t part) {
                         const Event& event = run->recording[filters ? passed[index] : run->recording.notable()[index]];
                         if (part == 0)
                             return ResultCell{qt(clockText(event.time)), Tone::Dim};
                         return part == 1 ? ResultCell{qt(event.type()), toneOf(event)}
                                          : ResultCell{qt(summaryOf(run->recording.names(), event))};
                     });
}

bool EventList::isFiltered() const {
    return !m_words->text().isEmpty() || m_kind->currentIndex() > 0 || m_actor->currentIndex() > 0;
}

std::span<const EventId> EventList::shown() const {
    if (isFiltered() || !m_run)
        return m_passed;
    return m_run->recording.notable();
}

} // namespace sightline
