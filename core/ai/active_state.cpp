#include "core/ai/active_state.h"

namespace sightline {

ActiveState::ActiveState(std::size_t index, const State& state, double time, double actionStart, EventId cause)
    : m_index(index), m_settings(&state.with), m_enteredAt(time), m_actionStart(actionStart), m_cause(cause) {
    for (const Behavior behavior : state.behavior.list)
        if (behavior != Behavior::Idle)
            m_actions.push_back({MachineAction::make(behavior), &infoOf(behavior), actionStart});
}

Limbs ActiveState::takeLimbs(Limbs taken, const ActionContext& context) {
    for (Running& running : m_actions) {
        const bool had = std::exchange(running.hasLimbs, !overlap(running.info->limbs, taken));
        if (had && !running.hasLimbs)
            running.action->end(contextFor(running, context));
        else if (!had && running.hasLimbs)
            running.start = context.time;
        taken = running.hasLimbs ? together(taken, running.info->limbs) : taken;
    }
    return taken;
}

void ActiveState::decide(bool ofHands, const ActionContext& context) {
    for (const Running& running : m_actions)
        if (running.hasLimbs && (running.info->limbs == Limbs::Hands) == ofHands &&
            (context.self().isAlive() || running.action->isForTheDead()))
            running.action->decide(contextFor(running, context));
}

void ActiveState::end(const ActionContext& context) {
    for (const Running& running : m_actions)
        if (running.hasLimbs)
            running.action->end(contextFor(running, context));
}

MachineAction::Progress ActiveState::progress() const {
    MachineAction::Progress all;
    std::optional<Limbs> deciding;
    for (const Running& running : m_actions) {
        const MachineAction::Progress& own = running.action->progress;
        all.arrived = all.arrived || own.arrived;
        all.noPath = all.noPath || own.noPath;
        if (running.info->ends && running.info->limbs > deciding)
            std::tie(deciding, all.doneAt) = std::pair{running.info->limbs, own.doneAt};
    }
    return all;
}

/// An action starts when the one before it finished, so that no tick rate changes how often a thinker attacks. A state
/// that is left as soon as it can be passes that moment on.
double ActiveState::startOfNext(double time, double tickLength) const {
    const double lastTick = time - tickLength - tolerance;
    if (const double doneAt = progress().doneAt; doneAt >= lastTick && doneAt <= time + tolerance)
        return std::min(doneAt, time);
    const bool passesOn =
        m_enteredAt >= lastTick && m_actionStart < m_enteredAt && m_actionStart >= lastTick - 2 * tickLength;
    return passesOn ? m_actionStart : time;
}

ActionContext ActiveState::contextFor(const Running& running, ActionContext context) const {
    context.settings = m_settings;
    context.startTime = running.start;
    context.cause = m_cause;
    return context;
}

} // namespace sightline
