#pragma once

#include "core/base/random.h"
#include "core/base/value.h"

namespace sightline {

/// `count` dice of `sides`, summed, times `factor`. A plain number is one die of one side.
struct Dice {
    int count = 1;
    int sides = 1;
    double factor = 1;

    /// From a number, "3d8" or "1d8*3".
    static std::optional<Dice> from(const Value& value);
    /// Returns a weapon's, or for a weapon with none a plain 1.
    static Dice of(const std::string& text) { return text.empty() ? Dice{} : from(text).value_or(Dice{}); }
    double roll(RandomStream& random) const;
    [[nodiscard]] double mean() const { return count * (sides + 1) / 2.0 * factor; }
};

} // namespace sightline
