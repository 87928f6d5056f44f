#pragma once

#include "core/combat/simulation_state.h"

#include <boost/container/flat_map.hpp>

namespace sightline {

/// What one thinker sees and hears, and whom it has as its target.
class Perception {
public:
    /// Unless it `judgesVisibility`, it casts no more rays at a target once one has arrived.
    explicit Perception(std::size_t self, bool judgesVisibility = false)
        : m_self(self), m_judgesVisibility(judgesVisibility) {}

    void hear(const SimulationState& sim, const Noise& noise, double time);
    /// Looks around, and turns on whoever hurt it.
    void update(SimulationState& sim, double time);

    /// Whether a look at anyone, friend or enemy, would find them now. It changes and records nothing.
    [[nodiscard]] bool canSee(const SimulationState& sim, std::size_t other, double time) const;

    [[nodiscard]] std::optional<std::size_t> target() const { return m_target; }
    /// A point of the target that is in sight now, its middle if that is.
    [[nodiscard]] std::optional<Vec3> visiblePoint() const { return m_visiblePoint; }
    /// The share of the target's sight points that are in sight.
    [[nodiscard]] double visibility() const { return m_visiblePoint ? m_ofTarget.share : 0; }
    /// Each is for a target that is in sight: when it has had the time to react, and since when its aim has settled.
    [[nodiscard]] double readyTime() const { return m_ofTarget.watchedSince + m_ofTarget.reaction; }
    [[nodiscard]] double aimingSince() const {
        return m_visiblePoint ? std::max(m_takenAt, m_ofTarget.watchedSince) : m_takenAt;
    }
    /// Returns the eyes of the target where it was last known.
    [[nodiscard]] Vec3 threat(const SimulationState& sim) const {
        return m_lastKnownPosition + worldUp * sim.actors[*m_target].character->eyeHeight;
    }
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
        double share = 0;
        double reaction = 0;
        double lookedAt = 0;
        double watchedSince = 0; ///< It is later than `since` if the thinker has had eyes only for another meanwhile.
    };

    void answerCall(const SimulationState& sim, const Noise& call, double time);
    void answerWounds(const SimulationState& sim, double time);
    /// Turns from a target that has been out of sight for a second to an enemy who is in sight.
    void lookForOthers(SimulationState& sim, double time);
    /// Takes the nearest enemy that it has noticed, but none before `earliest`.
    void findTarget(SimulationState& sim, double time, double earliest);
    /// Its outcome is `Blocked` if only rays can settle it.
    [[nodiscard]] LookEvent lookWithoutRays(const SimulationState& sim, std::size_t other, double time) const;
    /// Gives a point of the other that is in sight, if any is, and how that sighting stands.
    std::optional<std::pair<Vec3, Sighting>> look(SimulationState& sim, std::size_t other, double time);
    /// Lists in m_watched all whose outcome may be other than `range`, or may have to be recorded as that.
    void survey(const SimulationState& sim, double time);
    void locate(const SimulationState& sim, std::size_t target, double time);

    std::size_t m_self;
    bool m_judgesVisibility;

    std::optional<std::size_t> m_target;
    std::optional<Vec3> m_visiblePoint;
    Sighting m_ofTarget; ///< It holds while the target is in sight.
    Vec3 m_lastKnownPosition{0};
    double m_lastSeenTime = 0;
    double m_takenAt = 0;
    std::optional<Vec3> m_lastNoise;
    bool m_looksAllRound = false;
    /// These have those in range. In a crowd most are not, and for them only the look that said so is kept, by actor.
    boost::container::flat_map<std::size_t, Sighting> m_sightings;
    std::vector<EventId> m_farLooks;
    std::vector<std::size_t> m_watched;
    bool m_hasSurveyed = false;
};

} // namespace sightline
