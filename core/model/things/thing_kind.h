#pragma once

#include "core/model/document.h"
#include "core/model/path.h"

namespace sightline {

/// A thing is what can be selected, copied and deleted: an entry of one of a document's tables or lists.
enum class ThingKind : std::uint8_t {
    Material,
    Grid,
    GridRoute,
    Terrain,
    Weapon,
    Hole,
    Attachment,
    Explosive,
    Character,
    Part,
    Variable,
    Machine,
    State,
    Transition,
    Watch,
    Breakpoint,
    Prefab,
    Scene,
    Copy,
    Object,
    Actor,
    Charge,
    Pickup,
    Weather,
    Link,
    Marker,
    SceneRoute,
    Action,
    Check,
    Other
};

struct ThingKindInfo {
    enum Trait : std::uint8_t {
        OwnsFields = 1,       ///< A field inside it is shown as its own, and not as its host's.
        SharesSceneNames = 2, ///< Its name is used once across all such things in its scene.
        StandsOnFloor = 4,
        ShownAsMarker = 8, ///< The 3D view draws and picks it as a plain marker, with no code of its own.
    };

    ThingKind kind = ThingKind::Other;
    std::string_view noun;
    /// The keys that lead to its table, with "*" for any name. A kind that has two tables has two entries.
    std::vector<std::string_view> table;
    unsigned traits = 0;
    /// It is null for a kind that goes by its name.
    std::string (*label)(const Document& document, const Path& thing) = nullptr;
    /// With an icon, the Place menu has a tool that puts one on a surface.
    const char* icon = nullptr;

    [[nodiscard]] bool has(Trait trait) const { return (traits & trait) != 0; }
    /// Returns how many steps of a path lead to the table, if it holds that path.
    [[nodiscard]] std::size_t tableDepthIn(const Path& path) const;
    /// Returns whether a path leads to this table, or into it.
    [[nodiscard]] bool holds(const Path& path) const;
};

/// A host comes before what is inside it.
std::span<const ThingKindInfo> thingKinds();

const ThingKindInfo& kindInfoOf(const Path& thing);

inline ThingKind kindOf(const Path& thing) {
    return kindInfoOf(thing).kind;
}

/// Returns whether a path leads to a thing of some kind, to a field inside one, or to their table.
bool isIn(const Path& path, ThingKind kind);

} // namespace sightline
