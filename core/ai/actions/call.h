#pragma once

#include "core/ai/actions/machine_action.h"

namespace sightline {

/// Shouts once, so that the allies who hear it learn of its target.
class CallAction final : public MachineAction {
public:
    void decide(const ActionContext& context) override {
        if (progress.doneAt > context.time)
            context.give(order::Call{context.settings->radius, context.perception.target(),
                                     context.perception.lastKnownPosition()});
        progress.setDone(true, context.time);
    }
};

} // namespace sightline
