#pragma once

#include "app/commands/command_list.h"

namespace sightline {

class ScenePane;

/// Adds the tools that draw a scene's objects and place its things. Returns those that belong in the palette, of which
/// the first draws a box.
QList<QAction*> addBuildingTools(ScenePane& pane, CommandList& commands);

} // namespace sightline
