#include "core/analysis/checks/measures/measure.h"

#include "core/analysis/checks/measures/damage.h"
#include "core/analysis/checks/measures/duel.h"
#include "core/analysis/checks/measures/level.h"
#include "core/analysis/checks/measures/match.h"
#include "core/analysis/checks/measures/routes.h"
#include "core/analysis/checks/measures/sight.h"
#include "core/analysis/checks/measures/state.h"
#include "core/analysis/checks/measures/time_of_death.h"
#include "core/analysis/checks/measures/weapons.h"

namespace sightline {
namespace {

template <class Fold, class... Kinds>
MeasureMethod folding() {
    return {EventFilter::only<Kinds...>(),
            [](const Check& check, const ActorStatus& start) -> std::unique_ptr<MeasureFold> {
                return std::make_unique<Fold>(check, start);
            }};
}

} // namespace

const MeasureMethod& MeasureMethod::of(Measure measure) {
    // They are in the order of Measure.
    static const std::array methods{
        folding<HealthFold, DamageEvent, RiseEvent, SupplyEvent>(),
        folding<StateFold, StateEvent>(),
        folding<TimeOfDeathFold, DeathEvent>(),
        folding<SightFold>(),
        MeasureMethod{.compute = measureTimeToKill},
        MeasureMethod{.compute = measureShotsToKill},
        MeasureMethod{.compute = measurePathCost},
        folding<DamageTakenFold, DamageEvent, RiseEvent>(),
        MeasureMethod{.compute = measureShotDamage},
        MeasureMethod{.compute = measureRouteTime},
        MeasureMethod{.compute = measureRouteLength},
        MeasureMethod{.compute = measureDuel},
        MeasureMethod{.compute = measureFirstContact},
        MeasureMethod{.compute = measureExposedSpawns},
        MeasureMethod{.compute = measureLongestSightline},
        folding<ScoreFold>(),
        folding<ScoreFold>(),
        folding<ScoreFold>(),
    };
    static_assert(std::tuple_size_v<decltype(methods)> == measureInfos.size());
    return methods.at(static_cast<std::size_t>(measure));
}

} // namespace sightline
