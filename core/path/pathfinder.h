#pragma once

#include "core/base/result.h"
#include "core/path/band_queue.h"
#include "core/path/estimate.h"
#include "core/path/untouched_vector.h"

#include <bit>
#include <stop_token>

namespace sightline {

struct PathResult {
    enum class Outcome : std::uint8_t { Found, StartBlocked, GoalBlocked, Unreachable, Stopped };

    Outcome outcome = Outcome::Unreachable;
    double cost = infinity;
    std::vector<Cell> cells; ///< From the start to the goal.
    std::size_t expanded = 0;

    [[nodiscard]] bool found() const { return outcome == Outcome::Found; }
    /// Why there is no path.
    [[nodiscard]] std::string_view cause() const;
    [[nodiscard]] std::size_t diagonalSteps() const;
    [[nodiscard]] std::size_t turns() const;
    [[nodiscard]] double metres(Vec2 cellSize) const;
};

/// An error if an end of the route is outside the grid, or its walker has no size.
Status checkRoute(const Grid& grid, const Route& route);

/// An open cell's place in the queue. Lower goes first.
struct OpenRank {
    std::uint64_t f;
    std::uint64_t h;
    std::uint32_t tie; ///< The preference of the step that reached it, then the order in which it was opened.

    static constexpr unsigned orderBits = 28;
    static constexpr double unitsPerCost = 1e9;

    /// Costs compare after rounding to 1e-9. The addend leaves no bits for a fraction, and the bits of a positive
    /// double sort as it does.
    static std::uint64_t rounded(double cost) { return std::bit_cast<std::uint64_t>(cost * unitsPerCost + 0x1p52); }
    static OpenRank of(double g, double h, unsigned move, std::uint32_t order) {
        return {rounded(g + h), rounded(h), move << orderBits | order};
    }
    [[nodiscard]] std::uint32_t order() const { return tie & ((1U << orderBits) - 1); }
    [[nodiscard]] unsigned move() const { return tie >> orderBits; }
    auto operator<=>(const OpenRank&) const = default;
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

/// The exact A* that designers step and actors walk. It keeps its buffers between searches; use one for each thread.
class Pathfinder {
public:
    /// Both ends must be on the grid.
    PathResult find(const WalkMap& map, Cell from, Cell to) { return find(map, from, to, Estimate{map, to}); }
    PathResult find(const WalkMap& map, Cell from, Cell to, const Estimate& estimate, SearchLog* log = nullptr,
                    const std::stop_token& stop = {});

private:
    /// An OpenRank and what it ranks, packed into half a line of the cache.
    struct Open {
        std::uint64_t f;
        std::uint64_t h;
        double g;
        std::uint32_t tie;
        std::uint32_t place; ///< y in the high half.

        static Open of(const OpenRank& rank, double g, Cell cell) {
            return {rank.f, rank.h, g, rank.tie, static_cast<std::uint32_t>(cell.y << 16 | cell.x)};
        }
        [[nodiscard]] OpenRank rank() const { return {f, h, tie}; }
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

    UntouchedVector<std::uint64_t> m_merits; ///< By map index: higher for a lower g, and 0 until the cell is opened.
    UntouchedVector<std::uint32_t> m_ties;   ///< By map index, that of its latest rank.
    std::vector<std::uint32_t> m_opened;     ///< Map indices, in order.
    BandQueue<Open, 128> m_queue;            ///< The present band is kept sorted, with the best last.
};

} // namespace sightline
