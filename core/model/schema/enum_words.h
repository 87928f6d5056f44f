#pragma once

#include "core/model/behavior_info.h"
#include "core/model/document.h"

#include <array>
#include <string_view>

namespace sightline {

template <class... Words>
constexpr auto words(Words... each) {
    return std::array<std::string_view, sizeof...(Words)>{each...};
}

/// How files spell an enum's values, in the order of their declaration.
template <class Enum>
inline constexpr auto wordsOf = nullptr;

// clang-format off
template <> inline constexpr auto wordsOf<CurveMode> = words("linear", "step", "cubic");
template <> inline constexpr auto wordsOf<Direction> = words("E", "W", "N", "S", "NE", "NW", "SE", "SW");
template <> inline constexpr auto wordsOf<DiagonalRule> = words("never", "both_free", "one_free", "always");
template <> inline constexpr auto wordsOf<Heuristic> = words("tight", "straight", "manhattan", "none");
template <> inline constexpr auto wordsOf<FireMode> = words("auto", "semi", "burst");
template <> inline constexpr auto wordsOf<Rounding> = words("none", "down", "nearest");
template <> inline constexpr auto wordsOf<SpreadDistribution> = words("uniform", "centered");
template <> inline constexpr auto wordsOf<DragModel> = words("G1", "G7");
template <> inline constexpr auto wordsOf<Shape> = words("box", "sphere", "cylinder", "capsule", "hull", "mesh", "room", "stairs");
template <> inline constexpr auto wordsOf<BlastShape> = words("sphere", "cone", "box");
template <> inline constexpr auto wordsOf<BlastEffect> = words("damage", "emp", "flash", "smoke", "fire");
template <> inline constexpr auto wordsOf<Integrator> = words("rk4", "euler");
template <> inline constexpr auto wordsOf<BlastRule> = words("shrapnel", "legacy");
template <> inline constexpr auto wordsOf<Behavior> =
    std::apply([](auto... infos) { return words(infos.word...); }, behaviorInfos);
template <> inline constexpr auto wordsOf<Verb> = words(
    "aim", "look", "fire", "sights", "move", "jump", "reload", "drop", "pickup", "switch", "teleport", "damage",
    "noise", "detonate", "walk", "sprint", "crouch");
template <> inline constexpr auto wordsOf<Lob> = words("straight", "low", "high");
template <> inline constexpr auto wordsOf<Measure> =
    std::apply([](auto... infos) { return words(infos.word...); }, measureInfos);
template <> inline constexpr auto wordsOf<Comparison> = words("ratio", "difference");
template <> inline constexpr auto wordsOf<Posture> = words("standing", "crouched", "sprinting");
template <> inline constexpr auto wordsOf<LinkKind> = words("walk", "ladder", "lift", "pad", "teleporter");
template <> inline constexpr auto wordsOf<MarkerKind> = words("place", "spawn", "objective", "hazard");
template <> inline constexpr auto wordsOf<MatchMode> = words("deathmatch", "elimination", "control");
template <> inline constexpr auto wordsOf<Skill> = words("novice", "average", "expert");
// clang-format on

template <class Enum>
constexpr std::string_view wordFor(Enum value) {
    return wordsOf<Enum>.at(static_cast<std::size_t>(value));
}

} // namespace sightline
