#pragma once

#include "core/formats/levels/level_import.h"

namespace sightline {

/// Brings a scene up to date with what its source now holds, by a three-way merge. New things come in and deleted ones
/// go. What the designer added, removed, renamed or changed stays so, field by field. The scene must have a source.
Document withSourceMerged(Document document, const std::string& scene, const ImportedLevel& level);

/// Returns a phrase such as "added brush 131 and spawn 9; removed 12 objects", which is empty if nothing differs.
std::string changesBetween(const Scene& before, const Scene& after);

} // namespace sightline
