#pragma once

#include "core/analysis/explain/explanation.h"
#include "core/analysis/weapons/trajectory.h"
#include "core/analysis/weapons/weapon_analysis.h"

namespace sightline {

// Each analysis must have results.

/// The time to kill at the analysis's range, with every hit on `partName`, or else on the usual part and in practice
/// too.
Explanation explainKill(const WeaponAnalysis& analysis, std::string_view partName = {});
/// Why shot number `index` of the spray, counted from 0, went where it did.
Explanation explainShot(const WeaponAnalysis& analysis, std::size_t index);
/// Why a shot is as high as it is at a range. `document` holds the trajectory's weapon.
Explanation explainHeight(const Document& document, const Trajectory& trajectory, double range);

/// For each attachment of "rifle+grip+scope" that changes a figure, what it adds to those before it.
std::vector<Reason> attachmentShares(const Document& document, std::string_view fitting, std::string_view unit,
                                     const std::function<std::optional<double>(const Weapon&)>& figure);

/// Such as "+0.5°, −0.25°".
std::string anglesText(Vec2 angles);

} // namespace sightline
