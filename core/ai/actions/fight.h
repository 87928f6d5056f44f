#pragma once

#include "core/ai/actions/machine_action.h"

namespace sightline {

/// Attacks as a player would, for as long as it sees its target.
class FightAction final : public MachineAction {
public:
    void decide(const ActionContext& context) override;
    void end(const ActionContext& context) override;

private:
    void standBy(const ActionContext& context);
    /// Returns when the sights are as it wants them.
    double setSights(const ActionContext& context, double range);
    void holdFire(const ActionContext& context, const order::HoldFire& hold);

    bool m_hasSightsUp = false;
    double m_nextChoice = 0;               ///< Of a weapon.
    std::optional<order::HoldFire> m_hold; ///< It tells of each reason once.
};

} // namespace sightline
