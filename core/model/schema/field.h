#pragma once

#include "core/model/limits.h"
#include "core/model/schema/type.h"

/// What the tables that describe each field are written with.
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

inline constexpr FieldVisibility rare = FieldVisibility::Rare;
inline constexpr FieldVisibility onceUsed = FieldVisibility::OnceUsed;
inline constexpr FieldVisibility elsewhere = FieldVisibility::Elsewhere;

inline constexpr struct Needed {
} needed;
struct Unset {
    std::string_view meaning;
};
struct MaxItems {
    std::size_t count;
};

/// Another field leaves this one without effect.
template <class Owner>
struct InactiveWhen {
    std::string_view because; ///< Names the other field.
    bool (*holds)(const Owner&) = nullptr;
};

/// It is defined in type_of.h.
template <class T>
const Type& typeOf();

/// How a table of fields writes a Member.
struct Field : Member {
    /// Any of the traits that `take` accepts may follow the help, in any order.
    template <class Owner, class T>
    Field(std::string_view fileKey, T Owner::*member, std::string_view shownLabel, std::string_view tooltip,
          auto... traits)
        : Member{{fileKey, shownLabel, tooltip}, typeOf<T>, accessorOf(static_cast<T Noted::*>(member))} {
        (take(traits), ...);
    }

private:
    template <class T>
    static auto accessorOf(T Noted::*member) {
        return [member](const Noted& record) -> const void* { return &(record.*member); };
    }

    void take(Unit trait) { unit = trait; }
    void take(Range trait) { range = trait; }
    void take(Refers trait) { refers = trait; }
    void take(Syntax trait) { syntax = trait; }
    void take(Spatial trait) { spatial = trait; }
    void take(FieldVisibility trait) { prominence = trait; }
    void take(Unset trait) { whenUnset = trait.meaning; }
    void take(MaxItems trait) { mostItems = trait.count; }
    void take(Needed /*trait*/) { FieldInfo::needed = true; }
    template <class Owner>
    void take(InactiveWhen<Owner> trait) {
        inactiveBecause = trait.because;
        isInactiveIn = [holds = trait.holds](const Noted& record) { return holds(static_cast<const Owner&>(record)); };
    }
};

using Fields = std::vector<Field>;

/// Returns a record's own fields. Each record has a specialisation.
template <class T>
Fields fieldsOf();

/// Returns the fields of a Form, followed by those given.
Fields withFormFields(const Fields& own);
/// Returns the members of a record: its own fields, and then those of Noted.
std::vector<Member> membersFrom(const Fields& own);

} // namespace sightline::schema
