#pragma once

#include "core/nav/mesh/corner_graph.h"

namespace sightline {

/// The seconds from each of a few far-flung nodes to all others, and back. By the triangle inequality these give a much
/// better estimate than a straight line, which knows nothing of walls. It is the method known as ALT.
class Landmarks {
public:
    using Index = CornerGraph::Index;
    static constexpr std::size_t count = 8;
    /// For a node, the seconds from each landmark, and then the seconds to each, negated.
    using Marks = std::array<double, 2 * count>;

    /// The landmarks are among the nodes that can be reached from `seed`.
    Landmarks(const CornerGraph& graph, Index seed);

    /// Returns marks from which `include` makes those of a goal.
    static Marks noMarks() {
        Marks marks;
        marks.fill(infinity);
        return marks;
    }
    /// Takes in a node from which a walk of some seconds leads to the goal.
    void include(Marks& goal, Index node, double seconds) const {
        for (std::size_t index = 0; index < goal.size(); ++index)
            goal[index] = std::min(goal[index], m_marks[node][index] + seconds);
    }
    /// Returns no more than the seconds from a node to the goal.
    [[nodiscard]] double estimate(Index node, const Marks& goal) const {
        double most = 0;
#pragma omp simd reduction(max : most)
        for (std::size_t index = 0; index < 2 * count; ++index)
            most = std::max(most, goal[index] - m_marks[node][index]);
        return most;
    }

private:
    std::vector<Marks> m_marks; ///< By node.
};

} // namespace sightline
