#pragma once

#include "core/model/document.h"
#include "core/model/path.h"
#include "core/model/schema/field_info.h"

#include <functional>

/// A document seen through its fields' descriptions, for code that knows none of its types.
namespace sightline {

struct Property {
    Path path;
    const FieldInfo* field = nullptr; ///< An entry of a list or table has its container's.
    Kind kind = Kind::Any;
    Value value; ///< Null if it is unset. A record, list or table that is set gives true.
    bool optional = false;
    bool isDefault = true;
    int parts = 0;      ///< Of a vector.
    bool whole = false; ///< A vector's parts are whole numbers.
    std::span<const std::string_view> choices;
    std::string_view inactiveBecause; ///< Empty while it has an effect.

    [[nodiscard]] bool isContainer() const { return kind >= Kind::Record; }
};

std::optional<Property> propertyAt(const Document& document, const Path& path);
/// A record's fields, or the entries of a list or table.
std::vector<Property> propertiesIn(const Document& document, const Path& path);
/// The keys or names directly below `path`.
std::vector<std::string> namesIn(const Document& document, const Path& path);

/// Visits, below `path` and parents first, every entry and every field that is needed or differs from its default.
void forEachSetProperty(const Document& document, const Path& path, const std::function<void(const Property&)>& visit);

} // namespace sightline
