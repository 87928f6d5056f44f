#include "widgets/theme/thing_colors.h"

#include "core/base/text.h"
#include "core/model/state_chart.h"
#include "core/model/things/thing_names.h"
#include "widgets/common/text.h"
#include "widgets/theme/theme.h"

namespace sightline {
namespace {

QColor colorOr(const std::string& text, const QColor& fallback) {
    const QColor color{qt(text)};
    return color.isValid() ? color : fallback;
}

/// Returns the colour that a team is named for, as "Red" or "green team" are. It is as bright as the palette's.
std::optional<QColor> colorNamedBy(const std::string& team) {
    for (const std::string& word : wordsInName(team)) {
        if (word == "red" || word == "blue")
            return word == "red" ? theme().axes.front() : theme().series.front();
        if (const QColor named{qt(word)}; named.isValid())
            return named.hsvSaturation() == 0
                       ? blended(named, theme().dim, 0.3)
                       : QColor::fromHsvF(named.hsvHueF(), theme().series.front().hsvSaturationF(),
                                          theme().series.front().valueF());
    }
    return std::nullopt;
}

} // namespace

QColor teamColor(const Scene& scene, const std::string& team) {
    if (const auto named = colorNamedBy(team))
        return *named;
    // The search ends once there are as many teams as colours, so that a crowd stays cheap.
    std::vector<std::string_view> earlier;
    const auto endsSearch = [&](const auto& entry) {
        return entry.value.team == team || earlier.size() == theme().series.size();
    };
    const auto search = [&](const auto& table) {
        for (const auto& entry : table) {
            if (endsSearch(entry))
                return true;
            if (!entry.value.team.empty() && std::ranges::count(earlier, entry.value.team) == 0)
                earlier.emplace_back(entry.value.team);
        }
        return false;
    };
    if (!search(scene.actors))
        search(scene.markers);
    return theme().seriesColor(earlier.size());
}

QColor terrainColor(const Terrain& terrain) {
    if (terrain.blocked)
        return colorOr(terrain.color, theme().wall);
    const double strength = terrain.cost > 0 ? std::min(std::abs(std::log2(terrain.cost)) * 0.2, 0.6) : 0;
    return colorOr(terrain.color, blended(theme().floor, terrain.cost > 1 ? theme().reduced : theme().good, strength));
}

QColor materialColor(const Material& material) {
    return colorOr(material.color, theme().wall);
}

QColor explosiveColor(const Explosive& explosive) {
    constexpr std::array tones{Tone::Harm, Tone::Reduced, Tone::Sight, Tone::Dim, Tone::Harm};
    return theme().of(tones.at(static_cast<std::size_t>(explosive.effect)));
}

QColor actorColor(const Scene& scene, const Actor& actor) {
    return actor.team.empty() ? theme().series.back() : teamColor(scene, actor.team);
}

QColor markerColor(const Scene& scene, const Marker& marker) {
    constexpr std::array tones{Tone::Dim, Tone::Plain, Tone::Good, Tone::Harm};
    if (marker.team.empty() || marker.kind == MarkerKind::Hazard)
        return theme().of(tones.at(static_cast<std::size_t>(marker.kind)));
    return teamColor(scene, marker.team);
}

QColor pickupColor(const Pickup& pickup) {
    if (!pickup.weapon.empty())
        return theme().reduced;
    if (pickup.armor > 0)
        return theme().seriesColor(6);
    return pickup.health > 0 ? theme().good : blended(theme().reduced, theme().dim, 0.55);
}

QColor partColor(const BodyPart& part) {
    return part.multiplier > 1 ? theme().harm : part.multiplier == 1 ? theme().reduced : theme().dim;
}

QColor stateColor(const Machine& machine, std::string_view state) {
    const State& found = stateNamed(machine, state);
    const auto doesAny = [&](std::initializer_list<Behavior> actions) {
        return std::ranges::any_of(actions, [&](Behavior each) { return found.behavior.has(each); });
    };
    using enum Behavior;
    if (doesAny({Search, TakeCover, Flee, Peek, Reload}))
        return theme().sight;
    if (doesAny({Melee, Shoot, Fight, Throw, Strafe}))
        return theme().reduced;
    if (doesAny({Chase, Flank, Call}))
        return theme().selection;
    if (found.behavior == Idle)
        return found.interruptible ? theme().dim : theme().harm;
    return theme().good;
}

QColor thingColor(const Document& document, const Path& thing) {
    const ThingKind kind = kindOf(thing);
    const std::string& host = thing.key(1);
    const Scene& scene = document.scenes.findOrDefault(host);
    switch (kind) {
    case ThingKind::Prefab:
    case ThingKind::Copy:
        return theme().seriesColor(
            document.prefabs.indexOf(kind == ThingKind::Copy ? scene.copies.findOrDefault(thing.name()).prefab : host)
                .value_or(0));
    case ThingKind::Object:
        if (scene.objects.findOrDefault(thing.name()).cuts)
            return faded(theme().reduced, 0.35);
        return materialColor(document.materials.findOrDefault(scene.objects.findOrDefault(thing.name()).material));
    case ThingKind::Actor:
        return actorColor(scene, scene.actors.findOrDefault(thing.name()));
    case ThingKind::Marker:
        return markerColor(scene, scene.markers.findOrDefault(thing.name()));
    case ThingKind::Pickup:
        return pickupColor(scene.pickups.findOrDefault(thing.name()));
    case ThingKind::Terrain:
        return terrainColor(document.grids.findOrDefault(host).terrains().findOrDefault(thing.name()));
    case ThingKind::Material:
        return materialColor(document.materials.findOrDefault(host));
    case ThingKind::Weapon:
        return theme().seriesColor(document.weapons.indexOf(host).value_or(0));
    case ThingKind::Attachment:
        return theme().seriesColor(document.attachments.indexOf(host).value_or(0) + 1);
    case ThingKind::Part:
        return partColor(document.characters.findOrDefault(host).parts.findOrDefault(thing.name()));
    case ThingKind::State:
        return stateColor(document.machines.findOrDefault(host), thing.name());
    case ThingKind::Charge:
    case ThingKind::Explosive:
        return explosiveColor(document.explosives.findOrDefault(
            kind == ThingKind::Charge ? scene.charges.findOrDefault(thing.name()).explosive : host));
    case ThingKind::Breakpoint:
        return theme().harm;
    case ThingKind::Watch:
        return theme().seriesColor(*thing.position());
    case ThingKind::Link:
        return theme().seriesColor(5);
    case ThingKind::GridRoute:
    case ThingKind::SceneRoute:
        return theme().reduced;
    case ThingKind::Machine:
        return theme().sight;
    case ThingKind::Grid:
    case ThingKind::Scene:
        return theme().selection;
    default:
        return theme().dim;
    }
}

} // namespace sightline
