#include "core/analysis/explain/explain_duel.h"

#include "core/analysis/weapons/practical_kill.h"
#include "core/analysis/weapons/time_to_kill.h"
#include "core/base/text.h"
#include "core/combat/shooter.h"
#include "core/model/attachments.h"

#include <fmt/format.h>

namespace sightline {

Explanation explainDuel(const Document& document, const DuelTable::Row& row) {
    using enum Duel::Outcome;
    const auto& [weapons, name, distance] = row.duel;
    const Character& character = document.characters.findOrDefault(name);
    const Path body{"characters", name};
    const auto percent = [&](Duel::Outcome outcome) { return formatNumber(row.shareOf(outcome) * 100, 0) + "%"; };
    const auto seconds = [](double time) { return time < infinity ? formatNumber(time, 3) + " s" : "no kill"; };
    Explanation why{fmt::format("{} wins {} at {} m", weapons[0], percent(First), formatNumber(distance, 1))};
    if (const auto standoff = row.duel.standoffIn(document)) {
        why.add(*standoff, Tone::Harm, body / "sight_range");
        return why;
    }
    if (row.marginOf(First) > 0)
        why.add("by chance, that may be off by", formatNumber(row.marginOf(First) * 100, 0) + "%", Tone::Dim);
    why.add(fmt::format("of {} duels, {} wins", row.outcomes.size(), weapons[1]), percent(Second), Tone::Harm,
            {"weapons", fittingNames(document, weapons[1]).front()});
    if (row.shareOf(Both) > 0)
        why.add("they trade: both die", percent(Both), Tone::Reduced, body / "reaction_spread");
    if (row.shareOf(Neither) > 0)
        why.add(fmt::format("neither kills in {} s", Duel::longest), percent(Neither), Tone::Dim, body / "aim_error");
    for (const std::string& fitting : weapons) {
        const Weapon weapon = *fittedWeapon(document, fitting);
        const Path path{"weapons", fittingNames(document, fitting).front()};
        const auto aimedAt = character.parts.indexOf(character.aimAt);
        const Kill kill = killAt(weapon, document.explosives, character,
                                 aimedAt ? character.parts[*aimedAt] : usualPart(character), distance);
        why.add(fmt::format("{} needs {}", fitting,
                            kill.shots ? counted(static_cast<std::size_t>(*kill.shots), "hit") : "more than it has"),
                seconds(kill.time.value_or(infinity)), Tone::Plain, path / "damage");
        why.add("with this aim, about",
                seconds(practicalKills(weapon, document.explosives, character, character,
                                       {.recoilControl = character.recoilControl}, std::array{distance})
                            .front()
                            .median),
                Tone::Dim, path / "recoil");
        if (weapon.aimTime > 0 && Shooter::wantsSights(weapon, distance, false))
            why.add("after raising the sights", seconds(weapon.aimTime), Tone::Dim, path / "aim_time");
        if (kill.flightTime.value_or(0) >= 0.005)
            why.add("and a flight of", seconds(*kill.flightTime), Tone::Dim, path / "projectile" / "speed");
    }
    why.add(character.reactionSpread > 0 ? "each reaction varies by" : "reactions never vary",
            character.reactionSpread > 0 ? seconds(character.reactionSpread) : "", Tone::Dim, body / "reaction_spread");
    return why;
}

} // namespace sightline
