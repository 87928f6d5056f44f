#pragma once

#include "core/base/value.h"
#include "core/trace/recording.h"

/// Events as data for programs, and as words for people.
namespace sightline {

/// The event with the keys that traces and `run --json` give it.
Value eventToValue(const NameTable& names, std::uint64_t id, const Event& event);

/// Such as "1.250 s".
std::string clockText(double time);
/// One line, such as "defender took 47.3".
std::string summaryOf(const NameTable& names, const Event& event);

/// Such as "damage curve at 3.75 m" or "through barricade".
std::string describe(const NameTable& names, const Factor& factor);

} // namespace sightline
