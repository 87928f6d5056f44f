#include "core/model/prefabs/prefab_expander.h"

#include "core/base/text.h"
#include "core/model/limits.h"
#include "core/model/schema/access.h"
#include "core/model/schema/field_path.h"

#include <fmt/ranges.h>

namespace sightline {
namespace {

Result<Prefab> withOverrideApplied(const Prefab& prefab, const std::string& field, const Value& value) {
    const Document alone{.prefabs = {{"prefab", prefab}}};
    const auto path = resolvePath(alone, field, {"prefabs", "prefab"});
    if (!path)
        return path.error();
    if (path->size() < 5)
        return Error{.cause = "it must name a table, one of its things and a field, such as objects.block.material"};
    if (path->key(2) == "copies" && (path->key(4) == "prefab" || path->key(4) == "set"))
        return Error{.cause = "an inner copy can only be moved, turned or mirrored"};
    const auto changed = withValue(alone, *path, value);
    return changed ? Result<Prefab>{changed->prefabs[0].value} : changed.error();
}

/// Each copy has groups of its own. The sky is no such group.
template <class Thing>
Thing withGroupIn(const std::string& copy, Thing thing) {
    if constexpr (requires { thing.group; })
        if (!thing.group.empty() && thing.group != "sky")
            thing.group.insert(0, copy + '/');
    return thing;
}

/// Those of inner copies come before these are expanded, and the others after.
Prefab withOverrides(Prefab prefab, const PrefabCopy& copy, bool areOfCopies, std::vector<Problem>& faults) {
    for (const auto& [field, value] : copy.set) {
        if (field.starts_with("copies.") != areOfCopies)
            continue;
        if (auto changed = withOverrideApplied(prefab, field, value))
            prefab = *std::move(changed);
        else
            faults.push_back({{field},
                              fmt::format("{} cannot be set in the prefab {}: {}", quote(field), quote(copy.prefab),
                                          changed.error().cause)});
    }
    return prefab;
}

} // namespace

std::optional<Problem> PrefabExpander::faultOf(const Named<PrefabCopy>& copies, const Path& table,
                                               std::size_t objects) {
    Count total{static_cast<double>(objects)};
    for (const auto& [name, copy] : copies) {
        if (name.find('/') != std::string::npos)
            return Problem{table / name, "a copy's name cannot hold a /, which joins it to the names of its things"};
        std::vector<std::string> holders;
        const auto count = countOf(copy.prefab, holders);
        if (!count)
            return Problem{table / name / "prefab", count.error().cause};
        total = {total.objects + count->objects, total.others + count->others};
        if (std::max(total.objects, total.others) > limits::objects)
            return Problem{table / name / "prefab",
                           fmt::format("with this copy of {} there are {:.6g} {}, which is past the limit of {}",
                                       quote(copy.prefab), std::max(total.objects, total.others),
                                       total.objects > total.others ? "objects" : "things", limits::objects)};
    }
    return std::nullopt;
}

std::vector<Problem> PrefabExpander::faultsOfOverrides(const PrefabCopy& copy, const Path& path) {
    std::vector<Problem> faults;
    if (!copy.set.empty() && m_prefabs.find(copy.prefab))
        contentsOf(copy, faults);
    for (Problem& fault : faults)
        fault.path = path / "set" / fault.path.name();
    return faults;
}

void PrefabExpander::place(const NamedEntry<PrefabCopy>& copy, Prefab& into) {
    std::vector<Problem> faults;
    const Prefab contents = contentsOf(copy.value, faults);
    const Placement placement = Placement::of(copy.value);
    forEachPrefabTable([&](const char* /*key*/, auto table, auto /*inScene*/) {
        for (const auto& entry : contents.*table)
            (into.*table).push_back({copy.name + '/' + entry.name, placement(withGroupIn(copy.name, entry.value))});
    });
}

Named<PrefabCopy> PrefabExpander::copiesIn(const PrefabCopy& copy) const {
    std::vector<Problem> faults;
    return withOverrides(m_prefabs.findOrDefault(copy.prefab), copy, true, faults).copies;
}

Result<PrefabExpander::Count> PrefabExpander::countOf(const std::string& prefab, std::vector<std::string>& holders) {
    if (const auto known = m_counts.find(prefab); known != m_counts.end())
        return known->second;
    if (const auto first = std::ranges::find(holders, quote(prefab)); first != holders.end())
        return Error{.cause = fmt::format("a prefab cannot hold itself, and {} holds {}",
                                          fmt::join(first, holders.end(), " holds "), *first)};
    if (holders.size() == limits::nesting)
        return Error{.cause =
                         fmt::format("the prefabs in {} nest past the limit of {}", holders.front(), limits::nesting)};
    holders.push_back(quote(prefab));
    const Prefab own = m_prefabs.findOrDefault(prefab);
    Count count{static_cast<double>(own.objects.size()),
                static_cast<double>(own.markers.size() + own.pickups.size() + own.charges.size() + own.links.size() +
                                    own.copies.size())};
    for (const auto& [name, copy] : own.copies) {
        auto inner = countOf(copy.prefab, holders);
        if (!inner)
            return inner;
        count = {count.objects + inner->objects, count.others + inner->others};
    }
    holders.pop_back();
    return m_counts[prefab] = count;
}

Prefab PrefabExpander::contentsOf(const PrefabCopy& copy, std::vector<Problem>& faults) {
    const Prefab own = m_prefabs.findOrDefault(copy.prefab);
    if (!m_expanded.contains(copy.prefab))
        m_expanded.emplace(copy.prefab, expanded(own));
    const Prefab moved = withOverrides(own, copy, true, faults);
    return withOverrides(moved == own ? m_expanded.at(copy.prefab) : expanded(moved), copy, false, faults);
}

Prefab PrefabExpander::expanded(Prefab prefab) {
    for (const NamedEntry<PrefabCopy>& copy : std::exchange(prefab.copies, {}))
        place(copy, prefab);
    return prefab;
}

} // namespace sightline
