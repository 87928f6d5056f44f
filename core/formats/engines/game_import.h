#pragma once

#include "core/edit/thing_edits.h"
#include "core/formats/engines/game_files.h"

namespace sightline {

/// Takes the cells of the chosen tables that were edited after the export, and adds the things that the design lacks,
/// with what those need. Nothing is deleted. The result's things are those that changed. One bad cell refuses all.
Result<AddedThings> withGameFiles(const Document& design, const GameFiles& files, std::vector<std::string>& warnings);

/// Says what an export over the files would lose: edits that the design lacks, or that an import would leave out.
std::optional<std::string> editsAtRisk(const Document& design, const GameFiles& files);

} // namespace sightline
