#pragma once

#include "core/model/scene.h"
#include "core/world/solid.h"

namespace sightline {

Solid boxOf(const Weather& weather);

/// Returns that of the smallest box of weather which holds the point and has a wind, or else the scene's.
Vec3 windAt(const Scene& scene, Vec3 point);

/// Returns whether any box of weather has a wind of its own.
bool hasLocalWind(const Scene& scene);

/// How far a sight ray gets, if the weather stops it.
std::optional<double> lostInWeather(const Weather& weather, const Ray& ray);

/// The way that rain falls in it.
Vec3 rainDirection(const Scene& scene, const Weather& weather);

} // namespace sightline
