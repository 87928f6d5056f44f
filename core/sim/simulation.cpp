#include "core/sim/simulation.h"

#include "core/ai/acoustics.h"
#include "core/ai/thinker.h"
#include "core/base/text.h"
#include "core/combat/blast/charges.h"
#include "core/model/attachments.h"
#include "core/model/problems.h"
#include "core/model/validate/sound_objects.h"
#include "core/sim/director.h"
#include "core/sim/firing.h"
#include "core/sim/loadout.h"
#include "core/sim/movement.h"

#include <ranges>
#include <utility>

namespace sightline {
namespace {

Battlefield muster(const Document& document, const Scene& scene, std::int64_t seed, const RunOptions& options) {
    Battlefield field{document, scene,
                      Level{World::reusing(options.world, scene.objects, document.meshes), document.materials},
                      Recorder{options.record}, seed};
    std::map<std::string, std::shared_ptr<const Weapon>> armory;
    const auto issue = [&](const std::string& fitting, const std::string& owner) {
        auto& weapon = armory[fitting];
        if (!weapon)
            weapon = std::make_shared<const Weapon>(*fittedWeapon(document, fitting));
        return Firearm{field.recorder.name(fitting), weapon, ActionCycle{*weapon}, {*weapon, seed, owner}};
    };
    for (const auto& [name, actor] : scene.actors) {
        Fighter& fighter = field.fighters.emplace_back(field.recorder.name(name), actor,
                                                       document.characters.findOrDefault(actor.character));
        for (const std::string& fitting : actor.weapons)
            fighter.firearms.push_back(issue(fitting, name));
    }
    for (std::size_t index = 0; index < scene.pickups.size(); ++index)
        if (const auto& [name, pickup] = scene.pickups[index]; !pickup.weapon.empty())
            field.loose.push_back(field.pickups[index].weapon.emplace(
                LooseFirearm{field.recorder.name(name), issue(pickup.weapon, name), pickup.position, index}));
    field.crowd.gather(field.fighters);
    return field;
}

} // namespace

/// Tick n covers the time after tick n - 1, up to and including n / tick_rate.
class Simulation::Run {
public:
    Run(Document document, const std::string& sceneName, const RunOptions& options)
        : m_document(std::move(document)), m_scene(m_document.scenes.at(sceneName)),
          m_info{sceneName, options.seed.value_or(m_scene.seed), m_scene.tickRate},
          m_field(muster(m_document, m_scene, m_info.seed, options)),
          m_navigator(m_document, m_scene, m_field.level, {options.stop, {}, options.threads}),
          m_movement(m_field, m_navigator), m_barrage(m_field, m_agenda, options.threads) {
        wakeThinkers();
        m_info.actors = actors();
        for (const Fighter& fighter : m_field.fighters)
            m_poses.push_back({0, fighter.position, fighter.aim});
        for (const auto& [name, charge] : m_scene.charges)
            if (charge.time)
                submit({.time = *charge.time, .verb = Verb::Detonate, .charge = name});
        for (const Action& action : m_scene.script)
            submit(action);
    }

    void submit(Action action) {
        action.time = std::max(action.time, m_time);
        m_agenda.book(action.time, Agenda::Kind::Cue, m_cues.size());
        m_cues.push_back(Cue::from(m_scene, std::move(action)));
    }

    void letGo(std::size_t actor, double heldFor) {
        if (Firearm* firearm = m_field.fighters.at(actor).firearm()) {
            firearm->cycle.letGoAfter(heldFor);
            bookShot(actor);
        }
    }

    void tick() {
        const double previous = std::exchange(m_time, nextTime());
        if (m_ticks++ > 0) {
            m_navigator.followBodies(m_time, m_field.settle(m_time, m_time - previous));
            m_movement.step(m_time, m_time - previous);
        }
        if (m_field.netcode)
            m_field.netcode->remember(m_field.fighters, m_time);
        m_barrage.flyAll(m_time);
        keepAppointments();
        tripProximityCharges(m_field, m_time);
        learnOfBreaches(m_time);
        spreadNoises();
        for (Thinker& thinker : m_thinkers)
            thinker.think(m_field, m_time);
        for (Thinker& thinker : m_thinkers) {
            thinker.act(m_field, m_navigator, m_time);
            bookShot(thinker.fighter());
        }
        keepAppointments();

        recordPoses();
        if (m_field.netcode)
            m_field.netcode->sendSnapshots(m_field.recorder, m_time);
    }

    [[nodiscard]] bool isFinished() const {
        return (m_ticks > 0 && m_time >= m_scene.duration - tolerance) || m_field.recorder.isFull() ||
               m_navigator.refusal();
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
    [[nodiscard]] std::vector<Motion> projectiles() const { return m_barrage.motions(); }
    [[nodiscard]] Loadout loadout(std::size_t actor) const { return loadoutOf(m_field, actor, m_time); }

    [[nodiscard]] bool sees(std::size_t actor, std::size_t other) const {
        const auto thinker = m_thinkerOf.at(actor);
        return (thinker ? m_thinkers[*thinker].perception() : Perception{actor}).canSee(m_field, other, m_time);
    }

    [[nodiscard]] std::vector<ActorStatus> actors() const {
        std::vector<ActorStatus> all;
        all.reserve(m_field.fighters.size());
        for (const Fighter& fighter : m_field.fighters)
            all.push_back(
                {fighter.name, fighter.position, fighter.lookAt(m_time), fighter.vitals.health, fighter.vitals.armor});
        for (const Thinker& thinker : m_thinkers)
            all[thinker.fighter()].state = thinker.state();
        return all;
    }

    [[nodiscard]] Recording recordingSoFar() const { return m_field.recorder.soFar(info()); }
    Recording finish() { return std::move(m_field.recorder).finish(info()); }

private:
    [[nodiscard]] RunInfo info() const {
        RunInfo info = m_info;
        info.duration = m_time;
        info.cutShort = m_field.recorder.isFull();
        return info;
    }

    void wakeThinkers() {
        m_thinkerOf.resize(m_field.fighters.size());
        std::map<std::pair<std::string, std::string>, std::shared_ptr<const Program>> programs;
        for (std::size_t index = 0; index < m_field.fighters.size(); ++index) {
            const Fighter& fighter = m_field.fighters[index];
            const Machine* machine = m_document.machines.find(fighter.actor->machine);
            if (!machine)
                continue;
            auto& program = programs[{fighter.actor->machine, fighter.actor->character}];
            if (!program)
                program = std::make_shared<const Program>(*machine, *fighter.character, m_field.recorder);
            m_thinkerOf[index] = m_thinkers.size();
            m_thinkers.emplace_back(m_field, index, program, m_info.seed);
            m_keenestHearing = std::max(m_keenestHearing, fighter.character->hearing);
        }
        m_field.hasListeners = !m_thinkers.empty();
    }

    void spreadNoises() {
        for (const Noise& noise : m_field.noises) {
            const auto listen = [&](std::size_t fighter) {
                const Fighter& listener = m_field.fighters[fighter];
                if (!m_thinkerOf[fighter] || !listener.isAlive() || noise.source == fighter)
                    return;
                const ListenEvent event = listenTo(m_field, m_navigator, noise, listener);
                m_field.recorder.add(m_time, noise.event, event);
                if (event.outcome == ListenOutcome::Heard)
                    m_thinkers[*m_thinkerOf[fighter]].hear(m_field, noise, m_time);
            };
            if (m_field.recorder.isOn()) // The record has those out of range too.
                std::ranges::for_each(std::views::iota(std::size_t{0}, m_field.fighters.size()), listen);
            else
                m_field.crowd.within(Bounds::around(noise.position, Vec3{noise.radius * m_keenestHearing}), listen);
        }
        m_field.noises.clear();
    }

    void bookShot(std::size_t fighter) {
        if (const auto time = m_field.fighters[fighter].nextShotTime())
            m_agenda.book(*time, Agenda::Kind::Shot, fighter);
    }

    void keepAppointments() {
        while (const auto due = m_field.recorder.isFull() ? std::nullopt : m_agenda.takeDueBy(m_time)) {
            if (due->kind == Agenda::Kind::Shot)
                shootIfDue(due->index, due->instant);
            else if (due->kind == Agenda::Kind::Cue)
                perform(m_cues[due->index], due->instant);
            else if (due->kind == Agenda::Kind::Arrival)
                m_barrage.arrive(due->index, m_time);
            else
                m_barrage.meet(due->index, m_time);
        }
    }

    void learnOfBreaches(double time) {
        for (const std::size_t object : std::exchange(m_field.freshBreaches, {}))
            for (const auto& [grid, cell] : m_navigator.learnOfBreach(object))
                m_field.recorder.add(time, EventId::None,
                                     OpeningEvent{m_field.recorder.name(m_scene.grids[grid]), cell});
    }

    void perform(const Cue& cue, double instant) {
        learnOfBreaches(cue.action.time);
        carryOut(m_field, m_navigator, cue);
        // At once, so that an aim later in the list does not turn this shot.
        if (cue.actor && !shootIfDue(*cue.actor, instant))
            bookShot(*cue.actor);
    }

    /// An appointment may be stale: a reload, a switch or a death can come between.
    bool shootIfDue(std::size_t shooter, double instant) {
        const auto time = m_field.fighters[shooter].nextShotTime();
        if (!time || Agenda::instantOf(*time) > instant)
            return false;
        fireShot(m_field, m_barrage, shooter, *time, m_time);
        bookShot(shooter);
        return true;
    }

    void recordPoses() {
        for (std::size_t index = 0; index < m_poses.size() && m_field.recorder.isOn(); ++index) {
            const Fighter& fighter = m_field.fighters[index];
            const Pose pose{m_time, fighter.position, fighter.lookAt(m_time)};
            if (const Pose last = std::exchange(m_poses[index], pose);
                last.position != pose.position || last.look != pose.look)
                m_field.recorder.addPose(index, pose);
        }
    }

    Document m_document;
    const Scene& m_scene;
    RunInfo m_info;
    Battlefield m_field;
    Navigator m_navigator;
    Movement m_movement;
    std::vector<Thinker> m_thinkers;
    std::vector<std::optional<std::size_t>> m_thinkerOf; ///< By fighter.
    double m_keenestHearing = 0;
    Agenda m_agenda;
    Barrage m_barrage;
    std::vector<Cue> m_cues;
    std::vector<Pose> m_poses;
    std::int64_t m_ticks = 0;
    double m_time = 0;
};

Result<Simulation> Simulation::start(const Document& document, const std::string& scene, const RunOptions& options) {
    if (!document.scenes.find(scene))
        return Error{.cause = "there is no scene " + quote(scene) + didYouMean(scene, document.scenes.names())};
    if (const auto problem = problemStopping(options.sound ? withoutSoundObjects(document, *options.sound) : document,
                                             {"scenes", scene}))
        return problem->toError();
    return Simulation{std::make_unique<Run>(document, scene, options)};
}

Simulation::Simulation(std::unique_ptr<Run> run) : m_run(std::move(run)) {}
Simulation::Simulation(Simulation&&) noexcept = default;
Simulation& Simulation::operator=(Simulation&&) noexcept = default;
Simulation::~Simulation() = default;

void Simulation::submit(Action action) {
    m_run->submit(std::move(action));
}

void Simulation::letGo(std::size_t actor, double heldFor) {
    m_run->letGo(actor, heldFor);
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

Recording Simulation::recordingSoFar() const {
    return m_run->recordingSoFar();
}

std::vector<ActorStatus> Simulation::actors() const {
    return m_run->actors();
}

Recording Simulation::finish() && {
    return m_run->finish();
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
