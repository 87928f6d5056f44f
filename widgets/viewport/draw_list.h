#pragma once

#include "core/model/path.h"
#include "core/trace/event.h"
#include "core/world/solid.h"

#include <QColor>
#include <QString>

namespace sightline {

struct LineLook {
    QColor color;
    float width = 1;
    bool dashed = false;
    float opacityBehind = 0; ///< Where a solid is in front of it.
};

/// All that a 3D view shows, as plain data.
struct DrawList {
    struct Body {
        Solid solid;
        QColor color;               ///< It may be see-through.
        bool isRuled = false;       ///< It is part of the level, and shows square metres.
        double ceiling = infinity;  ///< What is above this height is cut away.
        bool isFloor = false;       ///< Its upward faces are tinted by their height.
        std::optional<Plane> front; ///< A camera behind this sees it only up to `kerb`.
        double kerb = -infinity;
    };
    /// An opaque triangle of the level.
    struct Face {
        Triangle corners{};
        QColor color;
        bool isFloor = false;       ///< It is tinted by its height if it faces up.
        std::optional<Plane> front; ///< A camera behind this does not see it.
    };
    /// A strip that darkens a face, most of all along its first two corners.
    struct Shade {
        std::array<Vec3, 4> corners{};
        std::optional<Plane> front;
    };
    /// How the level is coloured by height.
    struct Tint {
        double low = 0;
        double high = 1;
        bool isMuted = false; ///< A map lies over the floor, and must stand out from it.
        double fadedBelow = -infinity;

        bool operator==(const Tint&) const = default;
    };
    struct Line {
        Vec3 from{0};
        Vec3 to{0};
        LineLook look;
        EventId event = EventId::None; ///< The ray or plan that a click on it asks about.
        std::optional<Plane> front;    ///< A camera behind this does not see it.
    };
    /// A see-through triangle.
    struct Sheet {
        std::array<Vec3, 3> corners{};
        QColor color;
    };
    struct Mark {
        enum class Sign : std::uint8_t { Dot, Ring, Cross, BoldCross, Tick };
        Vec3 at{0};
        Sign sign = Sign::Dot;
        QColor color;
    };
    struct Label {
        Vec3 at{0}; ///< It floats above this.
        QString text;
        QColor color;
        Path thing;               ///< What a click on it is about, if anything.
        bool isEssential = false; ///< It would rather cover symbols than be left out.
    };

    /// A small picture that stands for a thing, and keeps its size on the screen.
    struct Symbol {
        enum class Glyph : std::uint8_t { Actor, Spawn, Place, Objective, Hazard, Weapon, Health, Armor, Ammo, Door };
        Vec3 at{0};
        Glyph glyph = Glyph::Place;
        QColor color;
        QString text;              ///< It is shown while the pointer is over the symbol.
        Path thing;                ///< A click on the symbol selects this.
        QString number;            ///< It is written on the symbol.
        std::optional<double> yaw; ///< An arrow points this way.
        double bodyHeight = 0;     ///< The symbol gives way to a body of this height once that is large on the screen.
        double opacity = 1;
        bool isGone = false; ///< Only its outline is drawn.
        bool isSelected = false;
    };

    /// What seldom changes. While the pointer is the same, it is not sent or drawn again.
    std::shared_ptr<const DrawList> backdrop;
    std::vector<Body> bodies;
    std::vector<Line> lines;
    std::vector<Sheet> sheets;
    std::vector<Mark> marks;
    std::vector<Label> labels;
    std::vector<Symbol> symbols;
    // Only a backdrop has these.
    std::vector<Face> faces;
    std::vector<Shade> shades;
    Tint tint;

    void addPolyline(std::span<const Vec3> points, const LineLook& look);
    /// Its sharp edges, or rings round a smooth shape, up to the height `ceiling`. A large mesh gives its box's.
    void addOutline(const Solid& solid, const LineLook& look, double ceiling = infinity);
    void addFan(Vec3 center, std::span<const Vec3> rim, const QColor& color);
    /// A square of a level grid, sloped to lie on the surface that has this normal.
    void addTile(Vec3 center, Vec3 normal, double width, const QColor& color);
};

/// A closed ring through `center` + `first` and `center` + `second`.
std::vector<Vec3> ringOf(Vec3 center, Vec3 first, Vec3 second);
std::vector<Vec3> levelRing(Vec3 center, double radius);

} // namespace sightline
