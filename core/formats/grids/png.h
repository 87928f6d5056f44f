#pragma once

#include "core/base/math.h"
#include "core/base/result.h"

#include <cstdint>
#include <vector>

namespace sightline {

/// A picture, with one piece of text beside its pixels.
struct Png {
    glm::ivec2 size{0};
    std::vector<std::uint32_t> pixels; ///< Row by row, as 0xRRGGBBAA.
    std::string note;
};

/// One with a side longer than `longestSide` is refused undecoded.
Result<Png> parsePng(std::string_view bytes, std::string_view noteKey, int longestSide);
std::string pngBytes(Png picture, std::string_view noteKey);

} // namespace sightline
