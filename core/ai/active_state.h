#pragma once

#include "core/ai/actions/machine_action.h"
#include "core/model/behavior_info.h"

#include <boost/container/small_vector.hpp>

namespace sightline {

/// A state that a thinker is in, with its actions.
class ActiveState {
public:
    /// `actionStart` is when its actions count as having begun.
    ActiveState(std::size_t index, const State& state, double time, double actionStart, EventId cause);
    ActiveState(ActiveState&&) = default;
    ActiveState& operator=(ActiveState&&) = default;

    /// Lets each action run whose limbs are not among those `taken`, and stops the others. Returns all that are taken.
    Limbs takeLimbs(Limbs taken, const ActionContext& context);
    /// Has the running action of the hands give its commands, or else all the others.
    void decide(bool ofHands, const ActionContext& context);
    void end(const ActionContext& context);

    [[nodiscard]] std::size_t index() const { return m_index; }
    [[nodiscard]] double enteredAt() const { return m_enteredAt; }
    /// Of several actions that end, the one of the hands says when it is done, or else the one of the legs.
    [[nodiscard]] MachineAction::Progress progress() const;
    /// Returns when the actions of a state that follows this one count as having begun.
    [[nodiscard]] double startOfNext(double time, double tickLength) const;

private:
    struct Running {
        std::unique_ptr<MachineAction> action;
        const BehaviorInfo* info = nullptr;
        double start = 0;
        bool hasLimbs = true;
    };

    [[nodiscard]] ActionContext contextFor(const Running& running, ActionContext context) const;

    std::size_t m_index;
    const ActionSettings* m_settings;
    double m_enteredAt;
    double m_actionStart;
    EventId m_cause;
    boost::container::small_vector<Running, 2> m_actions;
};

} // namespace sightline
