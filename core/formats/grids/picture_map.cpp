#include "core/formats/grids/picture_map.h"

#include "core/formats/grids/png.h"
#include "core/io/files.h"
#include "core/model/limits.h"

#include <fmt/format.h>

#include <charconv>
#include <set>

namespace sightline {
namespace {

constexpr std::uint32_t opaque = 0xFF;
constexpr std::uint32_t black = opaque;
constexpr std::uint32_t white = 0xFFFF'FFFF;

glm::ivec3 channelsOf(std::uint32_t color) {
    return {color >> 24U, color >> 16U & 0xFFU, color >> 8U & 0xFFU};
}

bool isDark(std::uint32_t color) {
    return glm::dot(Vec3{channelsOf(color)}, Vec3{0.299, 0.587, 0.114}) < 128;
}

bool isGrey(std::uint32_t color) {
    const glm::ivec3 channels = channelsOf(color);
    return std::max({channels.r, channels.g, channels.b}) - std::min({channels.r, channels.g, channels.b}) < 24;
}

/// Beside those that are `known`.
bool hasManyColors(std::span<const std::uint32_t> pixels, std::set<std::uint32_t> known) {
    const std::size_t most = known.size() + limits::pictureColors;
    return std::ranges::any_of(pixels,
                               [&](std::uint32_t pixel) { return known.insert(pixel).second && known.size() > most; });
}

/// Makes each pixel clear or opaque. True if it also had to make those that are not `known` black or white.
bool simplify(std::span<std::uint32_t> pixels, const std::set<std::uint32_t>& known) {
    for (std::uint32_t& pixel : pixels)
        pixel = (pixel & opaque) < 128 ? 0 : pixel | opaque;
    if (!hasManyColors(pixels, known))
        return false;
    for (std::uint32_t& pixel : pixels)
        pixel = known.contains(pixel) ? pixel : isDark(pixel) ? black : white;
    return true;
}

} // namespace

Result<TileSource> parsePictureMap(std::string_view bytes, const std::filesystem::path& file) {
    auto picture = parsePng(bytes, settingsKey, limits::gridSide);
    const auto settings = picture ? parseSettings(picture->note) : picture.error();
    if (!settings)
        return settings.error();
    std::map<std::uint32_t, std::string> symbols;
    std::set<std::uint32_t> known{0};
    for (const auto& [symbol, color] : exportColors(*settings))
        symbols[*known.insert(color).first] = symbol;

    TileSource source;
    if (simplify(picture->pixels, known))
        source.warnings.push_back(
            fmt::format("it has over {} colours, so they are taken as only dark or light", limits::pictureColors));
    Status done = source.addMap(displayName(file.stem()), picture->size, *settings);
    if (done)
        done = source.addLayer("colours", picture->pixels, [&](std::uint32_t color) {
            const std::string name = fmt::format("#{:06x}", color >> 8U);
            const std::string guess = isGrey(color) ? std::string{isDark(color) ? wallSymbol : floorSymbol} : name;
            return TileSource::Tile{name, {}, name, symbols.contains(color) ? symbols[color] : guess};
        });
    if (!done)
        return done.error();
    source.guessTerrains();
    return source;
}

Named<std::uint32_t> exportColors(const Grid& grid) {
    constexpr std::uint32_t slate = 0x404858FF;
    constexpr std::uint32_t sand = 0xC8A464FF;
    Named<std::uint32_t> colors{{{floorSymbol}, white}, {{wallSymbol}, black}};
    std::set taken{white, black};
    for (const auto& [symbol, terrain] : grid.legend) {
        if (colors.find(symbol))
            continue;
        const std::string& text = terrain.color;
        std::uint32_t color = 0;
        const bool isGiven = text.size() == 7 && std::from_chars(&text[1], &text[7], color, 16).ptr == &text[7];
        color = isGiven ? color << 8U | opaque : terrain.blocked ? slate : sand;
        while (!taken.insert(color).second)
            color += 0x0D17'2900; // Far enough to see.
        colors.push_back({symbol, color});
    }
    return colors;
}

} // namespace sightline
