#include "widgets/scene/layers/playtest_layer.h"

#include "core/model/places.h"
#include "widgets/common/text.h"
#include "widgets/theme/theme.h"

namespace sightline {
namespace {

using Sign = DrawList::Mark::Sign;

/// Draws a line between the eyes of two players, who stand at its ends.
void addEyeLine(DrawList& list, const Timings& timings, std::array<Vec3, 2> feet, const LineLook& look,
                const QString& text) {
    const Timings::Setup& setup = timings.setup;
    const Vec3 eyes =
        worldUp * walkerOf(setup.document, setup.document.scenes.at(setup.scene), setup.character).eyeHeight;
    list.lines.push_back({feet[0] + eyes, feet[1] + eyes, look});
    for (const Vec3 end : feet) {
        list.lines.push_back({end, end + eyes, {look.color, 1, false, look.opacityBehind}});
        list.marks.push_back({end + eyes, Sign::Dot, look.color});
    }
    if (!text.isEmpty())
        list.labels.push_back({glm::mix(feet[0], feet[1], 0.4) + eyes, text, look.color});
}

} // namespace

void addExposedSpawns(DrawList& list, const Timings& timings) {
    for (const SpawnPair& pair : timings.exposed)
        addEyeLine(list, timings, {timings.spawns[pair[0]].value.position, timings.spawns[pair[1]].value.position},
                   {theme().harm, 2, false, 0.35F},
                   &pair == timings.exposed.data() ? QObject::tr("exposed") : QString{});
}

void addContact(DrawList& list, const Timings& timings, const Contact& contact) {
    addEyeLine(list, timings, contact.places, {theme().reduced, 2.5F, false, 0.5F},
               QObject::tr("first contact, %1 s").arg(numberText(contact.seconds, contact.seconds < 0.1 ? 2 : 1)));
    for (const Vec3 place : contact.places)
        list.addPolyline(levelRing(place + worldUp * 0.05, 0.5), {theme().reduced, 2, false, 0.5F});
}

void addSightlines(DrawList& list, const Timings& timings) {
    for (const Sightline& line : timings.sightlines)
        addEyeLine(list, timings, line.feet, {theme().sight, 1.5F, true, 0.3F}, numberText(line.metres(), 0) + " m");
}

void addFindings(DrawList& list, std::span<const Finding> findings) {
    for (std::size_t index = 0; index < findings.size(); ++index) {
        const Vec3 place = findings[index].place;
        list.addPolyline(levelRing(place + worldUp * 0.05, 1), {theme().text, 1.5F, true, 0.4F});
        list.labels.push_back({place + worldUp * 2.2, "#" + QString::number(index + 1), theme().text});
    }
}

void addDeaths(DrawList& list, std::span<const Tally::Death> deaths) {
    constexpr std::size_t mostDrawn = 80;
    for (const Tally::Death& death : deaths | std::views::take(mostDrawn)) {
        list.lines.push_back(
            {death.from + worldUp, death.moment.place + worldUp, {faded(theme().harm, 0.45), 1, false, 0.2F}});
        list.marks.push_back({death.moment.place + worldUp, Sign::Cross, theme().harm});
    }
}

void addLineups(DrawList& list, const Lineups& lineups) {
    constexpr double forgiving = 2; // Degrees.
    for (const Lineups::Throw& each : lineups.throws)
        list.addTile(each.spot.position, each.spot.normal, lineups.spacing * 0.92,
                     faded(heatColor(1 - std::sqrt(std::min(each.tolerance / forgiving, 1.0))), 0.6));
    list.marks.push_back({lineups.setup.at, Sign::BoldCross, theme().selection});
    list.addPolyline(levelRing(lineups.setup.at + worldUp * 0.05, lineups.setup.within),
                     {theme().selection, 2, false, 0.5F});
}

void addThrow(DrawList& list, const Lineups::Throw& chosen, const Lineups::Replay& replay) {
    list.addPolyline(replay.path, {theme().selection, 2.5F, false, 0.4F});
    list.lines.push_back({chosen.spot.position, replay.path.front(), {theme().selection, 2.5F, false, 0.4F}});
    list.lines.push_back({replay.path.front(), replay.crosshair, {theme().sight, 1.5F, true, 0.4F}});
    list.marks.push_back({replay.crosshair, Sign::Ring, theme().sight});
    list.labels.push_back(
        {replay.aimedAt.empty() ? Ray::between(replay.path.front(), replay.crosshair).at(4) : replay.crosshair,
         QObject::tr("crosshair on %1").arg(replay.aimedAt.empty() ? QObject::tr("the sky") : qt(replay.aimedAt)),
         theme().sight});
}

} // namespace sightline
