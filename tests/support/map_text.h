#pragma once

#include "core/base/math.h"

#include <fmt/format.h>

#include <array>
#include <map>

/// Writes small .map files. Lengths are in the games' units, 32 to the metre, with +Z up and +Y north.
namespace sightline::test {

inline std::string mapPoint(Vec3 point) {
    return fmt::format("( {} {} {} ) ", point.x, point.y, point.z);
}

/// `rest` is what follows each face's points: a texture, and how it lies.
inline std::string boxFaces(Vec3 low, Vec3 high, std::string_view rest) {
    std::string faces;
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 first = Mat3{1}[(axis + 1) % 3];
        const Vec3 second = Mat3{1}[(axis + 2) % 3];
        faces += fmt::format("{}{}{}{}\n", mapPoint(low), mapPoint(low + first), mapPoint(low + second), rest);
        faces += fmt::format("{}{}{}{}\n", mapPoint(high), mapPoint(high + second), mapPoint(high + first), rest);
    }
    return faces;
}

inline std::string boxBrush(Vec3 low, Vec3 high, std::string_view texture = "stone", std::string_view flags = "") {
    return "{\n" + boxFaces(low, high, fmt::format("{} 0 0 0 1 1 {}", texture, flags)) + "}\n";
}

/// The corners of its outline go anticlockwise, seen from above.
inline std::string prismBrush(const std::vector<Vec2>& outline, double bottom, double top, std::string_view texture) {
    std::string faces;
    const auto add = [&](Vec3 a, Vec3 b, Vec3 c) {
        faces += fmt::format("{}{}{}{} 0 0 0 1 1\n", mapPoint(a), mapPoint(b), mapPoint(c), texture);
    };
    add({0, 0, bottom}, {1, 0, bottom}, {0, 1, bottom});
    add({0, 0, top}, {0, 1, top}, {1, 0, top});
    for (std::size_t index = 0; index < outline.size(); ++index)
        add({outline[index], 0}, {outline[index], 1}, {outline[(index + 1) % outline.size()], 0});
    return "{\n" + faces + "}\n";
}

inline std::string mapEntity(std::string_view classname, const std::map<std::string, std::string>& keys = {},
                             std::string_view brushes = {}) {
    std::string text = fmt::format("{{\n\"classname\" \"{}\"\n", classname);
    for (const auto& [key, value] : keys)
        text += fmt::format("\"{}\" \"{}\"\n", key, value);
    return text.append(brushes).append("}\n");
}

/// A world with a floor of 64 by 64 m whose top is at 0.
inline std::string mapWorld(const std::string& brushes = {}, std::string_view floorTexture = "stone") {
    return mapEntity("worldspawn", {}, boxBrush({-1024, -1024, -16}, {1024, 1024, 0}, floorTexture) + brushes);
}

} // namespace sightline::test
