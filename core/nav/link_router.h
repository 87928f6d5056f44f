#pragma once

#include "core/base/math.h"

#include <functional>
#include <unordered_map>
#include <vector>

namespace sightline {

/// Finds the shortest way between two points by some links, whatever it is that measures the stretches between.
class LinkRouter {
public:
    /// The length of a stretch that takes no link. It is infinite if there is none, and may be if that is past `limit`.
    using Measure = std::function<double(Vec3 from, Vec3 to, double limit)>;

    /// One way of taking a link.
    struct Crossing {
        Vec3 from{0};
        Vec3 to{0};
        double length = 0;
        std::size_t link = 0;
    };
    struct Chain {
        double length = infinity;
        std::vector<Crossing> crossings;
    };

    explicit LinkRouter(std::vector<Crossing> crossings) : m_crossings(std::move(crossings)) {}

    [[nodiscard]] bool isEmpty() const { return m_crossings.empty(); }
    /// The stretches from link to link are measured only once, so `measure` must always give the same.
    Chain find(Vec3 from, Vec3 to, double limit, const Measure& measure);

private:
    /// From `point`, which is the start or the far end of a crossing, to the near end of the next.
    double stretchTo(std::size_t next, std::size_t here, Vec3 point, double room, const Measure& measure);

    std::vector<Crossing> m_crossings;
    std::unordered_map<std::size_t, double> m_stretches;
};

} // namespace sightline
