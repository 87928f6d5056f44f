#pragma once

#include "core/model/path.h"

#include <cstdint>

namespace sightline {

/// What a colour means, wherever it appears.
enum class Tone : std::uint8_t { Plain, Dim, Good, Reduced, Harm, Sight, Accent };

/// One link in a chain of causes.
struct Reason {
    std::string text;
    std::string value;
    Tone tone = Tone::Plain;
    Path field; ///< What to change to change it.

    bool operator==(const Reason&) const = default;
};

/// Why a number is what it is.
struct Explanation {
    std::string title;
    std::vector<Reason> reasons;

    void add(std::string_view text, std::string_view value, Tone tone, Path field = {});
    void add(std::string_view text, Tone tone, Path field = {});
    void add(Reason reason);
    void addAll(const std::vector<Reason>& more);

    bool operator==(const Explanation&) const = default;
};

} // namespace sightline
