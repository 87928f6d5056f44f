#include "core/base/curve.h"

#include <algorithm>
#include <cmath>

namespace sightline {

double Curve::at(double x) const {
    const auto next = std::ranges::upper_bound(keys, x, {}, &CurveKey::x);
    if (next == keys.begin())
        return keys.front().y;
    const auto index = static_cast<std::size_t>(next - keys.begin()) - 1;
    const CurveKey& key = keys[index];
    if (next == keys.end() || key.mode == CurveMode::Step)
        return key.y;

    const double width = next->x - key.x;
    const double t = (x - key.x) / width;
    if (key.mode == CurveMode::Linear)
        return std::lerp(key.y, next->y, t);

    const auto [leaving, arriving] = slopesAfter(index);
    return std::lerp(key.y, next->y, t * t * (3 - 2 * t)) +
           t * (1 - t) * (leaving * width * (1 - t) - arriving * width * t);
}

std::pair<double, double> Curve::slopesAfter(std::size_t key) const {
    const CurveKey& from = keys[key];
    const CurveKey& to = keys[key + 1];
    if (from.mode == CurveMode::Cubic)
        return {from.out.value_or(automaticSlope(key)), to.in.value_or(automaticSlope(key + 1))};
    const double slope = from.mode == CurveMode::Step ? 0 : (to.y - from.y) / (to.x - from.x);
    return {slope, slope};
}

double Curve::automaticSlope(std::size_t key) const {
    const auto width = [&](std::size_t from) { return keys[from + 1].x - keys[from].x; };
    const auto secant = [&](std::size_t from) { return (keys[from + 1].y - keys[from].y) / width(from); };
    if (keys.size() == 1)
        return 0;
    if (key == 0)
        return secant(0);
    if (key + 1 == keys.size())
        return secant(key - 1);
    if (secant(key - 1) * secant(key) <= 0)
        return 0;
    const double before = 2 * width(key) + width(key - 1);
    const double after = width(key) + 2 * width(key - 1);
    return (before + after) / (before / secant(key - 1) + after / secant(key));
}

} // namespace sightline
