#include "core/model/prefabs/copies.h"

#include "core/base/text.h"
#include "core/model/prefabs/copy_writer.h"
#include "core/model/prefabs/prefab_expander.h"

namespace sightline {
namespace {

using CopiesByName = std::unordered_map<std::string_view, const PrefabCopy*>;

CopiesByName byName(const Named<PrefabCopy>& copies) {
    CopiesByName all;
    for (const auto& [name, copy] : copies)
        all.emplace(name, &copy);
    return all;
}

void eraseThingsOf(const CopiesByName& copies, Scene& scene) {
    forEachPrefabTable([&](const char* /*key*/, auto /*inPrefab*/, auto table) {
        (scene.*table).eraseIf([&](const auto& entry) { return copies.contains(copyNameIn(entry.name)); });
    });
}

/// Tells a writer what differs between two states of a table, inside the copies that are otherwise unchanged.
template <class Thing>
void writeChanges(const char* key, const Named<Thing>& before, const Named<Thing>& after, const CopiesByName& kept,
                  CopyWriter& writer) {
    if (before == after)
        return;
    const auto isShared = [&](std::size_t index) {
        return index < std::min(before.size(), after.size()) && &before[index] == &after[index];
    };
    std::map<std::string_view, const Thing*> gone;
    for (std::size_t index = 0; index < before.size(); ++index)
        if (!isShared(index) && kept.contains(copyNameIn(before[index].name)))
            gone.emplace(before[index].name, &before[index].value);
    std::vector<const NamedEntry<Thing>*> added;
    for (std::size_t index = 0; index < after.size(); ++index) {
        const NamedEntry<Thing>& entry = after[index];
        if (isShared(index) || !kept.contains(copyNameIn(entry.name)))
            continue;
        if (const auto old = gone.extract(entry.name); !old)
            added.push_back(&entry);
        else if (*old.mapped() != entry.value)
            writer.change(key, entry.name, *old.mapped(), entry.value);
    }
    if (gone.size() == 1 && added.size() == 1 && *gone.begin()->second == added.front()->value &&
        writer.rename(key, std::string{gone.begin()->first}, added.front()->name))
        return;
    for (const auto& [name, thing] : gone)
        writer.remove(key, std::string{name});
    for (const NamedEntry<Thing>* entry : added)
        writer.add(key, entry->name, entry->value);
}

/// Returns the copies that are the same in both.
CopiesByName keptBetween(const Named<PrefabCopy>& before, const Named<PrefabCopy>& after) {
    const CopiesByName old = byName(before);
    CopiesByName kept;
    for (const auto& [name, copy] : after)
        if (const auto found = old.find(name); found != old.end() && (found->second == &copy || *found->second == copy))
            kept.emplace(*found);
    return kept;
}

/// Takes each copy's things from the `old` table if it is kept, and else from those just `made`.
template <class Thing>
void appendThingsOfCopies(Named<Thing>& table, const Named<Thing>& old, const Named<Thing>& made,
                          const Named<PrefabCopy>& copies, const CopiesByName& kept) {
    std::unordered_map<std::string_view, std::size_t> firsts;
    for (std::size_t index = old.size(); index-- > 0;)
        firsts[copyNameIn(old[index].name)] = index;
    for (std::size_t next = 0; const NamedEntry<PrefabCopy>& copy : copies) {
        for (; next < made.size() && copyNameIn(made[next].name) == copy.name; ++next) {
            const std::size_t place = table.size();
            const bool isSame = place < old.size() && old[place] == made[next];
            table.share(isSame ? old : made, isSame ? place : next);
        }
        const auto first = kept.contains(copy.name) ? firsts.find(copy.name) : firsts.end();
        for (std::size_t index = first == firsts.end() ? old.size() : first->second;
             index < old.size() && copyNameIn(old[index].name) == copy.name; ++index)
            table.share(old, index);
    }
}

/// The things of a `kept` copy are shared with the scene as it was, so that a drag makes only what it moves.
void placeCopies(Scene& scene, const Scene& before, CopiesByName kept, PrefabExpander& expander) {
    const Named<PrefabCopy> copies = scene.copies;
    CopiesByName everThere = byName(copies);
    everThere.merge(byName(before.copies));
    eraseThingsOf(everThere, scene);
    if (expander.faultOf(copies, {}, scene.objects.size()))
        return;
    // Copies that had a fault had no things.
    const auto isOfCopy = [&](const auto& entry) { return kept.contains(copyNameIn(entry.name)); };
    if (std::ranges::none_of(before.objects, isOfCopy))
        kept.clear();
    Prefab fresh;
    for (const NamedEntry<PrefabCopy>& copy : copies)
        if (!kept.contains(copy.name))
            expander.place(copy, fresh);
    forEachPrefabTable([&](const char* /*key*/, auto inPrefab, auto table) {
        appendThingsOfCopies(scene.*table, before.*table, fresh.*inPrefab, copies, kept);
    });
}

} // namespace

Document withCopiesPlaced(const Document& before, Document after, CopyEdits edits) {
    for (const NamedEntry<Scene>& scene : Named<Scene>{after.scenes}) {
        const Scene& old = before.scenes.findOrDefault(scene.name);
        if (old.copies.empty())
            continue;
        const CopiesByName kept = keptBetween(old.copies, scene.value.copies);
        CopyWriter writer{after, scene.name, edits};
        forEachPrefabTable([&](const char* key, auto /*inPrefab*/, auto table) {
            writeChanges(key, old.*table, scene.value.*table, kept, writer);
        });
    }
    PrefabExpander expander{after.prefabs};
    const bool keepsPrefabs = before.prefabs == after.prefabs;
    for (const auto& [name, scene] : Named<Scene>{after.scenes}) {
        const Scene& old = before.scenes.findOrDefault(name);
        if ((!scene.copies.empty() || !old.copies.empty()) && (!keepsPrefabs || scene != old))
            placeCopies(after.scenes.edit(name), old,
                        keepsPrefabs ? keptBetween(old.copies, scene.copies) : CopiesByName{}, expander);
    }
    return after;
}

Document withoutThingsOfCopies(Document document) {
    for (const auto& [name, scene] : Named<Scene>{document.scenes})
        if (!scene.copies.empty())
            eraseThingsOf(byName(scene.copies), document.scenes.edit(name));
    return document;
}

Status checkNamesAgainstCopies(const Document& saved) {
    Status status = success;
    for (const NamedEntry<Scene>& scene : saved.scenes) {
        const CopiesByName copies = byName(scene.value.copies);
        forEachPrefabTable([&](const char* key, auto /*inPrefab*/, auto table) {
            for (const auto& entry : scene.value.*table)
                if (copies.contains(copyNameIn(entry.name)))
                    status = Error{.place = Path{"scenes", scene.name, key, entry.name}.text(),
                                   .cause = "this name belongs to the copy " + quote(copyNameIn(entry.name)) +
                                            "; rename one of the two"};
        });
    }
    return status;
}

std::optional<Path> copyHolding(const Document& document, const Path& thing) {
    const std::string copy{copyNameIn(document.scenes.findOrDefault(thing.key(1)), thing.key(3))};
    const bool isHeld = !copy.empty() && thing.key(0) == "scenes" && thing.key(2) != "actors";
    return isHeld ? std::optional{thing.first(2) / "copies" / copy} : std::nullopt;
}

std::vector<Path> thingsInCopy(const Document& document, const Path& copy) {
    std::vector<Path> things;
    forEachPrefabTable([&](const char* key, auto /*inPrefab*/, auto table) {
        for (const auto& entry : document.scenes.findOrDefault(copy.key(1)).*table)
            if (copyNameIn(entry.name) == copy.name())
                things.push_back(copy.first(2) / key / entry.name);
    });
    return things;
}

} // namespace sightline
