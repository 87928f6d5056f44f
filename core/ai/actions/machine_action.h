#pragma once

#include "core/ai/blackboard.h"
#include "core/ai/perception.h"
#include "core/combat/command.h"
#include "core/combat/shooter.h"
#include "core/nav/navigator.h"

#include <map>

namespace sightline {

/// What a thinker's actions remember from one state to the next.
struct ActionMemory {
    /// All that a search for cover depends on.
    struct CoverQuery {
        Vec3 from{0};
        Vec3 threat{0};
        std::size_t levelRevision = 0;
        std::size_t spaceRevision = 0;
        std::size_t smokeCount = 0; ///< Only new smoke can hide what was in sight.
        double within = 0;

        bool operator==(const CoverQuery&) const = default;
    };

    ActionMemory(const Character& character, std::int64_t seed, std::string_view actor)
        : meleeDice(seed, actor, "melee"), walkDice(seed, actor, "walk"), shooter(character, seed, actor) {}

    RandomStream meleeDice;
    RandomStream walkDice;
    Shooter shooter;
    std::uint64_t attacks = 0;
    std::size_t patrolPoint = 0;
    std::map<std::array<int, 3>, double> visits;  ///< When it last roamed through each patch of the level.
    std::map<std::array<int, 3>, double> shunned; ///< Until when it sets out for no place that it has just tried.
    std::optional<CoverQuery> failedCover;
};

/// What an action decides by, in one tick. It can change the simulation only through commands.
struct ActionContext {
    const SimulationState& sim;
    Navigator& navigator;
    Blackboard& blackboard;
    std::size_t id;
    const Perception& perception;
    ActionMemory& memory;
    std::optional<Vec2>& look; ///< Where it is to turn in this tick. The hands have the last word.
    std::vector<Command>& commands;
    double time;
    const ActionSettings* settings = nullptr;
    /// When the action began, which is when the one before it finished if that was since the last tick.
    double startTime = 0;
    EventId cause = EventId::None; ///< The change of state, which its blows and shots lead back to.

    [[nodiscard]] const ActorState& self() const { return sim.actors[id]; }
    /// The space serves for this tick.
    [[nodiscard]] NavSpace& space() const { return navigator.spaceFor(self().agent(sim.scene.gravity)); }
    [[nodiscard]] double nextTick() const { return time + 1 / sim.scene.tickRate; }
    /// What falls between this tick and the next is ordered now, so that it happens at its own moment.
    [[nodiscard]] bool isDue(double when) const { return when < nextTick() - tolerance; }
    void give(Order order) const { giveAt(time, std::move(order)); }
    /// That must be before the next tick.
    void giveAt(double when, Order order) const { commands.push_back({when, id, std::move(order), cause}); }
};

/// What a state does, from when it is entered until it is left. This one stands still, which is `idle`.
class MachineAction {
public:
    /// These are what guards call `done`, `arrived` and `no_path`.
    struct Progress {
        double doneAt = infinity; ///< It may lie between two ticks, and be known in advance.
        bool arrived = false;
        bool noPath = false;

        void setDone(bool isDone, double time) { doneAt = isDone ? std::min(doneAt, time) : infinity; }
    };

    static std::unique_ptr<MachineAction> make(Behavior behavior);

    virtual ~MachineAction() = default;

    /// It is called in each tick, but for most actions only while the thinker lives.
    virtual void decide(const ActionContext& /*context*/) {}
    /// Stops only what this action started, since an idle thinker can still be driven by the script. It is also called
    /// when an inner state takes its limbs, and `decide` follows once it has them back.
    virtual void end(const ActionContext& /*context*/) {}
    [[nodiscard]] virtual bool isForTheDead() const { return false; }

    Progress progress;
};

} // namespace sightline
