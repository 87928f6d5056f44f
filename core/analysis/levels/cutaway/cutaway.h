#pragma once

#include "core/analysis/levels/cutaway/storey.h"
#include "core/base/job_context.h"
#include "core/base/named.h"
#include "core/model/material.h"
#include "core/world/solid_faces.h"

namespace sightline {

class World;
struct LevelAnalysis;

/// What to draw of a level so that it is seen from inside. It is the same for every camera, so orbiting adds no work.
///
/// An enclosed level is drawn as the faces that border the space where players are. An open one keeps its objects, and
/// loses only its roofs and the outer walls that stand between the camera and the floor.
struct Cutaway {
    struct Setup {
        std::shared_ptr<const World> world;
        Named<Material> materials;
        std::shared_ptr<const LevelAnalysis> analysis;

        bool operator==(const Setup&) const = default;
    };
    /// How much of an object's own shape is drawn.
    struct Cut {
        double ceiling = infinity;  ///< What is above this is left out.
        std::optional<Plane> front; ///< A camera behind this sees the object only up to `kerb`.
        double kerb = -infinity;
        bool hasFaces = false;     ///< Some of `faces` are drawn in its place.
        bool carriesFloor = false; ///< Players can stand on it.

        [[nodiscard]] bool isLeftOut() const { return ceiling == -infinity; }
        /// Returns the height up to which a camera at `eye` sees it.
        [[nodiscard]] double ceilingFrom(Vec3 eye) const { return front && front->heightOf(eye) < 0 ? kerb : ceiling; }
    };
    struct Face {
        Polygon polygon;
        std::size_t object = 0;
        std::optional<Plane> front;          ///< A camera behind this does not see it.
        std::optional<std::size_t> buriedBy; ///< It is drawn only once this object has been moved off it.
        bool isCap = false;                  ///< It gives a thickness to a wall where that is cut.
    };
    struct Edge {
        Vec3 from{0};
        Vec3 to{0};
        std::size_t object = 0;
        std::optional<Plane> front;
    };
    /// A strip beside the corner where two faces meet. It is darkest along its first two points.
    struct Shade {
        std::array<Vec3, 4> corners{};
        std::array<std::size_t, 2> objects{};
        std::optional<Plane> front;
    };

    std::shared_ptr<const World> world; ///< Every object above is an index into this.
    Named<Material> materials;
    std::vector<Cut> cuts; ///< There is one for each object.
    std::vector<Face> faces;
    Bvh faceTree;
    std::vector<Edge> edges;
    std::vector<Shade> shades;
    std::vector<Triangle> floor; ///< What players can reach.
    Bounds reached;
    std::vector<Storey> storeys;
    bool isSurveyed = false; ///< It is not if the level has no floor, or is past the limits.
    bool isEnclosed = false;

    /// Returns whether some object is left out or cut, wherever the camera is.
    [[nodiscard]] bool leavesOutAnything() const;

    /// A level with no floor, or one past the limits, is left whole. `earlier` may be null.
    static Cutaway of(const Setup& setup, const Cutaway* earlier = nullptr, const JobContext& job = {});

    static constexpr std::size_t mostObjects = 20'000;
    static constexpr std::size_t mostTriangles = 500'000;
};

} // namespace sightline
