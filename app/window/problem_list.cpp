#include "app/window/problem_list.h"

#include "core/model/things/thing_names.h"
#include "widgets/common/text.h"

namespace sightline {

ProblemList::ProblemList(OpenDocument& document)
    : ResultTable(tr("Problems")), m_open(document), m_found(document, &ProblemReport::of, [this] { showProblems(); }) {
    setColumns({{{}, 80, Qt::AlignLeft}, {tr("field"), 300, Qt::AlignLeft}, {tr("problem"), 0, Qt::AlignLeft}});
    setEmptyText(tr("No problems."));
    connect(&document, &OpenDocument::loaded, this, [this] {
        m_levelWarnings.clear();
        showProblems();
    });
    connect(&document, &OpenDocument::changed, this, [this, &document] { m_found.request(document.document()); });
    connect(this, &ResultTable::chosen, this,
            [this](std::size_t index) { emit fieldChosen(Path{problems()[index].path}); });
}

void ProblemList::setLevelAnalysis(const LevelAnalysis* analysis) {
    const std::vector<Problem> warnings = analysis ? analysis->warnings : std::vector<Problem>{};
    if (std::exchange(m_levelWarnings, warnings) != warnings)
        showProblems();
}

void ProblemList::showProblems() {
    m_problems = m_found.now() ? m_found.now()->problems : std::vector<Problem>{};
    // The scene is studied only while it is in view, so a thing may have been deleted since.
    std::ranges::copy_if(m_levelWarnings, std::back_inserter(m_problems), [&](const Problem& warning) {
        return hasThing(m_open.document(), thingOwning(warning.path));
    });
    setRows(m_problems.size(), [found = m_problems, document = m_open.document()](std::size_t index, std::size_t part) {
        const Problem& problem = found[index];
        if (part == 0)
            return problem.isError() ? ResultCell{tr("error"), Tone::Harm} : ResultCell{tr("warning"), Tone::Reduced};
        return part == 1 ? ResultCell{qt(placeOf(document, problem.path)), Tone::Dim} : ResultCell{qt(problem.cause)};
    });
    emit problemsChanged();
}

} // namespace sightline
