#pragma once

#include "core/model/schema/properties.h"
#include "widgets/common/edit_sink.h"

namespace sightline {

/// One line of the inspector: a field, or the heading of a record, list or table.
struct InspectorRow {
    QString label;
    Property property;         ///< Of the first selected thing.
    std::vector<Path> targets; ///< The same field in each selected thing.
    bool isMixed = false;      ///< They do not all have the same value.
    bool isEntry = false;      ///< Of a list or table, so it can be removed.

    /// Whether one widget can show both.
    [[nodiscard]] bool matches(const InspectorRow& other) const {
        return targets == other.targets && property.kind == other.property.kind;
    }
};

struct InspectorRows {
    std::vector<InspectorRow> rows;
    bool hasRare = false;
};

/// From the fields' descriptions alone. `things` are of one kind. A field without effect shows only if it is set.
InspectorRows inspectorRows(const Document& document, const Selection& things, bool withRare);

} // namespace sightline
