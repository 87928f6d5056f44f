#pragma once

#include "app/commands/command_list.h"
#include "widgets/scene/tools/scene_tool.h"

/// Menus of a 3D view's settings. Each changes the settings that it is given, and then calls `changed`.
namespace sightline {

QAction* addOverlayMenu(CommandList& commands, Overlays& overlays, const std::function<void()>& changed);
QAction* addRayMenu(CommandList& commands, Overlays& overlays, const std::function<void()>& changed);
QAction* addSnapMenu(CommandList& commands, Snapping& snapping, const std::function<void()>& changed);

} // namespace sightline
