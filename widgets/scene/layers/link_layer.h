#pragma once

#include "widgets/scene/scene_picture.h"

namespace sightline {

/// Draws the scene's links, each kind in a shape of its own, and their triggers.
void addLinks(DrawList& list, const SceneFrame& frame);

/// Returns the line along which a link carries the scene's player.
std::vector<Vec3> lineOfLink(const SceneFrame& frame, const Link& link);
/// Returns whether the view draws the link.
bool isLinkShown(const SceneFrame& frame, const NamedEntry<Link>& entry);

} // namespace sightline
