#pragma once

#include "core/world/solid_faces.h"
#include "core/world/world_state.h"

namespace sightline {

/// A face is a floor if the upward part of its normal is above this, a ceiling if it is below `ceilingNormal`, and
/// otherwise a wall.
inline constexpr double floorNormal = 0.65;
inline constexpr double ceilingNormal = -0.35;

/// Returns whether an object only seals a level from above, as the sky of a Quake map does.
bool isSky(const SceneObject& object);

/// The objects that make a level's floors, walls and roofs.
class Structure {
public:
    /// A part of an object's face.
    struct Piece {
        Polygon polygon;
        std::size_t object = 0;
        std::optional<std::size_t> buriedBy; ///< The object that it lies inside.
    };

    /// The level must outlive it.
    explicit Structure(const WorldState& level);

    [[nodiscard]] const WorldState& level() const { return m_level; }
    /// Returns whether an object has flat faces, is opaque, and is neither a door, a body nor destructible.
    [[nodiscard]] bool isFixed(std::size_t object) const;
    /// Returns whether an object stops walkers and nothing else, as a clip brush does.
    [[nodiscard]] bool isInvisible(std::size_t object) const;
    /// Returns the first object on a ray that is neither hidden nor invisible.
    [[nodiscard]] std::optional<ObjectHit> firstHit(const Ray& ray) const;
    [[nodiscard]] bool isClear(Vec3 from, Vec3 to) const { return from == to || !firstHit(Ray::between(from, to)); }

    [[nodiscard]] std::span<const Polygon> facesOf(std::size_t object) const { return m_faces[object]; }
    /// Splits a face of an object where fixed boxes and hulls touch it. Of the buried pieces, only floors are kept.
    [[nodiscard]] std::vector<Piece> piecesOf(const Polygon& face, std::size_t object) const;

private:
    /// Returns the planes that enclose what `cutter` buries of a face. None are returned if it buries nothing.
    [[nodiscard]] std::vector<Plane> burialOf(const Piece& piece, std::size_t cutter) const;
    void split(Piece piece, std::span<const std::size_t> cutters, std::vector<Piece>& pieces) const;

    const WorldState& m_level;
    std::vector<std::vector<Polygon>> m_faces;
    std::vector<Bounds> m_bounds;
};

} // namespace sightline
