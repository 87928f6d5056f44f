#pragma once

#include "core/model/schema/properties.h"

/// The tables that an engine gets, each with a type for every column. They follow from the fields' descriptions.
namespace sightline {

struct GameColumn {
    /// The last five are lists: of objects with x and y, with x, y and z, with a name and a number, with a name and a
    /// text, and of plain texts.
    enum class Type : std::uint8_t { Flag, Whole, Number, Text, Pairs, Points, Shares, Settings, Names };
    enum class Role : std::uint8_t {
        Id,
        Name,
        Owner,       ///< It holds the id of the character, machine or scene that the thing is in.
        Parent,      ///< It holds the id of the state that the thing is in, if any.
        Base,        ///< It holds the id of the weapon that a loadout or a variant is made from.
        Attachments, ///< It holds the ids of those that are fitted to that weapon.
        Has,         ///< It says whether the field is set.
        Curve,       ///< It holds the id of the field's curve.
        Field,
    };

    std::string key; ///< It is such as "projectile_speed".
    Type type{};
    std::string help;
    Role role = Role::Field;
    Path field;                      ///< It is a field of the table's `blank`.
    std::optional<std::size_t> part; ///< A vector has a column for each of its parts.

    [[nodiscard]] bool isList() const { return type > Type::Text; }
    /// Returns whether it says which thing a row is of.
    [[nodiscard]] bool identifies() const { return role <= Role::Parent; }
};

struct GameTable {
    std::string key;  ///< It is such as "weapons".
    std::string noun; ///< It is such as "weapon".
    Path blank;       ///< It is a thing of the table's kind in `blanks`.
    Document blanks;  ///< Here every record that may be unset is set, and has its defaults.
    std::vector<GameColumn> columns;

    /// Returns the key of the table whose things hold this one's, or else its own.
    [[nodiscard]] const std::string& ownerKey() const { return blank.key(0); }
    [[nodiscard]] Path fieldOf(const GameColumn& column, const Path& thing) const {
        return column.field.moved(blank, thing);
    }
    [[nodiscard]] std::vector<Path> thingsIn(const Document& document) const;
};

/// Each comes after the table of its owners.
std::span<const GameTable> gameTables();

/// Returns the key of the table whose ids stand for the names in a field, or an empty one.
std::string gameTableNamedBy(const Document& document, const Property& field);

/// Returns the design with rows for what a game would otherwise have to work out: a weapon for each loadout that is
/// named only where it is used, a hitbox for each character that has none, and multipliers by the parts' whole names.
Document spelledOut(const Document& design);

/// Returns "ProjectileSpeed" for "projectile_speed".
std::string pascalCase(std::string_view key);

} // namespace sightline
