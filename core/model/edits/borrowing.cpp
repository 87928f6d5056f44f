#include "core/model/edits/borrowing.h"

#include "core/model/access.h"
#include "core/model/references.h"

namespace sightline {

Added borrowed(Document document, const Document& library, const Path& thing, const Path& table) {
    const Path copy = table / freeName(document, table, thing.name());
    document = *withValue(std::move(document), copy, valueAt(library, thing).value_or(Value::Object{}));
    forEachSetProperty(library, thing, [&](const Property& property) {
        for (const auto& [field, target] : referencesOf(library, property))
            if (target.size() == 2 && !propertyAt(document, target))
                document = borrowed(std::move(document), library, target, target.parent()).document;
    });
    return {std::move(document), {copy}};
}

} // namespace sightline
