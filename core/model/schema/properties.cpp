#include "core/model/schema/properties.h"

#include "core/model/schema/locate.h"
#include "core/model/schema/writing.h"

namespace sightline {
namespace {

template <class T>
constexpr Kind kindOf() {
    // clang-format off
    if constexpr (schema::Record<T>) return Kind::Record;
    else if constexpr (schema::Table<T>) return Kind::Table;
    else if constexpr (schema::List<T>) return Kind::List;
    else if constexpr (schema::Vector<T>) return Kind::Vector;
    else if constexpr (std::same_as<T, Curve>) return Kind::Curve;
    else if constexpr (std::same_as<T, std::string>) return Kind::Text;
    else if constexpr (std::same_as<T, bool>) return Kind::Flag;
    else if constexpr (std::is_enum_v<T>) return Kind::Choice;
    else if constexpr (std::integral<T>) return Kind::Whole;
    else if constexpr (std::floating_point<T>) return Kind::Number;
    else return Kind::Any;
    // clang-format on
}

/// Fills in what the type decides. `content` is null if it is unset.
template <class T>
void describeContent(Property& property, const T* content) {
    property.kind = kindOf<T>();
    if constexpr (kindOf<T>() >= Kind::Record)
        property.value = content ? Value{true} : Value{};
    else
        property.value = content ? schema::write(*content) : Value{};
    if constexpr (std::is_enum_v<T>)
        property.choices = wordsOf<T>;
    if constexpr (schema::Vector<T>) {
        property.parts = T::length();
        property.whole = std::same_as<T, Cell>;
    }
}

template <class T>
Property propertyOf(const Path& path, const schema::Located<const T>& found) {
    Property property{.path = path,
                      .field = found.field,
                      .optional = schema::Optional<T>,
                      .isDefault = found.node == found.standard,
                      .inactiveBecause = found.inactiveBecause};
    if constexpr (schema::Optional<T>)
        describeContent(property, found.node ? &*found.node : nullptr);
    else
        describeContent(property, &found.node);
    return property;
}

template <class T>
void visitSetChildren(const Path& path, const schema::Located<const T>& parent,
                      const std::function<void(const Property&)>& visit) {
    schema::forChildren(parent, schema::everyChild, [&](auto step, const auto& child) {
        const bool isEntry = child.field == parent.field;
        if (!isEntry && !child.field->needed && child.node == child.standard)
            return;
        const Property property = propertyOf(path / schema::toStep(step), child);
        visit(property);
        if (!property.value.isNull())
            visitSetChildren(property.path, child, visit);
    });
}

} // namespace

std::optional<Property> propertyAt(const Document& document, const Path& path) {
    std::optional<Property> property;
    schema::locate(document, path, [&](const auto& found) { property = propertyOf(path, found); });
    return property;
}

std::vector<Property> propertiesIn(const Document& document, const Path& path) {
    std::vector<Property> properties;
    schema::locate(document, path, [&](const auto& parent) {
        schema::forChildren(parent, schema::everyChild, [&](auto step, const auto& child) {
            properties.push_back(propertyOf(path / schema::toStep(step), child));
        });
    });
    return properties;
}

std::vector<std::string> namesIn(const Document& document, const Path& path) {
    std::vector<std::string> names;
    const auto collect = [&]<class Step>(Step step) {
        if constexpr (std::same_as<Step, std::string_view>)
            names.emplace_back(step);
        return false;
    };
    schema::locate(document, path,
                   [&](const auto& parent) { schema::forChildren(parent, collect, [](auto, const auto&) {}); });
    return names;
}

void forEachSetProperty(const Document& document, const Path& path, const std::function<void(const Property&)>& visit) {
    schema::locate(document, path, [&](const auto& parent) { visitSetChildren(path, parent, visit); });
}

} // namespace sightline
