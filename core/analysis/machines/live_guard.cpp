#include "core/analysis/machines/live_guard.h"

#include "core/ai/compiled_machine.h"
#include "core/analysis/machines/thinker_view.h"
#include "core/base/text.h"

namespace sightline {
namespace {

/// Returns a stretch of a guard's text with the value of each name in it.
std::string withValues(std::string_view when, const Guard& guard, std::span<const double> values, std::size_t begin,
                       std::size_t end) {
    std::string text{when.substr(begin, end - begin)};
    // Names are leaves, so they come in the order written. From the back, an insertion shifts none still to come.
    for (std::size_t index = guard.terms.size(); index-- > 0;) {
        const Guard::Term& term = guard.terms[index];
        const bool isNumber =
            term.op == Guard::Op::Variable || (term.op == Guard::Op::Sense && !infoOf(term.sense).isFlag);
        if (isNumber && term.begin >= begin && term.end <= end)
            text.insert(term.end - begin,
                        " (" + formatNumber(values[index], std::abs(values[index]) < 10 ? 2 : 1) + ")");
    }
    return text;
}

LiveGuard evaluated(std::string_view when, const Guard& guard, const Senses& senses) {
    std::vector<double> values;
    LiveGuard live{.holds = guard.holds(senses, values)};
    live.brief = live.text = withValues(when, guard, values, 0, when.size());
    if (const std::vector<std::size_t> conditions = guard.conditions(); conditions.size() > 1) {
        const Guard::Term& first = guard.terms[std::ranges::min(
            conditions, {}, [&](std::size_t each) { return isTrue(values[each]) != live.holds; })];
        live.brief = std::string{trimmed(withValues(when, guard, values, first.begin, first.end))} + " …";
    }
    return live;
}

} // namespace

std::optional<LiveGuard> liveGuard(std::string_view when, const Named<double>& variables, const Senses& senses) {
    const auto guard = parseGuard(when, variables);
    return guard ? std::optional{evaluated(when, *guard, senses)} : std::nullopt;
}

std::map<Path, LiveGuard> liveGuardsOf(const ThinkerView& view) {
    std::map<Path, LiveGuard> guards;
    const StateChart::Trial trial = view.chart.trialIn(view.innermost);
    for (const std::size_t index : std::span{trial.edges}.subspan(trial.first)) {
        const StateChart::Edge& edge = view.chart.transitions()[index];
        guards[edge.path] =
            evaluated(edge.transition.when, *guardOf(view.chart, index, view.variables), view.sensesOf(edge.owner));
    }
    return guards;
}

} // namespace sightline
