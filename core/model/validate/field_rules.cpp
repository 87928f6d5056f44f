#include "core/model/validate/field_rules.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace sightline {
namespace {

std::optional<std::string> rangeFault(const Value& value, const Range& range) {
    if (const Value::List* parts = value.list()) {
        for (const Value& part : *parts)
            if (auto fault = rangeFault(part.list() && part.list()->size() > 1 ? (*part.list())[1] : part, range))
                return fault; // Of a vector's part or a curve key's y.
    }
    const double* number = value.number();
    if (!number || range.contains(*number))
        return std::nullopt;
    if (*number > range.high)
        return fmt::format("{} is past the limit of {}", *number, range.high);
    return fmt::format("must be {} {}, but is {}", range.excludesLow ? "above" : "at least", range.low, *number);
}

std::optional<std::string> keyOrderFault(const Value& curve) {
    const auto xOf = [](const Value& key) { return *key.list()->front().number(); };
    if (!curve.list())
        return std::nullopt;
    const auto key = std::ranges::adjacent_find(*curve.list(), std::greater_equal{}, xOf);
    if (key == curve.list()->end())
        return std::nullopt;
    return fmt::format("a curve's keys must have rising x, but {} follows {}", xOf(*std::next(key)), xOf(*key));
}

bool isColor(std::string_view text) {
    return text.size() == 7 && text.front() == '#' &&
           text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos;
}

} // namespace

std::optional<std::string> faultOf(const Property& property) {
    const FieldInfo& field = *property.field;
    const std::string* text = property.value.text();
    if (field.syntax == Syntax::Color && text && !isColor(*text))
        return quote(*text) + " is not a colour; write it as #rrggbb";
    const bool mustName = field.needed || property.path.position();
    if (field.refers != Refers::Nothing && mustName && text && text->empty())
        return "a name is needed here";
    if (property.kind == Kind::Curve)
        if (auto fault = keyOrderFault(property.value))
            return fault;
    return rangeFault(property.value, field.range);
}

std::optional<std::string> faultWithin(const Document& document, const Path& field) {
    std::optional<std::string> fault = faultOf(*propertyAt(document, field));
    forEachSetProperty(document, field, [&](const Property& inner) { fault = fault ? fault : faultOf(inner); });
    return fault;
}

} // namespace sightline
