#include "core/formats/engines/sloped_keys.h"

#include "core/base/math.h"
#include "core/edit/curve_edits.h"

#include <algorithm>
#include <set>

namespace sightline {
namespace {

bool agreeWithin(double one, double other, double error) {
    return std::abs(one - other) <= error * std::max({1.0, std::abs(one) / 100, std::abs(other) / 100});
}

} // namespace

std::vector<SlopedKey> slopedKeys(const Curve& curve, double gap) {
    std::vector<SlopedKey> keys{{curve.keys.front().x, curve.keys.front().y}};
    for (std::size_t index = 0; index + 1 < curve.keys.size(); ++index) {
        const CurveKey& next = curve.keys[index + 1];
        const auto [leaving, arriving] = curve.slopesAfter(index);
        keys.back().out = leaving;
        const double edge = std::min<double>(next.x - gap, std::nextafter(static_cast<float>(next.x), -INFINITY));
        if (curve.keys[index].mode == CurveMode::Step && next.y != keys.back().y && edge > keys.back().x)
            keys.push_back({edge, keys.back().y});
        keys.push_back({next.x, next.y, arriving});
    }
    return keys;
}

Curve curveThrough(std::span<const SlopedKey> keys) {
    const double hair =
        4e-6 * std::max({keys.back().x - keys.front().x, std::abs(keys.back().x), std::abs(keys.front().x)});
    // A step is one short segment. The samples of a sharp cubic are a run of them, all about as wide.
    const auto isSample = [&](std::size_t index) {
        const auto isAsWide = [&](std::size_t other) {
            const double ratio = (keys[other + 1].x - keys[other].x) / (keys[index + 1].x - keys[index].x);
            return ratio > 0.5 && ratio < 2;
        };
        return isAsWide(index - 1) || (index + 2 < keys.size() && isAsWide(index + 1));
    };
    std::vector<CurveKey> made;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const SlopedKey& key = keys[index];
        const SlopedKey next = index + 1 < keys.size() ? keys[index + 1] : SlopedKey{infinity, key.y};
        if (next.x - key.x < hair && !made.empty() && !isSample(index)) {
            if (!agreeWithin(next.y, key.y, 1e-3))
                made.back().mode = CurveMode::Step;
            continue;
        }
        const double slope = (next.y - key.y) / (next.x - key.x);
        const bool isBent =
            next.x < infinity && !(agreeWithin(key.out, slope, 1e-5) && agreeWithin(next.in, slope, 1e-5));
        const bool followsBend = !made.empty() && made.back().mode == CurveMode::Cubic;
        made.push_back({snapped(key.x, 1e-5), snapped(key.y, 1e-5), isBent ? CurveMode::Cubic : CurveMode::Linear});
        if (isBent || followsBend)
            std::tie(made.back().in, made.back().out) = std::pair{snapped(key.in, 1e-7), snapped(key.out, 1e-7)};
    }
    // The rows of Unreal's table share their columns, so most of a curve's keys there change nothing.
    Curve curve = withoutIdleKeys(made, 2e-5);
    if (curve.keys.size() > 2 && curve.keys[0].mode == CurveMode::Linear && curve.keys[0].y == curve.keys[1].y)
        curve.keys.erase(curve.keys.begin());
    return curve;
}

bool isSameCurve(const Curve& one, const Curve& other) {
    std::set<double> places;
    for (const Curve* curve : {&one, &other})
        for (const CurveKey& key : curve->keys)
            places.insert(key.x);
    places.insert(*places.rbegin() + 1);
    // It looks between the keys, since rounding may have moved a step by a hair.
    for (double from = *places.begin() - 1; const double to : places) {
        for (const double share : {0.1, 0.5, 0.9})
            if (const double x = std::lerp(from, to, share);
                to - from > 1e-3 && !agreeWithin(one.at(x), other.at(x), 1e-3))
                return false;
        from = to;
    }
    return true;
}

} // namespace sightline
