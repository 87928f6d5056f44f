#pragma once

#include "core/model/schema/enum_words.h"
#include "core/trace/event.h"

namespace sightline {

// clang-format off
template <> inline constexpr auto wordsOf<RayPurpose> = words("projectile", "blast", "sight", "camera");
template <> inline constexpr auto wordsOf<ImpactOutcome> = words("pierce", "lodge", "bounce", "stop", "ignore");
template <> inline constexpr auto wordsOf<LookOutcome> = words("seen", "range", "fov", "blocked", "blinded");
template <> inline constexpr auto wordsOf<ListenOutcome> = words("heard", "range", "blocked");
template <> inline constexpr auto wordsOf<NoiseEvent::Kind> = words("script", "shot", "blast", "footstep", "call");
template <> inline constexpr auto wordsOf<PlaceRefusal> = words("none", "seen", "taken", "no_view", "same_side", "too_near");
template <> inline constexpr auto wordsOf<RingBuffer> = words("projectile", "hit");
// clang-format on

} // namespace sightline
