#include "core/analysis/checks/confidence.h"

#include <boost/math/distributions/normal.hpp>

namespace sightline {

double deviationsFor(double confidence) {
    return quantile(boost::math::normal{}, (1 + confidence) / 2);
}

Vec2 shareInterval(double successes, double trials, double confidence) {
    if (trials <= 0)
        return {0, 1};
    const double squared = std::pow(deviationsFor(confidence), 2);
    const double middle = (successes + squared / 2) / (trials + squared);
    const double reach = std::sqrt(squared * (successes * (1 - successes / trials) + squared / 4)) / (trials + squared);
    return {successes <= 0 ? 0 : middle - reach, successes >= trials ? 1 : middle + reach};
}

bool sharesDiffer(double successes, double trials, double otherSuccesses, double otherTrials, double confidence) {
    if (trials <= 0 || otherTrials <= 0)
        return false;
    const double pooled = (successes + otherSuccesses) / (trials + otherTrials);
    return std::abs(successes / trials - otherSuccesses / otherTrials) >
           deviationsFor(confidence) * std::sqrt(pooled * (1 - pooled) * (1 / trials + 1 / otherTrials)) + tolerance;
}

} // namespace sightline
