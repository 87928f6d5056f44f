#pragma once

#include "core/ai/actions/machine_action.h"

namespace sightline {

/// Fills the magazine of the weapon in hand, and is done when that is as full as it can be.
class ReloadAction final : public MachineAction {
public:
    void decide(const ActionContext& context) override {
        const CarriedWeapon* firearm = context.self().firearm();
        const bool starts = firearm && progress.doneAt > context.time &&
                            firearm->cycle.roundsAt(context.time) < firearm->weapon->magazine &&
                            ActionCycle{firearm->cycle}.reload(context.time);
        if (starts)
            context.give(order::Reload{});
        else if (!firearm || !firearm->cycle.isReloadingAt(context.time))
            progress.setDone(true, context.time);
    }
};

} // namespace sightline
