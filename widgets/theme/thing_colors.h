#pragma once

#include "core/model/document.h"
#include "core/model/path.h"

#include <QColor>

/// Each thing has one colour, in the outline, the views, the plots and the timeline.
namespace sightline {

QColor terrainColor(const Terrain& terrain);
QColor materialColor(const Material& material);
/// By its effect.
QColor explosiveColor(const Explosive& explosive);
/// It is the one that the team is named for, if there is one.
QColor teamColor(const Scene& scene, const std::string& team);
/// Team-mates share one.
QColor actorColor(const Scene& scene, const Actor& actor);
/// A marker of a team has that team's colour, and any other has its kind's.
QColor markerColor(const Scene& scene, const Marker& marker);
/// By what it gives.
QColor pickupColor(const Pickup& pickup);
/// By how much it multiplies damage.
QColor partColor(const BodyPart& part);
QColor stateColor(const Machine& machine, std::string_view state);
QColor thingColor(const Document& document, const Path& thing);

} // namespace sightline
