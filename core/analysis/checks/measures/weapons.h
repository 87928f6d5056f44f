#pragma once

#include "core/analysis/checks/measures/measure.h"
#include "core/analysis/weapons/time_to_kill.h"
#include "core/model/attachments.h"

namespace sightline {

inline Kill killOf(const MeasureInput& input) {
    const Check& check = input.check;
    const Character& target = input.document.characters.at(check.of);
    const NamedEntry<BodyPart> part =
        check.part.empty() ? usualPart(target) : NamedEntry<BodyPart>{check.part, target.hitboxes().at(check.part)};
    return killAt(*fittedWeapon(input.document, check.weapon), input.document.explosives, target, part, check.distance);
}

inline Measurement measureTimeToKill(const MeasureInput& input) {
    return {
        killOf(input).timeWith(*Delays::from(input.check.count), *fittedWeapon(input.document, input.check.weapon))};
}

inline Measurement measureShotsToKill(const MeasureInput& input) {
    return {killOf(input).shots};
}

inline Measurement measureShotDamage(const MeasureInput& input) {
    return {killOf(input).damage};
}

} // namespace sightline
