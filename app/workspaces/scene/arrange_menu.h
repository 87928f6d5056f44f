#pragma once

#include "app/commands/command_list.h"

namespace sightline {

class OpenDocument;
class ScenePlayback;

/// Commands that select, group, hide, lock and lay out the things of the player's scene. `view` is their dialog's
/// parent.
void addArrangeMenu(CommandList& commands, OpenDocument& open, const ScenePlayback& player, QWidget& view);
/// Commands that make prefabs, and that work on the selected copy.
void addPrefabMenu(CommandList& commands, OpenDocument& open, const ScenePlayback& player);

} // namespace sightline
