#include "core/model/schema/node.h"

#include "core/model/variants.h"

#include <algorithm>

namespace sightline::schema {
namespace {

std::shared_ptr<const void> unowned(const void* data) {
    return {std::shared_ptr<const void>{}, data};
}

const Value* overridesOf(const Weapon& weapon) {
    return weapon.basedOn.empty() ? nullptr : &weapon.overrides;
}

Node fieldOf(const Node& record, const Member& member) {
    const Noted& owner = record.type->asNoted(record.data);
    const Value* overrides = record.overrides ? record.overrides->find(member.key) : nullptr;
    const Type& type = member.type();
    const bool setsNothing = overrides && type.asNoted && overrides->object() && overrides->object()->empty();
    return {&type,
            member.in(owner),
            {record.standard, member.in(record.type->asNoted(record.standard.get()))},
            &member,
            member.isInactiveIn && member.isInactiveIn(owner) ? member.inactiveBecause : std::string_view{},
            setsNothing ? nullptr : overrides,
            record.type == &knownTypes().document ? static_cast<const Document*>(record.data) : nullptr};
}

Node entryOf(const Node& parent, std::size_t index) {
    const Container& container = parent.type->container;
    Node entry = Node::of(container.item(), container.at(parent.data, index), parent.field);
    if (entry.type == &knownTypes().weapon) {
        const Named<Weapon>& weapons = parent.document->weapons;
        entry.overrides = overridesOf(weapons[index].value);
        if (entry.overrides)
            entry.standard = std::make_shared<const Weapon>(inheritedBy(*parent.document, weapons[index].name));
    } else if (entry.type == &knownTypes().terrain) {
        entry.standard = std::make_shared<const Terrain>(Terrain::standard(container.nameAt(parent.data, index)));
    }
    return entry;
}

} // namespace

Node Node::of(const Type& type, const void* data, const FieldInfo* field) {
    return {&type, data, unowned(type.standard), field};
}

Node Node::of(const Weapon& variant, const Weapon& inherited) {
    return {&knownTypes().weapon, &variant, unowned(&inherited), nullptr, {}, overridesOf(variant)};
}

Node Node::content() const {
    if (!type->isOptional)
        return *this;
    const Container& optional = type->container;
    const void* usual = optional.size(standard.get()) > 0 ? optional.at(standard.get(), 0) : optional.item().standard;
    return {&optional.item(), isUnset() ? usual : optional.at(data, 0), {standard, usual}, field, {}, overrides};
}

std::size_t Node::childCount() const {
    return type->container.size ? type->container.size(data) : type->members.size();
}

Node Node::child(std::size_t index) const {
    return type->kind == Kind::Record ? fieldOf(*this, type->members[index]) : entryOf(*this, index);
}

Path::Step Node::stepTo(std::size_t index) const {
    if (type->kind == Kind::List)
        return index;
    return type->kind == Kind::Record ? std::string{type->members[index].key} : type->container.nameAt(data, index);
}

std::optional<std::size_t> Node::indexOf(const Path::Step& step) const {
    const auto* key = std::get_if<std::string>(&step);
    if (key && type->kind == Kind::Table)
        return type->container.indexOf(data, *key);
    std::size_t index = childCount();
    if (key && type->kind == Kind::Record)
        index = static_cast<std::size_t>(std::ranges::find(type->members, *key, &Member::key) - type->members.begin());
    else if (!key && type->kind == Kind::List)
        index = std::get<std::size_t>(step);
    return index < childCount() ? std::optional{index} : std::nullopt;
}

Node Node::editContent() const {
    if (isUnset())
        type->container.insert(editable(), 0, {}, content().standard.get());
    return content();
}

Node Node::editChild(std::size_t index) const {
    if (type->container.unshare)
        type->container.unshare(editable(), index);
    return child(index);
}

void Node::insert(std::size_t index, const std::string& name) const {
    const Type& item = type->container.item();
    const Terrain terrain = &item == &knownTypes().terrain ? Terrain::standard(name) : Terrain{};
    type->container.insert(editable(), index, name, &item == &knownTypes().terrain ? &terrain : item.standard);
}

std::optional<Node> locate(const Document& document, const Path& path) {
    return locateBelow(Node::of(knownTypes().document, &document), path.steps());
}

std::optional<Node> locateBelow(Node node, std::span<const Path::Step> steps) {
    for (const Path::Step& step : steps) {
        node = node.content();
        const auto index = node.indexOf(step);
        if (!index)
            return std::nullopt;
        node = node.child(*index);
    }
    return node;
}

std::optional<Node> locateToEdit(Document& document, const Path& path) {
    Node node = Node::of(knownTypes().document, &document);
    for (const Path::Step& step : path.steps()) {
        const auto index = node.content().indexOf(step);
        if (!index)
            return std::nullopt;
        node = node.editContent().editChild(*index);
    }
    return node;
}

} // namespace sightline::schema
