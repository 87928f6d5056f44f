#pragma once

#include "core/model/prefabs/placement.h"
#include "core/model/problems.h"

#include <map>

namespace sightline {

/// Works out what copies hold. It remembers each prefab, so that many copies of one cost little.
class PrefabExpander {
public:
    explicit PrefabExpander(Named<Prefab> prefabs) : m_prefabs(std::move(prefabs)) {}

    /// Returns why some copies cannot be made: a cycle, or more things than the limit. It makes nothing to find out.
    /// `table` is where the copies are, and `objects` is how many stand beside them.
    [[nodiscard]] std::optional<Problem> faultOf(const Named<PrefabCopy>& copies, const Path& table,
                                                 std::size_t objects);
    /// Returns the fault of each override that a copy cannot apply. `faultOf` must have found nothing.
    [[nodiscard]] std::vector<Problem> faultsOfOverrides(const PrefabCopy& copy, const Path& path);

    /// Adds a copy's things to `into`, named and placed. `faultOf` must have found nothing.
    void place(const NamedEntry<PrefabCopy>& copy, Prefab& into);
    /// Returns the copies inside a copy, as it has them.
    [[nodiscard]] Named<PrefabCopy> copiesIn(const PrefabCopy& copy) const;

private:
    struct Count {
        double objects = 0;
        double others = 0;
    };

    Result<Count> countOf(const std::string& prefab, std::vector<std::string>& holders);
    /// In the prefab's frame, with its own copies expanded.
    Prefab contentsOf(const PrefabCopy& copy, std::vector<Problem>& faults);
    Prefab expanded(Prefab prefab);

    Named<Prefab> m_prefabs;
    std::map<std::string, Count> m_counts;
    std::map<std::string, Prefab> m_expanded;
};

} // namespace sightline
