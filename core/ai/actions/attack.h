#pragma once

#include "core/ai/actions/machine_action.h"

namespace sightline {

/// Faces the target, and strikes once at the end of the character's wind-up.
class MeleeAction final : public MachineAction {
public:
    void decide(const ActionContext& context) override;
};

/// Aims at the target, and fires one round or one burst at the end of the wind-up, unless something is in the way.
class ShootAction final : public MachineAction {
public:
    void decide(const ActionContext& context) override;
    void end(const ActionContext& context) override { context.give(order::CeaseFire{}); }

private:
    std::optional<std::uint64_t> m_attack; ///< Its number among the thinker's, which decides its aim error.
};

} // namespace sightline
