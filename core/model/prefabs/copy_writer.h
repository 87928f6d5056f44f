#pragma once

#include "core/model/prefabs/copies.h"
#include "core/model/prefabs/placement.h"

#include <set>

namespace sightline {

/// Carries what has been done to the things inside a scene's copies back to where they come from. A thing is given as
/// the scene has it, with the key of its table.
class CopyWriter {
public:
    /// `document` must outlive it.
    CopyWriter(Document& document, std::string scene, CopyEdits edits)
        : m_document(document), m_scene(std::move(scene)), m_edits(edits) {}

    template <class Thing>
    void change(const char* table, const std::string& name, const Thing& before, const Thing& after) {
        const Origin origin = originOf(table, name);
        changeFields(origin, holding(origin.restored(before)), holding(origin.restored(after)));
    }
    template <class Thing>
    void add(const char* table, const std::string& name, const Thing& thing) {
        const Origin origin = originOf(table, name);
        addThing(origin, holding(origin.restored(thing)));
    }
    void remove(const char* table, const std::string& name);
    /// Returns false if the two names are not of one prefab.
    bool rename(const char* table, const std::string& name, const std::string& newName);

private:
    struct Origin {
        std::string copy;                ///< The scene's.
        std::string key;                 ///< By which that copy overrides the thing, but for the field.
        Path thing;                      ///< In the innermost prefab.
        Placement back;                  ///< From the scene to that prefab.
        Placement toOutermost;           ///< From that prefab to the one that the scene's copy is of.
        std::string prefix;              ///< What the copies put before its name, and its group's.
        std::set<std::string> setInside; ///< Its fields that an inner copy overrides.

        template <class Thing>
        [[nodiscard]] Thing restored(Thing placed) const {
            if constexpr (requires { placed.group; })
                placed.group.erase(0, placed.group.starts_with(prefix) ? prefix.size() : 0);
            return back(std::move(placed));
        }
    };

    /// Returns a prefab that holds only this, so that its fields can be walked.
    template <class Thing>
    static Prefab holding(const Thing& thing) {
        Prefab prefab;
        forEachPrefabTable([&](const char* /*key*/, auto table, auto /*inScene*/) {
            if constexpr (std::same_as<decltype(table), Named<Thing> Prefab::*>)
                (prefab.*table).push_back({"thing", thing});
        });
        return prefab;
    }

    [[nodiscard]] Origin originOf(const char* table, const std::string& name) const;
    void changeFields(const Origin& origin, const Prefab& before, const Prefab& after);
    void addThing(const Origin& origin, const Prefab& holder);
    /// Has the overrides of a prefab's thing follow it to a new name, or with none go with it.
    void moveOverrides(const Path& thing, const std::string& newName);

    Document& m_document;
    std::string m_scene;
    CopyEdits m_edits;
};

} // namespace sightline
