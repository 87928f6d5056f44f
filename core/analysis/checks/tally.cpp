#include "core/analysis/checks/tally.h"

#include <boost/math/distributions/students_t.hpp>

namespace sightline {

void Tally::add(const Check& check, const Reading& reading, std::int64_t runSeed) {
    const Side side = sideOf(check, reading.value);
    if (runs == 0 || (side != Side::Within && passes() == runs)) {
        shown = reading;
        seed = runSeed;
    }
    ++runs;
    below += side == Side::Below ? 1 : 0;
    above += side == Side::Above ? 1 : 0;
    if (reading.value.isNull())
        return;
    const bool isYes = reading.value.flag() ? *reading.value.flag() : side == Side::Within;
    const double number = reading.value.number() ? *reading.value.number() : isYes ? 1 : 0;
    const double surprise = number - mean;
    mean += surprise / ++counted;
    squares += surprise * (number - mean);
    least = std::min(least, number);
    most = std::max(most, number);
}

Side Tally::side(const Check& check) const {
    if (share() >= (check.isOfScene() ? check.share : 1) - tolerance)
        return Side::Within;
    return above > below ? Side::Above : Side::Below;
}

Vec2 Tally::confidence(const Check& check) const {
    if (counted < 2)
        return Vec2{mean};
    const double count = counted;
    if (check.isOfNumber()) {
        const double reach =
            quantile(boost::math::students_t{count - 1}, 0.975) * std::sqrt(squares / (count - 1) / count);
        return {mean - reach, mean + reach};
    }
    constexpr double zSquared = 1.959963984540054 * 1.959963984540054;
    const double middle = (mean * count + zSquared / 2) / (count + zSquared);
    const double reach = std::sqrt(zSquared * (count * mean * (1 - mean) + zSquared / 4)) / (count + zSquared);
    return glm::clamp(Vec2{middle - reach, middle + reach}, 0.0, 1.0);
}

} // namespace sightline
