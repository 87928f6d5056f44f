#pragma once

#include "core/model/document.h"
#include "core/model/path.h"

namespace sightline {

/// `field` must be a curve.
Curve curveAt(const Document& document, const Path& field);
Document withCurve(Document document, const Path& field, const Curve& curve);

/// The key stops short of its neighbours, so that x keeps rising, and never goes below x = 0.
Curve withKeyMoved(Curve curve, std::size_t key, Vec2 to);
/// The key takes the mode of the segment that it splits. One already at that x is moved instead.
Curve withKeyAdded(Curve curve, Vec2 at);
enum class KeySide : std::uint8_t { In, Out };

/// The slope on one side of a key. None where the segment on that side is not smooth.
std::optional<double> slopeAt(const Curve& curve, std::size_t key, KeySide side);
/// Does nothing to a side that has no slope.
Curve withSlope(Curve curve, std::size_t key, KeySide side, double slope);

/// The last key stays.
Curve withoutKey(Curve curve, std::size_t key);
/// Leaves out each straight or stepped key without which the curve stays within `error`. Past a value of 100, the error
/// that is allowed grows with the value.
Curve withoutIdleKeys(std::span<const CurveKey> keys, double error);

} // namespace sightline
