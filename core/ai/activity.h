#pragma once

#include "core/ai/perception.h"
#include "core/model/dice.h"
#include "core/nav/navigator.h"

namespace sightline {

/// Carries out what a thinker's present state does.
class Activity {
public:
    struct Progress {
        bool done = false;
        bool arrived = false;
        bool noPath = false;
    };

    Activity(const SimulationState& sim, std::size_t self, RandomStream meleeDice);

    /// `cause` is the change of state, which its blows and shots lead back to.
    void begin(SimulationState& sim, Behavior behavior, double time, EventId cause);
    void act(SimulationState& sim, Navigator& navigator, const Perception& perception, double time);
    [[nodiscard]] const Progress& progress() const { return m_progress; }

private:
    void patrol(SimulationState& sim, Navigator& navigator, double time);
    void pursue(SimulationState& sim, Navigator& navigator, const Perception& perception, double time);
    void takeCover(SimulationState& sim, Navigator& navigator, const Perception& perception, double time);
    void giveUp(SimulationState& sim, double time);
    void walkTo(SimulationState& sim, Navigator& navigator, Vec3 goal, double closeEnough, double time);
    void attack(SimulationState& sim, const Perception& perception, double time);
    void strike(SimulationState& sim, std::size_t target, double time);

    std::size_t m_self;
    Dice m_meleeDamage;
    RandomStream m_meleeDice;
    Behavior m_behavior = Behavior::Idle;
    double m_began = 0;
    EventId m_cause = EventId::None;
    Progress m_progress;
    std::optional<Vec3> m_goal;
    Vec3 m_wayEnd{0};                ///< Of the way that was planned for that.
    std::size_t m_spaceRevision = 0; ///< The navigator's, at that time.
    std::optional<Vec3> m_threat;    ///< The eyes from which it last sought cover.
    std::optional<Vec3> m_cover;
    bool m_struck = false;
    std::size_t m_patrolPoint = 0;
};

} // namespace sightline
