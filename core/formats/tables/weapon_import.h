#pragma once

#include "core/edit/thing_edits.h"
#include "core/formats/tables/sheet_mapping.h"

namespace sightline {

struct ImportedWeapons {
    AddedThings added; ///< Its things are all the weapons that the table names.
    std::size_t newCount = 0;
    std::vector<std::string> warnings;
};

/// Adds the weapons that a table names, and changes those that are there. An empty cell leaves its field as it is.
/// One bad cell refuses the whole table.
Result<ImportedWeapons> withSheet(const Document& document, const Sheet& sheet, const SheetMapping& mapping);

} // namespace sightline
