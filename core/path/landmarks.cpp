#include "core/path/landmarks.h"

#include "core/path/cost_field.h"

namespace sightline {

Landmarks::Landmarks(const WalkMap& map, Cell near) : m_map(map), m_rows(map.indexCount()) {
    std::vector<double> apart = costField(map, map.indexOf(near), Travel::FromCell);
    std::ranges::replace(apart, infinity, -1.0);
    for (std::size_t landmark = 0; landmark < count; ++landmark) {
        const auto farthest = static_cast<int>(std::ranges::max_element(apart) - apart.begin());
        const std::vector<double> from = costField(map, farthest, Travel::FromCell);
        const std::vector<double> to = costField(map, farthest, Travel::ToCell);
        for (std::size_t index = 0; index < m_rows.size(); ++index) {
            m_rows[index][2 * landmark] = from[index];
            m_rows[index][2 * landmark + 1] = -to[index];
            apart[index] = std::min(apart[index], from[index]);
        }
    }
}

} // namespace sightline
