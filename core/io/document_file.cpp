#include "core/io/document_file.h"

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/io/json.h"
#include "core/model/attachments.h"
#include "core/model/resolve.h"
#include "core/model/schema/access.h"
#include "core/model/schema/field_path.h"
#include "core/model/schema/properties.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace sightline {
namespace {

constexpr std::string_view versionKey = "sightline";
constexpr std::string_view schemaKey = "$schema";
/// The root is at depth 0, its tables at 1 and their things at 2.
constexpr std::size_t thingDepth = 2;
constexpr std::size_t longestShortList = 12;

/// Whether a value gets a line for each of its parts. No width enters into it, so a changed number moves no line.
bool spansLines(std::string_view key, const Value& value, std::size_t depth) {
    const auto isObject = [](const Value& part) { return part.object() != nullptr; };
    if (const auto* items = value.list())
        return items->size() > longestShortList || std::ranges::any_of(*items, isObject) ||
               (key == "rows" && !items->empty());
    const auto* members = value.object();
    if (!members)
        return false;
    const bool holdsThings = !members->empty() && std::ranges::all_of(*members, isObject, &Value::Member::value);
    return depth <= thingDepth || holdsThings || std::ranges::any_of(*members, [&](const auto& member) {
               return spansLines(member.key, member.value, depth + 1);
           });
}

Status checkVersion(const Value* version) {
    if (!version)
        return Error{
            .cause = fmt::format("this is not a Sightline document: it lacks \"{}\": {}", versionKey, formatVersion)};
    const double* number = version->number();
    if (!number || *number < 1 || *number != std::floor(*number))
        return Error{.place = std::string{versionKey}, .cause = version->summary() + " is not a format version"};
    if (*number > formatVersion)
        return Error{.place = std::string{versionKey},
                     .cause = fmt::format("format version {} is newer than this Sightline, which reads version {}",
                                          *number, formatVersion)};
    return success;
}

} // namespace

Result<Document> parseDocument(std::string_view text) {
    auto root = parseJson(text);
    if (!root)
        return root.error();
    if (const auto status = checkVersion(root->find(versionKey)); !status)
        return status.error();
    const Value schema = root->find(schemaKey) ? *root->find(schemaKey) : Value{""};
    if (!schema.text())
        return Error{.place = std::string{schemaKey}, .cause = "expected a text, but found " + schema.summary()};
    std::erase_if(*root->object(),
                  [](const Value::Member& member) { return member.key == versionKey || member.key == schemaKey; });
    auto document = documentFromValue(*root);
    if (!document)
        return document;
    document->schema = *schema.text();
    for (std::size_t index = 0; index < document->attachments.size(); ++index)
        document->attachments.edit(index).value = withSetsFlattened(document->attachments[index].value);
    return document;
}

Result<Document> loadDocument(const std::filesystem::path& file) {
    return parseFile(file, parseDocument);
}

std::string documentText(const Document& document) {
    Value root = documentToValue(document);
    if (!document.schema.empty())
        root.object()->insert(root.object()->begin(), {std::string{schemaKey}, document.schema});
    root.object()->insert(root.object()->begin(), {std::string{versionKey}, formatVersion});
    return toJsonLines(root, spansLines);
}

Result<Document> withOverride(const Document& document, std::string_view assignment) {
    // A name may hold an equals sign, and so may a guard: the first one that ends a path divides them.
    Result<Path> path = Error{.cause = "expected FIELD=VALUE, but found " + quote(assignment)};
    std::size_t equals = 0;
    while (!path && (equals = assignment.find('=', equals + 1)) != std::string_view::npos)
        if (auto tried = resolvePath(document, trimmed(assignment.substr(0, equals)));
            tried || equals == assignment.find('='))
            path = std::move(tried);
    if (!path)
        return path.error();

    const std::string_view text = trimmed(assignment.substr(equals + 1));
    const auto json = parseJson(text);
    const bool wantsText = propertyAt(document, *path).value_or(Property{}).kind == Kind::Text;
    const bool isJson = json && (!wantsText || json->text() || json->isNull());
    auto changed = withValue(document, *path, isJson ? *json : Value{text});
    if (!changed)
        return changed;
    return resolved(document, *std::move(changed), CopyEdits::ToOverrides);
}

} // namespace sightline
