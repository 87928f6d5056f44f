#pragma once

#include "core/model/limits.h"
#include "core/model/noted.h"
#include "core/model/schema/field_info.h"

#include <tuple>

/// The tables that describe each field once, and the templates that walk them.
namespace sightline::schema {

constexpr Range atLeast(double low) {
    return {.low = low};
}
constexpr Range between(double low, double high) {
    return {.low = low, .high = high};
}
constexpr Range positiveUpTo(double high) {
    return {.low = 0, .high = high, .excludesLow = true};
}
inline constexpr Range positive = positiveUpTo(infinity);
inline constexpr Range share = between(0, 1);
inline constexpr Range coordinates = between(-limits::coordinate, limits::coordinate);
inline constexpr Range extent = positiveUpTo(2 * limits::coordinate);

inline constexpr Prominence rare = Prominence::Rare;
inline constexpr Prominence elsewhere = Prominence::Elsewhere;

inline constexpr struct Needed {
} needed;
struct Unset {
    std::string_view meaning;
};
struct MostItems {
    std::size_t count;
};

/// Another field leaves this one without effect.
template <class Owner>
struct InactiveWhen {
    std::string_view because; ///< Names the other field.
    bool (*holds)(const Owner&) = nullptr;
};

template <class Owner, class T>
struct Field : FieldInfo {
    T Owner::*member;
    InactiveWhen<Owner> idle;

    /// Any of the traits that `take` accepts may follow the help, in any order.
    constexpr Field(std::string_view fileKey, T Owner::*ownerMember, std::string_view shownLabel,
                    std::string_view tooltip, auto... traits)
        : FieldInfo{fileKey, shownLabel, tooltip}, member(ownerMember) {
        (take(traits), ...);
    }

    /// Empty while the field has an effect.
    [[nodiscard]] std::string_view inactiveBecause(const Owner& owner) const {
        return idle.holds && idle.holds(owner) ? idle.because : std::string_view{};
    }

private:
    constexpr void take(Unit trait) { unit = trait; }
    constexpr void take(Range trait) { range = trait; }
    constexpr void take(Refers trait) { refers = trait; }
    constexpr void take(Syntax trait) { syntax = trait; }
    constexpr void take(Prominence trait) { prominence = trait; }
    constexpr void take(Unset trait) { whenUnset = trait.meaning; }
    constexpr void take(MostItems trait) { mostItems = trait.count; }
    constexpr void take(InactiveWhen<Owner> trait) { idle = trait; }
    constexpr void take(Needed /*trait*/) { FieldInfo::needed = true; }
};

/// A tuple of Fields, in the order that files and the inspector give them.
template <class T>
inline constexpr auto fieldsOf = nullptr;

template <class T>
concept Record = std::derived_from<T, Noted>;

inline constexpr std::tuple notedFields{
    Field{"notes", &Noted::notes, "Notes", "Anything that the next designer should know.", Syntax::Prose, rare},
    Field{"extra", &Noted::extra, "Extra", "Data for other tools, kept as it is.", elsewhere},
};

template <Record T>
void forEachField(auto&& visit) {
    const auto visitEach = [&](const auto&... field) { (visit(field), ...); };
    std::apply(visitEach, fieldsOf<T>);
    std::apply(visitEach, notedFields);
}

} // namespace sightline::schema
