#pragma once

#include "core/model/schema/properties.h"
#include "widgets/common/edit_sink.h"

namespace sightline {

/// One line of the inspector: a field, or the heading of a record, list or table.
struct InspectorRow {
    QString label;
    Property property;                       ///< Of the first selected thing.
    std::shared_ptr<const Selection> things; ///< All rows share these, since there may be thousands.
    bool isMixed = false;                    ///< They do not all have the same value.
    bool isEntry = false;                    ///< Of a list or table, so it can be removed.

    /// Returns the same field in each selected thing. Some may lack it.
    [[nodiscard]] std::vector<Path> targets() const;
    /// Whether one widget can show both.
    [[nodiscard]] bool matches(const InspectorRow& other) const {
        return property.path == other.property.path && property.kind == other.property.kind && *things == *other.things;
    }
};

struct InspectorRows {
    std::vector<InspectorRow> rows;
    bool hasRare = false;
};

/// From the fields' descriptions alone. `things` are of one kind. A field without effect shows only if it is set.
InspectorRows inspectorRows(const Document& document, const Selection& things, bool withRare);

} // namespace sightline
