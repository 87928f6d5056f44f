#pragma once

#include "app/commands/finder.h"

class QMenuBar;

namespace sightline {

class OpenDocument;
class Workbench;

/// Only the commands of the menus.
std::vector<Finder::Entry> menuEntries(const QMenuBar& menus);

/// Every command of the menus and of all the workspaces, every named thing, and the fields of those in view.
std::vector<Finder::Entry> finderEntries(const QMenuBar& menus, Workbench& workbench, OpenDocument& open);

} // namespace sightline
