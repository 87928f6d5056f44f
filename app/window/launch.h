#pragma once

namespace sightline {

/// Opens the editor as its command line asks, and gives the exit code: 2 for bad input.
int launch(int argc, char** argv);

} // namespace sightline
