#pragma once

#include "core/base/result.h"
#include "core/model/schema/properties.h"

namespace sightline {

/// One number of a document that can be varied: a field, a part of a vector, or a curve.
struct Parameter {
    Path field;
    /// Of a vector; or of a curve, the key whose y it is. A whole curve is scaled, and its value is its highest key's.
    std::optional<std::size_t> part;
    bool isDistance = false; ///< It is the x of that key, and not its y.
    double keyStep = 0;      ///< With this, the other keys of a curve that is scaled keep to whole steps of it.

    /// From text such as `weapons.rifle.rpm` or `scenes.room.charges.grenade.position[0]`. A key's distance is
    /// `damage[1][0]`.
    static Result<Parameter> named(const Document& document, std::string_view text);

    [[nodiscard]] std::string text() const;
    /// In the inspector's words: "charge grenade › Position x".
    [[nodiscard]] std::string label(const Document& document) const;

    bool operator==(const Parameter&) const = default;
};

/// What a parameter is in one document.
struct ParameterInfo {
    std::optional<double> value; ///< None if the field is unset.
    Range range;
    std::string_view unit;
    bool isWhole = false;
    bool isPlace = false; ///< Its 0 is no more special than any other value.

    /// An error if the document has no such number.
    static Result<ParameterInfo> of(const Document& document, const Parameter& parameter);

    /// A stretch round its value that is worth a first look.
    [[nodiscard]] Vec2 likelySpan() const;
    /// Returns a round step for a search between two values. It is 1 or more for what a designer keeps whole.
    [[nodiscard]] double likelyStep(double from, double to) const;
    /// Returns how far a value must be from one that fails, so as not to be on the edge of a breakpoint.
    [[nodiscard]] double marginAt(double number, double step) const;
    [[nodiscard]] std::string text(double number) const;
    [[nodiscard]] std::string exactText(double number) const;
};

/// The parameter must have a ParameterInfo in the document. Variants follow their parent.
Document withParameterAt(const Document& document, const Parameter& parameter, double value);
/// For a parameter that is one of a check's own fields.
Check withParameterAt(const Check& check, const Parameter& parameter, double value);

/// Those that may change a check's measure, the likeliest first. Of a scene's objects it takes the first few, and
/// those among `favoured`.
std::vector<Parameter> parametersFor(const Document& document, const Check& check, std::span<const Path> favoured = {});
/// The same for several checks, without the fields of the checks themselves.
std::vector<Parameter> parametersFor(const Document& document, std::span<const Check> checks,
                                     std::span<const Path> favoured = {});

} // namespace sightline
