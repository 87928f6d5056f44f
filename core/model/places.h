#pragma once

#include "core/base/result.h"
#include "core/model/document.h"

/// A place in a scene is a point, or the name of a marker, a pickup or an actor.
namespace sightline {

/// Returns "markers", "pickups" or "actors". A name that none of them has is looked for among the markers.
const char* tableOfPlace(const Scene& scene, std::string_view name);
/// Returns the names that a place may have, markers first.
std::vector<std::string> placeNames(const Scene& scene);
Result<Vec3> pointOfPlace(const Scene& scene, const Value& place);
/// Returns a route's start, its via places and its goal, in order.
std::vector<Value> placesOf(const SceneRoute& route);

/// Returns the character of that name, or with no name the scene's player.
const Character& walkerOf(const Document& document, const Scene& scene, const std::string& character = {});

} // namespace sightline
