#include "core/analysis/levels/cutaway/storey.h"

#include <map>

namespace sightline {

std::vector<Storey> findStoreys(std::span<const Triangle> floor) {
    constexpr double step = 0.25;
    constexpr double leastRise = 2.2;
    constexpr double leastShare = 0.02;
    constexpr double slab = 0.6;  // A storey starts this far under its floor, and so takes in the ceiling below.
    constexpr double flat = 0.98; // Stairs and ramps lie between storeys.
    std::map<double, double> areaAt;
    double total = 0;
    for (const Triangle& triangle : floor) {
        const Vec3 area = areaVector(triangle);
        total += std::abs(area.y);
        if (std::abs(area.y) >= flat * glm::length(area))
            areaAt[snapped(Bounds::of(triangle).center().y, step)] += std::abs(area.y);
    }
    // A wide field must not drown the upper floor of a house that stands on it.
    const double leastArea = std::clamp(total * leastShare, 4.0, 30.0);
    std::vector<Storey> storeys;
    while (!areaAt.empty()) {
        const auto [height, area] = *std::ranges::max_element(areaAt, {}, [](const auto& bin) { return bin.second; });
        if (area < leastArea && !storeys.empty())
            break;
        storeys.push_back({height});
        areaAt.erase(areaAt.upper_bound(height - leastRise), areaAt.lower_bound(height + leastRise));
    }
    std::ranges::sort(storeys, {}, &Storey::floor);
    for (std::size_t index = 1; index < storeys.size(); ++index)
        storeys[index - 1].high = storeys[index].low = storeys[index].floor - slab;
    return storeys;
}

} // namespace sightline
