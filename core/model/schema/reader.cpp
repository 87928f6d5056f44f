#include "core/model/schema/reader.h"

#include <fmt/format.h>

#include <algorithm>

namespace sightline::schema {

namespace {

/// For rows of text, the greater of their number and their length.
std::size_t itemCount(const Value& value) {
    if (!value.list())
        return value.object() ? value.object()->size() : 0;
    std::size_t count = value.list()->size();
    for (const Value& item : *value.list())
        count = std::max(count, item.text() ? item.text()->size() : 0);
    return count;
}

} // namespace

Status Reader::read(const Value& value, Curve& curve) {
    if (value.number()) {
        curve = *value.number();
        return success;
    }
    if (!value.list() || value.list()->empty())
        return expected("a number or a list of keys", value);
    return read(value, curve.keys);
}

Status Reader::read(const Value& value, CurveKey& key) {
    const Value::List* parts = value.list();
    if (!parts || (parts->size() != 2 && parts->size() != 3 && parts->size() != 5))
        return expected("[x, y], [x, y, mode] or [x, y, mode, in, out]", value);
    Status status = success;
    std::size_t index = 0;
    const auto readNext = [&](auto& part) {
        if (status && index < parts->size())
            status = read((*parts)[index++], part);
    };
    readNext(key.x);
    readNext(key.y);
    readNext(key.mode);
    readNext(key.in);
    readNext(key.out);
    return status;
}

Status Reader::inherit(const Value& source, Named<Weapon>& weapons) {
    for (const std::size_t index : variantsParentsFirst(weapons)) {
        const auto& [name, own] = (*source.object())[index];
        Weapon variant = inheritedBy(weapons, name);
        if (auto status = readAt(name, own, variant); !status)
            return status;
        weapons.edit(index).value = std::move(variant);
    }
    return success;
}

Status Reader::checkMembers(const Value& value, std::span<const FieldInfo* const> fields) const {
    if (!value.object())
        return expected("an object", value);
    for (const auto& [key, member] : *value.object()) {
        const auto field = std::ranges::find(fields, key, &FieldInfo::key);
        if (field == fields.end()) {
            std::vector<std::string> keys;
            for (const FieldInfo* known : fields)
                keys.emplace_back(known->key);
            return Error{.place = (m_place / key).text(), .cause = "unknown key " + quote(key) + didYouMean(key, keys)};
        }
        if (const std::size_t count = itemCount(member); count > (*field)->mostItems)
            return Error{.place = (m_place / key).text(),
                         .cause = fmt::format("a count of {} is past the limit of {}", count, (*field)->mostItems)};
    }
    for (const FieldInfo* field : fields)
        if (field->needed && !value.find(field->key))
            return refuse(quote(field->key) + " is needed");
    return success;
}

Result<std::size_t> Reader::readChoice(const Value& value, std::span<const std::string_view> choices) const {
    const auto found = value.text() ? std::ranges::find(choices, lowered(*value.text()), lowered) : choices.end();
    if (found == choices.end())
        return refuse(fmt::format("{} is not a choice here; use {}", value.summary(), alternatives(choices)));
    return static_cast<std::size_t>(found - choices.begin());
}

Error Reader::expected(std::string_view wanted, const Value& found) const {
    return refuse(fmt::format("expected {}, but found {}", wanted, found.summary()));
}

} // namespace sightline::schema
