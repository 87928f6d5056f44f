#pragma once

#include "core/base/result.h"
#include "core/path/estimate.h"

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

    /// Costs compare after rounding to 1e-9. The bits of a double that is not negative sort as it does.
    static std::uint64_t rounded(double cost) { return std::bit_cast<std::uint64_t>(std::rint(cost * 1e9)); }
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
    struct Node {
        double g;
        Cell cell;
        std::uint32_t parent;
        std::uint32_t queued; ///< Its position in the queue, or `closed`.
    };
    static constexpr std::uint32_t closed = UINT32_MAX;

    void expand(const WalkMap& map, std::uint32_t parent, const Estimate& estimate, SearchLog* log);
    void place(const OpenRank& rank, std::size_t position);
    void raise(const OpenRank& rank, std::size_t position);
    std::uint32_t popBest();
    [[nodiscard]] std::vector<Cell> cellsTo(std::uint32_t node) const;

    std::vector<Node> m_nodes;           ///< In the order opened.
    std::vector<std::uint32_t> m_nodeAt; ///< By map index. An entry counts only if its node agrees, so none is cleared.
    std::vector<OpenRank> m_queue;       ///< A binary heap.
};

} // namespace sightline
