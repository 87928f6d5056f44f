#include "core/edit/curve_edits.h"

#include "core/model/schema/access.h"
#include "core/model/schema/plain_values.h"

namespace sightline {

Curve curveAt(const Document& document, const Path& field) {
    Curve curve;
    return schema::readPlain(valueAt(document, field).value_or(Value{}), curve, field) ? curve : Curve{};
}

Document withCurve(Document document, const Path& field, const Curve& curve) {
    return *withValue(std::move(document), field, schema::writePlain(curve));
}

Curve withKeyMoved(Curve curve, std::size_t key, Vec2 to) {
    constexpr double gap = 0.01;
    CurveKey& moved = curve.keys[key];
    const double low = key > 0 ? snapped(curve.keys[key - 1].x + gap, gap) : 0;
    const double high = key + 1 < curve.keys.size() ? snapped(curve.keys[key + 1].x - gap, gap) : infinity;
    if (low <= high && to.x != moved.x)
        moved.x = std::clamp(to.x, low, high);
    moved.y = to.y;
    return curve;
}

Curve withKeyAdded(Curve curve, Vec2 at) {
    const auto next = std::ranges::lower_bound(curve.keys, at.x, {}, &CurveKey::x);
    if (next != curve.keys.end() && next->x == at.x)
        next->y = at.y;
    else
        curve.keys.insert(next,
                          {.x = at.x, .y = at.y, .mode = (next == curve.keys.begin() ? next : std::prev(next))->mode});
    return curve;
}

Curve withoutKey(Curve curve, std::size_t key) {
    if (curve.keys.size() > 1)
        curve.keys.erase(curve.keys.begin() + static_cast<std::ptrdiff_t>(key));
    return curve;
}

std::optional<double> slopeAt(const Curve& curve, std::size_t key, KeySide side) {
    const bool isIn = side == KeySide::In;
    if ((isIn ? key == 0 : key + 1 == curve.keys.size()) || curve.keys[isIn ? key - 1 : key].mode != CurveMode::Cubic)
        return std::nullopt;
    return (isIn ? curve.keys[key].in : curve.keys[key].out).value_or(curve.automaticSlope(key));
}

Curve withSlope(Curve curve, std::size_t key, KeySide side, double slope) {
    if (slopeAt(curve, key, side))
        (side == KeySide::In ? curve.keys[key].in : curve.keys[key].out) = slope;
    return curve;
}

Curve withoutIdleKeys(std::span<const CurveKey> keys, double error) {
    std::vector<CurveKey> kept{keys.front()};
    for (std::size_t index = 1; index < keys.size(); ++index) {
        const CurveKey& last = kept.back();
        const CurveKey& key = keys[index];
        const bool isOnLine =
            last.mode == CurveMode::Linear && key.mode == CurveMode::Linear && index + 1 < keys.size();
        const bool canGo = key.mode != CurveMode::Cubic && (last.mode == CurveMode::Linear || last.mode == key.mode);
        const double without = isOnLine ? Curve{{last, keys[index + 1]}}.at(key.x) : last.y;
        if (canGo && std::abs(without - key.y) <= error * std::max(1.0, std::abs(key.y) / 100))
            kept.back().mode = key.mode;
        else
            kept.push_back(key);
    }
    return kept.size() == 1 ? Curve{kept.front().y} : Curve{kept};
}

} // namespace sightline
