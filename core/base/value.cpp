#include "core/base/value.h"

#include "core/base/overloaded.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace sightline {

Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

const Value* Value::find(std::string_view key) const {
    const Object* members = object();
    if (!members)
        return nullptr;
    const auto found = std::ranges::find(*members, key, &Member::key);
    return found == members->end() ? nullptr : &found->value;
}

std::optional<Vec3> Value::point() const {
    const List* items = list();
    if (!items || items->size() != 3 || !std::ranges::all_of(*items, &Value::number))
        return std::nullopt;
    return Vec3{*(*items)[0].number(), *(*items)[1].number(), *(*items)[2].number()};
}

std::string Value::summary() const {
    return std::visit(Overloaded{
                          [](std::monostate) { return std::string{"null"}; },
                          [](bool flag) { return fmt::to_string(flag); },
                          [](const Number& number) { return fmt::to_string(number.value); },
                          [](const std::string& text) { return quote(text); },
                          [](const List& items) { return fmt::format("a list of {}", items.size()); },
                          [](const Object&) { return std::string{"an object"}; },
                      },
                      m_content);
}

bool Value::operator==(const Value& other) const {
    return m_content == other.m_content;
}

} // namespace sightline
