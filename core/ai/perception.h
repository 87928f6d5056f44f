#pragma once

#include "core/combat/simulation_state.h"

#include <unordered_map>

namespace sightline {

/// What one thinker sees and hears, and whom it has as its target.
class Perception {
public:
    explicit Perception(std::size_t self) : m_self(self) {}

    void hear(const SimulationState& sim, const Noise& noise, double time);
    /// Looks around, and turns on whoever hurt it.
    void update(SimulationState& sim, double time);

    /// Whether a look at anyone, friend or enemy, would find them now. It changes and records nothing.
    [[nodiscard]] bool canSee(const SimulationState& sim, std::size_t other, double time) const;

    [[nodiscard]] std::optional<std::size_t> target() const { return m_target; }
    /// A point of the target that is in sight now, its middle if that is.
    [[nodiscard]] std::optional<Vec3> visiblePoint() const { return m_visiblePoint; }
    [[nodiscard]] Vec3 lastKnownPosition() const { return m_lastKnownPosition; }
    /// When it last saw the target, or if it never has, when it took it.
    [[nodiscard]] double lastSeenTime() const { return m_lastSeenTime; }
    /// Where there is something to look into: the target as last known, or else the last noise.
    [[nodiscard]] std::optional<Vec3> lead() const { return m_target ? m_lastKnownPosition : m_lastNoise; }
    /// The look event that gave the present view of the target.
    [[nodiscard]] EventId lastLook() const;

private:
    struct Sighting {
        std::optional<LookOutcome> outcome;
        double since = 0;
        EventId event = EventId::None;
        std::array<NameId, 3> hits{}; ///< What stopped each of the rays that were last recorded.
    };

    void answerWounds(const SimulationState& sim, double time);
    /// Turns from a target that has been out of sight for a second to an enemy who is in sight.
    void lookForOthers(SimulationState& sim, double time);
    /// Takes the nearest enemy that it has noticed, but none before `earliest`.
    void findTarget(SimulationState& sim, double time, double earliest);
    /// Its outcome is `Blocked` if only rays can settle it.
    [[nodiscard]] LookEvent lookWithoutRays(const SimulationState& sim, std::size_t other, double time) const;
    /// Gives a point of the other that is in sight, if any is.
    std::optional<Vec3> look(SimulationState& sim, std::size_t other, double time);
    /// Lists in m_watched all whose outcome may be other than `range`, or may have to be recorded as that.
    void survey(const SimulationState& sim, double time);
    void locate(const SimulationState& sim, std::size_t target, double time);

    std::size_t m_self;
    std::optional<std::size_t> m_target;
    std::optional<Vec3> m_visiblePoint;
    Vec3 m_lastKnownPosition{0};
    double m_lastSeenTime = 0;
    std::optional<Vec3> m_lastNoise;
    bool m_looksAllRound = false;
    /// These have those in range. In a crowd most are not, and for them only the look that said so is kept, by actor.
    std::unordered_map<std::size_t, Sighting> m_sightings;
    std::vector<EventId> m_farLooks;
    std::vector<std::size_t> m_watched;
    bool m_hasSurveyed = false;
};

} // namespace sightline
