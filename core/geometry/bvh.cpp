#include "core/geometry/bvh.h"

namespace sightline {

/// Splits where the surface-area heuristic says that rays will test the fewest boxes.
class Bvh::Builder {
public:
    struct Box {
        glm::vec3 low{missed};
        glm::vec3 high{-missed};

        void include(const Box& other) {
            low = glm::min(low, other.low);
            high = glm::max(high, other.high);
        }
        [[nodiscard]] float area() const {
            const glm::vec3 size = glm::max(high - low, 0.0F);
            return size.x * size.y + size.y * size.z + size.z * size.x;
        }
    };
    struct Item {
        Box box;
        std::uint32_t index = 0;

        [[nodiscard]] glm::vec3 place() const { return box.low + box.high; }
    };
    using Items = std::span<Item>;

    explicit Builder(std::vector<Node>& nodes) : m_nodes(nodes) {}

    /// Adds a node over `items`, and gives the box around them.
    Box add(Items items, std::size_t depth) {
        const std::size_t index = m_nodes.size();
        m_nodes.emplace_back();
        const std::array<Items, width> groups = grouped(items, depth);
        Box whole;
        for (std::size_t lane = 0; lane < width; ++lane) {
            auto child = static_cast<std::uint32_t>(m_nodes.size());
            Box box;
            if (groups[lane].size() == 1) {
                child = groups[lane].front().index | itemFlag;
                box = groups[lane].front().box;
            } else if (!groups[lane].empty()) {
                box = add(groups[lane], depth + 1);
            }
            m_nodes[index].children[lane] = child;
            for (std::size_t axis = 0; axis < 3; ++axis) {
                m_nodes[index].sides[axis][lane] = box.low[static_cast<int>(axis)];
                m_nodes[index].sides[axis + 3][lane] = box.high[static_cast<int>(axis)];
            }
            whole.include(box);
        }
        return whole;
    }

private:
    static std::array<Items, width> grouped(Items items, std::size_t depth) {
        std::array<Items, width> groups{items};
        for (std::size_t count = 1; count < width; ++count) {
            Items& largest = *std::ranges::max_element(groups, {}, &Items::size);
            if (largest.size() < 2)
                break;
            // Past half the depth that a walk has room for, even splits make sure of the rest.
            const bool evenly = items.size() <= width || depth > deepest / 2;
            const std::size_t cut = evenly ? largest.size() / 2 : partition(largest);
            groups[count] = largest.subspan(cut);
            largest = largest.first(cut);
        }
        return groups;
    }

    /// Gives the size of the first part.
    static std::size_t partition(Items items) {
        constexpr std::size_t binCount = 16;
        Box places;
        for (const Item& item : items)
            places.include({item.place(), item.place()});
        const glm::vec3 spread = places.high - places.low;
        const int axis = spread.x >= std::max(spread.y, spread.z) ? 0 : 1 + static_cast<int>(spread.z > spread.y);
        if (spread[axis] < 1e-12F)
            return items.size() / 2;
        const auto binOf = [&, scale = binCount / spread[axis]](const Item& item) {
            return std::min(static_cast<std::size_t>((item.place()[axis] - places.low[axis]) * scale), binCount - 1);
        };

        std::array<Box, binCount> boxes;
        std::array<float, binCount> counts{};
        for (const Item& item : items) {
            const std::size_t bin = binOf(item);
            boxes[bin].include(item.box);
            ++counts[bin];
        }
        std::array<float, binCount - 1> costs{}; // Of cutting after each bin.
        Box before;
        Box after;
        float countBefore = 0;
        float countAfter = 0;
        for (std::size_t bin = 0; bin < costs.size(); ++bin) {
            before.include(boxes[bin]);
            after.include(boxes[costs.size() - bin]);
            costs[bin] += before.area() * (countBefore += counts[bin]);
            costs[costs.size() - 1 - bin] += after.area() * (countAfter += counts[costs.size() - bin]);
        }
        const auto last = static_cast<std::size_t>(std::ranges::min_element(costs) - costs.begin());
        return items.size() -
               std::ranges::partition(items, [&](const Item& item) { return binOf(item) <= last; }).size();
    }

    std::vector<Node>& m_nodes;
};

Bvh::Bvh(std::span<const Bounds> items) {
    Bounds whole;
    for (const Bounds& item : items)
        whole.include(item);
    if (whole.isEmpty())
        return;
    const double padding = 1e-6 + 2e-6 * glm::length(whole.half());
    m_center = whole.center();
    m_radius = glm::length(whole.half()) + 2 * padding;

    std::vector<Builder::Item> padded;
    padded.reserve(items.size());
    for (std::uint32_t index = 0; index < items.size(); ++index)
        if (!items[index].isEmpty())
            padded.push_back({{items[index].low - m_center - padding, items[index].high - m_center + padding}, index});
    Builder{m_nodes}.add(padded, 0);
}

} // namespace sightline
