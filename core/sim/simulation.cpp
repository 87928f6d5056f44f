#include "core/sim/simulation.h"

#include "core/ai/acoustics.h"
#include "core/ai/thinker.h"
#include "core/base/text.h"
#include "core/combat/blast/charges.h"
#include "core/combat/blast/destruction.h"
#include "core/model/problems.h"
#include "core/model/validate/validated_objects.h"
#include "core/sim/bots.h"
#include "core/sim/execution.h"
#include "core/sim/firing.h"
#include "core/sim/initial_state.h"
#include "core/sim/loadout.h"
#include "core/sim/movement.h"
#include "core/sim/script_commands.h"
#include "core/sim/spawner.h"
#include "core/trace/recorder.h"

#include <utility>

namespace sightline {

/// Tick n covers the time after tick n - 1, up to and including n / tick_rate.
class Simulation::Run {
public:
    Run(Document document, const std::string& sceneName, const RunOptions& options)
        : m_document(withBots(std::move(document), sceneName)), m_scene(m_document.scenes.at(sceneName)),
          m_info{sceneName, options.seed.value_or(m_scene.seed), m_scene.tickRate, m_scene.duration},
          m_recorder(options.record && !options.sink ? std::make_unique<Recorder>() : nullptr),
          m_sink(m_recorder ? m_recorder.get() : options.sink),
          m_sim(initialState(m_document, m_scene, m_info.seed, options, m_sink)),
          m_spawner(m_scene.match ? std::optional<Spawner>{m_sim} : std::nullopt),
          m_navigator(m_document, m_scene, m_sim.level, {options.stop, {}, options.threads}),
          m_movement(m_sim, m_navigator), m_projectiles(m_sim, m_queue, options.threads) {
        addThinkers();
        m_info.actors = actors();
        m_info.longestFlight = longestFlightIn(m_sim);
        for (const ActorState& actor : m_sim.actors)
            m_poses.push_back({0, actor.position, actor.aim});
        for (const std::size_t charge : m_sim.chargesByName)
            if (const auto time = m_scene.charges[charge].value.time)
                schedule({*time, std::nullopt, order::Detonate{charge}}, EventQueue::Kind::Command);
        for (const Action& action : m_scene.script)
            submit(action);
        if (m_sink)
            m_sink->begin(m_info, m_sim.events.names());
        for (const std::size_t thinker : m_thinkingOrder)
            m_thinkers[thinker].start();
    }

    std::optional<Error> submit(const Action& action) {
        auto command = commandFor(m_scene, action);
        if (!command)
            return command.error();
        command->time = std::max(command->time, m_time);
        schedule(*std::move(command), EventQueue::Kind::Command);
        return std::nullopt;
    }

    void letGo(std::size_t actor, double heldFor) {
        if (CarriedWeapon* firearm = m_sim.actors.at(actor).firearm()) {
            firearm->cycle.letGoAfter(heldFor);
            scheduleShot(actor);
        }
    }

    std::optional<Error> setVariable(std::size_t actor, const std::string& variable, double value) {
        const auto thinker = m_thinkerOf.at(actor);
        if (std::isnan(value))
            return Error{.cause = "the value for " + quote(variable) + " is not a number"};
        if (thinker && m_thinkers[*thinker].setVariable(variable, value))
            return std::nullopt;
        return Error{.cause = quote(m_scene.actors[actor].name) + " has no machine with the variable " +
                              quote(variable) + didYouMean(variable, variables(actor).names())};
    }

    void tick() {
        const double previous = std::exchange(m_time, nextTime());
        if (m_ticks++ > 0) {
            m_navigator.followBodies(m_time, m_sim.settle(m_time, m_time - previous));
            m_movement.step(m_time, m_time - previous);
        }
        if (m_sim.netcode)
            m_sim.netcode->remember(m_sim.actors, m_time);
        m_projectiles.flyAll(previous, m_time);
        runDueEntries();
        finishBlastsBefore(EventQueue::instantOf(m_time));
        burn(m_sim, m_time);
        for (ActorState& actor : m_sim.actors)
            actor.vitals.recoverUntil(m_time);
        tripProximityCharges(m_sim, m_time);
        applyDestruction(m_sim);
        learnOfBreaches(m_time);
        if (m_spawner)
            followMatch(previous);

        // All thinkers sense and decide by the same world, since their commands wait until all have been given.
        spreadNoises();
        m_blackboard.publish();
        for (const std::size_t thinker : m_thinkingOrder) {
            m_thinkers[thinker].think(m_time);
            m_sim.events.flushIfMany(m_time);
        }
        resolveDecisions();
        for (const std::size_t actor : m_sim.byName)
            if (const auto thinker = m_thinkerOf[actor])
                m_thinkers[*thinker].decide(m_time);
        resolveDecisions();
        for (const Thinker& thinker : m_thinkers)
            scheduleShot(thinker.actor());
        runDueEntries();
        applyDestruction(m_sim);
        if (m_sim.netcode)
            m_sim.netcode->sendSnapshots(m_sim.events, m_time);
        m_sim.events.flush(m_time);
        sendPoses();
    }

    [[nodiscard]] bool isFinished() const {
        return (m_ticks > 0 && m_time >= m_scene.duration - tolerance) || m_sim.events.isFull() ||
               m_sim.scoreboard.isDecided() || m_navigator.refusal();
    }
    [[nodiscard]] std::optional<Error> refusal() const {
        const auto refusal = m_navigator.refusal();
        return refusal ? std::optional{Error{.place = Path{"scenes", m_info.scene}.text(), .cause = refusal->cause}}
                       : refusal;
    }
    [[nodiscard]] double time() const { return m_time; }
    [[nodiscard]] double nextTime() const {
        return std::min(static_cast<double>(m_ticks) / m_scene.tickRate, m_scene.duration);
    }
    [[nodiscard]] std::vector<Motion> projectiles() const { return m_projectiles.motions(); }
    [[nodiscard]] Loadout loadout(std::size_t actor) const { return loadoutOf(m_sim, actor, m_time); }

    [[nodiscard]] const Scoreboard& scoreboard() const { return m_sim.scoreboard; }

    [[nodiscard]] bool wantsToWalk(std::size_t index) const {
        const ActorState& actor = m_sim.actors.at(index);
        const auto thinker = m_thinkerOf[index];
        if (!actor.isAlive() || actor.linkEnd)
            return false;
        return actor.legs.empty() ? actor.stride != Vec2{0} || (thinker && m_thinkers[*thinker].hasNoPath())
                                  : actor.legs.front().travel != TravelMode::Door;
    }

    [[nodiscard]] bool sees(std::size_t actor, std::size_t other) const {
        const auto thinker = m_thinkerOf.at(actor);
        return (thinker ? m_thinkers[*thinker].perception() : Perception{actor}).canSee(m_sim, other, m_time);
    }

    [[nodiscard]] Named<double> variables(std::size_t actor) const {
        const auto thinker = m_thinkerOf.at(actor);
        return thinker ? m_thinkers[*thinker].variables() : m_sim.actors[actor].character->variables;
    }

    [[nodiscard]] std::vector<ActorStatus> actors() const {
        std::vector<ActorStatus> all;
        all.reserve(m_sim.actors.size());
        for (const ActorState& actor : m_sim.actors)
            all.push_back({actor.name, actor.position, actor.lookAt(m_time), actor.vitals.health, actor.vitals.armor,
                           NameId::None, actor.vitals.shield, actor.posture(), actor.character->healthRefill(),
                           actor.character->shieldRefill()});
        for (const Thinker& thinker : m_thinkers)
            all[thinker.actor()].state = thinker.state();
        return all;
    }

    [[nodiscard]] const std::string& name(NameId id) const { return m_sim.events.names()[id]; }

    [[nodiscard]] Recording recordingSoFar() const {
        if (m_recorder)
            return m_recorder->recordingAt(m_time);
        Recorder bare;
        bare.begin(m_info, m_sim.events.names());
        return bare.recordingAt(m_time);
    }

private:
    void addThinkers() {
        m_thinkerOf.resize(m_sim.actors.size());
        std::map<std::pair<std::string, std::string>, std::shared_ptr<const CompiledMachine>> machines;
        for (std::size_t index = 0; index < m_sim.actors.size(); ++index) {
            const ActorState& actor = m_sim.actors[index];
            const Machine* machine = m_document.machines.find(actor.definition->machine);
            if (!machine)
                continue;
            auto& compiled = machines[{actor.definition->machine, actor.definition->character}];
            if (!compiled)
                compiled = std::make_shared<const CompiledMachine>(*machine, *actor.character, m_sim.events);
            m_thinkerOf[index] = m_thinkers.size();
            m_thinkingOrder.push_back(m_thinkers.size());
            m_thinkers.emplace_back(Thinker::Shared{m_sim, m_navigator, m_blackboard, m_decided}, index, compiled);
            m_keenestHearing = std::max(m_keenestHearing, actor.character->hearing);
        }
        m_sim.hasListeners = !m_thinkers.empty();
        // Only through a team's variables can one thinker's turn bear on another's.
        if (m_blackboard.hasTeamVariables())
            std::ranges::sort(m_thinkingOrder, {},
                              [&](std::size_t thinker) { return m_sim.actors[m_thinkers[thinker].actor()].rank; });
    }

    void followMatch(double previous) {
        m_sim.scoreboard.countControl(m_sim.actors, m_time - previous);
        for (const auto& [actor, event] : m_spawner->respawn(previous, m_time))
            if (const auto thinker = m_thinkerOf[actor])
                m_thinkers[*thinker].restart(m_time, event);
    }

    void spreadNoises() {
        for (const Noise& noise : m_sim.noises) {
            const auto listen = [&](std::size_t actor) {
                const ActorState& listener = m_sim.actors[actor];
                if (!m_thinkerOf[actor] || !listener.isAlive() || noise.source == actor)
                    return;
                const ListenEvent event = listenTo(m_sim, m_navigator, noise, listener);
                if (event.outcome == ListenOutcome::Range)
                    return;
                // Rounding may have put the noise a hair after this tick, and an event must not come before its cause.
                m_sim.events.add(std::max(m_time, noise.time), noise.event, event);
                if (event.outcome == ListenOutcome::Heard)
                    m_thinkers[*m_thinkerOf[actor]].hear(noise, m_time);
            };
            m_listeners.clear();
            m_sim.actorIndex.within(Bounds::around(noise.position, Vec3{noise.radius * m_keenestHearing}),
                                    [&](std::size_t actor) { m_listeners.push_back(actor); });
            std::ranges::sort(m_listeners);
            std::ranges::for_each(m_listeners, listen);
        }
        m_sim.noises.clear();
    }

    void schedule(Command command, EventQueue::Kind kind) {
        m_queue.schedule(command.time, kind, m_nextTicket);
        m_waiting.emplace(m_nextTicket++, std::move(command));
    }

    void scheduleShot(std::size_t actor) {
        if (const auto time = m_sim.actors[actor].nextShotTime())
            m_queue.schedule(*time, EventQueue::Kind::Shot, m_sim.actors[actor].rank);
    }

    /// A blow waits for the shots of its instant, so that an attacker who dies at that instant still strikes.
    void resolveDecisions() {
        for (Command& command : m_decided) {
            if (std::holds_alternative<order::Strike>(command.order))
                schedule(std::move(command), EventQueue::Kind::Blow);
            else if (command.time > m_time)
                schedule(std::move(command), EventQueue::Kind::Command);
            else
                execute(m_sim, m_navigator, command);
        }
        m_decided.clear();
    }

    void runDueEntries() {
        using enum EventQueue::Kind;
        while (const auto due = m_sim.events.isFull() ? std::nullopt : m_queue.takeDueBy(m_time)) {
            finishBlastsBefore(due->instant);
            m_sim.events.flushIfMany((due->instant - 2) * tolerance);
            if (due->kind == Shot)
                shootIfDue(m_sim.byName[due->index], due->instant);
            else if (due->kind == Arrival)
                m_projectiles.arrive(due->index, m_time);
            else if (due->kind == Contact)
                m_projectiles.meet(due->index, m_time);
            else
                perform(m_waiting.extract(due->index).mapped(), due->instant);
        }
    }

    void finishBlastsBefore(double instant) {
        if (!m_sim.pendingDestruction.empty() && EventQueue::instantOf(m_sim.pendingDestruction.back().time) < instant)
            applyDestruction(m_sim);
    }

    void learnOfBreaches(double time) {
        for (const std::size_t object : std::exchange(m_sim.freshBreaches, {}))
            for (const auto& [grid, cell] : m_navigator.learnOfBreach(object))
                m_sim.events.add(time, EventId::None, OpeningEvent{m_sim.events.name(m_scene.grids[grid]), cell});
    }

    void perform(const Command& command, double instant) {
        // The script acts after the charges of its instant, and so meets their holes.
        if (!std::holds_alternative<order::Detonate>(command.order) &&
            !std::holds_alternative<order::Strike>(command.order))
            applyDestruction(m_sim);
        learnOfBreaches(command.time);
        execute(m_sim, m_navigator, command);
        // At once, so that an aim later in the list does not turn this shot.
        if (command.actor && !shootIfDue(*command.actor, instant))
            scheduleShot(*command.actor);
    }

    /// An entry may be stale: a reload, a switch or a death can come between.
    bool shootIfDue(std::size_t shooter, double instant) {
        const auto time = m_sim.actors[shooter].nextShotTime();
        if (!time || EventQueue::instantOf(*time) > instant)
            return false;
        fireShot(m_sim, m_projectiles, shooter, *time, m_time);
        scheduleShot(shooter);
        return true;
    }

    void sendPoses() {
        for (std::size_t index = 0; index < m_poses.size() && m_sim.events.filter().poses; ++index) {
            const ActorState& actor = m_sim.actors[index];
            const Pose pose{m_time, actor.position, actor.lookAt(m_time)};
            if (const Pose last = std::exchange(m_poses[index], pose);
                last.position != pose.position || last.look != pose.look)
                m_sink->takePose(index, pose);
        }
    }

    Document m_document;
    const Scene& m_scene;
    RunInfo m_info;
    std::unique_ptr<Recorder> m_recorder; ///< It is the sink, unless another was given or none is wanted.
    EventSink* m_sink;
    SimulationState m_sim;
    std::optional<Spawner> m_spawner;
    Navigator m_navigator;
    Movement m_movement;
    Blackboard m_blackboard;
    std::vector<Thinker> m_thinkers;
    std::vector<std::size_t> m_thinkingOrder;
    std::vector<std::optional<std::size_t>> m_thinkerOf; ///< By actor.
    double m_keenestHearing = 0;
    EventQueue m_queue;
    ProjectileSystem m_projectiles;
    std::unordered_map<std::uint32_t, Command> m_waiting; ///< By their tickets in the queue.
    std::uint32_t m_nextTicket = 0;
    std::vector<Command> m_decided; ///< By thinkers, in this tick.
    std::vector<std::size_t> m_listeners;
    std::vector<Pose> m_poses;
    std::int64_t m_ticks = 0;
    double m_time = 0;
};

Result<Simulation> Simulation::start(const Document& document, const std::string& scene, const RunOptions& options) {
    if (!document.scenes.find(scene))
        return Error{.cause = "there is no scene " + quote(scene) + didYouMean(scene, document.scenes.names())};
    if (const auto problem = problemStopping(
            options.validated ? withoutValidatedObjects(document, *options.validated) : document, {"scenes", scene}))
        return problem->toError();
    return Simulation{std::make_unique<Run>(document, scene, options)};
}

Simulation::Simulation(std::unique_ptr<Run> run) : m_run(std::move(run)) {}
Simulation::Simulation(Simulation&&) noexcept = default;
Simulation& Simulation::operator=(Simulation&&) noexcept = default;
Simulation::~Simulation() = default;

std::optional<Error> Simulation::submit(const Action& action) {
    return m_run->submit(action);
}

const std::string& Simulation::name(NameId id) const {
    return m_run->name(id);
}

void Simulation::letGo(std::size_t actor, double heldFor) {
    m_run->letGo(actor, heldFor);
}

std::optional<Error> Simulation::setVariable(std::size_t actor, const std::string& name, double value) {
    return m_run->setVariable(actor, name, value);
}

void Simulation::tick() {
    m_run->tick();
}

bool Simulation::isFinished() const {
    return m_run->isFinished();
}

std::optional<Error> Simulation::refusal() const {
    return m_run->refusal();
}

double Simulation::time() const {
    return m_run->time();
}

double Simulation::nextTime() const {
    return m_run->nextTime();
}

std::vector<Motion> Simulation::projectiles() const {
    return m_run->projectiles();
}

Loadout Simulation::loadout(std::size_t actor) const {
    return m_run->loadout(actor);
}

bool Simulation::sees(std::size_t actor, std::size_t other) const {
    return m_run->sees(actor, other);
}

const Scoreboard& Simulation::scoreboard() const {
    return m_run->scoreboard();
}

bool Simulation::wantsToWalk(std::size_t actor) const {
    return m_run->wantsToWalk(actor);
}

Named<double> Simulation::variables(std::size_t actor) const {
    return m_run->variables(actor);
}

Recording Simulation::recordingSoFar() const {
    return m_run->recordingSoFar();
}

std::vector<ActorStatus> Simulation::actors() const {
    return m_run->actors();
}

Recording Simulation::finish() && {
    return m_run->recordingSoFar();
}

Result<Recording> simulate(const Document& document, const std::string& scene, const RunOptions& options,
                           const std::stop_token& stop) {
    RunOptions stoppable = options;
    stoppable.stop = stop.stop_possible() ? stop : options.stop;
    auto simulation = Simulation::start(document, scene, stoppable);
    if (!simulation)
        return simulation.error();
    while (!simulation->isFinished() && !stop.stop_requested())
        simulation->tick();
    if (const auto refusal = simulation->refusal())
        return *refusal;
    return std::move(*simulation).finish();
}

} // namespace sightline
