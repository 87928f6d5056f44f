#include "core/edit/field_edits.h"

#include "core/edit/form_edits.h"
#include "core/edit/thing_edits.h"
#include "core/model/library.h"
#include "core/model/places.h"
#include "core/model/schema/access.h"
#include "core/model/things/references.h"
#include "core/model/things/thing_names.h"
#include "core/model/validate/check_rules.h"

namespace sightline {
namespace {

/// The names that an entry or a field could take, best first.
std::vector<std::string> namesOnOffer(const Document& document, const Property& property) {
    if (tableReferredTo(document, property))
        return namesReferable(document, property);
    std::vector<std::string> names;
    if (property.field->refers == Refers::Part)
        for (const auto& character : document.characters)
            std::ranges::move(character.value.hitboxes().names(), std::back_inserter(names));
    if (isIn(property.path, ThingKind::Attachment))
        names = {"rpm", "magazine", "reload_time"};
    return names;
}

/// Points a reference that must name something at the first thing that it could.
Document withReferenceFilled(Document document, const Property& property) {
    const std::vector<std::string> names = namesOnOffer(document, property);
    return property.kind == Kind::Text && !names.empty() ? *withValue(std::move(document), property.path, names.front())
                                                         : std::move(document);
}

/// A new via point lies halfway to the goal, where it is easy to find and drag.
Document withViaAdded(Document document, const Path& path) {
    Scene& scene = document.scenes.edit(path.key(1));
    SceneRoute& route = scene.routes.edit(path.key(3));
    const auto last = pointOfPlace(scene, route.via.empty() ? route.from : route.via.back());
    const auto goal = pointOfPlace(scene, route.to);
    route.via.emplace_back(last && goal ? snapped((*last + *goal) / 2.0, 0.01) : Vec3{0});
    return document;
}

/// An object keeps its size when its shape changes, and its floor when its size does. A stock material is added to the
/// design.
Document withObjectSettled(Document document, const SceneObject& before, const Path& field) {
    SceneObject& object = document.scenes.edit(field.key(1)).objects.edit(field.key(3));
    if (object.shape != before.shape)
        object = withShape(before, object.shape, document.meshes);
    else if (object.size != before.size || object.height != before.height || object.radius != before.radius)
        object = keptOnItsFloor(before, object, document.meshes);
    if (const Material* stock = library().materials.find(object.material);
        stock && field.name() == "material" && !document.materials.find(object.material))
        document.materials.push_back({object.material, *stock});
    return document;
}

} // namespace

Document withTerrainListed(Document document, const Path& thing) {
    return kindOf(thing) == ThingKind::Terrain ? withEntry(std::move(document), thing) : std::move(document);
}

Result<Document> withFieldSet(Document document, const Path& field, const Value& value) {
    const bool isNewMeasure = field == Path{"checks", field.key(1), "measure"} && valueAt(document, field) != value;
    const SceneObject* object = isIn(field, ThingKind::Object) && field.size() > 4
                                    ? document.scenes.findOrDefault(field.key(1)).objects.find(field.key(3))
                                    : nullptr;
    const auto before = object ? std::optional{*object} : std::nullopt;
    Result<Document> set = withValue(std::move(document), field, value);
    if (set && before)
        return withObjectSettled(*std::move(set), *before, field);
    // A pinned check equals its result, which would leave a new bound with nothing to allow.
    if (const Path check{"checks", field.key(1)};
        set && value.number() && (field == check / "min" || field == check / "max"))
        return withDefault(*std::move(set), check / "equals");
    if (!set || !isNewMeasure)
        return set;
    Document edited = *std::move(set);
    const Check check = edited.checks.at(field.key(1));
    edited.checks.edit(field.key(1)) = withMeasure(edited, check, check.measure);
    return edited;
}

Document withNewEntry(Document document, const Property& container) {
    if (container.field->refers == Refers::Place)
        return withViaAdded(std::move(document), container.path);
    Path entry = container.path / propertiesIn(document, container.path).size();
    if (container.kind == Kind::Table) {
        std::vector<std::string> names = namesOnOffer(document, container);
        std::erase_if(names, [&](const std::string& name) { return hasThing(document, container.path / name); });
        entry = container.path / freeName(document, container.path, names.empty() ? nounFor(entry) : names.front());
    }
    document = withEntry(std::move(document), entry);
    const Property added = propertyAt(document, entry).value_or(container);
    if (added.kind == Kind::Number && added.field->unit == Unit::Times)
        return *withValue(std::move(document), entry, 1);
    for (const Property& field : propertiesIn(document, entry))
        if (field.field->needed)
            document = withReferenceFilled(std::move(document), field);
    return withReferenceFilled(std::move(document), added);
}

} // namespace sightline
