#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace sightline {

enum class CurveMode : std::uint8_t { Linear, Step, Cubic };

struct CurveKey {
    double x = 0;
    double y = 0;
    CurveMode mode = CurveMode::Linear; ///< Shapes the segment that leaves this key.
    std::optional<double> in;           ///< Slopes, dy/dx. One left out is PCHIP's.
    std::optional<double> out;

    bool operator==(const CurveKey&) const = default;
};

/// A function of distance, which holds its end values. A constant is one key at 0.
struct Curve {
    std::vector<CurveKey> keys; ///< At least one, with rising x.

    Curve(double constant = 0) : keys{{.y = constant}} {}
    explicit Curve(std::vector<CurveKey> risingKeys) : keys(std::move(risingKeys)) {}

    [[nodiscard]] double at(double x) const;
    /// The slope at a key that gives none. It never overshoots the neighbouring keys.
    [[nodiscard]] double automaticSlope(std::size_t key) const;
    /// Those with which the segment after a key leaves it and reaches the next, whatever its mode.
    [[nodiscard]] std::pair<double, double> slopesAfter(std::size_t key) const;
    [[nodiscard]] bool isConstant() const { return *this == Curve{keys.front().y}; }

    bool operator==(const Curve&) const = default;
};

} // namespace sightline
