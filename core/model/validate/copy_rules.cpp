#include "core/model/prefabs/prefab_expander.h"
#include "core/model/validate/thing_rules.h"

#include <unordered_set>

namespace sightline {

void addCopyProblems(const Document& document, const Named<PrefabCopy>& copies, const Named<SceneObject>& objects,
                     const Path& table, ProblemCollector& problems) {
    if (copies.empty())
        return;
    std::unordered_set<std::string_view> names;
    for (const NamedEntry<PrefabCopy>& copy : copies)
        names.insert(copy.name);
    const auto own =
        std::ranges::count_if(objects, [&](const auto& object) { return !names.contains(copyNameIn(object.name)); });
    PrefabExpander expander{document.prefabs};
    if (auto fault = expander.faultOf(copies, table, static_cast<std::size_t>(own)))
        return problems.found.push_back(*std::move(fault));
    for (const auto& [name, copy] : copies)

        std::ranges::move(expander.faultsOfOverrides(copy, table / name), std::back_inserter(problems.found));
}

} // namespace sightline
