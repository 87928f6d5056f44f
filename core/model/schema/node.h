#pragma once

#include "core/model/document.h"
#include "core/model/schema/type.h"

namespace sightline::schema {

/// A place in a document, with the value that it has by default.
struct Node {
    const Type* type = nullptr;
    const void* data = nullptr;
    std::shared_ptr<const void> standard; ///< It owns nothing, unless it is in a variant or a terrain.
    const FieldInfo* field = nullptr;     ///< An entry of a list or table has its container's. The root has none.
    std::string_view inactiveBecause;
    const Value* overrides = nullptr;   ///< What a variant sets at this place or below it, if anything.
    const Document* document = nullptr; ///< Only its own tables know it.

    /// Returns a node whose default is that of its type.
    static Node of(const Type& type, const void* data, const FieldInfo* field = nullptr);
    static Node of(const Weapon& variant, const Weapon& inherited);

    [[nodiscard]] bool isDefault() const { return !overrides && type->equal(data, standard.get()); }
    [[nodiscard]] bool isUnset() const { return type->isOptional && type->container.size(data) == 0; }
    /// Returns the node itself, or an optional's content. One that is unset shows its defaults.
    [[nodiscard]] Node content() const;

    /// Children are a record's fields, and the entries of a list or table. These four need a node that is no optional.
    [[nodiscard]] std::size_t childCount() const;
    [[nodiscard]] Node child(std::size_t index) const;
    [[nodiscard]] Path::Step stepTo(std::size_t index) const;
    [[nodiscard]] std::optional<std::size_t> indexOf(const Path::Step& step) const;

    /// The rest are for a node that `locateToEdit` gave, or whose data is the caller's own.
    [[nodiscard]] void* editable() const { return const_cast<void*>(data); }
    /// Each sets an optional that is unset, or unshares an entry.
    [[nodiscard]] Node editContent() const;
    [[nodiscard]] Node editChild(std::size_t index) const;
    /// Adds an entry with all the defaults.
    void insert(std::size_t index, const std::string& name) const;
};

std::optional<Node> locate(const Document& document, const Path& path);
std::optional<Node> locateBelow(Node node, std::span<const Path::Step> steps);
/// Unshares all that is on the way, so that the node can be changed.
std::optional<Node> locateToEdit(Document& document, const Path& path);

} // namespace sightline::schema
