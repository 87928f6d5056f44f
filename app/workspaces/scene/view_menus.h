#pragma once

#include "app/commands/command_list.h"
#include "widgets/scene/tools/scene_tool.h"

/// The menus of a 3D view.
namespace sightline {

class OpenDocument;
class ScenePlayback;

/// These two change the settings that they are given, and then call `changed`.
QList<QAction*> addOverlayMenus(CommandList& commands, Overlays& overlays, const std::function<void()>& changed);
QAction* addSnapMenu(CommandList& commands, Snapping& snapping, const std::function<void()>& changed);

/// What can be done to the selected objects of the player's scene: group, hide, lock and drop.
QAction* addArrangeMenu(CommandList& commands, OpenDocument& open, const ScenePlayback& player);

} // namespace sightline
