#pragma once

#include "core/ai/actions/machine_action.h"

namespace sightline {

/// Faces the target, and strikes once at the end of the character's wind-up.
class AttackAction : public MachineAction {
public:
    void decide(const ActionContext& context) final;

private:
    /// Returns when the weapon will next fire, if it will.
    virtual std::optional<double> strike(const ActionContext& context, std::size_t target) = 0;

    bool m_hasStruck = false;
};

class MeleeAction final : public AttackAction {
    std::optional<double> strike(const ActionContext& context, std::size_t target) override;
};

/// Fires one round, or one burst.
class ShootAction final : public AttackAction {
public:
    void end(const ActionContext& context) override { context.give(order::CeaseFire{}); }

private:
    std::optional<double> strike(const ActionContext& context, std::size_t target) override;
};

} // namespace sightline
