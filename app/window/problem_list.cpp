#include "app/window/problem_list.h"

#include "core/model/thing_names.h"
#include "widgets/common/text.h"

namespace sightline {

ProblemList::ProblemList(OpenDocument& document)
    : FigureTable(tr("Problems")), m_open(document), m_found(document, &Review::of, [this] { showProblems(); }) {
    setColumns({{{}, 80, Qt::AlignLeft}, {tr("field"), 300, Qt::AlignLeft}, {tr("problem"), 0, Qt::AlignLeft}});
    setEmptyText(tr("No problems."));
    connect(&document, &OpenDocument::loaded, this, &ProblemList::showProblems);
    connect(&document, &OpenDocument::changed, this, [this, &document] { m_found.request(document.document()); });
    connect(this, &FigureTable::chosen, this,
            [this](std::size_t index) { emit fieldChosen(Path{problems()[index].path}); });
}

std::span<const Problem> ProblemList::problems() const {
    return m_found.now() ? std::span{m_found.now()->problems} : std::span<const Problem>{};
}

void ProblemList::showProblems() {
    setRows(problems().size(),
            [found = m_found.now(), document = m_open.document()](std::size_t index, std::size_t part) {
                const Problem& problem = found->problems[index];
                if (part == 0)
                    return problem.isError() ? Figure{tr("error"), Tone::Harm} : Figure{tr("warning"), Tone::Reduced};
                return part == 1 ? Figure{qt(placeOf(document, problem.path)), Tone::Dim} : Figure{qt(problem.cause)};
            });
    emit problemsChanged();
}

} // namespace sightline
