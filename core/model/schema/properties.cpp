#include "core/model/schema/properties.h"

#include "core/model/schema/node_values.h"

namespace sightline {
namespace {

Property propertyOf(Path path, const schema::Node& node) {
    const schema::Type& type = node.type->content();
    Property property{.path = std::move(path),
                      .field = node.field,
                      .kind = type.kind,
                      .optional = node.type->isOptional,
                      .isDefault = node.isDefault(),
                      .parts = type.parts,
                      .whole = type.hasWholeParts,
                      .choices = type.choices,
                      .inactiveBecause = node.inactiveBecause};
    if (!node.isUnset())
        property.value = property.isContainer() ? Value{true} : schema::write(node);
    return property;
}

void visitSetChildren(const Path& path, const schema::Node& parent, const std::function<void(const Property&)>& visit) {
    for (std::size_t index = 0; index < parent.childCount(); ++index) {
        const schema::Node child = parent.child(index);
        if (parent.type->kind == Kind::Record && !child.field->needed && child.isDefault())
            continue;
        const Property property = propertyOf(path / parent.stepTo(index), child);
        visit(property);
        if (!property.value.isNull())
            visitSetChildren(property.path, child.content(), visit);
    }
}

std::optional<schema::Node> contentAt(const Document& document, const Path& path) {
    const auto node = schema::locate(document, path);
    return node ? std::optional{node->content()} : std::nullopt;
}

} // namespace

std::optional<Property> propertyAt(const Document& document, const Path& path) {
    const auto node = schema::locate(document, path);
    return node ? std::optional{propertyOf(path, *node)} : std::nullopt;
}

std::vector<Property> propertiesIn(const Document& document, const Path& path) {
    std::vector<Property> properties;
    const auto parent = contentAt(document, path);
    for (std::size_t index = 0; parent && index < parent->childCount(); ++index)
        properties.push_back(propertyOf(path / parent->stepTo(index), parent->child(index)));
    return properties;
}

std::vector<std::string> namesIn(const Document& document, const Path& path) {
    std::vector<std::string> names;
    const auto parent = contentAt(document, path);
    for (std::size_t index = 0; parent && parent->type->kind != Kind::List && index < parent->childCount(); ++index)
        names.push_back(std::get<std::string>(parent->stepTo(index)));
    return names;
}

void forEachSetProperty(const Document& document, const Path& path, const std::function<void(const Property&)>& visit) {
    if (const auto parent = contentAt(document, path))
        visitSetChildren(path, *parent, visit);
}

} // namespace sightline
