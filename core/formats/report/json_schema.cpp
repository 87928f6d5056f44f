#include "core/formats/export_formats.h"
#include "core/io/json.h"
#include "core/model/schema/enum_words.h"
#include "core/model/schema/node_values.h"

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

Keywords choiceSchema(std::span<const std::string_view> choices) {
    return {{"enum", Value::List(choices.begin(), choices.end())}};
}

Keywords schemaOf(const schema::Type& type, const FieldInfo& field);

constexpr const char* stateSchema = "#/properties/machines/additionalProperties/properties/states/additionalProperties";

const schema::Member& outermostStates() {
    const auto memberOf = [](const schema::Type& record, std::string_view key) -> const schema::Member& {
        return *std::ranges::find(record.members, key, &schema::Member::key);
    };
    return memberOf(memberOf(schema::knownTypes().document, "machines").type().container.item(), "states");
}

Keywords curveSchema(const FieldInfo& field) {
    const Value slope = orNull(numberSchema("number", {}));
    const Value height = numberSchema("number", field.range);
    const Keywords key{{"type", "array"},
                       {"prefixItems", Value::List{Value{numberSchema("number", {})}, height,
                                                   Value{choiceSchema(wordsOf<CurveMode>)}, slope, slope}},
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

Keywords recordSchema(const schema::Type& type) {
    const auto usual = schema::Node::of(type, type.standard);
    Keywords properties;
    Value::List required;
    for (std::size_t index = 0; index < usual.childCount(); ++index) {
        const schema::Node member = usual.child(index);
        const FieldInfo& field = *member.field;
        properties.push_back(
            {std::string{field.key}, describedField(field, schemaOf(*member.type, field), schema::write(member))});
        if (field.needed)
            required.emplace_back(field.key);
    }
    if (&type == &schema::knownTypes().document) {
        properties.insert(properties.begin(),
                          {"sightline", Keywords{{"description", "The format's version."}, {"const", formatVersion}}});
        properties.push_back(
            {"$schema", Keywords{{"description", "Where a text editor finds this schema."}, {"type", "string"}}});
        required.emplace_back("sightline");
    }
    return {{"type", "object"},
            {"properties", std::move(properties)},
            {"required", std::move(required)},
            {"additionalProperties", false}};
}

Keywords schemaOf(const schema::Type& type, const FieldInfo& field) {
    const auto withMost = [&](Keywords keywords, const char* keyword) {
        if (field.mostItems < SIZE_MAX)
            keywords.push_back({keyword, field.mostItems});
        return keywords;
    };
    if (type.isOptional)
        return orNull(schemaOf(type.content(), field));
    switch (type.kind) {
    case Kind::Record:
        return recordSchema(type);
    case Kind::Table:
        // A state holds states, which have the schema of the outermost ones.
        if (&field != &outermostStates() && &type == &outermostStates().type())
            return {{"type", "object"}, {"additionalProperties", Keywords{{"$ref", stateSchema}}}};
        return withMost({{"type", "object"}, {"additionalProperties", schemaOf(type.container.item(), field)}},
                        "maxProperties");
    case Kind::List:
        return withMost({{"type", "array"}, {"items", schemaOf(type.container.item(), field)}}, "maxItems");
    case Kind::Vector:
        return {{"type", "array"},
                {"items", numberSchema(type.hasWholeParts ? "integer" : "number", field.range)},
                {"minItems", type.parts},
                {"maxItems", type.parts}};
    case Kind::Curve:
        return curveSchema(field);
    case Kind::Choice:
        return choiceSchema(type.choices);
    case Kind::Text:
        return {{"type", Value::List{Value{"string"}, Value{"null"}}}};
    case Kind::Flag:
        return {{"type", "boolean"}};
    case Kind::Whole:
    case Kind::Number:
        return numberSchema(type.kind == Kind::Whole ? "integer" : "number", field.range);
    case Kind::Any:
        if (const Value action = choiceSchema(wordsOf<Behavior>); field.syntax == Syntax::Actions)
            return {{"anyOf", Value::List{Value{Keywords{{"type", "array"}, {"items", action}}}, action}}};
        break;
    }
    return {};
}

} // namespace

std::vector<ExportedFile> schemaFiles(const ExportJob& /*job*/) {
    constexpr std::size_t levelsOnLines = 6;
    Keywords root{{"$schema", "https://json-schema.org/draft/2020-12/schema"}, {"title", "A Sightline design"}};
    std::ranges::move(recordSchema(schema::knownTypes().document), std::back_inserter(root));
    return {{{}, toJsonLines(root, levelsOnLines)}};
}

} // namespace sightline
