#include "core/analysis/playtest/sightlines.h"

namespace sightline {
namespace {

/// Returns a few hundred spots in a zone, and the metres between them.
std::pair<std::vector<PlayerFloor::Spot>, double> spotsOfZone(const PlayerFloor& floor, const Marker* zone) {
    constexpr double wanted = 200;
    constexpr double mostInLevel = 200'000;
    if (!zone)
        return {floor.spotsWithLedges(floor.spacingFor(wanted)), floor.spacingFor(wanted)};
    const Vec3 size = zone->size.value_or(Vec3{0});
    const double spacing = std::max(std::sqrt(size.x * size.z / wanted), floor.spacingFor(mostInLevel));
    std::vector<PlayerFloor::Spot> spots = floor.spots(spacing);
    std::erase_if(spots, [&](const PlayerFloor::Spot& spot) { return !zone->holds(spot.feet); });
    if (const auto middle = floor.endpointAt(zone->position))
        spots.push_back({middle->place, middle->onMesh});
    return {spots, spacing};
}

bool isLike(const Sightline& line, const Sightline& other) {
    const auto isOnIt = [&](Vec3 end) {
        const Vec2 nearest = nearestOnSegment(planOf(end), planOf(other.feet[0]), planOf(other.feet[1]));
        return glm::distance(nearest, planOf(end)) < other.metres() / 5;
    };
    return std::ranges::all_of(line.feet, isOnIt);
}

} // namespace

std::vector<Sightline> longestSightlines(const PlayerFloor& floor, const Marker* from, const Marker* into,
                                         std::size_t count, const std::stop_token& stop) {
    const auto [starts, spacing] = spotsOfZone(floor, from);
    const auto [ends, otherSpacing] = spotsOfZone(floor, into);
    std::vector<std::tuple<double, std::size_t, std::size_t>> lines;
    for (std::size_t start = 0; start < starts.size(); ++start)
        for (std::size_t end = from == into ? start : 0; end < ends.size(); ++end)
            lines.emplace_back(glm::distance(starts[start].feet, ends[end].feet), start, end);
    std::ranges::sort(lines, std::greater{});

    const std::array zones{from, into};
    const PlayerFloor::Goal longest{[&](std::size_t end, const PlayerFloor::Spot& spot) {
                                        return !zones[end] || zones[end]->holds(spot.feet) ? 0 : infinity;
                                    },
                                    [](const PlayerFloor::Pair& pair, Vec2 weights) {
                                        return weights.x + weights.y - glm::distance(pair[0].feet, pair[1].feet);
                                    }};
    // A line that is short on the grid may be the longest off it, so more are refined than are wanted.
    constexpr std::size_t spare = 3;
    constexpr double finest = 0.02;
    std::vector<Sightline> found;
    for (const auto& [metres, start, end] : lines) {
        if (found.size() == count + spare || stop.stop_requested())
            break;
        const Sightline line{{starts[start].feet, ends[end].feet}};
        if (std::ranges::any_of(found, std::bind_front(isLike, line)) ||
            !floor.seeEachOther(line.feet[0], line.feet[1]))
            continue;
        const auto pair =
            floor.refined({starts[start], ends[end]}, std::max(spacing, otherSpacing), finest, longest).first;
        found.push_back({{pair[0].feet, pair[1].feet}});
    }
    std::ranges::stable_sort(found, std::greater{}, &Sightline::metres);
    std::vector<Sightline> apart;
    for (const Sightline& line : found)
        if (apart.size() < count && std::ranges::none_of(apart, std::bind_front(isLike, line)))
            apart.push_back(line);
    return apart;
}

} // namespace sightline
