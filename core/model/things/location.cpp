#include "core/model/things/location.h"

#include "core/model/schema/node.h"

namespace sightline {

std::vector<Property> spatialFieldsOf(const Document& document, const Path& thing) {
    std::vector<Property> fields;
    const auto node = schema::locate(document, thing);
    if (!node)
        return fields;
    for (const FieldInfo& member : node->type->members) {
        if (member.spatial == Spatial::None)
            continue;
        if (Property field = *propertyAt(document, thing / std::string{member.key}); field.isContainer())
            std::ranges::move(propertiesIn(document, field.path), std::back_inserter(fields));
        else
            fields.push_back(std::move(field));
    }
    return fields;
}

std::optional<Location> Location::of(const Document& document, const Path& thing) {
    Location location;
    for (const Property& property : spatialFieldsOf(document, thing)) {
        const Spatial spatial = property.inactiveBecause.empty() ? property.field->spatial : Spatial::None;
        const auto vector = property.value.point();
        if (spatial == Spatial::Point && vector)
            location.points.push_back({property.path, *vector});
        else if (spatial == Spatial::Heading && property.value.number())
            location.rotation = Vec3{*property.value.number(), 0, 0};
        else if (spatial == Spatial::Rotation)
            location.rotation = vector;
        else if (spatial == Spatial::Size)
            std::tie(location.sizeField, location.size) = std::tie(property.path, vector);
        else if (spatial == Spatial::Zone)
            std::tie(location.zoneField, location.zone) = std::tie(property.path, vector);
    }
    return location.points.empty() ? std::nullopt : std::optional{std::move(location)};
}

} // namespace sightline
