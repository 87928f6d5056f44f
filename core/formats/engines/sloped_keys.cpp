#include "core/formats/engines/sloped_keys.h"

#include "core/base/math.h"

#include <algorithm>
#include <set>

namespace sightline {
namespace {

bool agreeWithin(double one, double other, double error) {
    return std::abs(one - other) <= error * std::max({1.0, std::abs(one) / 100, std::abs(other) / 100});
}

/// The rows of Unreal's table share their columns, so most of a curve's keys there change nothing.
Curve withoutFlatKeys(const std::vector<CurveKey>& keys) {
    constexpr double error = 2e-5;
    std::vector<CurveKey> kept{keys.front()};
    for (std::size_t index = 1; index < keys.size(); ++index) {
        const CurveKey& key = keys[index];
        const CurveKey next = index + 1 < keys.size() ? keys[index + 1] : CurveKey{key.x + 1, key.y};
        const CurveKey& last = kept.back();
        if (last.mode == CurveMode::Linear && key.mode != CurveMode::Cubic &&
            agreeWithin(key.mode == CurveMode::Step ? last.y : Curve{{last, next}}.at(key.x), key.y, error))
            kept.back().mode = key.mode;
        else
            kept.push_back(key);
    }
    if (kept.size() > 1 && kept[0].mode == CurveMode::Linear && kept[0].y == kept[1].y)
        kept.erase(kept.begin());
    return kept.size() < 2 ? Curve{keys.front().y} : Curve{kept};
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
    std::vector<CurveKey> made;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const SlopedKey& key = keys[index];
        const SlopedKey next = index + 1 < keys.size() ? keys[index + 1] : SlopedKey{infinity, key.y};
        if (next.x - key.x < hair && !made.empty()) {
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
    return withoutFlatKeys(made);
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
