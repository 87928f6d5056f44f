#pragma once

#include "core/analysis/checks/measures/measure.h"
#include "core/analysis/weapons/duels/duel_table.h"

namespace sightline {

inline Measurement measureDuel(const MeasureInput& input) {
    const Check& check = input.check;
    const DuelTable table = DuelTable::of({input.document,
                                           {{{check.weapon, check.target}, check.of, check.distance}},
                                           check.runs > 1 ? check.runs : DuelTable::usualRuns},
                                          nullptr, {input.stop});
    return table.fault ? Measurement{.refusal = table.fault->cause}
                       : Measurement{table.rows.front().shareOf(Duel::Outcome::First)};
}

} // namespace sightline
