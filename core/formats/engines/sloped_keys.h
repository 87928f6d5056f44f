#pragma once

#include "core/base/curve.h"

#include <span>

/// Engines have only cubic curves, whose keys each give their slopes.
namespace sightline {

struct SlopedKey {
    double x = 0;
    double y = 0;
    double in = 0;
    double out = 0;
};

/// Returns the same curve. A step becomes a level stretch that ends `gap` before the next key, or a float's width if
/// that is more.
std::vector<SlopedKey> slopedKeys(const Curve& curve, double gap = 0);

/// Does the reverse, with steps and straight lines where it can. There must be a key, and x must rise.
Curve curveThrough(std::span<const SlopedKey> keys);

/// Returns whether two curves differ by no more than an engine's floats would make them.
bool isSameCurve(const Curve& one, const Curve& other);

} // namespace sightline
