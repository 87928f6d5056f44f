#pragma once

#include "core/base/math.h"

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace sightline {

/// A template, so that Value can hold a list of these before it is complete.
template <class T>
struct Keyed {
    std::string key;
    T value;

    bool operator==(const Keyed& other) const { return key == other.key && value == other.value; }
};

/// A JSON value with ordered keys: the form in which fields pass between files, flags and the inspector.
class Value {
public:
    struct Number {
        double value = 0;
        std::string spelling; ///< As a file gave it, so that `extra` keeps 1.0 and 64-bit ids. May be empty.

        bool operator==(const Number& other) const { return value == other.value; }
    };
    using Member = Keyed<Value>;
    using List = std::vector<Value>;
    using Object = std::vector<Member>;

    Value() = default;
    // These are not inline, because they are slow to compile.
    Value(const Value& other);
    Value(Value&& other) noexcept;
    Value& operator=(const Value& other);
    Value& operator=(Value&& other) noexcept;
    ~Value();
    Value(bool flag) : m_content(flag) {}
    Value(double number) : m_content(Number{number}) {}
    Value(std::integral auto number) : Value(static_cast<double>(number)) {}
    Value(Number number) : m_content(std::move(number)) {}
    Value(std::string text) : m_content(std::move(text)) {}
    Value(std::string_view text) : Value(std::string{text}) {}
    Value(const char* text) : Value(std::string{text}) {}
    Value(List list) : m_content(std::move(list)) {}
    Value(Object object) : m_content(std::move(object)) {}

    template <glm::length_t Length, class T>
    Value(glm::vec<Length, T> vector) : Value(List(&vector.x, &vector.x + Length)) {}
    template <class T>
    Value(const std::optional<T>& maybe) : Value(maybe ? Value(*maybe) : Value()) {}

    [[nodiscard]] bool isNull() const { return m_content.index() == 0; }
    /// Each gives null for a value of another kind.
    [[nodiscard]] const bool* flag() const { return std::get_if<bool>(&m_content); }
    [[nodiscard]] const std::string* text() const { return std::get_if<std::string>(&m_content); }
    [[nodiscard]] const List* list() const { return std::get_if<List>(&m_content); }
    [[nodiscard]] List* list() { return std::get_if<List>(&m_content); }
    [[nodiscard]] const Object* object() const { return std::get_if<Object>(&m_content); }
    [[nodiscard]] Object* object() { return std::get_if<Object>(&m_content); }
    [[nodiscard]] const Number* spelledNumber() const { return std::get_if<Number>(&m_content); }
    [[nodiscard]] const double* number() const { return spelledNumber() ? &spelledNumber()->value : nullptr; }

    /// The member of an object, or null.
    [[nodiscard]] const Value* find(std::string_view key) const;
    /// The point that a list of three numbers gives.
    [[nodiscard]] std::optional<Vec3> point() const;
    /// For messages: `3.5`, `"fast"`, `a list`.
    [[nodiscard]] std::string summary() const;

    bool operator==(const Value& other) const;

private:
    std::variant<std::monostate, bool, Number, std::string, List, Object> m_content;
};

} // namespace sightline
