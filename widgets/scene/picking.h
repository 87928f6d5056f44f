#pragma once

#include "widgets/scene/scene_frame.h"
#include "widgets/viewport/camera.h"

#include <QRectF>

/// Finding a frame's things. What is hidden, left out of the cutaway or above the section is not there.
namespace sightline {

struct Pick {
    Path thing; ///< Empty for the bare ground, and for a locked object.
    Vec3 point{0};
    Vec3 normal = worldUp;
};

/// The nearest object, cutter, actor, charge or pickup on a ray, or else the ground at height 0.
std::optional<Pick> pickThing(const SceneFrame& frame, const Ray& ray);
/// Returns what a click on a thing selects: the copy that it is in, unless something inside that copy is selected.
Path selectableFor(const SceneFrame& frame, const Path& thing);
/// As pickThing, but through all but solid objects, and through those in `ignored`, which is in order.
std::optional<Pick> pickSurface(const SceneFrame& frame, const Ray& ray, std::span<const std::size_t> ignored = {});
/// Where an actor can stand: as pickSurface, but for a wall, the floor at its foot.
std::optional<Pick> pickGround(const SceneFrame& frame, const Ray& ray);
/// Returns whether a ray meets an object that is drawn.
bool isBlocked(const SceneFrame& frame, const Ray& ray);
/// Returns whether a thing belongs on a floor, and never on a wall.
bool standsOnFloor(const Path& thing);

/// The unlocked things that lie wholly inside a rectangle of the screen.
Selection thingsWithin(const SceneFrame& frame, const Camera& camera, const QRectF& area);

/// Returns points round the floor that players can reach. There are none until that is known, nor for a level of a few
/// boxes in the open, which is best framed whole.
std::vector<Vec3> reachedCorners(const SceneFrame& frame);
/// Returns the look that shows some points largest, of a few that all look down at a slant.
Vec2 bestLook(std::span<const Vec3> points, Camera camera);

/// The corners of the selected things, or with none selected of where players can be.
std::vector<Vec3> cornersToFrame(const SceneFrame& frame, bool onlySelected);

} // namespace sightline
