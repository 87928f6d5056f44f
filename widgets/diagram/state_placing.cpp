#include "widgets/diagram/state_placing.h"

#include "core/base/random.h"
#include "widgets/diagram/diagram_layout.h"
#include "widgets/diagram/state_boxes.h"

#include <map>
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

/// A transition of a state inside one of the `siblings` counts as that sibling's.
std::vector<StatePair> linksAmong(const StateChart& chart, std::span<const std::size_t> siblings) {
    const auto holderOf = [&](std::size_t state) {
        return static_cast<std::size_t>(std::ranges::find_if(siblings,
                                                             [&](std::size_t each) {
                                                                 return each == StateChart::root
                                                                            ? state == each
                                                                            : chart.holds(each, state);
                                                             }) -
                                        siblings.begin());
    };
    std::set<std::pair<std::size_t, std::size_t>> arrows;
    for (const StateChart::Edge& edge : chart.transitions())
        if (const auto [from, to] =
                std::pair{holderOf(edge.owner), edge.target ? holderOf(*edge.target) : siblings.size()};
            from != to && std::max(from, to) < siblings.size())
            arrows.emplace(from, to);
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
    double cost = 0;
    for (std::size_t node = 0; node < places.size(); ++node) {
        cost += (places[node].y < places[initial].y    ? 300
                 : places[node].y == places[initial].y ? 40
                                                       : 0) +
                std::abs(places[node].x) * 0.1 + places[node].y * 0.1;
        for (const Vec2 other : places.first(node))
            if (crowding(places[node], other, roomOfState) > 0)
                cost += 1e7;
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

/// Returns the width and height that some places of the lattice come to.
using ExtentOf = std::function<Vec2(std::span<const Vec2> places)>;

Vec2 extentOfLattice(std::span<const Vec2> places) {
    Vec2 low{infinity};
    Vec2 high{-infinity};
    for (const Vec2 place : places) {
        low = glm::min(low, place);
        high = glm::max(high, place);
    }
    return high - low + Vec2{100, 0};
}

/// Simulated annealing, with fewer steps for a larger machine, so that it takes well under a second.
class Annealer {
public:
    Annealer(std::vector<StatePair> links, std::size_t initial, std::vector<Vec2> places,
             std::vector<std::size_t> loose, ExtentOf extentOf)
        : m_extentOf(std::move(extentOf)), m_links(std::move(links)), m_initial(initial), m_best(std::move(places)),
          m_loose(std::move(loose)),
          m_across(std::max(3, static_cast<int>(std::sqrt(0.62 * static_cast<double>(m_best.size()))))) {
        for (int slot = 0; const std::size_t node : m_loose)
            do {
                m_best[node] = Vec2{2 * (slot % m_across) - (m_across - 1), slot / m_across} * latticePitch;
                ++slot;
            } while (std::ranges::count_if(
                         m_best, [&](Vec2 other) { return crowding(m_best[node], other, roomOfState) > 0; }) > 1);
    }

    std::vector<Vec2> run(const std::stop_token& stop) && {
        const std::size_t size = m_links.size() + m_best.size();
        constexpr std::size_t effort = 120'000'000;
        const std::size_t wanted = m_loose.size() * m_loose.size() * 40;
        const std::size_t steps = std::min(wanted, effort / (size * size));
        const int attempts = 4 * wanted * size * size <= effort ? 4 : 1;
        const std::vector<Vec2> start = m_best;
        m_leastCost = untidiness(m_best);
        for (int attempt = 0; attempt < attempts && !stop.stop_requested(); ++attempt)
            cool(start, steps);
        return std::move(m_best);
    }

private:
    void cool(std::vector<Vec2> places, std::size_t steps) {
        const int rows = (static_cast<int>(places.size()) - 1) / m_across + (places.size() > 16 ? 2 : 3);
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
        // The diagram has half a view, which is a little taller than wide, and is shrunk until it fits.
        const Vec2 extent = m_extentOf(places);
        return 2.5 * std::max({extent.x, extent.y * 0.85, 320.0}) + costOfStates(places, m_initial) +
               costOfArrows(places, m_links);
    }
    std::size_t pick() { return m_loose[static_cast<std::size_t>(m_dice.below(static_cast<int>(m_loose.size())))]; }

    ExtentOf m_extentOf;
    std::vector<StatePair> m_links;
    std::size_t m_initial;
    std::vector<Vec2> m_best;
    std::vector<std::size_t> m_loose;
    int m_across;
    double m_leastCost = 0;
    RandomStream m_dice{1, "diagram", "placing"};
};

/// The states that one holds, or for the root the outermost ones and "any state".
struct Siblings {
    std::vector<std::size_t> states;
    std::vector<Vec2> places;
    std::vector<QRectF> boxes; ///< Each is about its place.

    Siblings(const StateChart& chart, std::size_t parent) : states(chart.childrenOf(parent)) {
        if (parent == StateChart::root)
            states.push_back(StateChart::root);
        for (const std::size_t state : states) {
            places.push_back(positionOf(chart, state).value_or(Vec2{infinity}));
            boxes.push_back(state == StateChart::root ? boxOfState({}, {})
                                                      : boxOfState(chart[state].name, chart[state].state));
        }
    }

    [[nodiscard]] QRectF boxAt(std::size_t index) const {
        return boxes[index].translated(places[index].x, places[index].y);
    }

    void putInto(Machine& machine, const StateChart& chart) const {
        for (std::size_t index = 0; index < states.size(); ++index)
            (states[index] == StateChart::root ? machine.anyPosition
                                               : stateToEdit(machine, chart[states[index]].path).position) =
                glm::round(places[index]);
    }
};

/// Turns a lattice into rows that are as high and as wide as their boxes need, about the origin.
/// Returns their extent.
Vec2 fitRowsToBoxes(Siblings& siblings, Vec2 gap) {
    std::map<double, std::map<double, std::size_t>> rows;
    for (std::size_t index = 0; index < siblings.places.size(); ++index)
        rows[siblings.places[index].y][siblings.places[index].x] = index;
    const double squeeze = (104 + gap.x) / (2 * latticePitch.x);
    double top = 0;
    QRectF all;
    for (const auto& [y, row] : rows) {
        double height = 0;
        double right = -infinity;
        double drift = 0;
        for (const auto& [x, index] : row) {
            const QRectF& box = siblings.boxes[index];
            const double middle = std::max(x * squeeze, right + gap.x * 0.7 + box.width() / 2);
            siblings.places[index].x = middle - box.center().x();
            drift += (middle - x * squeeze) / static_cast<double>(row.size());
            right = middle + box.width() / 2;
            height = std::max(height, box.height());
        }
        for (const auto& [x, index] : row) {
            siblings.places[index] = {siblings.places[index].x - drift,
                                      top + height / 2 - siblings.boxes[index].center().y()};
            all |= siblings.boxAt(index);
        }
        top += height + gap.y;
    }
    for (Vec2& place : siblings.places)
        place -= Vec2{all.center().x(), all.center().y()};
    return {all.width(), all.height()};
}

/// Moves each of the `movable` out of the way of all the others, by the shorter way.
void pushApart(Siblings& siblings, std::vector<std::size_t> movable) {
    constexpr double gap = 40;
    std::vector<std::size_t> settled;
    for (std::size_t index = 0; index < siblings.places.size(); ++index)
        if (std::ranges::count(movable, index) == 0)
            settled.push_back(index);
    const QPointF center = settled.empty() ? QPointF{} : siblings.boxAt(settled.front()).center();
    std::ranges::stable_sort(
        movable, {}, [&](std::size_t index) { return (siblings.boxAt(index).center() - center).manhattanLength(); });
    for (const std::size_t index : movable) {
        // It keeps to the way on which it set out, or it could be pushed to and fro for ever.
        std::optional<std::pair<int, double>> way;
        const auto isInTheWay = [&](std::size_t other) {
            return siblings.boxAt(other)
                .adjusted(-gap / 2, -gap / 2, gap / 2, gap / 2)
                .intersects(siblings.boxAt(index));
        };
        for (auto other = std::ranges::find_if(settled, isInTheWay); other != settled.end();
             other = std::ranges::find_if(settled, isInTheWay)) {
            const QRectF own = siblings.boxAt(index);
            const QRectF theirs = siblings.boxAt(*other);
            const Vec2 apart{own.center().x() - theirs.center().x(), own.center().y() - theirs.center().y()};
            const Vec2 needed = Vec2{own.width() + theirs.width(), own.height() + theirs.height()} / 2.0 + gap;
            if (const int axis = needed.x - std::abs(apart.x) < needed.y - std::abs(apart.y) ? 0 : 1; !way)
                way = {axis, apart[axis] < 0 ? -1 : 1};
            siblings.places[index][way->first] += way->second * needed[way->first] - apart[way->first];
        }
        settled.push_back(index);
    }
}

void placeChildren(Machine& machine, std::size_t parent, const std::stop_token& stop) {
    const StateChart chart{machine, {"machines", "placed"}};
    Siblings siblings{chart, parent};
    std::vector<std::size_t> loose;
    for (std::size_t index = 0; index < siblings.states.size(); ++index)
        if (!positionOf(chart, siblings.states[index]))
            loose.push_back(index);
    if (loose.empty())
        return;
    const auto initial =
        static_cast<std::size_t>(std::ranges::find(siblings.states, chart.initialOf(parent)) - siblings.states.begin());
    // A large machine shows only a few guards at a time, so it needs less room for them.
    const Vec2 gap = chart.transitions().size() <= mostLabelledArrows ? Vec2{110, 96}
                     : chart.states().size() <= 16                    ? Vec2{84, 72}
                                                                      : Vec2{32, 44};
    // Boxes in boxes grow quickly, so there the room that they take counts for more, and their height most.
    const bool areAllLoose = loose.size() == siblings.states.size();
    const bool isNested = parent != StateChart::root || siblings.states.size() <= chart.states().size();
    const ExtentOf extentOfRows = [&, tried = siblings](std::span<const Vec2> places) mutable {
        tried.places.assign(places.begin(), places.end());
        return fitRowsToBoxes(tried, gap) * (parent == StateChart::root ? Vec2{3} : Vec2{3, 5});
    };
    siblings.places = Annealer{linksAmong(chart, siblings.states), initial, siblings.places, loose,
                               areAllLoose && isNested ? extentOfRows : extentOfLattice}
                          .run(stop);
    if (areAllLoose)
        fitRowsToBoxes(siblings, gap);
    else
        pushApart(siblings, loose);
    siblings.putInto(machine, chart);
}

} // namespace

Machine withStatesPlaced(Machine machine, const std::stop_token& stop) {
    // From the inside out, since a state's size follows from the places of those inside it.
    const StateChart chart{machine};
    for (std::size_t state = chart.states().size(); state-- > 0;)
        if (!chart[state].state.states.empty())
            placeChildren(machine, state, stop);
    if (!machine.states.empty())
        placeChildren(machine, StateChart::root, stop);
    return machine;
}

Machine withRoomFor(Machine machine, const Path& state) {
    for (Path grown = state; grown.size() > 2; grown = grown.first(grown.size() - 2)) {
        const StateChart chart{machine, state.first(2)};
        const std::size_t index = static_cast<std::size_t>(
            std::ranges::find(chart.states(), grown, &StateChart::Node::path) - chart.states().begin());
        Siblings siblings{chart, chart[index].parent()};
        std::vector<std::size_t> others;
        for (std::size_t place = 0; place < siblings.states.size(); ++place)
            if (siblings.states[place] != index)
                others.push_back(place);
        pushApart(siblings, others);
        siblings.putInto(machine, chart);
    }
    return machine;
}

} // namespace sightline
