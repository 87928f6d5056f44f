#pragma once

#include "core/base/result.h"
#include "core/model/schema/properties.h"

namespace sightline {

/// One number of a document that can be varied: a field, a part of a vector, or a curve.
struct Knob {
    Path field;
    /// Of a vector; or of a curve, the key whose y it is. A whole curve is scaled, and its value is its highest key's.
    std::optional<std::size_t> part;

    /// From text such as `weapons.rifle.rpm` or `scenes.room.charges.grenade.position[0]`.
    static Result<Knob> named(const Document& document, std::string_view text);

    [[nodiscard]] std::string text() const;
    /// In the inspector's words: "charge grenade › Position x".
    [[nodiscard]] std::string label(const Document& document) const;

    bool operator==(const Knob&) const = default;
};

/// What a knob is in one document.
struct Dial {
    std::optional<double> value; ///< None if the field is unset.
    Range range;
    std::string_view unit;
    bool isWhole = false;
    bool isPlace = false; ///< Its 0 is no more special than any other value.

    /// An error if the document has no such number.
    static Result<Dial> of(const Document& document, const Knob& knob);

    /// A stretch round its value that is worth a first look.
    [[nodiscard]] Vec2 likelySpan() const;
    [[nodiscard]] std::string text(double number) const;
    [[nodiscard]] std::string exactText(double number) const;
};

/// The knob must have a Dial in the document. Variants follow their parent.
Document withKnobAt(const Document& document, const Knob& knob, double value);
/// For a knob that is one of a check's own fields.
Check withKnobAt(const Check& check, const Knob& knob, double value);

/// Those that may change a check's measure, the likeliest first. Of a scene's objects it takes the first few, and
/// those among `favoured`.
std::vector<Knob> knobsFor(const Document& document, const Check& check, std::span<const Path> favoured = {});

} // namespace sightline
