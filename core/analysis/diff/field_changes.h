#pragma once

#include "core/base/value.h"
#include "core/model/document.h"
#include "core/model/path.h"

namespace sightline {

/// A field that differs between two documents, or a thing that only one has.
struct FieldChange {
    enum class Kind : std::uint8_t { Changed, Added, Removed };

    Path path;
    Kind kind = Kind::Changed;
    Value before; ///< Defaults are filled in. Both are null for a whole thing, and for a grid's cells.
    Value after;
    std::string note; ///< For cells: "12 cells".
    bool isCurve = false;

    /// Each is short enough for a table's cell.
    [[nodiscard]] std::string beforeText() const;
    [[nodiscard]] std::string afterText() const;
};

/// In the order of the file. What a variant only inherits shows at its parent.
std::vector<FieldChange> fieldChanges(const Document& before, const Document& after);

} // namespace sightline
