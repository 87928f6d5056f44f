#pragma once

#include "app/commands/command_list.h"

namespace sightline {

class OpenDocument;
class ScenePlayer;

/// What can be done to the selected objects of the player's scene: group, hide, lock and drop.
QAction* addArrangeMenu(CommandList& commands, OpenDocument& open, const ScenePlayer& player);

} // namespace sightline
