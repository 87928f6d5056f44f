#include "core/edit/library_copies.h"

#include "core/model/schema/access.h"
#include "core/model/things/references.h"

namespace sightline {

AddedThings borrowed(Document document, const Document& library, const Path& thing, const Path& table) {
    const Path copy = table / freeName(document, table, thing.name());
    document = *withValue(std::move(document), copy, valueAt(library, thing).value_or(Value::Object{}));
    return {withNeedsOf(std::move(document), library, thing, library), {copy}};
}

Document withNeedsOf(Document document, const Document& holder, const Path& thing, const Document& library) {
    forEachSetProperty(holder, thing, [&](const Property& property) {
        for (const auto& [field, target] : referencesOf(holder, property))
            if (target.size() == 2 && !propertyAt(document, target) && propertyAt(library, target))
                document = borrowed(std::move(document), library, target, target.parent()).document;
    });
    return document;
}

} // namespace sightline
