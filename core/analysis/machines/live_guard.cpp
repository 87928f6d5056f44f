#include "core/analysis/machines/live_guard.h"

#include "core/base/text.h"

namespace sightline {

std::optional<LiveGuard> liveGuard(std::string_view when, const Named<double>& variables, const Senses& senses) {
    const auto guard = parseGuard(when, variables);
    if (!guard)
        return std::nullopt;
    std::vector<double> values;
    LiveGuard live{std::string{when}, guard->holds(senses, values)};
    // Names are leaves, so they come in the order written. From the back, an insertion shifts none still to come.
    for (std::size_t index = guard->terms.size(); index-- > 0;) {
        const Guard::Term& term = guard->terms[index];
        if (term.op == Guard::Op::Variable || (term.op == Guard::Op::Sense && !infoOf(term.sense).isFlag))
            live.text.insert(term.end, " (" + formatNumber(values[index], std::abs(values[index]) < 10 ? 2 : 1) + ")");
    }
    return live;
}

} // namespace sightline
