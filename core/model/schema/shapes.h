#pragma once

#include "core/model/schema/document_fields.h"
#include "core/model/variants.h"

#include <type_traits>

/// The few shapes of data that a document is made of.
namespace sightline::schema {

template <class T, template <class...> class Template>
inline constexpr bool isA = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool isA<Template<Arguments...>, Template> = true;

template <class T>
concept Optional = isA<T, std::optional>;
template <class T>
concept Table = isA<T, Named>;
template <class T>
concept List = isA<T, std::vector> || isA<T, SharedList>;
template <class T>
concept Vector = std::same_as<T, Vec2> || std::same_as<T, Vec3> || std::same_as<T, Cell>;

/// The values that an entry of a table has unless it says otherwise.
template <class T>
T standardEntry(const Named<T>& table, std::string_view name) {
    if constexpr (std::same_as<T, Weapon>)
        return inheritedBy(table, name);
    else if constexpr (std::same_as<T, Terrain>)
        return Terrain::standard(name);
    else
        return T{};
}

} // namespace sightline::schema
