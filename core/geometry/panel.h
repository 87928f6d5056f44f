#pragma once

#include "core/base/random.h"
#include "core/geometry/mesh.h"

namespace sightline {

/// A box, or what is left of one: convex pieces of one face, each as thick as the box.
/// Points are in the box's own frame.
class Panel {
public:
    /// Anticlockwise.
    using Piece = std::vector<Vec2>;

    /// Says what a cut takes.
    struct Cutter {
        double shardRadius = 0;
        /// False if nothing within `radius` of the place can be taken.
        std::function<bool(Vec2 place, double radius)> mayReach;
        /// Asked about the middle of each shard.
        std::function<bool(Vec2 place)> takes;
    };

    /// A slab is cut across its broadest face, and a block across the one that `viewpoint` is at.
    Panel(Vec3 half, Vec3 viewpoint);

    [[nodiscard]] std::span<const Piece> pieces() const { return m_pieces; }
    [[nodiscard]] double area() const;
    /// Through its thickness.
    [[nodiscard]] Vec3 normal() const { return m_axes[2]; }
    [[nodiscard]] Vec2 placeOf(Vec3 point) const { return point * m_axes; }
    /// Of the points at a place through its thickness, the one nearest to `viewpoint`.
    [[nodiscard]] Vec3 pointAt(Vec2 place, Vec3 viewpoint) const;
    [[nodiscard]] std::vector<Vec3> cornersOf(const Piece& piece) const;
    [[nodiscard]] std::shared_ptr<const Mesh> mesh() const;

    /// Breaks what is near the cutter into uneven shards, and gives those that it takes.
    Panel cut(const Cutter& cutter, RandomStream& dice);
    /// The groups of pieces that share edges.
    [[nodiscard]] std::vector<Panel> islands() const;
    [[nodiscard]] Panel withPieces(std::vector<Piece> pieces) const;

private:
    Mat3 m_axes{1};
    double m_halfThickness = 0;
    std::vector<Piece> m_pieces;
};

} // namespace sightline
