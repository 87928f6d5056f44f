#include "core/formats/levels/material_color.h"

#include "core/base/random.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numbers>

namespace sightline {

std::string colorForName(const std::string& name) {
    using Entry = std::pair<std::string_view, const char*>;
    static constexpr auto known = std::to_array<Entry>({{"grey", "#8a919c"},
                                                        {"gray", "#8a919c"},
                                                        {"default", "#8a919c"},
                                                        {"red", "#b0716a"},
                                                        {"green", "#7d9f78"},
                                                        {"blue", "#7590b8"},
                                                        {"yellow", "#b8aa68"},
                                                        {"brown", "#a08262"},
                                                        {"wood", "#a97f4f"},
                                                        {"grass", "#62994f"},
                                                        {"road", "#494d55"}});
    std::string words = lowered(name);
    std::ranges::replace_if(
        words, [](char letter) { return letter < 'a' || letter > 'z'; }, ' ');
    for (const std::string_view word : split(words, ' '))
        if (const auto* found = std::ranges::find(known, word, &Entry::first); found != known.end())
            return found->second;
    RandomStream dice{0, name, "colour"};
    const double hue = dice.unit();
    const double grey = 122 + 30 * dice.unit();
    const auto channel = [&](int third) {
        return std::lround(grey + 22 * std::cos(2 * std::numbers::pi * (hue - third / 3.0)));
    };
    return fmt::format("#{:02x}{:02x}{:02x}", channel(0), channel(1), channel(2));
}

Vec3 channelsOf(const std::string& color) {
    const unsigned long rgb = std::stoul(color.substr(1), nullptr, 16);
    return Vec3{rgb >> 16U, rgb >> 8U & 255U, rgb & 255U} / 255.0;
}

} // namespace sightline
