#pragma once

#include "core/model/scene.h"

#include <functional>
#include <unordered_map>

namespace sightline {

/// Finds the shortest way between two points by a scene's links, whatever it is that measures the stretches between.
class LinkRouter {
public:
    /// The length of a stretch that takes no link. It is infinite if there is none, and may be if that is past `limit`.
    using Measure = std::function<double(Vec3 from, Vec3 to, double limit)>;
    struct Way {
        double length = infinity;
        std::vector<Link> links; ///< Each from the end at which it is entered.
    };
    enum class OneWay : std::uint8_t { Obeyed, Ignored };

    LinkRouter(const Named<Link>& links, OneWay oneWay);

    [[nodiscard]] bool isEmpty() const { return m_crossings.empty(); }
    /// The stretches from link to link are measured once for each `revision`.
    Way find(Vec3 from, Vec3 to, double limit, const Measure& measure, std::size_t revision);

private:
    /// From `point`, which is the start or the far end of a crossing, to the near end of the next.
    double stretchTo(std::size_t next, std::size_t here, Vec3 point, double room, const Measure& measure);

    std::vector<Link> m_crossings; ///< One for each way that a link can be taken.
    std::unordered_map<std::size_t, double> m_stretches;
    std::size_t m_revision = 0;
};

/// Whether a step from one point to the other is one of the links, taken a way that it can be.
bool isLinkBetween(const Named<Link>& links, Vec3 from, Vec3 to);

} // namespace sightline
