#include "widgets/diagram/state_placing.h"

#include "core/base/random.h"

#include <set>
#include <span>
#include <utility>

namespace sightline {
namespace {

/// A state takes two columns, so that it can stand between two of the row above.
constexpr Vec2 latticePitch{112, 142};
constexpr Vec2 roomOfState{200, 80};

struct StatePair {
    std::size_t from = 0;
    std::size_t to = 0;
    bool isBothWays = false;
};

std::vector<StatePair> linksOf(const Machine& machine) {
    std::set<std::pair<std::size_t, std::size_t>> arrows;
    const auto add = [&](std::size_t from, const std::vector<Transition>& transitions) {
        for (const Transition& transition : transitions)
            if (const auto to = machine.states.indexOf(transition.to); to && to != from)
                arrows.emplace(from, *to);
    };
    for (std::size_t state = 0; state < machine.states.size(); ++state)
        add(state, machine.states[state].value.transitions);
    add(machine.states.size(), machine.any);
    std::vector<StatePair> links;
    for (const auto& [from, to] : arrows)
        if (const bool isBothWays = arrows.contains({to, from}); !isBothWays || from < to)
            links.push_back({from, to, isBothWays});
    return links;
}

double sideOf(Vec2 from, Vec2 to, Vec2 point) {
    return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

/// How deep a point is in the room round another, from 0 to 1.
double crowding(Vec2 one, Vec2 other, Vec2 room) {
    const Vec2 apart = glm::abs(one - other) / room;
    return std::max(1 - std::max(apart.x, apart.y), 0.0);
}

/// Each cost is in pixels of arrow.
double costOfStates(std::span<const Vec2> places, std::size_t initial) {
    // The diagram has half a view, which is a little taller than wide, and is shrunk until it fits.
    Vec2 low{infinity};
    Vec2 high{-infinity};
    for (const Vec2 place : places) {
        low = glm::min(low, place);
        high = glm::max(high, place);
    }
    double cost = 2.5 * std::max({high.x - low.x + 100, (high.y - low.y) * 0.85, 320.0});
    for (std::size_t node = 0; node < places.size(); ++node) {
        cost += (places[node].y < places[initial].y    ? 300
                 : places[node].y == places[initial].y ? 40
                                                       : 0) +
                std::abs(places[node].x) * 0.1 + places[node].y * 0.1;
        for (const Vec2 other : places.first(node))
            if (crowding(places[node], other, roomOfState) > 0)
                cost += 5000;
    }
    return cost;
}

double costOfArrows(std::span<const Vec2> places, std::span<const StatePair> links) {
    double cost = 0;
    for (std::size_t index = 0; index < links.size(); ++index) {
        const Vec2 from = places[links[index].from];
        const Vec2 to = places[links[index].to];
        const Vec2 along = to - from;
        // A level arrow has little room for its label.
        cost += glm::length(along) * (links[index].isBothWays ? 2.5 : 1) + (along.y == 0 ? 420 : along.y < 0 ? 15 : 0);
        for (const Vec2 place : places) {
            const double share = glm::dot(place - from, along) / std::max(glm::dot(along, along), 1.0);
            if (place != from && place != to && share > 0 && share < 1 &&
                crowding(from + along * share, place, {70, 45}) > 0)
                cost += 700;
        }
        for (const auto& [start, end, isBothWays] : links.first(index)) {
            if (sideOf(from, to, places[start]) * sideOf(from, to, places[end]) < 0 &&
                sideOf(places[start], places[end], from) * sideOf(places[start], places[end], to) < 0)
                cost += 260;
            cost += 400 * crowding((from + to) / 2.0, (places[start] + places[end]) / 2.0, {150, 60});
        }
    }
    return cost;
}

/// Simulated annealing, with fewer steps for a larger machine, so that no edit waits for it.
class Annealer {
public:
    Annealer(const Machine& machine, std::vector<Vec2> places, std::vector<std::size_t> loose)
        : m_links(linksOf(machine)), m_initial(machine.initialIndex()), m_best(std::move(places)),
          m_loose(std::move(loose)), m_across(std::max(3, static_cast<int>(std::sqrt(m_best.size())))) {
        for (int slot = 0; const std::size_t node : m_loose)
            do {
                m_best[node] = Vec2{2 * (slot % m_across) - (m_across - 1), slot / m_across} * latticePitch;
                ++slot;
            } while (std::ranges::count_if(
                         m_best, [&](Vec2 other) { return crowding(m_best[node], other, roomOfState) > 0; }) > 1);
    }

    std::vector<Vec2> run() && {
        constexpr int attempts = 4;
        const std::size_t size = m_links.size() + m_best.size();
        const std::size_t steps = std::min(m_loose.size() * m_loose.size() * 40, 2'000'000 / (size * size));
        const std::vector<Vec2> start = m_best;
        m_leastCost = untidiness(m_best);
        for (int attempt = 0; attempt < attempts; ++attempt)
            cool(start, steps);
        return std::move(m_best);
    }

private:
    void cool(std::vector<Vec2> places, std::size_t steps) {
        const int rows = (static_cast<int>(places.size()) - 1) / m_across + 3;
        double cost = untidiness(places);
        std::vector<Vec2> tried;
        for (std::size_t step = 0; step < steps; ++step) {
            tried = places;
            Vec2& moved = tried[pick()];
            const Vec2 left = std::exchange(
                moved, Vec2{m_dice.below(2 * m_across - 1) - (m_across - 1), m_dice.below(rows)} * latticePitch);
            for (const std::size_t other : m_loose)
                if (&tried[other] != &moved && crowding(tried[other], moved, roomOfState) > 0)
                    tried[other] = left;
            const double heat = 260 * std::pow(0.15, static_cast<double>(step) / static_cast<double>(steps));
            if (const double next = untidiness(tried); m_dice.unit() < std::exp((cost - next) / heat)) {
                places.swap(tried);
                cost = next;
            }
            if (cost < m_leastCost) {
                m_leastCost = cost;
                m_best = places;
            }
        }
    }

    [[nodiscard]] double untidiness(std::span<const Vec2> places) const {
        return costOfStates(places, m_initial) + costOfArrows(places, m_links);
    }
    std::size_t pick() { return m_loose[static_cast<std::size_t>(m_dice.below(static_cast<int>(m_loose.size())))]; }

    std::vector<StatePair> m_links;
    std::size_t m_initial;
    std::vector<Vec2> m_best;
    std::vector<std::size_t> m_loose;
    int m_across;
    double m_leastCost = 0;
    RandomStream m_dice{1, "diagram", "placing"};
};

} // namespace

std::vector<Vec2> placesOfStates(const Machine& machine) {
    std::vector<Vec2> places;
    std::vector<std::size_t> loose;
    const auto add = [&](const std::optional<Vec2>& position) {
        if (!position)
            loose.push_back(places.size());
        places.push_back(position.value_or(Vec2{infinity}));
    };
    for (const auto& state : machine.states)
        add(state.value.position);
    add(machine.anyPosition);
    return Annealer{machine, std::move(places), std::move(loose)}.run();
}

} // namespace sightline
