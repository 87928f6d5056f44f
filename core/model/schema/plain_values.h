#pragma once

#include "core/base/curve.h"
#include "core/base/result.h"
#include "core/base/value.h"
#include "core/model/path.h"
#include "core/model/schema/enum_words.h"

/// How files spell the values that are no record or container. Reading refuses only what cannot be held.
namespace sightline::schema {

Error expected(std::string_view wanted, const Value& found, const Path& place);

Status readPlain(const Value& value, bool& flag, const Path& place);
Status readPlain(const Value& value, double& number, const Path& place);
Status readPlain(const Value& value, std::string& text, const Path& place);
Status readPlain(const Value& value, Value& any, const Path& place);
Status readPlain(const Value& value, Curve& curve, const Path& place);
Status readPlain(const Value& value, Behaviors& behaviors, const Path& place);
template <std::signed_integral Whole>
Status readPlain(const Value& value, Whole& whole, const Path& place);
template <glm::length_t Length, class Part>
Status readPlain(const Value& value, glm::vec<Length, Part>& vector, const Path& place);
Result<std::size_t> readChoice(const Value& value, std::span<const std::string_view> choices, const Path& place);

template <class Enum>
    requires std::is_enum_v<Enum>
Status readPlain(const Value& value, Enum& choice, const Path& place) {
    const auto index = readChoice(value, wordsOf<Enum>, place);
    if (!index)
        return index.error();
    choice = static_cast<Enum>(*index);
    return success;
}

Value writePlain(const Curve& curve);
Value writePlain(const Behaviors& behaviors);

template <class T>
Value writePlain(const T& plain) {
    if constexpr (std::is_enum_v<T>)
        return wordFor(plain);
    else
        return plain;
}

} // namespace sightline::schema
