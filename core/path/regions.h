#pragma once

#include "core/path/walk_map.h"

namespace sightline {

/// Remembers the parts of a map that have turned out to be cut off, so that no search for a way out is made twice.
class Regions {
public:
    /// Returns true only if there is no path between two cells.
    [[nodiscard]] bool areApart(const WalkMap& map, Cell a, Cell b) const {
        return !m_regions.empty() && m_regions[static_cast<std::size_t>(map.indexOf(a))] !=
                                         m_regions[static_cast<std::size_t>(map.indexOf(b))];
    }
    /// Makes one region of all that can be reached from a cell. It must always be given the same map.
    void mark(const WalkMap& map, Cell from);

private:
    std::vector<std::uint32_t> m_regions; ///< By a cell's index. Those that have not been marked have 0.
    std::uint32_t m_count = 0;
};

} // namespace sightline
