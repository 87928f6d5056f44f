#include "app/workspaces/answers/explain_solution.h"

#include "core/analysis/checks/check_text.h"

namespace sightline {

Explanation explainSolution(const Solution& solution, const Document& now) {
    const auto& [document, check, stretch] = solution.setup;
    const Result<Dial> dial = Dial::of(now, stretch.knob);
    if (solution.fault || !dial)
        return {};
    Explanation why{
        solution.spans.empty() ? "No value gives it" : "It takes " + solution.text(),
        {{"wanted: " + questionText(check.value), boundsText(check.value), Tone::Dim, {"checks", check.name}},
         {stretch.knob.label(now) + " is", dial->value ? dial->text(*dial->value) : "unset", Tone::Plain,
          stretch.knob.field}}};
    if (solution.spans.empty())
        why.reasons.push_back({solution.reason, {}, Tone::Harm, stretch.knob.field});
    const std::vector<Trial>& tried = solution.tried;
    for (std::size_t next = 1; next < tried.size(); ++next) {
        if (solution.passes(tried[next - 1]) == solution.passes(tried[next]))
            continue;
        const bool opens = solution.passes(tried[next]);
        const Trial& inside = tried[opens ? next : next - 1];
        const Trial& outside = tried[opens ? next - 1 : next];
        const Reason edge{"at " + dial->text(inside.values.front()), resultText({{}, check.value, {}, inside.tally}),
                          Tone::Good, stretch.knob.field};
        if (std::ranges::count(why.reasons, edge) == 0)
            why.reasons.push_back(edge);
        // Beside an exact result, a smooth measure differs only in its far decimals.
        if (check.value.equals.number() && !outside.fault && std::abs(outside.tally.mean - inside.tally.mean) < 1e-4)
            continue;
        why.reasons.push_back({opens ? "just below that" : "just above that",
                               resultText({{}, check.value, outside.fault, outside.tally}), Tone::Harm,
                               stretch.knob.field});
    }
    return why;
}

} // namespace sightline
