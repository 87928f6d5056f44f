#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace sightline {

/// A part of a line along which something stays the same.
template <class Value>
struct Interval {
    double from = 0;
    double to = 0;
    Value value;
};

/// Splits the line from 0 to `length` wherever `valueAt` changes. A change that lasts less than `step` may be missed.
template <class Sampler, class Value = std::invoke_result_t<Sampler, double>>
std::vector<Interval<Value>> intervalsAlong(double length, double step, const Sampler& valueAt) {
    constexpr double mostSamples = 200;
    constexpr int halvings = 5;
    const int count = static_cast<int>(std::clamp(std::ceil(length / step), 1.0, mostSamples));
    const double spacing = length / count;
    std::vector<Interval<Value>> intervals{{0, length, valueAt(spacing / 2)}};
    for (int index = 1; index < count; ++index) {
        double after = (index + 0.5) * spacing;
        Value value = valueAt(after);
        if (value == intervals.back().value)
            continue;
        double before = after - spacing;
        for (int round = 0; round < halvings; ++round) {
            const double middle = (before + after) / 2;
            (valueAt(middle) == intervals.back().value ? before : after) = middle;
        }
        intervals.back().to = (before + after) / 2;
        intervals.push_back({intervals.back().to, length, std::move(value)});
    }
    return intervals;
}

} // namespace sightline
