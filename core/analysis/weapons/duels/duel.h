#pragma once

#include "core/edit/thing_edits.h"

#include <array>
#include <stop_token>

namespace sightline {

/// Two of one character, who face each other on open ground and fight until one dies.
struct Duel {
    static constexpr double longest = 20;
    /// Who wins. With `Both`, each has killed the other.
    enum class Outcome : std::uint8_t { First, Second, Both, Neither };

    std::array<std::string, 2> weapons; ///< Each may have attachments.
    std::string character;              ///< It is empty for one with all the defaults.
    double distance = 0;

    /// Returns the document with the duel as a new scene, and with the machine and the material that it needs.
    [[nodiscard]] AddedThings stagedIn(Document document, std::int64_t seed) const;
    /// Returns why neither would ever fire, if the distance alone settles that.
    [[nodiscard]] std::optional<std::string> standoffIn(const Document& document) const;
    /// Runs that scene, which must be free of errors. Returns the outcome, and the time at which it was settled.
    static std::pair<Outcome, double> fight(const AddedThings& staged, std::int64_t seed,
                                            const std::stop_token& stop = {});
    /// Returns only what duels read of a document.
    static Document armsOf(const Document& whole) {
        return {.materials = whole.materials,
                .weapons = whole.weapons,
                .attachments = whole.attachments,
                .explosives = whole.explosives,
                .characters = whole.characters};
    }

    bool operator==(const Duel&) const = default;
};

/// Returns the outcome in which the first and the second have each killed the other, or not.
inline Duel::Outcome outcomeOfKills(bool byFirst, bool bySecond) {
    using enum Duel::Outcome;
    return byFirst ? (bySecond ? Both : First) : (bySecond ? Second : Neither);
}

} // namespace sightline
