#pragma once

#include "core/model/scene.h"

#include <array>

namespace sightline {

/// How one stretch of a route is covered. Those from `Link` on are the kinds of a scene's links, in their order.
enum class TravelMode : std::uint8_t { Walk, Drop, Jump, Door, Link, Ladder, Lift, Pad, Teleporter };

constexpr TravelMode travelBy(LinkKind kind) {
    return static_cast<TravelMode>(static_cast<int>(TravelMode::Link) + static_cast<int>(kind));
}

constexpr bool isSceneLink(TravelMode travel) {
    return travel >= TravelMode::Link;
}

/// Returns the word that files and the command line use. A link that is walked is a "walk" too.
constexpr std::string_view nameOf(TravelMode travel) {
    constexpr auto names = std::to_array<std::string_view>(
        {"walk", "drop", "jump", "door", "walk", "ladder", "lift", "pad", "teleporter"});
    return names.at(static_cast<std::size_t>(travel));
}

} // namespace sightline
