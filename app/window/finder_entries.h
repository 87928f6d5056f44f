#pragma once

#include "app/commands/finder.h"

class QMenuBar;

namespace sightline {

struct Document;
class Workbench;

/// Every command of the menus and of all the workspaces, and every named thing.
std::vector<Finder::Entry> finderEntries(const QMenuBar& menus, Workbench& workbench, const Document& document);

} // namespace sightline
