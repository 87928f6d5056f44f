#include "core/sim/simulation.h"

#include "core/ai/thinker.h"
#include "core/base/text.h"
#include "core/combat/charges.h"
#include "core/combat/round.h"
#include "core/model/attachments.h"
#include "core/model/problems.h"
#include "core/sim/director.h"
#include "core/sim/movement.h"

#include <queue>

namespace sightline {
namespace {

/// Something that is due between two ticks. Of one instant, cues go first, then all shots, and then what they hit.
struct Appointment {
    enum class Kind : std::uint8_t { Cue, Shot, Contact };

    double instant;
    Kind kind;
    std::size_t index;

    static double instantOf(double time) { return std::round(time / tolerance); }
    auto operator<=>(const Appointment&) const = default;
};

Battlefield muster(const Document& document, const Scene& scene, std::int64_t seed, const RunOptions& options) {
    Battlefield field{document, scene,
                      Level{World::reusing(options.world, scene.objects, document.meshes), document.materials},
                      Recorder{options.record, options.recordingBytes}, seed};
    std::map<std::string, std::shared_ptr<const Weapon>> armory;
    for (const auto& [name, actor] : scene.actors) {
        Fighter& fighter = field.fighters.emplace_back(field.recorder.name(name), actor,
                                                       document.characters.findOrDefault(actor.character));
        for (const std::string& fitting : actor.weapons) {
            auto& weapon = armory[fitting];
            if (!weapon)
                weapon = std::make_shared<const Weapon>(*fittedWeapon(document, fitting));
            fighter.firearms.push_back(
                {field.recorder.name(fitting), weapon, ActionCycle{*weapon}, {*weapon, seed, name}});
        }
    }
    return field;
}

} // namespace

/// Tick n covers the time after tick n - 1, up to and including n / tick_rate.
class Simulation::Run {
public:
    Run(Document document, const std::string& sceneName, const RunOptions& options)
        : m_document(std::move(document)), m_scene(m_document.scenes.at(sceneName)),
          m_info{sceneName, options.seed.value_or(m_scene.seed), m_scene.tickRate},
          m_field(muster(m_document, m_scene, m_info.seed, options)), m_navigator(m_document, m_scene),
          m_movement(m_field) {
        wakeThinkers();
        m_info.actors = actors();
        for (const Fighter& fighter : m_field.fighters)
            m_poses.push_back({fighter.name, fighter.position, fighter.aim});
        for (const auto& [name, charge] : m_scene.charges)
            if (charge.time)
                submit({.time = *charge.time, .verb = Verb::Detonate, .charge = name});
        for (const Action& action : m_scene.script)
            submit(action);
    }

    void submit(Action action) {
        action.time = std::max(action.time, m_time);
        book(action.time, Appointment::Kind::Cue, m_cues.size());
        m_cues.push_back(Cue::from(m_scene, std::move(action)));
    }

    void tick() {
        const double previous =
            std::exchange(m_time, std::min(static_cast<double>(m_ticks) / m_scene.tickRate, m_scene.duration));
        if (m_ticks++ > 0) {
            m_field.settle(m_time, m_time - previous);
            m_movement.step(m_field, m_time, m_time - previous);
        }
        for (std::size_t round = 0; round < m_rounds.size(); ++round)
            fly(round);
        keepAppointments();
        tripProximityCharges(m_field, m_time);
        learnOfBreaches();

        for (Thinker& thinker : m_thinkers)
            thinker.think(m_field, m_time);
        for (Thinker& thinker : m_thinkers) {
            thinker.act(m_field, m_navigator, m_time);
            bookShot(thinker.fighter());
        }
        keepAppointments();

        std::erase_if(m_rounds, [](const Round& round) { return round.isSpent(); });
        recordPoses();
    }

    [[nodiscard]] bool isFinished() const {
        return (m_ticks > 0 && m_time >= m_scene.duration - tolerance) || m_field.recorder.isFull();
    }
    [[nodiscard]] double time() const { return m_time; }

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

    Recording finish() {
        m_info.duration = m_time;
        m_info.cutShort = m_field.recorder.isFull();
        return std::move(m_field.recorder).finish(std::move(m_info));
    }

private:
    void wakeThinkers() {
        std::map<std::pair<std::string, std::string>, std::shared_ptr<const Program>> programs;
        for (std::size_t index = 0; index < m_field.fighters.size(); ++index) {
            const Fighter& fighter = m_field.fighters[index];
            const Machine* machine = m_document.machines.find(fighter.actor->machine);
            if (!machine)
                continue;
            auto& program = programs[{fighter.actor->machine, fighter.actor->character}];
            if (!program)
                program = std::make_shared<const Program>(*machine, *fighter.character, m_field.recorder);
            m_thinkers.emplace_back(m_field, index, program, m_info.seed);
        }
    }

    void book(double time, Appointment::Kind kind, std::size_t index) {
        m_agenda.push({Appointment::instantOf(time), kind, index});
    }

    void bookShot(std::size_t fighter) {
        if (const auto time = m_field.fighters[fighter].nextShotTime())
            book(*time, Appointment::Kind::Shot, fighter);
    }

    void fly(std::size_t round) {
        if (const auto contact = m_rounds[round].fly(m_field, m_time))
            book(std::min(*contact, m_time), Appointment::Kind::Contact, round);
    }

    void keepAppointments() {
        while (!m_agenda.empty() && m_agenda.top().instant <= Appointment::instantOf(m_time) &&
               !m_field.recorder.isFull()) {
            const auto [instant, kind, index] = m_agenda.top();
            m_agenda.pop();
            if (kind == Appointment::Kind::Shot) {
                shootIfDue(index, instant);
            } else if (kind == Appointment::Kind::Cue) {
                perform(m_cues[index], instant);
            } else if (m_rounds[index].meet(m_field); !m_rounds[index].isSpent()) {
                fly(index);
            }
        }
    }

    void learnOfBreaches() {
        for (const std::size_t object : std::exchange(m_field.freshBreaches, {}))
            m_navigator.learnOfBreach(m_field.level, object);
    }

    void perform(const Cue& cue, double instant) {
        learnOfBreaches();
        carryOut(m_field, m_navigator, cue);
        // At once, so that an aim later in the list does not turn this shot.
        if (cue.actor && !shootIfDue(*cue.actor, instant))
            bookShot(*cue.actor);
    }

    /// An appointment may be stale: a reload, a switch or a death can come between.
    bool shootIfDue(std::size_t shooter, double instant) {
        Fighter& fighter = m_field.fighters[shooter];
        const auto time = fighter.nextShotTime();
        if (!time || Appointment::instantOf(*time) > instant)
            return false;
        Firearm& firearm = *fighter.firearm();
        const Vec2 look = fighter.lookAt(*time);
        const auto [recoil, spread] =
            firearm.handling.shoot(*time, fighter.stanceAt(*time), fighter.actor->recoilControl);
        for (int pellet = 0; pellet < firearm.weapon->pellets; ++pellet) {
            const Vec3 direction = firearm.handling.scatter(look, spread);
            const EventId shot =
                m_field.recorder.add(*time, firearm.pulledBy,
                                     ShotEvent{fighter.name, firearm.name, fighter.eyes(), direction, recoil, spread});
            m_rounds.emplace_back(firearm, shooter, fighter.eyes(), direction, *time, shot);
            fly(m_rounds.size() - 1);
        }
        if (firearm.cycle.shoot())
            m_field.recorder.add(*time, EventId::None, ReloadEvent{fighter.name, firearm.name});
        bookShot(shooter);
        return true;
    }

    void recordPoses() {
        for (std::size_t index = 0; index < m_poses.size() && m_field.recorder.isOn(); ++index) {
            const Fighter& fighter = m_field.fighters[index];
            const PoseEvent pose{fighter.name, fighter.position, fighter.lookAt(m_time)};
            if (std::exchange(m_poses[index], pose) != pose)
                m_field.recorder.add(m_time, EventId::None, pose);
        }
    }

    Document m_document;
    const Scene& m_scene;
    RunInfo m_info;
    Battlefield m_field;
    Navigator m_navigator;
    Movement m_movement;
    std::vector<Thinker> m_thinkers;
    std::vector<Round> m_rounds;
    std::vector<Cue> m_cues;
    std::vector<PoseEvent> m_poses;
    std::priority_queue<Appointment, std::vector<Appointment>, std::greater<>> m_agenda;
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

void Simulation::tick() {
    m_run->tick();
}

bool Simulation::isFinished() const {
    return m_run->isFinished();
}

double Simulation::time() const {
    return m_run->time();
}

std::vector<ActorStatus> Simulation::actors() const {
    return m_run->actors();
}

Recording Simulation::finish() && {
    return m_run->finish();
}

Result<Recording> simulate(const Document& document, const std::string& scene, const RunOptions& options,
                           const std::stop_token& stop) {
    auto simulation = Simulation::start(document, scene, options);
    if (!simulation)
        return simulation.error();
    while (!simulation->isFinished() && !stop.stop_requested())
        simulation->tick();
    return std::move(*simulation).finish();
}

} // namespace sightline
