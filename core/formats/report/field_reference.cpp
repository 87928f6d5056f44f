#include "core/base/text.h"
#include "core/formats/export_formats.h"
#include "core/io/json.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// The schema of the record that a field is or holds, or null. `suffix` gets what leads to it in a path.
const Value* recordIn(const Value& schema, std::string& suffix) {
    if (schema.find("properties"))
        return &schema;
    if (const Value* either = schema.find("anyOf"))
        return recordIn(either->list()->front(), suffix);
    const Value* entry = schema.find("items") ? schema.find("items") : schema.find("additionalProperties");
    suffix += schema.find("items") ? "[N]" : ".NAME";
    return entry ? recordIn(*entry, suffix) : nullptr;
}

std::string valuesOf(const Value& schema) {
    if (schema.find("$ref"))
        return "fields";
    if (const Value* either = schema.find("anyOf"))
        return either->list()->back().find("items")
                   ? "curve"
                   : (either->list()->back().find("enum") ? "one or a " : "") + valuesOf(either->list()->front());
    std::vector<std::string> words;
    if (const Value* choices = schema.find("enum")) {
        std::ranges::transform(*choices->list(), std::back_inserter(words),
                               [](const Value& choice) { return '`' + *choice.text() + '`'; });
        return fmt::to_string(fmt::join(words, ", "));
    }
    const Value* type = schema.find("type");
    if (!type || type->list() || schema.find("properties"))
        return !type ? "any" : type->list() ? "text" : "fields";
    if (const Value* item = schema.find("items"))
        return schema.find("minItems") ? fmt::format("{} × {}", toJson(*schema.find("minItems")), valuesOf(*item))
                                       : "list of " + valuesOf(*item);
    if (const Value* entry = schema.find("additionalProperties"))
        return valuesOf(*entry) + ", by name";
    words.push_back(*type->text());
    for (const auto& [keyword, sign] : {std::pair{"minimum", "≥"}, {"exclusiveMinimum", ">"}, {"maximum", "≤"}})
        if (const Value* bound = schema.find(keyword))
            words.push_back(fmt::format("{} {}", sign, formatNumber(*bound->number(), 4)));
    return fmt::to_string(fmt::join(words, " "));
}

void addRecordReference(std::string& text, const std::string& path, const Value& record) {
    const Value::List& required = *record.find("required")->list();
    text += fmt::format("\n## {}\n\n| key | in the inspector | values | default | meaning |\n|---|---|---|---|---|\n",
                        path.empty() ? "The document" : '`' + path + '`');
    for (const auto& [key, field] : *record.find("properties")->object()) {
        const Value* usual = field.find("default");
        if (field.find("title") && key != "notes" && key != "extra")
            text += fmt::format("| `{}` | {} | {} | {} | {} |\n", key, *field.find("title")->text(), valuesOf(field),
                                std::ranges::count(required, Value{key}) > 0 ? "needed"
                                : usual                                      ? '`' + toJson(*usual) + '`'
                                                                             : "",
                                *field.find("description")->text());
    }
    for (const auto& [key, field] : *record.find("properties")->object())
        if (std::string inner = path.empty() ? key : fmt::format("{}.{}", path, key);
            const Value* held = recordIn(field, inner))
            addRecordReference(text, inner, *held);
}

} // namespace

std::vector<ExportedFile> referenceFiles(const ExportJob& job) {
    std::string text = "# Field reference\n\n`./run pictures` makes this page from the fields' descriptions. [The file "
                       "format](format.md) has the rules, the\n"
                       "units and curves. Every object may also have `notes` and `extra`.\n";
    addRecordReference(text, {}, *parseJson(schemaFiles(job).front().bytes));
    return {{{}, text}};
}

} // namespace sightline
