#include "core/model/schema/plain_values.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace sightline::schema {
namespace {

template <class T>
Status take(const T* content, T& plain, std::string_view wanted, const Value& value, const Path& place) {
    if (!content)
        return expected(wanted, value, place);
    plain = *content;
    return success;
}

Status readKey(const Value& value, CurveKey& key, const Path& place) {
    const Value::List* parts = value.list();
    if (!parts || (parts->size() != 2 && parts->size() != 3 && parts->size() != 5))
        return expected("[x, y], [x, y, mode] or [x, y, mode, in, out]", value, place);
    Status status = success;
    std::size_t index = 0;
    const auto readNext = [&](auto& part) {
        if (status && index < parts->size())
            status = readPlain((*parts)[index++], part, place);
    };
    readNext(key.x);
    readNext(key.y);
    readNext(key.mode);
    for (std::optional<double>* slope : {&key.in, &key.out}) {
        if (index < parts->size() && (*parts)[index].isNull())
            ++index;
        else if (index < parts->size())
            readNext(slope->emplace());
    }
    return status;
}

} // namespace

Error expected(std::string_view wanted, const Value& found, const Path& place) {
    return {.place = place.text(), .cause = fmt::format("expected {}, but found {}", wanted, found.summary())};
}

Status readPlain(const Value& value, bool& flag, const Path& place) {
    return take(value.flag(), flag, "true or false", value, place);
}

Status readPlain(const Value& value, double& number, const Path& place) {
    return take(value.number(), number, "a number", value, place);
}

Status readPlain(const Value& value, std::string& text, const Path& place) {
    text.clear();
    return value.isNull() ? Status{success} : take(value.text(), text, "text in quotes", value, place);
}

Status readPlain(const Value& value, Value& any, const Path& /*place*/) {
    any = value;
    return success;
}

template <std::signed_integral Whole>
Status readPlain(const Value& value, Whole& whole, const Path& place) {
    const double* number = value.number();
    if (!number || *number != std::trunc(*number))
        return expected("a whole number", value, place);
    // Past 2^53 a file's whole number no longer survives as a double.
    const double largest = std::min(static_cast<double>(std::numeric_limits<Whole>::max()), 0x1p53 - 1);
    if (std::abs(*number) > largest)
        return Error{.place = place.text(), .cause = fmt::format("{} is past the limit of {}", *number, largest)};
    whole = static_cast<Whole>(*number);
    return success;
}

template <glm::length_t Length, class Part>
Status readPlain(const Value& value, glm::vec<Length, Part>& vector, const Path& place) {
    const Value::List* parts = value.list();
    if (!parts || std::ssize(*parts) != Length)
        return expected(fmt::format("a list of {} numbers", Length), value, place);
    for (std::size_t index = 0; index < parts->size(); ++index)
        // A level has many points, so a part's own place is worked out only for an error.
        if (auto& part = vector[static_cast<int>(index)]; !readPlain((*parts)[index], part, {}))
            return readPlain((*parts)[index], part, place / index);
    return success;
}

template Status readPlain(const Value&, int&, const Path&);
template Status readPlain(const Value&, std::int64_t&, const Path&);
template Status readPlain(const Value&, Vec2&, const Path&);
template Status readPlain(const Value&, Vec3&, const Path&);
template Status readPlain(const Value&, Cell&, const Path&);

Status readPlain(const Value& value, Curve& curve, const Path& place) {
    if (value.number()) {
        curve = *value.number();
        return success;
    }
    if (!value.list() || value.list()->empty())
        return expected("a number or a list of keys", value, place);
    curve.keys.assign(value.list()->size(), {});
    for (std::size_t index = 0; index < curve.keys.size(); ++index)
        if (Status status = readKey((*value.list())[index], curve.keys[index], place / index); !status)
            return status;
    return success;
}

Status readPlain(const Value& value, Behaviors& behaviors, const Path& place) {
    const Value::List words = value.list() ? *value.list() : Value::List(1, value);
    behaviors.list.assign(std::max<std::size_t>(words.size(), 1), Behavior::Idle);
    for (std::size_t index = 0; index < words.size(); ++index)
        if (Status status = readPlain(words[index], behaviors.list[index], value.list() ? place / index : place);
            !status)
            return status;
    return success;
}

Value writePlain(const Behaviors& behaviors) {
    Value::List words;
    std::ranges::transform(behaviors.list, std::back_inserter(words), wordFor<Behavior>);
    return words.size() == 1 ? words.front() : Value{std::move(words)};
}

Result<std::size_t> readChoice(const Value& value, std::span<const std::string_view> choices, const Path& place) {
    const auto found = value.text() ? std::ranges::find(choices, lowered(*value.text()), lowered) : choices.end();
    if (found == choices.end())
        return Error{.place = place.text(),
                     .cause = fmt::format("{} is not a choice here; use {}", value.summary(), alternatives(choices))};
    return static_cast<std::size_t>(found - choices.begin());
}

Value writePlain(const Curve& curve) {
    if (curve.isConstant())
        return curve.keys.front().y;
    Value::List keys;
    for (const CurveKey& key : curve.keys) {
        Value::List parts{key.x, key.y};
        const bool hasSlope = key.in || key.out;
        if (hasSlope || key.mode != CurveMode::Linear)
            parts.emplace_back(wordFor(key.mode));
        if (hasSlope)
            parts.insert(parts.end(), {key.in, key.out});
        keys.emplace_back(std::move(parts));
    }
    return keys;
}

} // namespace sightline::schema
