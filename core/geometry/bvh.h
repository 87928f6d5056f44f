#pragma once

#include "core/geometry/bounds.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace sightline {

/// Finds which of many boxes a query may touch, nearest first. It never changes, so any number of threads may walk it.
///
/// A node holds four boxes as floats, side by side, so that the compiler tests them as one. They are padded by more
/// than a float's error: the tree may offer an item too many, and never one too few.
class Bvh {
public:
    Bvh() = default;
    /// An item is a position in `items`. Empty ones are left out.
    explicit Bvh(std::span<const Bounds> items);

    /// `visit(item)` gives the distance up to which the walk should go on.
    /// With a `radius`, the ray is the way of a ball's middle.
    void along(const Ray& ray, auto&& visit, double radius = 0) const;
    /// As `along`, for the items within `reach` of a point.
    void around(Vec3 point, double reach, auto&& visit) const;
    /// `visit(item)` gives nothing.
    void within(const Bounds& bounds, auto&& visit) const;

private:
    class Builder;
    static constexpr std::size_t width = 4;
    static constexpr std::size_t deepest = 48;
    static constexpr std::uint32_t itemFlag = 1U << 31U;
    static constexpr float missed = std::numeric_limits<float>::infinity();
    using Lanes = std::array<float, width>;

    struct alignas(64) Node {
        std::array<Lanes, 6> sides; ///< Low x, y and z, then high. Those of an unused lane are inside out.
        std::array<std::uint32_t, width> children;
    };

    /// One short loop for each step, since the compiler gives up on a loop that holds them all.
    static Lanes laneByLane(const auto& valueOf) {
        Lanes values;
#pragma omp simd
        for (std::size_t lane = 0; lane < width; ++lane)
            values[lane] = valueOf(lane);
        return values;
    }
    static Lanes greater(Lanes a, Lanes b) {
        return laneByLane([&](std::size_t lane) { return a[lane] > b[lane] ? a[lane] : b[lane]; });
    }
    static Lanes lesser(Lanes a, Lanes b) {
        return laneByLane([&](std::size_t lane) { return a[lane] < b[lane] ? a[lane] : b[lane]; });
    }
    /// `measure(node)` gives each lane's distance, or `missed`.
    void walk(float limit, const auto& measure, const auto& visit) const;
    /// The squares of the distances from a box to a node's.
    static Lanes squaredGaps(const Node& node, glm::vec3 low, glm::vec3 high);

    std::vector<Node> m_nodes;
    Vec3 m_center{0}; ///< What the floats are measured from.
    double m_radius = 0;
};

inline Bvh::Lanes Bvh::squaredGaps(const Node& node, glm::vec3 low, glm::vec3 high) {
    Lanes squares{};
    for (int axis = 0; axis < 3; ++axis) {
        const auto side = static_cast<std::size_t>(axis);
        const Lanes before = laneByLane([&](std::size_t lane) { return node.sides[side][lane] - high[axis]; });
        const Lanes after = laneByLane([&](std::size_t lane) { return low[axis] - node.sides[side + 3][lane]; });
        const Lanes gaps = greater(greater(before, after), {});
        squares = laneByLane([&](std::size_t lane) { return squares[lane] + gaps[lane] * gaps[lane]; });
    }
    return squares;
}

void Bvh::walk(float limit, const auto& measure, const auto& visit) const {
    // One integer holds a child and, above it, the bits of its distance. Floats of one sign are in the order of their
    // bits, so these sort without a branch to mispredict.
    using Waiting = std::uint64_t;
    const auto lastWithin = [](float distance) {
        return Waiting{
                   std::bit_cast<std::uint32_t>(std::clamp(distance, 0.0F, std::numeric_limits<float>::max()) + 0.0F)}
                   << 32U |
               UINT32_MAX;
    };
    const auto order = [](Waiting& nearer, Waiting& farther) {
        const Waiting least = nearer < farther ? nearer : farther;
        farther ^= nearer ^ least;
        nearer = least;
    };
    std::array<Waiting, deepest * width> stack; // NOLINT(*-member-init): only what was written is read.
    std::size_t count = 0;
    Waiting last = lastWithin(limit);
    for (Waiting next = m_nodes.empty() ? UINT64_MAX : 0;;) {
        while (next > last) {
            if (count == 0)
                return;
            next = stack[--count];
        }
        const auto child = static_cast<std::uint32_t>(next);
        if ((child & itemFlag) != 0) {
            last = std::min(last, lastWithin(visit(std::size_t{child & ~itemFlag})));
            next = UINT64_MAX;
            continue;
        }
        const Node& node = m_nodes[child];
        const Lanes distances = measure(node);
        const auto waiting = [&](std::size_t lane) {
            return Waiting{std::bit_cast<std::uint32_t>(distances[lane])} << 32U | node.children[lane];
        };
        const auto keep = [&](Waiting later) {
            stack[count] = later;
            count += static_cast<std::size_t>(later <= last);
        };
        next = waiting(0);
        Waiting second = waiting(1);
        Waiting third = waiting(2);
        Waiting fourth = waiting(3);
        order(next, second);
        order(third, fourth);
        order(next, third);
        order(second, fourth);
        order(second, third);
        keep(fourth);
        keep(third);
        keep(second);
    }
}

void Bvh::along(const Ray& ray, auto&& visit, double radius) const {
    // Starting beside the tree keeps the floats as exact for a ray from far away.
    const double skipped = std::max(glm::dot(m_center - ray.origin, ray.direction) - m_radius - radius, 0.0);
    const glm::vec3 origin{ray.at(skipped) - m_center};
    glm::vec3 inverse{0};
    glm::vec3 girth{0};
    std::array<std::size_t, 3> near{};
    std::array<std::size_t, 3> far{};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const auto rate = static_cast<float>(ray.direction[static_cast<int>(axis)]);
        inverse[static_cast<int>(axis)] = 1 / std::copysign(std::max(std::abs(rate), 1e-20F), rate);
        girth[static_cast<int>(axis)] = std::copysign(static_cast<float>(radius * (1 + 1e-5)), rate);
        near[axis] = axis + 3 * static_cast<std::size_t>(std::signbit(rate));
        far[axis] = 2 * axis + 3 - near[axis];
    }
    const auto entries = [front = origin + girth, back = origin - girth, inverse, near, far](const Node& node) {
        const auto to = [&](std::size_t side, int axis, const glm::vec3& from) {
            return laneByLane([&](std::size_t lane) { return (node.sides[side][lane] - from[axis]) * inverse[axis]; });
        };
        const Lanes enter =
            greater(greater(to(near[0], 0, front), to(near[1], 1, front)), greater(to(near[2], 2, front), {}));
        const Lanes exit = lesser(lesser(to(far[0], 0, back), to(far[1], 1, back)), to(far[2], 2, back));
        return laneByLane([&](std::size_t lane) { return enter[lane] <= exit[lane] ? enter[lane] : missed; });
    };
    walk(static_cast<float>(ray.length - skipped), entries,
         [&](std::size_t item) { return static_cast<float>(visit(item) - skipped); });
}

void Bvh::around(Vec3 point, double reach, auto&& visit) const {
    const glm::vec3 local{point - m_center};
    const auto squared = [](double distance) { return static_cast<float>(distance * distance * (1 + 1e-5)); };
    walk(
        squared(reach), [&](const Node& node) { return squaredGaps(node, local, local); },
        [&](std::size_t item) { return squared(visit(item)); });
}

void Bvh::within(const Bounds& bounds, auto&& visit) const {
    const glm::vec3 low{bounds.low - m_center};
    const glm::vec3 high{bounds.high - m_center};
    walk(
        0, [&](const Node& node) { return squaredGaps(node, low, high); },
        [&](std::size_t item) {
            visit(item);
            return 0.0F;
        });
}

} // namespace sightline
