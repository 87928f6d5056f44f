#include "core/edit/prefab_edits.h"

#include "core/edit/arranging.h"
#include "core/edit/groups.h"
#include "core/edit/renaming.h"
#include "core/model/prefabs/copies.h"
#include "core/model/prefabs/placement.h"
#include "core/model/schema/access.h"
#include "core/model/things/unique_names.h"

#include <set>

namespace sightline {

std::vector<Path> outermostOf(const Document& document, std::span<const Path> things) {
    std::vector<Path> outermost;
    std::set<Path> copies;
    for (const Path& thing : things)
        if (Path outer = copyHolding(document, thing).value_or(thing);
            outer.key(2) != "copies" || copies.insert(outer).second)
            outermost.push_back(std::move(outer));
    return outermost;
}

AddedThings withPrefabMade(Document document, const std::string& sceneName, std::span<const Path> things) {
    const std::vector<Path> chosen = outermostOf(document, things);
    const std::set<Path> isChosen{chosen.begin(), chosen.end()};
    const Bounds bounds = boundsOfThings(document, sceneName, chosen);
    if (bounds.isEmpty())
        return {std::move(document), {}};
    const Placement placement{snapped(bounds.center() - worldUp * bounds.half().y, 1e-4)};
    const std::string group = groupOf(document, chosen.front());
    const std::string name = freeName(document, {"prefabs"}, group.empty() ? chosen.front().name() : group);
    const std::string copy = freeName(document, {"scenes", sceneName, "copies"}, name.substr(name.rfind('/') + 1));

    const Document before = document;
    Prefab prefab;
    std::vector<Renaming> renamings;
    const auto take = [&](const char* key, auto inPrefab, auto inScene) {
        (document.scenes.edit(sceneName).*inScene).eraseIf([&](const auto& entry) {
            const Path thing{"scenes", sceneName, key, entry.name};
            if (!isChosen.contains(thing))
                return false;
            (prefab.*inPrefab).push_back({entry.name, placement.inverse()(entry.value)});
            for (const Path& moved : thing.key(2) == "copies" ? thingsInCopy(before, thing) : std::vector{thing})
                renamings.push_back({moved, copy + '/' + moved.name()});
            return true;
        });
    };
    forEachPrefabTable(take);
    take("copies", &Prefab::copies, &Scene::copies);
    if (prefab == Prefab{})
        return {before, {}};
    std::erase_if(renamings,
                  [](const Renaming& each) { return each.thing.key(2) == "objects"; }); // Nothing refers to one.
    for (const Path& scope :
         {Path{"scenes", sceneName, "routes"}, {"scenes", sceneName, "script"}, {"checks"}, {"machines"}})
        document = withReferencesRenamed(std::move(document), before, scope, renamings);
    document.prefabs.push_back({name, std::move(prefab)});
    document.scenes.edit(sceneName).copies.push_back({copy, {.prefab = name, .position = placement.position}});
    return {std::move(document), {{"scenes", sceneName, "copies", copy}}};
}

AddedThings withCopyAdded(Document document, const std::string& scene, const PrefabCopy& copy) {
    const Path table{"scenes", scene, "copies"};
    const std::string name = freeName(document, table, copy.prefab.substr(copy.prefab.rfind('/') + 1));
    document.scenes.edit(scene).copies.push_back({name, copy});
    return {std::move(document), {table / name}};
}

AddedThings withMirrorImage(Document document, const Path& copy, int axis) {
    const std::string& scene = copy.key(1);
    const double side = snapped(boundsOfThings(document, scene, std::array{copy}).high[axis], 1e-7);
    PrefabCopy image = Placement::mirrorAt(axis, side)(document.scenes.at(scene).copies.at(copy.name()));
    image.swapsTeams = !image.swapsTeams;
    return withCopyAdded(std::move(document), scene, image);
}

AddedThings withAddedThingsIn(const Path& copy, const Document& before, AddedThings added) {
    const std::string& scene = copy.key(1);
    forEachPrefabTable([&](const char* key, auto /*inPrefab*/, auto table) {
        const Path holder{"scenes", scene, key};
        for (std::size_t index = (before.scenes.at(scene).*table).size();
             index < (added.document.scenes.at(scene).*table).size(); ++index) {
            const Path old = holder / (added.document.scenes.at(scene).*table)[index].name;
            const std::string name = freeName(added.document, holder, copy.name() + '/' + old.name());
            (added.document.scenes.edit(scene).*table).edit(index).name = name;
            std::ranges::replace(added.things, old, holder / name);
        }
    });
    return added;
}

AddedThings withCopyDetached(Document document, const Path& copy) {
    UniqueNames names{takenNames(document, copy.first(2) / "objects")};
    std::vector<Renaming> renamings;
    std::vector<Path> things;
    const std::vector<Path> old = thingsInCopy(document, copy);
    for (const Path& inside : old) {
        std::string name = inside.name();
        std::ranges::replace(name, '/', ' ');
        name = inside.key(2) == "links" ? freeName(document, inside.parent(), name) : names.give(name);
        if (inside.key(2) != "objects")
            renamings.push_back({inside, name});
        things.push_back(inside.parent() / name);
    }

    document = withReferencesRenamed(document, document, {}, renamings);
    for (std::size_t index = 0; index < old.size(); ++index)
        document = withEntryName(std::move(document), old[index], things[index].name());
    std::vector<Path> ungrouped;
    std::ranges::copy_if(things, std::back_inserter(ungrouped),
                         [&](const Path& thing) { return groupOf(document, thing).empty(); });
    return {withThingsGrouped(withoutEntry(std::move(document), copy), copy.key(1), ungrouped, copy.name()), things};
}

} // namespace sightline
