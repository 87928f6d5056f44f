#pragma once

#include "core/model/limits.h"
#include "core/sim/simulation.h"

namespace sightline {

/// A scene in which one actor is played live. What the player does becomes that actor's script, and replays the same.
class PlaySession {
public:
    static constexpr double longest = limits::duration;

    /// The actor's own script and state machine are set aside.
    static Result<PlaySession> start(const Document& document, const std::string& scene, const std::string& actor,
                                     const RunOptions& options = {});

    // Each input takes effect in the next tick.
    void turn(Vec2 degrees) { m_turn += degrees; }
    void setStride(Vec2 stride);
    void setSights(bool on);
    /// A shot or the sights end a sprint, which then does not start again until it has been let go.
    void setPosture(Posture posture);
    /// A weapon with a fuse cooks while the trigger is down, and is thrown when it comes up.
    void setTrigger(bool isDown);
    /// For a verb that needs no more than a weapon's name: jump, reload, drop, pickup or switch.
    void act(Verb verb, const std::string& weapon = {});

    /// Runs the ticks that are due by then.
    void advanceTo(double time);

    [[nodiscard]] const Simulation& simulation() const { return m_simulation; }
    /// The one that is being run: without the actor's script, and as long as a session may be.
    [[nodiscard]] const Document& document() const { return m_document; }
    [[nodiscard]] std::size_t actor() const { return m_actor; }
    /// With the turning that the next tick has yet to carry out.
    [[nodiscard]] ActorStatus status() const;
    /// For how long the weapon in hand has been cooking.
    [[nodiscard]] std::optional<double> cooking() const;
    [[nodiscard]] bool hasActed() const { return !m_actions.empty(); }
    /// `document`, with this take in place of the actor's script. The scene lasts at least as long as the session.
    [[nodiscard]] Document writtenInto(Document document) const;

private:
    PlaySession(Document document, std::string scene, std::size_t actor, Simulation simulation);

    void give(Action action, double time);
    void giveTurn(double time);
    void moveTrigger(double time);

    Document m_document;
    std::string m_scene;
    std::size_t m_actor;
    Simulation m_simulation;
    std::vector<Action> m_actions;
    std::vector<Action> m_waiting;
    Vec2 m_turn{0};
    double m_turnedAt = -infinity;
    Vec2 m_stride{0};
    Posture m_posture = Posture::Standing;
    bool m_hasSightsUp = false;
    bool m_isTriggerDown = false;
    bool m_wasPulled = false;          ///< Since the last tick, however briefly.
    std::optional<std::size_t> m_pull; ///< The action that is being held.
};

} // namespace sightline
