#pragma once

#include "core/model/schema/enum_words.h"
#include "core/model/schema/shapes.h"

namespace sightline::schema {

inline Value writeCurve(const Curve& curve) {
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

/// `node` as a file holds it. A record leaves out the fields that equal `standard`'s.
template <class T>
Value write(const T& node, const T& standard = T{}) {
    if constexpr (Record<T>) {
        Value::Object members;
        forEachField<T>([&](const auto& field) {
            if (field.needed || node.*field.member != standard.*field.member)
                members.push_back({std::string{field.key}, write(node.*field.member, standard.*field.member)});
        });
        return members;
    } else if constexpr (Table<T>) {
        Value::Object members;
        for (const auto& [name, thing] : node)
            members.push_back({name, write(thing, standardEntry(node, name))});
        return members;
    } else if constexpr (List<T>) {
        Value::List items;
        for (const auto& item : node)
            items.push_back(write(item));
        return items;
    } else if constexpr (Optional<T>) {
        return node ? write(*node, standard.value_or(typename T::value_type{})) : Value{};
    } else if constexpr (std::same_as<T, Curve>) {
        return writeCurve(node);
    } else if constexpr (std::is_enum_v<T>) {
        return wordFor(node);
    } else {
        return node;
    }
}

} // namespace sightline::schema
