#pragma once

#include "core/ai/actions/machine_action.h"

/// What the actions of the hands share. Each is for a thinker that has a target.
namespace sightline {

/// Returns the look at the target as the thinker sees it, or else at where it was last known.
Vec2 lookAtTarget(const ActionContext& context);

/// Returns when the wind-up ends. Within the tolerance of a tick, that is at the tick.
double windUpEnd(const ActionContext& context);

/// Turns to the first point of the target that a shot at `shotTime` can get to, but for `error`. If it `checksWay` and
/// there is no such point, it returns why.
std::optional<order::HoldFire> takeAim(const ActionContext& context, double shotTime, Vec2 error, bool checksWay);

/// Returns whether it can turn to where it means to look in this tick, to within so many degrees.
bool isOnAim(const ActionContext& context, double leeway);

void drawWeapon(const ActionContext& context, const CarriedWeapon& firearm);

} // namespace sightline
