#pragma once

#include "core/path/bucket_queue.h"
#include "core/path/estimate.h"
#include "core/path/lazy_zero_vector.h"
#include "core/path/path_result.h"

#include <bit>
#include <compare>
#include <cstdint>
#include <stop_token>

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

/// What a search did, in enough detail to show any of its steps. Cells are numbered in the order that they opened.
struct SearchLog {
    /// A cell opening, or getting a lower g.
    struct Arrival {
        std::uint32_t cell;
        std::uint32_t parent;
        std::uint32_t step; ///< How many cells were closed by then.
        std::uint8_t move;  ///< Among the WalkMap's moves.
        double g;
    };

    std::vector<Cell> cells;
    std::vector<Arrival> arrivals;
    std::vector<std::uint32_t> closed;
};

/// The search behind Pathfinder, which can also take any estimate and log its steps.
class AStar {
public:
    /// Both ends must be on the grid.
    PathResult find(const WalkMap& map, Cell from, Cell to, const Estimate& estimate, SearchLog* log,
                    const std::stop_token& stop);

private:
    /// An OpenPriority and what it ranks, packed into half a line of the cache.
    struct Open {
        std::uint64_t f;
        std::uint64_t h;
        double g;
        std::uint32_t tie;
        std::uint32_t place; ///< y in the high half.

        static Open of(const OpenPriority& rank, double g, Cell cell) {
            return {rank.f, rank.h, g, rank.tie, static_cast<std::uint32_t>(cell.y << 16 | cell.x)};
        }
        [[nodiscard]] OpenPriority rank() const { return {f, h, tie}; }
        [[nodiscard]] Cell cell() const { return {place & 0xFFFFU, place >> 16U}; }
    };

    void begin(const WalkMap& map, Cell from, double h);
    template <bool isUniform>
    void expand(const WalkMap& map, const Open& here, const Estimate& estimate, SearchLog* log);
    void open(const Open& entry);
    /// To the next band that has an open cell. False if there is none.
    bool advance(const WalkMap& map);
    /// False once its cell has been closed, or given a lower g.
    [[nodiscard]] bool isCurrent(const WalkMap& map, const Open& entry) const;
    [[nodiscard]] std::vector<Cell> cellsBetween(const WalkMap& map, Cell from, Cell to) const;

    LazyZeroVector<std::uint64_t> m_merits; ///< By map index: higher for a lower g, and 0 until the cell is opened.
    LazyZeroVector<std::uint32_t> m_ties;   ///< By map index, that of its latest rank.
    std::vector<std::uint32_t> m_opened;    ///< Map indices, in order.
    BucketQueue<Open, 128> m_queue;         ///< The present band is kept sorted, with the best last.
};

} // namespace sightline
