#pragma once

#include "core/base/named.h"
#include "core/base/result.h"
#include "core/geometry/mesh.h"

namespace sightline {

/// A .map file of Quake or one of its family as it stands, in the game's own units and axes.
struct QuakeMap {
    struct Face {
        std::string texture;        ///< In lower case, because the games do not tell capitals from small letters.
        std::uint32_t contents = 0; ///< The flags that Quake 2 and Quake 3 write after the texture.
        std::uint32_t surface = 0;
    };
    struct Brush {
        std::vector<Plane> planes; ///< They face outward.
        std::vector<Face> faces;   ///< One for each plane.
        std::size_t line = 0;
    };
    /// A grid of quadratic Bézier surfaces, which share their edges.
    struct Patch {
        std::string texture;
        std::vector<std::vector<Vec3>> rows; ///< The control points. Both counts are odd, and at least 3.
    };
    struct Entity {
        std::string classname; ///< In lower case, as the keys are.
        Named<std::string> keys;
        std::vector<Brush> brushes;
        std::vector<Patch> patches;
        std::size_t line = 0;

        [[nodiscard]] const std::string& text(std::string_view key) const { return keys.findOrDefault(key); }
        /// The games take 0 to mean that a key is not set, so that gives `fallback` too.
        [[nodiscard]] double number(std::string_view key, double fallback = 0) const;
        [[nodiscard]] std::optional<Vec3> point(std::string_view key) const;
        [[nodiscard]] bool hasFlag(std::uint32_t spawnFlag) const;
    };

    std::string game; ///< What TrenchBroom's first line calls the game, if the file has that line.
    std::vector<Entity> entities;
    bool hasQuake3Syntax = false;
    std::vector<std::size_t> linesOfFlatFaces; ///< Their three points give no plane, so they are skipped.
};

/// Moving AI grids have the same ending. A Quake map opens with a brace.
bool isQuakeMap(std::string_view text);

/// Reads the standard format, Valve 220, and Quake 3's brush primitives and patches.
Result<QuakeMap> parseQuakeMap(std::string_view text);

} // namespace sightline
