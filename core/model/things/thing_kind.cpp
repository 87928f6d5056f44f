#include "core/model/things/thing_kind.h"

#include "core/model/schema/enum_words.h"
#include "core/model/things/thing_names.h"

#include <fmt/format.h>

namespace sightline {
namespace {

std::string actionLabel(const Document& document, const Path& thing) {
    const Action& action = document.scenes.at(thing.key(1)).script[*thing.position()];
    std::string label = action.actor.empty() ? "" : action.actor + ": ";
    label += wordFor(action.verb);
    if (action.verb == Verb::Aim && action.at.text())
        label += " at " + *action.at.text();
    if (action.verb == Verb::Fire && !action.holdFor && action.shots != 1)
        label += fmt::format(" × {}", action.shots);
    if ((action.verb == Verb::Sights || action.verb == Verb::Sprint || action.verb == Verb::Crouch) && !action.on)
        label += " off";
    if (action.verb == Verb::Detonate)
        label += " " + action.charge;
    return label;
}

std::string terrainLabel(const Document& document, const Path& thing) {
    return document.grids.findOrDefault(thing.key(1)).terrainName(thing.name());
}

std::string holeLabel(const Document& document, const Path& thing) {
    const std::size_t earlier = thing.key(3) == "loop" ? document.weapons.at(thing.key(1)).recoil.start.size() : 0;
    return fmt::format("hole {}", earlier + *thing.position() + 2);
}

std::string transitionLabel(const Document& document, const Path& thing) {
    const Machine& machine = document.machines.at(thing.key(1));
    if (thing.key(2) == "any")
        return "any state → " + machine.any[*thing.position()].to;
    const State* owner = &machine.states.at(thing.key(3));
    for (std::size_t depth = 5; depth + 2 < thing.size(); depth += 2)
        owner = &owner->states.at(thing.key(depth));
    return thing.key(thing.size() - 3) + " → " + owner->transitions[*thing.position()].to;
}

std::string watchLabel(const Document& document, const Path& thing) {
    return document.machines.at(thing.key(1)).watches[*thing.position()].expression;
}

std::string breakpointLabel(const Document& document, const Path& thing) {
    return (kindOf(thing.parent()) == ThingKind::State ? "enter " : "") + labelOf(document, thing.parent());
}

} // namespace

std::span<const ThingKindInfo> thingKinds() {
    constexpr unsigned owns = ThingKindInfo::OwnsFields;
    constexpr unsigned placed = owns | ThingKindInfo::SharesSceneNames;
    constexpr unsigned standing = placed | ThingKindInfo::StandsOnFloor;
    static const std::vector<ThingKindInfo> kinds{
        {ThingKind::Material, "material", {"materials"}, owns},
        {ThingKind::Grid, "grid", {"grids"}, owns},
        {ThingKind::GridRoute, "route", {"grids", "*", "routes"}, owns},
        {ThingKind::Terrain, "terrain", {"grids", "*", "legend"}, owns, terrainLabel},
        {ThingKind::Weapon, "weapon", {"weapons"}, owns},
        {ThingKind::Hole, "hole", {"weapons", "*", "recoil", "start"}, 0, holeLabel},
        {ThingKind::Hole, "hole", {"weapons", "*", "recoil", "loop"}, 0, holeLabel},
        {ThingKind::Attachment, "attachment", {"attachments"}, owns},
        {ThingKind::Explosive, "explosive", {"explosives"}, owns},
        {ThingKind::Character, "character", {"characters"}, owns},
        {ThingKind::Part, "part", {"characters", "*", "parts"}, owns},
        {ThingKind::Variable, "variable", {"characters", "*", "variables"}},
        {ThingKind::Machine, "machine", {"machines"}, owns},
        {ThingKind::Variable, "variable", {"machines", "*", "variables"}},
        {ThingKind::State, "state", {"machines", "*", "states"}, owns},
        {ThingKind::Transition, "transition", {"machines", "*", "any"}, 0, transitionLabel},
        {ThingKind::Transition, "transition", {"machines", "*", "states", "*", "transitions"}, 0, transitionLabel},
        {ThingKind::Watch, "watch", {"machines", "*", "watches"}, owns, watchLabel},
        {ThingKind::Prefab, "prefab", {"prefabs"}, owns},
        {ThingKind::Scene, "scene", {"scenes"}, owns},
        {ThingKind::Copy, "copy", {"scenes", "*", "copies"}, owns},
        {ThingKind::Object, "object", {"scenes", "*", "objects"}, placed},
        {ThingKind::Actor, "actor", {"scenes", "*", "actors"}, standing},
        {ThingKind::Charge, "charge", {"scenes", "*", "charges"}, placed},
        {ThingKind::Pickup, "pickup", {"scenes", "*", "pickups"}, standing},
        {ThingKind::Weather, "weather", {"scenes", "*", "weather"}, placed},
        {ThingKind::Link, "link", {"scenes", "*", "links"}, owns},
        {ThingKind::Marker, "marker", {"scenes", "*", "markers"}, standing},
        {ThingKind::SceneRoute, "route", {"scenes", "*", "routes"}, owns},
        {ThingKind::Action, "action", {"scenes", "*", "script"}, owns, actionLabel},
        {ThingKind::Check, "check", {"checks"}, owns},
    };
    return kinds;
}

std::size_t ThingKindInfo::tableDepthIn(const Path& path) const {
    std::size_t outer = 0;
    // A state that holds others adds two steps to their paths.
    while (table.size() > 2 && table[2] == "states" && path.size() > outer + 5 && path.key(outer + 2) == "states" &&
           path.key(outer + 4) == "states")
        outer += 2;
    return table.size() + outer;
}

bool ThingKindInfo::holds(const Path& path) const {
    const std::size_t outer = tableDepthIn(path) - table.size();
    // The last key tells most tables apart.
    for (std::size_t depth = table.size(); depth-- > 0;)
        if (path.key(depth < 2 ? depth : depth + outer) != table[depth] && table[depth] != "*")
            return false;
    return true;
}

const ThingKindInfo& kindInfoOf(const Path& thing) {
    // A breakpoint is a flag of a state, a transition or a watch, and has no table.
    static const ThingKindInfo breakpoint{ThingKind::Breakpoint, "breakpoint", {}, 0, breakpointLabel};
    static const ThingKindInfo document{ThingKind::Other, "document"};
    static const ThingKindInfo entry{ThingKind::Other, "entry"};
    for (const ThingKindInfo& info : thingKinds())
        if (info.tableDepthIn(thing) + 1 == thing.size() && info.holds(thing))
            return info;
    if (thing.size() > 4 && thing.key(0) == "machines" && thing.name() == "breakpoint")
        return breakpoint;
    return thing.size() < 2 ? document : entry;
}

bool isIn(const Path& path, ThingKind kind) {
    return std::ranges::any_of(thingKinds(),
                               [&](const ThingKindInfo& info) { return info.kind == kind && info.holds(path); });
}

} // namespace sightline
