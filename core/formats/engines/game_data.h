#pragma once

#include "core/formats/engines/game_tables.h"

namespace sightline {

/// A design in the plain shapes that every engine has: named curves, the rows of its tables, and levels.
struct GameData {
    struct NamedCurve {
        std::string id; ///< It is such as "weapon_sniper_rifle_damage": safe as a file's name, and used once.
        std::string owner;
        Curve curve;
    };
    struct Level {
        std::string id; ///< It is such as "level_arena".
        std::string scene;
    };

    std::vector<NamedCurve> curves;
    Named<Value::List> rows;   ///< For each of gameTables(), they are objects with a member for each column.
    std::vector<Level> levels; ///< These are the scenes that have objects.

    static GameData of(const Document& design);
    /// Returns the curves, as keys with slopes, and then each table.
    [[nodiscard]] Value::Object toMembers() const;
};

/// Returns the CRC-32, as eight hexadecimal digits.
std::string checksumOf(std::string_view bytes);

} // namespace sightline
