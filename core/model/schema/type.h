#pragma once

#include "core/base/result.h"
#include "core/model/noted.h"
#include "core/model/path.h"
#include "core/model/schema/field_info.h"

#include <functional>
#include <memory>
#include <span>

namespace sightline::schema {

struct Type;

/// Types are reached through these, so that one may hold others of its own kind.
using TypeGetter = const Type& (*)();

/// One member of a record.
struct Member : FieldInfo {
    TypeGetter type = nullptr;
    std::function<const void*(const Noted& record)> in;
    std::function<bool(const Noted& record)> isInactiveIn; ///< It is empty for a field that always has an effect.
    std::string_view inactiveBecause;
};

/// The operations of a list, of a table, or of an optional, which holds one item or none.
struct Container {
    TypeGetter item = nullptr;
    std::size_t (*size)(const void* container) = nullptr;
    const void* (*at)(const void* container, std::size_t index) = nullptr;
    /// Only a table uses the name.
    void (*insert)(void* container, std::size_t index, const std::string& name, const void* item) = nullptr;
    void (*erase)(void* container, std::size_t index) = nullptr;
    /// It is null for a container whose copies share no items.
    void (*unshare)(void* container, std::size_t index) = nullptr;

    // The rest are for tables only.
    const std::string& (*nameAt)(const void* table, std::size_t index) = nullptr;
    std::optional<std::size_t> (*indexOf)(const void* table, std::string_view name) = nullptr;
    void (*rename)(void* table, std::size_t index, const std::string& name) = nullptr;
};

/// Describes one of the C++ types that a document is made of, so that one walk at run time serves them all.
struct Type {
    Kind kind = Kind::Any; ///< An optional has that of its content.
    bool isOptional = false;
    const void* standard = nullptr; ///< A value with all the defaults.
    bool (*equal)(const void* a, const void* b) = nullptr;
    void (*assign)(void* to, const void* from) = nullptr;

    // These are for a plain value, which is no record or container.
    Value (*toValue)(const void* plain) = nullptr;
    Status (*fromValue)(const Value& value, void* plain, const Path& place) = nullptr;
    std::span<const std::string_view> choices;
    int parts = 0;
    bool hasWholeParts = false;

    // These are for a record. Its members are in the order that files and the inspector give them.
    const Noted& (*asNoted)(const void* record) = nullptr;
    std::vector<Member> members;

    Container container;

    /// Returns the type itself, or that of an optional's content.
    [[nodiscard]] const Type& content() const { return isOptional ? container.item() : *this; }
};

/// The root, and the types whose entries in a table have defaults of their own.
struct KnownTypes {
    const Type& document;
    const Type& weapon;
    const Type& terrain;
};
const KnownTypes& knownTypes();

} // namespace sightline::schema
