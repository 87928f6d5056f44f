#include "core/analysis/replay/carried_weapons.h"
#include "widgets/common/text.h"
#include "widgets/scene/scene_picture.h"
#include "widgets/theme/thing_colors.h"

namespace sightline {
namespace {

using SymbolGlyph = DrawList::Symbol::Glyph;

/// With more things of a kind than this, their names would hide the level. They then show on hover.
constexpr std::size_t mostNamed = 6;

void addSymbol(DrawList& list, const SceneFrame& frame, DrawList::Symbol symbol, bool isNamed) {
    symbol.isSelected = !symbol.thing.empty() && std::ranges::count(frame.selection, symbol.thing) > 0;
    symbol.opacity = symbol.isSelected ? 1 : frame.opacityAt(symbol.at.y);
    if (symbol.opacity == 0)
        return;
    if (symbol.isSelected)
        list.labels.insert(list.labels.begin(), {symbol.at, symbol.text, theme().text, symbol.thing});
    else if (isNamed && symbol.opacity == 1 && !symbol.isGone)
        list.labels.push_back({symbol.at, symbol.text, theme().dim, symbol.thing});
    list.symbols.push_back(std::move(symbol));
}

/// Returns the one or two digits that end a name such as "spawn 3".
QString numberEnding(const QString& name) {
    const QString word = name.section(' ', -1);
    return word.size() <= 2 && word.toUInt() > 0 ? word : QString{};
}

void addZone(DrawList& list, const SceneFrame& frame, const Marker& marker, const DrawList::Symbol& symbol) {
    const Solid box = solidOf(marker);
    const double opacity = frame.opacityAt(marker.position.y);
    if (std::ranges::count(frame.selection, symbol.thing) > 0)
        list.addOutline(box, selectedLook());
    else if (opacity > 0)
        list.addOutline(box, {faded(symbol.color, 0.8 * opacity), 1.2F, true});
    // Most hazards are pools, so their tops are coloured. Other zones colour the floor that they stand on.
    const bool isHazard = marker.kind == MarkerKind::Hazard;
    const auto corner = [&](double x, double z) { return box.toWorld(box.half * Vec3{x, isHazard ? 1 : -1, z}); };
    const QColor fill =
        isHazard ? faded(blended(symbol.color, theme().background, 0.5), 0.7) : faded(symbol.color, 0.2);
    if (opacity > 0 && corner(0, 0).y < frame.section)
        list.addFan(corner(-1, -1), std::array{corner(1, -1), corner(1, 1), corner(-1, 1)}, faded(fill, opacity));
}

SymbolGlyph glyphOf(const Pickup& pickup) {
    if (!pickup.weapon.empty())
        return SymbolGlyph::Weapon;
    if (pickup.armor > 0)
        return SymbolGlyph::Armor;
    return pickup.ammo > 0 && pickup.health <= 0 ? SymbolGlyph::Ammo : SymbolGlyph::Health;
}

/// Returns a pickup's name, and what it gives where the name does not say so.
QString pickupText(const std::string& name, const Pickup& pickup) {
    QStringList parts{qt(name)};
    if (!name.starts_with(pickup.weapon))
        parts << qt(pickup.weapon);
    if (pickup.health > 0)
        parts << QObject::tr("%1 health").arg(numberText(pickup.health));
    if (pickup.armor > 0)
        parts << QObject::tr("%1 armour").arg(numberText(pickup.armor));
    return parts.join(" · ");
}

} // namespace

void addMarkers(DrawList& list, const SceneFrame& frame) {
    constexpr std::array glyphs{SymbolGlyph::Place, SymbolGlyph::Spawn, SymbolGlyph::Objective, SymbolGlyph::Hazard};
    const auto markers = frame.markers();
    for (const auto& [thing, marker] : markers) {
        const std::string& name = thing.name();
        const bool isSpawn = marker.kind == MarkerKind::Spawn;
        DrawList::Symbol symbol{.at = marker.position,
                                .glyph = glyphs.at(static_cast<std::size_t>(marker.kind)),
                                .color = thingColor(frame.document, thing),
                                .text = qt(marker.team.empty() ? name : name + " · " + marker.team),
                                .thing = thing,
                                .number = isSpawn ? numberEnding(qt(name)) : QString{}};
        if (isSpawn || marker.yaw != 0)
            symbol.yaw = marker.yaw;
        if (marker.size)
            addZone(list, frame, marker, symbol);
        const bool isNamed =
            marker.kind == MarkerKind::Objective || (symbol.number.isEmpty() && markers.size() <= mostNamed);
        addSymbol(list, frame, std::move(symbol), isNamed);
    }
}

void addPickups(DrawList& list, const SceneFrame& frame) {
    const Named<Pickup>& pickups = frame.scene().pickups;
    const auto symbolOf = [&](const std::string& name, const Pickup& pickup) {
        return DrawList::Symbol{
            .at = pickup.position,
            .glyph = glyphOf(pickup),
            .color = pickupColor(pickup),
            .text = pickupText(name, pickup),
            .isGone = frame.run && isPickedUp(frame.run->recording, frame.run->recording.idOf(name), frame.time)};
    };
    for (const auto& [name, pickup] : pickups) {
        DrawList::Symbol symbol = symbolOf(name, pickup);
        symbol.thing = frame.pathOf("pickups", name);
        if (symbol.isGone)
            symbol.text += QObject::tr(" · taken");
        addSymbol(list, frame, std::move(symbol), !pickup.weapon.empty() && pickups.size() <= mostNamed);
    }
    for (const EventId id : frame.run ? frame.run->recording.all<DropEvent>(frame.time) : std::span<const EventId>{}) {
        const Recording& recording = frame.run->recording;
        const DropEvent& drop = *recording[id].as<DropEvent>();
        DrawList::Symbol symbol =
            symbolOf(recording.name(drop.pickup), {.weapon = recording.name(drop.weapon), .position = drop.position});
        symbol.text = qt(recording.name(drop.weapon));
        if (!symbol.isGone)
            addSymbol(list, frame, std::move(symbol), true);
    }
}

} // namespace sightline
