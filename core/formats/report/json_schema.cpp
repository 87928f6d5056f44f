#include "core/formats/exported.h"
#include "core/io/json.h"
#include "core/model/schema/document_fields.h"
#include "core/model/schema/writing.h"

#include <fmt/format.h>

namespace sightline {
namespace {

using Keywords = Value::Object;

Keywords numberSchema(const char* type, const Range& range) {
    Keywords keywords{{"type", type}};
    if (range.low > -infinity)
        keywords.push_back({range.excludesLow ? "exclusiveMinimum" : "minimum", range.low});
    if (range.high < infinity)
        keywords.push_back({"maximum", range.high});
    return keywords;
}

Keywords orNull(Keywords keywords) {
    return {{"anyOf", Value::List{Value{std::move(keywords)}, Value{Keywords{{"type", "null"}}}}}};
}

template <class T>
Keywords schemaOf(const FieldInfo& field);

Keywords curveSchema(const FieldInfo& field) {
    const Value slope = orNull(numberSchema("number", {}));
    const Value height = numberSchema("number", field.range);
    const Keywords key{{"type", "array"},
                       {"prefixItems", Value::List{Value{numberSchema("number", {})}, height,
                                                   Value{schemaOf<CurveMode>(field)}, slope, slope}},
                       {"minItems", 2},
                       {"maxItems", 5},
                       {"not", Keywords{{"minItems", 4}, {"maxItems", 4}}}};
    return {{"anyOf", Value::List{height, Value{Keywords{{"type", "array"}, {"items", key}, {"minItems", 1}}}}}};
}

Value describedField(const FieldInfo& field, const Keywords& type, const Value& usual) {
    const std::string_view unit = symbolOf(field.unit);
    Keywords keywords{
        {"title", field.label},
        {"description", unit.empty() ? std::string{field.help} : fmt::format("{} ({})", field.help, unit)}};
    keywords.insert(keywords.end(), type.begin(), type.end());
    if (!field.needed && !usual.isNull() && !usual.object() && usual != Value{""})
        keywords.push_back({"default", usual});
    return keywords;
}

template <schema::Record T>
Keywords recordSchema() {
    const T usual{};
    Keywords properties;
    Value::List required;
    schema::forEachField<T>([&](const auto& field) {
        using Member = std::remove_cvref_t<decltype(usual.*field.member)>;
        properties.push_back({std::string{field.key},
                              describedField(field, schemaOf<Member>(field), schema::write(usual.*field.member))});
        if (field.needed)
            required.emplace_back(field.key);
    });
    if constexpr (std::same_as<T, Document>) {
        properties.insert(properties.begin(),
                          {"sightline", Keywords{{"description", "The format's version."}, {"const", formatVersion}}});
        required.emplace_back("sightline");
    }
    return {{"type", "object"},
            {"properties", std::move(properties)},
            {"required", std::move(required)},
            {"additionalProperties", false}};
}

template <class T>
Keywords schemaOf(const FieldInfo& field) {
    const auto withMost = [&](Keywords keywords, const char* keyword) {
        if (field.mostItems < SIZE_MAX)
            keywords.push_back({keyword, field.mostItems});
        return keywords;
    };
    if constexpr (schema::Record<T>)
        return recordSchema<T>();
    else if constexpr (schema::Table<T>)
        return withMost({{"type", "object"}, {"additionalProperties", schemaOf<typename T::Thing>(field)}},
                        "maxProperties");
    else if constexpr (schema::List<T>)
        return withMost({{"type", "array"}, {"items", schemaOf<typename T::value_type>(field)}}, "maxItems");
    else if constexpr (schema::Optional<T>)
        return orNull(schemaOf<typename T::value_type>(field));
    else if constexpr (schema::Vector<T>)
        return {{"type", "array"},
                {"items", schemaOf<typename T::value_type>(field)},
                {"minItems", T::length()},
                {"maxItems", T::length()}};
    else if constexpr (std::same_as<T, Curve>)
        return curveSchema(field);
    else if constexpr (std::is_enum_v<T>)
        return {{"enum", Value::List(wordsOf<T>.begin(), wordsOf<T>.end())}};
    else if constexpr (std::same_as<T, std::string>)
        return {{"type", Value::List{Value{"string"}, Value{"null"}}}};
    else if constexpr (std::same_as<T, bool>)
        return {{"type", "boolean"}};
    else if constexpr (std::is_arithmetic_v<T>)
        return numberSchema(std::integral<T> ? "integer" : "number", field.range);
    else
        return {};
}

} // namespace

std::vector<ExportedFile> schemaFiles(const ExportJob& /*job*/) {
    constexpr std::size_t levelsOnLines = 6;
    Keywords root{{"$schema", "https://json-schema.org/draft/2020-12/schema"}, {"title", "A Sightline design"}};
    std::ranges::move(recordSchema<Document>(), std::back_inserter(root));
    return {{{}, toJsonLines(root, levelsOnLines)}};
}

} // namespace sightline
