#pragma once

#include "core/ai/actions/machine_action.h"

namespace sightline {

/// Raises the nearest body in reach that has room to stand.
class ResurrectAction final : public MachineAction {
public:
    void decide(const ActionContext& context) override {
        if (progress.doneAt > context.time)
            context.give(order::Resurrect{});
        progress.setDone(true, context.time);
    }
};

/// Comes back to life.
class RiseAction final : public MachineAction {
public:
    void decide(const ActionContext& context) override {
        if (progress.doneAt > context.time)
            context.give(order::Rise{});
        progress.setDone(true, context.time);
    }
    [[nodiscard]] bool isForTheDead() const override { return true; }
};

} // namespace sightline
