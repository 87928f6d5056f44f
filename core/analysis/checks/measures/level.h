#pragma once

#include "core/analysis/checks/measures/measure.h"
#include "core/analysis/playtest/first_contact.h"
#include "core/analysis/playtest/sightlines.h"
#include "core/model/sides.h"

namespace sightline {

/// Gives `figure` the floor of the check's scene.
Measurement measureLevel(const MeasureInput& input, const auto& figure) {
    const auto floor = PlayerFloor::of(input.document, input.check.scene, {}, input.world, {input.stop, {}, 1});
    return floor ? Measurement{figure(*floor)} : Measurement{.refusal = floor.error().cause};
}

inline Measurement measureFirstContact(const MeasureInput& input) {
    const Named<Marker> spawns = spawnsOf(input.document.scenes.at(input.check.scene));
    const std::vector<SpawnPair> rivals = rivalsAmong(spawns, input.check.of, input.check.target);
    if (rivals.empty())
        return {.refusal = "no two of those spawns are rivals"};
    return measureLevel(input, [&](const PlayerFloor& floor) {
        const double seconds =
            std::ranges::min(firstContacts(floor, spawns, rivals, {input.stop, {}, 1}), {}, &Contact::seconds).seconds;
        return seconds < infinity ? Value{seconds} : Value{};
    });
}

inline Measurement measureExposedSpawns(const MeasureInput& input) {
    return measureLevel(input, [&](const PlayerFloor& floor) {
        const Named<Marker> spawns = spawnsOf(floor.scene());
        return Value{exposedAmong(floor, spawns, rivalsAmong(spawns, input.check.of, input.check.target)).size()};
    });
}

inline Measurement measureLongestSightline(const MeasureInput& input) {
    return measureLevel(input, [&](const PlayerFloor& floor) {
        const Named<Marker>& zones = floor.scene().markers;
        const auto lines =
            longestSightlines(floor, zones.find(input.check.of), zones.find(input.check.target), 1, input.stop);
        return Value{lines.empty() ? 0 : lines.front().metres()};
    });
}

} // namespace sightline
