#include "core/model/prefabs/copy_writer.h"

#include "core/model/limits.h"
#include "core/model/prefabs/prefab_expander.h"
#include "core/model/schema/access.h"
#include "core/model/schema/properties.h"

namespace sightline {

namespace {

bool isAnyOverrideOf(const Document& document, const std::string& part) {
    const auto hasOne = [&](const auto& owner) {
        return std::ranges::any_of(owner.value.copies, [&](const auto& copy) {
            return std::ranges::any_of(copy.value.set,
                                       [&](const auto& each) { return each.name.find(part) != std::string::npos; });
        });
    };
    return std::ranges::any_of(document.scenes, hasOne) || std::ranges::any_of(document.prefabs, hasOne);
}

/// With no new name, the overrides of a prefab's thing are dropped.
void renameOverrides(Named<PrefabCopy>& copies, const Path& thing, const std::string& newName) {
    const std::string start = thing.key(2) + '.' + thing.name() + '.';
    const std::string newStart = thing.key(2) + '.' + newName + '.';
    for (std::size_t index = 0; index < copies.size(); ++index) {
        if (copies[index].value.prefab != thing.key(1) || copies[index].value.set.empty())
            continue;
        Named<Value> kept;
        for (const auto& [key, value] : copies[index].value.set)
            if (!key.starts_with(start))
                kept.push_back({key, value});
            else if (!newName.empty())
                kept.push_back({newStart + key.substr(start.size()), value});
        copies.edit(index).value.set = kept;
    }
}

} // namespace

void CopyWriter::remove(const char* table, const std::string& name) {
    const Path thing = originOf(table, name).thing;
    m_document = withoutEntry(std::move(m_document), thing);
    moveOverrides(thing, {});
}

bool CopyWriter::rename(const char* table, const std::string& name, const std::string& newName) {
    const Path thing = originOf(table, name).thing;
    const Path renamed = originOf(table, newName).thing;
    if (thing.parent() != renamed.parent() || thing == renamed)
        return false;
    m_document = withEntryName(std::move(m_document), thing, renamed.name());
    moveOverrides(thing, renamed.name());
    return true;
}

CopyWriter::Origin CopyWriter::originOf(const char* table, const std::string& name) const {
    const std::string outermost{copyNameIn(name)};
    const std::string inside = name.substr(outermost.size() + 1);
    const PrefabExpander expander{m_document.prefabs};
    const PrefabCopy placed = m_document.scenes.at(m_scene).copies.at(outermost);
    PrefabCopy copy = placed;
    std::string rest = inside;
    std::set<std::string> setInside;
    for (std::size_t depth = 0; depth < limits::nesting; ++depth) {
        const Named<PrefabCopy> inner = expander.copiesIn(copy);
        const PrefabCopy* next = inner.find(copyNameIn(rest));
        if (!next)
            break;
        copy = Placement::of(copy)(*next);
        rest.erase(0, rest.find('/') + 1);
        for (const std::string start = std::string{table} + '.' + rest + '.'; const auto& [key, value] : copy.set)
            if (key.starts_with(start))
                setInside.insert(key.substr(start.size(), key.find_first_of(".[", start.size()) - start.size()));
    }
    return {outermost,
            std::string{table} + '.' + inside + '.',
            {"prefabs", copy.prefab, table, rest},
            Placement::of(copy).inverse(),
            Placement::of(Placement::of(placed).inverse()(copy)),
            name.substr(0, name.size() - rest.size()),
            std::move(setInside)};
}

void CopyWriter::changeFields(const Origin& origin, const Prefab& before, const Prefab& after) {
    // An override is in the frame of the outermost prefab.
    const auto outermost = [&](Prefab prefab) {
        forEachPrefabTable([&](const char* /*key*/, auto table, auto /*inScene*/) {
            if (!(prefab.*table).empty())
                (prefab.*table).edit(0).value = origin.toOutermost((prefab.*table)[0].value);
        });
        return prefab;
    };
    const Document states{.prefabs = {{"before", before}, {"after", after}, {"override", outermost(after)}}};
    const auto thingIn = [&](const char* state) { return Path{"prefabs", state, origin.thing.key(2), "thing"}; };
    for (const std::string& field : namesIn(states, thingIn("after"))) {
        const auto value = valueAt(states, thingIn("after") / field);
        if (value == valueAt(states, thingIn("before") / field))
            continue;
        const std::string key = origin.key + field;
        Named<Value>& overrides = m_document.scenes.edit(m_scene).copies.edit(origin.copy).set;
        const bool isSetInside = origin.setInside.contains(field);
        if (!isSetInside && value == valueAt(m_document, origin.thing / field))
            overrides.eraseIf([&](const NamedEntry<Value>& each) { return each.name == key; });
        else if (m_edits == CopyEdits::ToOverrides || isSetInside || overrides.find(key))
            overrides.edit(key) = *valueAt(states, thingIn("override") / field);
        else if (auto changed = withValue(m_document, origin.thing / field, *value))
            m_document = *std::move(changed);
    }
}

void CopyWriter::addThing(const Origin& origin, const Prefab& holder) {
    const auto value = valueAt({.prefabs = {{"prefab", holder}}}, {"prefabs", "prefab", origin.thing.key(2), "thing"});
    if (auto changed = withValue(m_document, origin.thing, *value))
        m_document = *std::move(changed);
}

void CopyWriter::moveOverrides(const Path& thing, const std::string& newName) {
    for (std::size_t index = 0; index < m_document.scenes.size(); ++index)
        renameOverrides(m_document.scenes.edit(index).value.copies, thing, newName);
    for (std::size_t index = 0; index < m_document.prefabs.size(); ++index)
        renameOverrides(m_document.prefabs.edit(index).value.copies, thing, newName);
    // The copies of a prefab that holds this one know the thing by a longer name.
    for (const auto& [holder, prefab] : Named<Prefab>{m_document.prefabs})
        for (const auto& [name, copy] : prefab.copies)
            if (copy.prefab == thing.key(1) && isAnyOverrideOf(m_document, name + '/' + thing.name() + '.'))
                moveOverrides({"prefabs", holder, thing.key(2), name + '/' + thing.name()},
                              newName.empty() ? newName : (name + '/').append(newName));
}

} // namespace sightline
