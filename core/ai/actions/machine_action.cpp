#include "core/ai/actions/machine_action.h"

#include "core/ai/actions/attack.h"
#include "core/ai/actions/call.h"
#include "core/ai/actions/fight.h"
#include "core/ai/actions/flank.h"
#include "core/ai/actions/flee.h"
#include "core/ai/actions/go.h"
#include "core/ai/actions/patrol.h"
#include "core/ai/actions/peek.h"
#include "core/ai/actions/pursue.h"
#include "core/ai/actions/reload.h"
#include "core/ai/actions/revival.h"
#include "core/ai/actions/roam.h"
#include "core/ai/actions/strafe.h"
#include "core/ai/actions/take_cover.h"
#include "core/ai/actions/throw.h"
#include "core/model/schema/enum_words.h"

namespace sightline {
namespace {

template <class Action>
std::unique_ptr<MachineAction> made() {
    return std::make_unique<Action>();
}

/// They are in the order of Behavior.
constexpr std::array makers{made<MachineAction>,   made<PatrolAction>, made<ChaseAction>, made<SearchAction>,
                            made<TakeCoverAction>, made<MeleeAction>,  made<ShootAction>, made<ResurrectAction>,
                            made<RiseAction>,      made<FightAction>,  made<CallAction>,  made<ReloadAction>,
                            made<ThrowAction>,     made<GoAction>,     made<RoamAction>,  made<FleeAction>,
                            made<StrafeAction>,    made<FlankAction>,  made<PeekAction>};
static_assert(makers.size() == wordsOf<Behavior>.size());

} // namespace

std::unique_ptr<MachineAction> MachineAction::make(Behavior behavior) {
    return makers.at(static_cast<std::size_t>(behavior))();
}

} // namespace sightline
