#pragma once

#include "app/commands/command_list.h"
#include "widgets/scene/tools/scene_tool.h"

/// The menus of a 3D view.
namespace sightline {

/// These two change the settings that they are given, and then call `changed`.
QList<QAction*> addOverlayMenus(CommandList& commands, Overlays& overlays, const std::function<void()>& changed);
QAction* addSnapMenu(CommandList& commands, Snapping& snapping, const std::function<void()>& changed);

} // namespace sightline
