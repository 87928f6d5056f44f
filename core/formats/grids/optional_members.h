#pragma once

#include "core/base/text.h"
#include "core/base/value.h"

#include <algorithm>

/// Members of another program's JSON. One that is missing, or of another kind, reads as empty.
namespace sightline {

inline const Value& memberIn(const Value& object, std::string_view key) {
    static const Value none;
    return object.find(key) ? *object.find(key) : none;
}

inline const std::string& textIn(const Value& object, std::string_view key) {
    static const std::string none;
    return memberIn(object, key).text() ? *memberIn(object, key).text() : none;
}

/// XML has its numbers as text.
inline double numberIn(const Value& object, std::string_view key) {
    const double* number = memberIn(object, key).number();
    return number ? *number : parseNumber(textIn(object, key)).value_or(0);
}

/// XML has "true", "false", "1" and "0". Returns nothing for any other value.
inline std::optional<bool> flagIn(const Value& object, std::string_view key) {
    if (const bool* flag = memberIn(object, key).flag())
        return *flag;
    const std::string text =
        memberIn(object, key).number() ? formatNumber(numberIn(object, key)) : lowered(textIn(object, key));
    if (text == "true" || text == "1")
        return true;
    return text == "false" || text == "0" ? std::optional{false} : std::nullopt;
}

inline std::span<const Value> listIn(const Value& object, std::string_view key) {
    const Value::List* list = memberIn(object, key).list();
    return list ? *list : std::span<const Value>{};
}

/// The member is added if the object lacks it. Returns null if `object` is none.
inline Value* memberToEdit(Value& object, std::string_view key) {
    Value::Object* members = object.object();
    if (!members)
        return nullptr;
    const auto found = std::ranges::find(*members, key, &Value::Member::key);
    return found != members->end() ? &found->value : &members->emplace_back(Value::Member{std::string{key}}).value;
}

inline std::span<Value> itemsToEdit(Value& object, std::string_view key) {
    return listIn(object, key).empty() ? std::span<Value>{} : *memberToEdit(object, key)->list();
}

} // namespace sightline
