#include "core/model/schema/access.h"

#include "core/model/prefabs/copies.h"
#include "core/model/schema/node_values.h"
#include "core/model/things/thing_kind.h"

namespace sightline {
namespace {

using schema::Node;

/// Returns `overrides` with the member at some keys replaced, or with no value removed.
Value withOverride(const Value& overrides, std::span<const Path::Step> keys, const std::optional<Value>& value) {
    const std::string* key = keys.empty() ? nullptr : std::get_if<std::string>(&keys.front());
    if (!key || (!value && !overrides.find(*key)))
        return value.value_or(overrides);
    const Value inner = withOverride(overrides.find(*key) ? *overrides.find(*key) : Value{}, keys.subspan(1), value);
    Value::Object members = overrides.object() ? *overrides.object() : Value::Object{};
    std::erase_if(members, [&](const Value::Member& member) { return member.key == *key; });
    if (value || keys.size() > 1)
        members.push_back({*key, inner});
    return members;
}

/// A field that is typed into a variant stops following its parent, even if the two have the same value.
void noteOverride(Document& document, const Path& field, const std::optional<Value>& value) {
    if (!isIn(field, ThingKind::Weapon) || field.size() < 3 || document.weapons.at(field.key(1)).basedOn.empty())
        return;
    Value& overrides = document.weapons.edit(field.key(1)).overrides;
    overrides = withOverride(overrides, field.steps().subspan(2), value);
}

/// A variant's record must not lean on its parent, but a terrain's must on its symbol.
Node standingAlone(const Node& node) {
    return node.type == &schema::knownTypes().terrain || node.document ? node
                                                                       : Node::of(*node.type, node.data, node.field);
}

/// Returns the list or table that an entry would be in.
std::optional<Node> containerFor(Document& document, const Path& entry) {
    auto parent = entry.empty() ? std::nullopt : schema::locateToEdit(document, entry.parent());
    return parent && parent->type->kind > Kind::Record ? parent : std::nullopt;
}

} // namespace

Value documentToValue(const Document& document) {
    return schema::write(*schema::locate(withoutThingsOfCopies(document), {}));
}

Result<Document> documentFromValue(const Value& value) {
    auto saved = withValue({}, {}, value);
    if (!saved)
        return saved;
    if (const Status names = checkNamesAgainstCopies(*saved); !names)
        return names.error();
    return withCopiesPlaced({}, *std::move(saved), CopyEdits::ToPrefab);
}

std::optional<Value> valueAt(const Document& document, const Path& path) {
    const auto node = schema::locate(document, path);
    return node ? std::optional{schema::write(standingAlone(*node))} : std::nullopt;
}

Result<Document> withValue(Document document, const Path& path, const Value& value) {
    if (!schema::locate(document, path))
        document = withEntry(std::move(document), path);
    const auto found = schema::locateToEdit(document, path);
    if (!found)
        return Error{.place = path.text(), .cause = "there is no such field"};
    const Node node = standingAlone(*found);
    node.type->assign(node.editable(), node.standard.get());
    if (const Status status = schema::read(value, node, path); !status)
        return status.error();
    noteOverride(document, path, value);
    return document;
}

Document withDefault(Document document, const Path& path) {
    if (const auto node = schema::locateToEdit(document, path)) {
        node->type->assign(node->editable(), node->standard.get());
        noteOverride(document, path, std::nullopt);
    }
    return document;
}

Document withEntry(Document document, const Path& entry) {
    const auto container = containerFor(document, entry);
    if (!container)
        return document;
    const std::size_t count = container->childCount();
    if (container->type->kind == Kind::List && entry.position() && *entry.position() <= count)
        container->insert(*entry.position(), {});
    else if (container->type->kind == Kind::Table && !entry.name().empty() && !container->indexOf(entry.name()))
        container->insert(count, entry.name());
    return document;
}

Document withoutEntry(Document document, const Path& entry) {
    if (const auto container = containerFor(document, entry))
        if (const auto index = container->indexOf(entry.steps().back()))
            container->type->container.erase(container->editable(), *index);
    return document;
}

Document withEntryName(Document document, const Path& entry, const std::string& name) {
    if (const auto table = containerFor(document, entry); table && table->type->kind == Kind::Table)
        if (const auto index = table->indexOf(entry.name()))
            table->type->container.rename(table->editable(), *index, name);
    return document;
}

} // namespace sightline
