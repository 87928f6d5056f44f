#pragma once

#include <bit>
#include <compare>
#include <cstdint>

namespace sightline {

/// An open cell's place in the queue. Lower goes first.
struct OpenPriority {
    std::uint64_t f;
    std::uint64_t h;
    std::uint32_t tie; ///< The preference of the step that reached it, then the order in which it was opened.

    static constexpr unsigned orderBits = 28;
    static constexpr double unitsPerCost = 1e9;

    /// Costs compare after rounding to 1e-9. The addend leaves no bits for a fraction, and the bits of a positive
    /// double sort as it does.
    static std::uint64_t rounded(double cost) { return std::bit_cast<std::uint64_t>(cost * unitsPerCost + 0x1p52); }
    static OpenPriority of(double g, double h, unsigned move, std::uint32_t order) {
        return {rounded(g + h), rounded(h), move << orderBits | order};
    }
    [[nodiscard]] std::uint32_t order() const { return tie & ((1U << orderBits) - 1); }
    [[nodiscard]] unsigned move() const { return tie >> orderBits; }
    auto operator<=>(const OpenPriority&) const = default;
};

} // namespace sightline
