#include "core/analysis/checks/run_statistics.h"

#include "core/analysis/checks/confidence.h"

#include <boost/math/distributions/students_t.hpp>

namespace sightline {

void RunStatistics::add(const Check& check, const Measurement& measurement, std::int64_t runSeed) {
    const BoundSide side = sideOfMeasured(check, measurement);
    if (runs == 0 ||
        (shown.refusal.empty() &&
         (!measurement.refusal.empty() || (side != BoundSide::Within && passes() == runs && !check.isOfMean())))) {
        shown = measurement;
        seed = runSeed;
    }
    ++runs;
    below += side == BoundSide::Below ? 1 : 0;
    above += side == BoundSide::Above ? 1 : 0;
    if (measurement.value.isNull() || (check.isOfNumber() && !measurement.value.number()))
        return;
    const bool isYes = measurement.value.flag() ? *measurement.value.flag() : side == BoundSide::Within;
    const double number = measurement.value.number() ? *measurement.value.number() : isYes ? 1 : 0;
    const double surprise = number - mean;
    mean += surprise / ++counted;
    squares += surprise * (number - mean);
    least = std::min(least, number);
    most = std::max(most, number);
    if (check.isOfMean()) {
        const BoundSide overall = sideOf(check, mean);
        below = overall == BoundSide::Below ? runs : 0;
        above = overall == BoundSide::Above ? runs : 0;
        shown.value = mean;
    }
}

BoundSide RunStatistics::side(const Check& check) const {
    if (share() >= (check.isOfScene() && !check.isOfMean() ? check.share : 1) - tolerance)
        return BoundSide::Within;
    return above > below ? BoundSide::Above : BoundSide::Below;
}

Vec2 RunStatistics::confidence(const Check& check) const {
    if (counted < 2)
        return Vec2{mean};
    const double count = counted;
    if (check.isOfNumber() && !check.isOfShare()) {
        const double reach =
            quantile(boost::math::students_t{count - 1}, 0.975) * std::sqrt(squares / (count - 1) / count);
        return {mean - reach, mean + reach};
    }
    return shareInterval(mean * count, count);
}

} // namespace sightline
