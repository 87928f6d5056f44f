#include "app/workspaces/answers/explain_solution.h"

#include "core/analysis/checks/check_text.h"

namespace sightline {

Explanation explainSolution(const Solution& solution, const Document& now) {
    const auto& [document, check, axis] = solution.setup;
    const Result<ParameterInfo> info = ParameterInfo::of(now, axis.parameter);
    if (solution.fault || !info)
        return {};
    Explanation why{
        solution.spans.empty() ? "No value gives it" : "It takes " + solution.text(),
        {{"wanted: " + questionText(check.value), boundsText(check.value), Tone::Dim, {"checks", check.name}},
         {axis.parameter.label(now) + " is", info->value ? info->text(*info->value) : "unset", Tone::Plain,
          axis.parameter.field}}};
    if (solution.spans.empty())
        why.reasons.push_back({solution.reason, {}, Tone::Harm, axis.parameter.field});
    const std::vector<SweepPoint>& tried = solution.tried;
    for (std::size_t next = 1; next < tried.size(); ++next) {
        if (solution.passes(tried[next - 1]) == solution.passes(tried[next]))
            continue;
        const bool opens = solution.passes(tried[next]);
        const SweepPoint& inside = tried[opens ? next : next - 1];
        const SweepPoint& outside = tried[opens ? next - 1 : next];
        const Reason edge{"at " + info->text(inside.values.front()),
                          resultText({{}, check.value, {}, inside.statistics}), Tone::Good, axis.parameter.field};
        if (std::ranges::count(why.reasons, edge) == 0)
            why.reasons.push_back(edge);
        // Beside an exact result, a smooth measure differs only in its far decimals.
        if (check.value.equals.number() && !outside.fault &&
            std::abs(outside.statistics.mean - inside.statistics.mean) < 1e-4)
            continue;
        why.reasons.push_back({opens ? "just below that" : "just above that",
                               resultText({{}, check.value, outside.fault, outside.statistics}), Tone::Harm,
                               axis.parameter.field});
    }
    return why;
}

} // namespace sightline
