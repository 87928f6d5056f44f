#pragma once

#include "core/base/named.h"
#include "core/model/noted.h"

#include <cstdint>
#include <numbers>

namespace sightline {

/// x runs east along a row, and y south down the rows.
using Cell = glm::ivec2;

enum class Direction : std::uint8_t { East, West, North, South, NorthEast, NorthWest, SouthEast, SouthWest };
enum class DiagonalRule : std::uint8_t { Never, BothFree, OneFree, Always };
enum class Heuristic : std::uint8_t { Tight, Straight, Manhattan, None };

inline constexpr char floorSymbol = '.';
inline constexpr char wallSymbol = '#';

struct Terrain : Noted {
    std::string name;
    double cost = 1;
    bool blocked = false;
    std::string color;

    /// What a symbol means until a legend says more.
    static Terrain standard(std::string_view symbol);
    bool operator==(const Terrain&) const = default;
};

struct StepCosts : Noted {
    double x = 1;
    double y = 1;
    double diagonal = std::numbers::sqrt2;

    bool operator==(const StepCosts&) const = default;
};

struct Route : Noted {
    Cell from{0};
    Cell to{0};
    int size = 1;

    bool operator==(const Route&) const = default;
};

/// How a grid was baked, so that it can follow its scene.
struct Baking : Noted {
    std::string character;

    bool operator==(const Baking&) const = default;
};

struct Grid : Noted {
    SharedList<std::string> rows;
    Named<Terrain> legend;
    StepCosts costs;
    DiagonalRule diagonals = DiagonalRule::BothFree;
    Heuristic heuristic = Heuristic::Tight;
    double weight = 1;
    std::vector<Direction> prefer;
    Vec2 cellSize{1};
    Vec3 origin{0};
    std::string picture;
    double pictureOpacity = 0.6;
    Named<Route> routes;
    std::optional<Baking> baked;

    [[nodiscard]] Cell size() const { return {width(), height()}; }
    [[nodiscard]] int width() const { return rows.empty() ? 0 : static_cast<int>(rows[0].size()); }
    [[nodiscard]] int height() const { return static_cast<int>(rows.size()); }
    [[nodiscard]] bool contains(Cell cell) const;
    [[nodiscard]] std::string outsideMessage(Cell cell) const;
    /// A cell that a short row leaves out is a wall.
    [[nodiscard]] char symbolAt(Cell cell) const;
    /// The legend, with floor and wall first.
    [[nodiscard]] Named<Terrain> terrains() const;

    /// Its name, or else its symbol.
    [[nodiscard]] std::string terrainName(const std::string& symbol) const;

    /// Where a cell's middle lies in a scene.
    [[nodiscard]] Vec3 centerOf(Cell cell) const;
    /// The cell under a point of a scene. Beside the grid, it is one of those that border on it.
    [[nodiscard]] Cell cellUnder(Vec3 point) const;
    /// The same, or the nearest one that is on the grid.
    [[nodiscard]] Cell cellNearest(Vec3 point) const;

    bool operator==(const Grid&) const = default;
};

} // namespace sightline
