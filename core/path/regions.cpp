#include "core/path/regions.h"

#include <bit>
#include <utility>

namespace sightline {

void Regions::mark(const WalkMap& map, Cell from) {
    m_regions.resize(map.indexCount());
    ++m_count;
    std::vector<int> front;
    const auto enter = [&](int index) {
        if (std::exchange(m_regions[static_cast<std::size_t>(index)], m_count) != m_count)
            front.push_back(index);
    };
    for (enter(map.indexOf(from)); !front.empty();) {
        const int index = front.back();
        front.pop_back();
        for (unsigned exits = map.exitsAt(index); exits != 0; exits &= exits - 1)
            enter(index + map.moves()[static_cast<std::size_t>(std::countr_zero(exits))].stride);
    }
}

} // namespace sightline
