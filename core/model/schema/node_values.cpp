#include "core/model/schema/node_values.h"

#include "core/base/text.h"
#include "core/model/schema/plain_values.h"
#include "core/model/variants.h"

#include <fmt/format.h>

#include <algorithm>

namespace sightline::schema {
namespace {

/// For rows of text, it is the greater of their number and their length.
std::size_t itemCount(const Value& value) {
    if (!value.list())
        return value.object() ? value.object()->size() : 0;
    std::size_t count = value.list()->size();
    for (const Value& item : *value.list())
        count = std::max(count, item.text() ? item.text()->size() : 0);
    return count;
}

class Reader {
public:
    explicit Reader(Path place) : m_place(std::move(place)) {}

    Status read(const Value& value, const Node& node) {
        const Type& type = *node.type;
        if (type.isOptional && (!value.isNull() || type.kind == Kind::Any))
            return read(value, node.editContent());
        if (type.kind == Kind::Record && !type.isOptional)
            return readRecord(value, node);
        if (type.fromValue)
            return type.fromValue(value, node.editable(), m_place);
        type.assign(node.editable(), type.standard);
        if (type.isOptional)
            return success;
        return type.kind == Kind::List ? readList(value, node) : readTable(value, node);
    }

private:
    Status readAt(Path::Step step, const Value& value, const Node& node) {
        m_place.push(std::move(step));
        Status status = read(value, node);
        m_place.pop();
        return status;
    }

    Status readList(const Value& value, const Node& list) {
        if (!value.list())
            return expected("a list", value, m_place);
        for (const Value& item : *value.list()) {
            const std::size_t index = list.childCount();
            list.insert(index, {});
            if (Status status = readAt(index, item, list.editChild(index)); !status)
                return status;
        }
        return success;
    }

    Status readTable(const Value& value, const Node& table) {
        if (!value.object())
            return expected("an object of things by name", value, m_place);
        for (const auto& [name, thing] : *value.object()) {
            if (name.empty())
                return Error{.place = m_place.text(), .cause = "a name cannot be empty"};
            const std::size_t index = table.childCount();
            table.insert(index, name);
            if (Status status = readAt(name, thing, table.editChild(index)); !status)
                return status;
        }
        if (&table.type->container.item() == &knownTypes().weapon)
            return resolveVariants(*value.object(), *table.document, *static_cast<Named<Weapon>*>(table.editable()));
        return success;
    }

    /// Only once all weapons are read is it known what each variant inherits.
    Status resolveVariants(const Value::Object& typed, const Document& document, Named<Weapon>& weapons) const {
        for (const std::size_t index : variantsParentsFirst(document)) {
            const auto& [name, overrides] = typed[index];
            auto variant = resolveVariant(overrides, inheritedBy(document, name), m_place / name);
            if (!variant)
                return variant.error();
            weapons.edit(index).value = *std::move(variant);
        }
        return success;
    }

    Status readRecord(const Value& value, const Node& record) {
        if (Status status = checkMembers(value, record.type->members); !status)
            return status;
        const auto readMember = [&](std::size_t index) {
            const Value* given = value.find(record.type->members[index].key);
            return given ? readAt(record.stepTo(index), *given, record.child(index)) : success;
        };
        // A weapon may be based on another with attachments, so a document's attachments are needed first.
        Status status = record.type == &knownTypes().document ? readMember(*record.indexOf("attachments")) : success;
        for (std::size_t index = 0; index < record.childCount() && status; ++index)
            status = readMember(index);
        return status;
    }

    [[nodiscard]] Status checkMembers(const Value& value, std::span<const Member> members) const {
        if (!value.object())
            return expected("an object", value, m_place);
        for (const auto& [key, given] : *value.object()) {
            const auto member = std::ranges::find(members, key, &Member::key);
            if (member == members.end()) {
                std::vector<std::string> keys;
                for (const Member& known : members)
                    keys.emplace_back(known.key);
                return Error{.place = (m_place / key).text(),
                             .cause = "unknown key " + quote(key) + didYouMean(key, keys)};
            }
            if (const std::size_t count = itemCount(given); count > member->mostItems)
                return Error{.place = (m_place / key).text(),
                             .cause = fmt::format("a count of {} is past the limit of {}", count, member->mostItems)};
        }
        for (const Member& member : members)
            if (member.needed && !value.find(member.key))
                return Error{.place = m_place.text(), .cause = quote(member.key) + " is needed"};
        return success;
    }

    Path m_place;
};

} // namespace

Value write(const Node& node) {
    if (node.type->isOptional)
        return node.isUnset() ? Value{} : write(node.content());
    if (node.type->toValue)
        return node.type->toValue(node.data);
    Value::List items;
    Value::Object members;
    for (std::size_t index = 0; index < node.childCount(); ++index) {
        const Node child = node.child(index);
        if (node.type->kind == Kind::List)
            items.push_back(write(child));
        else if (node.type->kind == Kind::Table || child.field->needed || !child.isDefault())
            members.push_back({std::get<std::string>(node.stepTo(index)), write(child)});
    }
    return node.type->kind == Kind::List ? Value{std::move(items)} : Value{std::move(members)};
}

Status read(const Value& value, const Node& node, Path place) {
    return Reader{std::move(place)}.read(value, node);
}

Result<Weapon> resolveVariant(const Value& overrides, const Weapon& inherited, Path place) {
    Weapon variant = inherited;
    if (const Status status = read(overrides, Node::of(knownTypes().weapon, &variant), std::move(place)); !status)
        return status.error();
    // Writing puts them in the order and the spelling of a saved file, so that equal variants compare equal.
    variant.overrides = overrides;
    variant.overrides = write(Node::of(variant, inherited));
    return variant;
}

} // namespace sightline::schema
