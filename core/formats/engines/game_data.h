#pragma once

#include "core/model/schema/properties.h"

/// A design's numbers in the plain shapes that every engine has: named curves, and tables with a type for each column.
namespace sightline {

struct GameCurve {
    std::string id; ///< Such as "weapon_sniper_rifle_damage": safe as a file's or a row's name, and used once.
    std::string owner;
    Curve curve;
};

/// Those of the weapons and the explosives.
std::vector<GameCurve> gameCurves(const Document& document);

/// A key of a curve whose segments are all cubic.
struct SlopedKey {
    double x = 0;
    double y = 0;
    double in = 0;
    double out = 0;
};

/// The same curve. A step becomes a level stretch that ends `gap` before the next key, or a float's width if that is
/// more.
std::vector<SlopedKey> slopedKeys(const Curve& curve, double gap = 0);

struct GameTable {
    /// A curve's cell is its id. A list of pairs has objects with x and y, and a list of shares with name and value.
    enum class Type : std::uint8_t { Flag, Whole, Number, Text, Pairs, Shares };

    struct Column {
        std::string key; ///< Such as "projectile_speed".
        Type type{};
        std::string help;
    };

    std::string key;  ///< Such as "weapons".
    std::string noun; ///< Such as "weapon".
    std::vector<Column>
        columns; ///< The first two are "id" and "display_name". One that may be unset has a "has_" before it.
    std::vector<Value::List> rows;

    /// A list of objects.
    [[nodiscard]] Value toValue() const;
};

/// Weapons, explosives, characters and materials, with every field filled in.
std::vector<GameTable> gameTables(const Document& document);

/// "projectile_speed" as "ProjectileSpeed".
std::string pascalCase(std::string_view key);

} // namespace sightline
