#include "app/workspaces/ai/coverage_table.h"

#include "core/analysis/machines/sense_history.h"
#include "core/model/things/thing_names.h"
#include "core/trace/event_text.h"
#include "widgets/common/text.h"

#include <span>

namespace sightline {

CoverageTable::CoverageTable() : ResultTable(tr("Coverage")) {
    setColumns({{tr("state or transition"), 220, Qt::AlignLeft},
                {tr("times"), 64},
                {tr("time in it"), 96},
                {tr("share"), 64},
                {{}, 0, Qt::AlignLeft}});
    setEmptyText(tr("Give an actor this machine to see which of its states and transitions a run uses."));
    connect(this, &ResultTable::chosen, this, [this](std::size_t index) {
        const Row row = m_rows[index]; // Choosing it may fill the table again.
        emit thingChosen(row.thing, row.actor, row.time);
    });
}

void CoverageTable::setAnalysis(const MachineAnalysis* analysis) {
    constexpr std::size_t mostFlickers = 20;
    m_rows.clear();
    if (analysis && analysis->coverage.seconds > 0) {
        const SceneRun& run = *analysis->setup.run;
        const std::span flickers{analysis->coverage.flickers};
        for (const Coverage::Flicker& flicker : flickers.first(std::min(flickers.size(), mostFlickers)))
            m_rows.push_back(rowOf(run, flicker));
        const auto firstUse = std::ssize(m_rows);
        for (const auto* uses : {&analysis->coverage.states, &analysis->coverage.transitions})
            for (const Coverage::Use& use : *uses)
                m_rows.push_back(rowOf(run, use, analysis->coverage.seconds));
        std::stable_partition(m_rows.begin() + firstUse, m_rows.end(),
                              [](const Row& row) { return row.actor.empty(); });
    }
    setRows(m_rows.size(),
            [rows = m_rows](std::size_t index, std::size_t part) { return rows[index].figures.at(part); });
}

CoverageTable::Row CoverageTable::rowOf(const SceneRun& run, const Coverage::Flicker& flicker) {
    const Recording& recording = run.recording;
    const Event& first = recording[flicker.first];
    const StateEvent& change = *first.as<StateEvent>();
    return {transitionOf(run, change),
            recording.name(change.actor),
            first.time,
            {{{qt(recording.name(change.from) + " ⇄ " + recording.name(change.to))},
              {QString::number(flicker.changes)},
              {qt(clockText(flicker.until - first.time))},
              {},
              {tr("%1 flickers between them from %2").arg(qt(recording.name(change.actor)), qt(clockText(first.time))),
               Tone::Harm}}}};
}

CoverageTable::Row CoverageTable::rowOf(const SceneRun& run, const Coverage::Use& use, double allSeconds) {
    const bool isState = kindOf(use.thing) == ThingKind::State;
    const std::string& actor = run.recording.name(use.firstBy);
    const ResultCell note =
        use.count > 0 ? ResultCell{tr("first by %1 at %2").arg(qt(actor), qt(clockText(use.first))), Tone::Dim}
                      : ResultCell{isState ? tr("never entered") : tr("never taken"), Tone::Reduced};
    return {use.thing,
            actor,
            use.first,
            {{{qt(labelOf(run.document, use.thing))},
              {QString::number(use.count)},
              {isState ? qt(clockText(use.seconds)) : ""},
              {isState ? numberText(use.seconds / allSeconds * 100, 0) + "%" : ""},
              note}}};
}

} // namespace sightline
