#pragma once

#include "app/commands/command_list.h"

namespace sightline {

class OpenDocument;
class ScenePlayback;

/// What can be done to the selected objects of the player's scene: group, hide, lock and drop.
QAction* addArrangeMenu(CommandList& commands, OpenDocument& open, const ScenePlayback& player);

} // namespace sightline
