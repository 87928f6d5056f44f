#pragma once

#include "core/base/math.h"

#include <cstdint>
#include <string_view>

namespace sightline {

enum class Kind : std::uint8_t { Flag, Whole, Number, Text, Choice, Vector, Curve, Any, Record, List, Table };

enum class Unit : std::uint8_t {
    None,
    Metres,
    Seconds,
    Kilograms,
    Degrees,
    Times,
    Cells,
    Rpm,
    Hertz,
    PerMetre,
    MetresPerSecond,
    MetresPerSecondSquared,
    DegreesPerSecond,
    NewtonSeconds,
    PoundsPerSquareInch
};

/// The short form, such as "m/s".
std::string_view symbolOf(Unit unit);

/// What a field's text names. In a table of numbers, the keys name it.
enum class Refers : std::uint8_t {
    Nothing,
    Material,
    Grid,
    WeaponOrClass,
    FittedWeapon,
    Explosive,
    Character,
    Machine,
    Prefab,
    Scene,
    Actor,
    Charge,
    State,
    ChildState,

    Part,
    Measured,
    Place ///< A marker, a pickup or an actor.
};

/// How a field's text is read.
enum class Syntax : std::uint8_t { Plain, Color, Guard, Assignment, Actions, Prose };

/// What a field says about where its thing is in a scene. Moving, turning and the 3D view go by this.
enum class Spatial : std::uint8_t {
    None,
    Point,    ///< The thing is at this point, or between two such points.
    Waypoint, ///< A point that moves with the thing, but is not where the thing is.
    Heading,  ///< A yaw, which leaves the thing upright.
    Rotation, ///< A yaw, a pitch and a roll.
    Size,     ///< The lengths of a box that is centred on the point.
    Zone,     ///< The lengths of a box that stands on the first point.
};

enum class FieldVisibility : std::uint8_t {
    Common,
    Rare,      ///< The inspector folds it away.
    OnceUsed,  ///< The inspector folds it away while it has its default.
    Elsewhere, ///< The outline or a view shows it instead.
};

/// Holds for a number, each part of a vector and each y of a curve.
struct Range {
    double low = -infinity;
    double high = infinity;
    bool excludesLow = false;

    [[nodiscard]] constexpr bool contains(double value) const {
        return (excludesLow ? value > low : value >= low) && value <= high;
    }
};

/// All that is known of a field but its type and its default, which are its member's.
struct FieldInfo {
    std::string_view key;
    std::string_view label;
    std::string_view help;
    Unit unit = Unit::None;
    Range range;
    Refers refers = Refers::Nothing;
    Syntax syntax = Syntax::Plain;
    Spatial spatial = Spatial::None;
    FieldVisibility prominence = FieldVisibility::Common;
    std::string_view whenUnset = "none"; ///< What leaving it out means.
    std::size_t mostItems = SIZE_MAX;
    bool needed = false;
};

} // namespace sightline
