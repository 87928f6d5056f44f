#pragma once

#include "core/base/result.h"
#include "core/combat/flight.h"
#include "core/model/document.h"
#include "core/trace/recording.h"

#include <memory>
#include <stop_token>

namespace sightline {

class EventSink;
class Scoreboard;
class World;

struct RunOptions {
    std::optional<std::int64_t> seed; ///< In place of the scene's.
    bool record = true;
    int threads = 0;                    ///< These fly projectiles, and change no result. 0 is one for each core.
    std::shared_ptr<const World> world; ///< It is reused if it holds the scene's objects.
    /// This is a document in which the scene ran. The objects that it shares are not validated again.
    const Document* validated = nullptr;
    std::stop_token stop;      ///< It cuts short the making of a navmesh, after which nobody finds a way.
    EventSink* sink = nullptr; ///< With this, events go to it and nothing is recorded. It must outlive the run.
};

/// What an actor carries at one moment: all that a player's display needs.
struct Loadout {
    struct Arm {
        std::string name;
        std::shared_ptr<const Weapon> weapon;
        int rounds = 0;
        std::optional<int> reserve; ///< None if it is unlimited.
        bool isReloading = false;
        double heat = 0; ///< It is 1 while the weapon is locked.
    };

    std::vector<Arm> arms;
    std::size_t inHand = 0;
    double spread = 0; ///< That a shot would have now.
    bool isAiming = false;
    std::optional<double> nextShotIn; ///< Seconds, while the trigger asks for one.
    std::optional<Vec3> shortLanding; ///< In third person, where a shot lands that cannot reach the crosshair.
    std::string withinReach;          ///< The weapon that `pickup` would take, if any.

    /// Null if it carries none.
    [[nodiscard]] const Arm* arm() const { return arms.empty() ? nullptr : &arms[inHand]; }
};

/// A scene being run, a tick at a time. The same document and seed give the same run.
class Simulation {
public:
    /// Refuses a scene that has an error, or depends on something that has.
    static Result<Simulation> start(const Document& document, const std::string& scene, const RunOptions& options = {});

    Simulation(Simulation&&) noexcept;
    Simulation& operator=(Simulation&&) noexcept;
    ~Simulation();

    /// Gives input as the script does. An action whose time has passed happens in the next tick. It returns an error,
    /// and does nothing, if the action names an actor or a charge that the scene lacks.
    std::optional<Error> submit(const Action& action);
    /// Makes the actor's last `fire`, which was given with a longer `for` or `cook`, end after `heldFor` seconds.
    /// That moment must be later than time().
    void letGo(std::size_t actor, double heldFor);
    /// Tells an actor's machine what only the game knows. Its guards read the value from the next tick on. It returns
    /// an error, and does nothing, if the actor has no machine with that variable.
    std::optional<Error> setVariable(std::size_t actor, const std::string& name, double value);
    void tick();
    [[nodiscard]] bool isFinished() const;
    /// Returns why it has finished early, if a walk or a noise needed a navmesh that is past the limit.
    [[nodiscard]] std::optional<Error> refusal() const;
    /// Of the last tick.
    [[nodiscard]] double time() const;
    [[nodiscard]] double nextTime() const;
    /// In the scene's order, and then any bots of its match.
    [[nodiscard]] std::vector<ActorStatus> actors() const;
    /// Returns the text of a name in an ActorStatus.
    [[nodiscard]] const std::string& name(NameId id) const;
    [[nodiscard]] Loadout loadout(std::size_t actor) const;
    /// Returns its own, and those of its team that its machine names.
    [[nodiscard]] Named<double> variables(std::size_t actor) const;
    /// By the rules of a thinker's sight, whether or not the first has a machine or the second is its enemy.
    [[nodiscard]] bool sees(std::size_t actor, std::size_t other) const;
    /// Returns whether it is on its way somewhere, or would be if it had a path. Waiting for a door or a lift is not.
    [[nodiscard]] bool wantsToWalk(std::size_t actor) const;
    [[nodiscard]] const Scoreboard& scoreboard() const;
    /// Those that have not ended.
    [[nodiscard]] std::vector<Motion> projectiles() const;
    /// It shares what has been recorded, so it costs as little late in a run as early.
    [[nodiscard]] Recording recordingSoFar() const;
    [[nodiscard]] Recording finish() &&;

private:
    class Run;
    explicit Simulation(std::unique_ptr<Run> run);

    std::unique_ptr<Run> m_run;
};

/// Runs a scene to its end, or until it is asked to stop. With a sink, the recording has no events.
Result<Recording> simulate(const Document& document, const std::string& scene, const RunOptions& options = {},
                           const std::stop_token& stop = {});

} // namespace sightline
