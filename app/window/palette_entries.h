#pragma once

#include "app/commands/command_palette.h"

class QMenuBar;

namespace sightline {

class OpenDocument;
class Workbench;

/// Only the commands of the menus.
std::vector<CommandPalette::Entry> menuEntries(const QMenuBar& menus);

/// Every command of the menus and of all the workspaces, every named thing, and the fields of those in view.
std::vector<CommandPalette::Entry> paletteEntries(const QMenuBar& menus, Workbench& workbench, OpenDocument& open);

} // namespace sightline
