#pragma once

#include <QStringList>

namespace sightline {

/// Opens the editor as its command line asks, and gives the exit code: 2 for bad input.
int launch(const QStringList& arguments);

} // namespace sightline
