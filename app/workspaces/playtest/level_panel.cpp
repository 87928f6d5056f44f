#include "app/workspaces/playtest/level_panel.h"

#include "core/model/sides.h"
#include "widgets/common/controls.h"
#include "widgets/common/no_wheel_combo_box.h"
#include "widgets/common/result_table.h"
#include "widgets/common/text.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>

namespace sightline {
namespace {

/// Returns the quickest way to a place from the spawns that a name stands for, or null.
const Timings::Row* quickestWay(const Timings& timings, const std::string& start, const std::string& place) {
    const Timings::Row* best = nullptr;
    for (const auto& spawn : timings.spawns)
        if (const Timings::Row* way = isNamedBy(spawn, start) ? timings.find(spawn.name, place) : nullptr;
            way && (!best || way->seconds.value_or(infinity) < best->seconds.value_or(infinity)))
            best = way;
    return best;
}

const Contact* earliestContact(const Timings& timings, const std::string& start) {
    const Contact* best = nullptr;
    for (const Contact& contact : timings.contacts)
        if ((isNamedBy(timings.spawns[contact.spawns[0]], start) ||
             isNamedBy(timings.spawns[contact.spawns[1]], start)) &&
            contact.seconds < (best ? best->seconds : infinity))
            best = &contact;
    return best;
}

ResultCell secondsCell(double seconds, std::optional<double> before) {
    const QString change = before ? differenceText(seconds, *before, 1) : QString{};
    return {QString::number(seconds, 'f', 1) + change, change.isEmpty() ? Tone::Plain : Tone::Accent};
}

ResultCell wayCell(const Timings& timings, const Timings* before, const std::string& start, const std::string& place) {
    const Timings::Row* way = quickestWay(timings, start, place);
    const Timings::Row* old = before ? quickestWay(*before, start, place) : nullptr;
    if (!way || !way->seconds)
        return way ? ResultCell{QObject::tr("no path"), Tone::Harm} : ResultCell{};
    return secondsCell(*way->seconds, old ? old->seconds : std::nullopt);
}

ResultCell contactCell(const Timings& timings, const Timings* before, const std::string& start) {
    const Contact* contact = earliestContact(timings, start);
    const Contact* old = before ? earliestContact(*before, start) : nullptr;
    if (!contact || contact->seconds == 0)
        return contact ? ResultCell{QObject::tr("at once"), Tone::Harm} : ResultCell{QObject::tr("never"), Tone::Dim};
    return secondsCell(contact->seconds, old ? std::optional{old->seconds} : std::nullopt);
}

} // namespace

LevelPanel::LevelPanel()
    : m_findingsTitle(yieldingLabel(tr("FINDINGS"), "heading")), m_findings(new QListWidget),
      m_from(new NoWheelComboBox{tr("Seconds from")}), m_table(new ResultTable{tr("Timings")}) {
    setMinimumWidth(320);
    m_findings->setAccessibleName(tr("Findings"));
    m_findings->setObjectName("findings");
    m_findings->setWordWrap(true);
    m_findings->setResizeMode(QListView::Adjust);
    m_findings->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_findings->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    auto* timings = new QWidget;
    column(timings, {}, 4,
           {row(nullptr, {12, 4, 8, 0}, 8, {plainLabel(tr("SECONDS FROM"), "heading"), {m_from, 1}}), {m_table, 1}});
    column(this, {}, 0, {stacked(titled(m_findingsTitle, m_findings), timings, 0.52)});

    const auto choose = [this](const QListWidgetItem* item) {
        if (const auto index = static_cast<std::size_t>(m_findings->row(item)); index < m_listed.size())
            emit findingChosen(Finding{m_listed[index]});
    };
    connect(m_findings, &QListWidget::itemClicked, this, choose);
    connect(m_findings, &QListWidget::itemActivated, this, choose);
    connect(m_from, &QComboBox::activated, this, &LevelPanel::fillTimings);
    connect(m_table, &ResultTable::chosen, this, &LevelPanel::chooseTiming);
}

void LevelPanel::showFindings(const std::shared_ptr<const Playtest>& playtest, bool isStale) {
    m_findingsTitle->setText(isStale ? tr("FINDINGS, FROM BEFORE THE EDIT") : tr("FINDINGS"));
    const auto before = std::exchange(m_listed, playtest ? playtest->findings : std::vector<Finding>{});
    if (const auto chosen = static_cast<std::size_t>(m_findings->currentRow());
        chosen >= std::min(before.size(), m_listed.size()) || before[chosen].kind != m_listed[chosen].kind)
        m_findings->clearSelection();
    QStringList lines;
    for (const Finding& finding : m_listed)
        lines << "#" + QString::number(lines.size() + 1) + "  " + qt(finding.text).simplified();
    if (lines.empty())
        lines << (!playtest ? tr("Looking…")
                  : playtest->fault
                      ? qt(playtest->fault->file.empty() ? playtest->fault->cause : playtest->fault->message())
                      : tr("Nothing was found."));
    // The rows are kept, so that the list holds still while its figures settle.
    while (m_findings->count() > lines.size())
        delete m_findings->item(m_findings->count() - 1);
    for (int index = 0; index < lines.size(); ++index) {
        QListWidgetItem* item = index < m_findings->count() ? m_findings->item(index) : new QListWidgetItem{m_findings};
        item->setText(lines[index]);
        item->setForeground(isStale || m_listed.empty() ? theme().dim : theme().text);
    }
}

void LevelPanel::showTimings(std::shared_ptr<const Timings> timings, std::shared_ptr<const Timings> before) {
    if (timings == m_timings && before == m_before && m_from->count() > 0)
        return;
    m_timings = std::move(timings);
    m_before = std::move(before);
    const Scene scene = m_timings ? m_timings->setup.document.scenes.findOrDefault(m_timings->setup.scene) : Scene{};
    QStringList choices{spawnTeamsOf(scene).empty() ? tr("the nearest spawn") : tr("each team's spawns")};
    for (const auto& spawn : spawnsOf(scene))
        choices << qt(spawn.name);
    offerChoices(*m_from, choices);

    m_places.clear();
    for (const auto& [name, marker] : scene.markers)
        if (marker.kind == MarkerKind::Objective || marker.kind == MarkerKind::Place)
            m_places.push_back(name);
    std::ranges::move(scene.pickups.names(), std::back_inserter(m_places));
    std::ranges::move(spawnsOf(scene).names(), std::back_inserter(m_places));
    fillTimings();
}

std::vector<std::string> LevelPanel::starts() const {
    constexpr std::size_t mostTeams = 3;
    if (m_from->currentIndex() > 0)
        return {m_from->currentText().toStdString()};
    std::vector<std::string> teams =
        spawnTeamsOf(m_timings->setup.document.scenes.findOrDefault(m_timings->setup.scene));
    teams.resize(std::clamp<std::size_t>(teams.size(), 1, mostTeams));
    return teams;
}

void LevelPanel::fillTimings() {
    m_table->setEmptyText(tr("Timing…"));
    if (!m_timings)
        return m_table->setRows(0, {});
    m_table->setEmptyText(m_timings->fault ? qt(m_timings->fault->cause)
                                           : tr("Place a spawn to time the ways from it."));
    if (m_timings->spawns.empty())
        return m_table->setRows(0, {});
    const std::vector<std::string> from = starts();
    std::vector<ResultTable::Column> columns{{tr("to"), 0, Qt::AlignLeft}};
    for (const std::string& start : from)
        columns.push_back({from.size() == 1 ? tr("seconds") : qt(start), from.size() > 2 ? 64 : 84});
    if (from.size() == 1)
        columns.push_back({tr("metres"), 72});
    m_table->setColumns(std::move(columns));
    m_table->setRows(
        m_places.size() + 1,
        [now = m_timings, before = m_before, places = m_places, from](std::size_t index,
                                                                      std::size_t part) -> ResultCell {
            if (part == 0)
                return index == 0 ? ResultCell{tr("first contact"), Tone::Sight} : ResultCell{qt(places[index - 1])};
            if (part <= from.size())
                return index == 0 ? contactCell(*now, before.get(), from[part - 1])
                                  : wayCell(*now, before.get(), from[part - 1], places[index - 1]);
            const Timings::Row* way = index == 0 ? nullptr : quickestWay(*now, from.front(), places[index - 1]);
            return {way && way->metres ? numberText(*way->metres, 0) : "", Tone::Dim};
        });
}

void LevelPanel::chooseTiming(std::size_t index, std::size_t part) {
    const std::vector<std::string> from = starts();
    const std::string& start = from[std::clamp<std::size_t>(part, 1, from.size()) - 1];
    const auto timings = m_timings;
    m_table->setMarkedRow(index);
    if (const Contact* contact = index == 0 ? earliestContact(*timings, start) : nullptr)
        emit contactChosen(*contact);
    else if (const Timings::Row* way = index == 0 ? nullptr : quickestWay(*timings, start, m_places[index - 1]))
        emit wayChosen(way->from, way->to);
}

} // namespace sightline
