#pragma once

#include "core/model/document.h"
#include "core/model/schema/field.h"
#include "core/model/schema/plain_values.h"

/// Makes the Type of each C++ type. Only the tables of fields include this, since it is slow to compile.
namespace sightline::schema {

template <>
Fields fieldsOf<Terrain>();
template <>
Fields fieldsOf<Grid>();
template <>
Fields fieldsOf<Weapon>();
template <>
Fields fieldsOf<Attachment>();
template <>
Fields fieldsOf<Character>();
template <>
Fields fieldsOf<Machine>();
template <>
Fields fieldsOf<Prefab>();
template <>
Fields fieldsOf<Scene>();

template <class T, template <class...> class Template>
inline constexpr bool isA = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool isA<Template<Arguments...>, Template> = true;

template <class T>
const T& as(const void* data) {
    return *static_cast<const T*>(data);
}
template <class T>
T& as(void* data) {
    return *static_cast<T*>(data);
}

template <class T>
constexpr Kind kindOf() {
    // clang-format off
    if constexpr (isA<T, std::optional>) return kindOf<typename T::value_type>();
    else if constexpr (std::derived_from<T, Noted>) return Kind::Record;
    else if constexpr (isA<T, Named>) return Kind::Table;
    else if constexpr (isA<T, std::vector> || isA<T, SharedList>) return Kind::List;
    else if constexpr (std::same_as<T, Vec2> || std::same_as<T, Vec3> || std::same_as<T, Cell>) return Kind::Vector;
    else if constexpr (std::same_as<T, Curve>) return Kind::Curve;
    else if constexpr (std::same_as<T, std::string>) return Kind::Text;
    else if constexpr (std::same_as<T, bool>) return Kind::Flag;
    else if constexpr (std::is_enum_v<T>) return Kind::Choice;
    else if constexpr (std::integral<T>) return Kind::Whole;
    else if constexpr (std::floating_point<T>) return Kind::Number;
    else return Kind::Any;
    // clang-format on
}

template <class Item>
Container containerOf(const std::optional<Item>& /*example*/) {
    using T = std::optional<Item>;
    return {typeOf<Item>, [](const void* data) -> std::size_t { return as<T>(data) ? 1 : 0; },
            [](const void* data, std::size_t /*index*/) -> const void* { return &*as<T>(data); },
            [](void* data, std::size_t /*index*/, const std::string& /*name*/, const void* item) {
                as<T>(data) = as<Item>(item);
            },
            [](void* data, std::size_t /*index*/) { as<T>(data).reset(); }};
}

template <class Item>
Container containerOf(const std::vector<Item>& /*example*/) {
    using T = std::vector<Item>;
    return {typeOf<Item>, [](const void* data) { return as<T>(data).size(); },
            [](const void* data, std::size_t index) -> const void* { return &as<T>(data)[index]; },
            [](void* data, std::size_t index, const std::string& /*name*/, const void* item) {
                as<T>(data).insert(as<T>(data).begin() + static_cast<std::ptrdiff_t>(index), as<Item>(item));
            },
            [](void* data, std::size_t index) {
                as<T>(data).erase(as<T>(data).begin() + static_cast<std::ptrdiff_t>(index));
            }};
}

template <class Item>
Container containerOf(const SharedList<Item>& /*example*/) {
    using T = SharedList<Item>;
    return {typeOf<Item>,
            [](const void* data) { return as<T>(data).size(); },
            [](const void* data, std::size_t index) -> const void* { return &as<T>(data)[index]; },
            [](void* data, std::size_t index, const std::string& /*name*/, const void* item) {
                as<T>(data).insert(index, as<Item>(item));
            },
            [](void* data, std::size_t index) { as<T>(data).erase(index); },
            [](void* data, std::size_t index) { as<T>(data).edit(index); }};
}

template <class Item>
Container containerOf(const Named<Item>& /*example*/) {
    using T = Named<Item>;
    return {typeOf<Item>,
            [](const void* data) { return as<T>(data).size(); },
            [](const void* data, std::size_t index) -> const void* { return &as<T>(data)[index].value; },
            [](void* data, std::size_t index, const std::string& name, const void* item) {
                as<T>(data).insert(index, {name, as<Item>(item)});
            },
            [](void* data, std::size_t index) { as<T>(data).erase(index); },
            [](void* data, std::size_t index) { as<T>(data).edit(index); },
            [](const void* data, std::size_t index) -> const std::string& { return as<T>(data)[index].name; },
            [](const void* data, std::string_view name) { return as<T>(data).indexOf(name); },
            [](void* data, std::size_t index, const std::string& name) { as<T>(data).edit(index).name = name; }};
}

template <class T>
Type describe(const T& standard) {
    Type type{kindOf<T>(), isA<T, std::optional>, &standard,
              [](const void* a, const void* b) { return as<T>(a) == as<T>(b); },
              [](void* to, const void* from) { as<T>(to) = as<T>(from); }};
    if constexpr (std::derived_from<T, Noted>) {
        type.asNoted = [](const void* data) -> const Noted& { return as<T>(data); };
        type.members = membersFrom(fieldsOf<T>());
    } else if constexpr (isA<T, std::optional> || kindOf<T>() > Kind::Record) {
        type.container = containerOf(standard);
    } else {
        type.toValue = [](const void* data) { return writePlain(as<T>(data)); };
        type.fromValue = [](const Value& value, void* data, const Path& place) {
            return readPlain(value, as<T>(data), place);
        };
        if constexpr (kindOf<T>() == Kind::Choice)
            type.choices = wordsOf<T>;
        if constexpr (kindOf<T>() == Kind::Vector)
            std::tie(type.parts, type.hasWholeParts) = std::pair{T::length(), std::same_as<T, Cell>};
    }
    return type;
}

template <class T>
const Type& typeOf() {
    static const T standard{};
    static const Type type = describe(standard);
    return type;
}

} // namespace sightline::schema
