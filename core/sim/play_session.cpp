#include "core/sim/play_session.h"

#include "core/base/text.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// Turning is written this seldom, unless a shot needs it sooner, so that a script stays short.
constexpr double turnInterval = 0.05;
constexpr double millisecond = 0.001;

void clearPartOf(Scene& scene, const Named<Character>& characters, std::size_t actor) {
    Actor& played = scene.actors.edit(actor).value;
    played.machine.clear();
    // The player pulls against the recoil, so the character must not do that too.
    if (!played.recoilControl && characters.findOrDefault(played.character).recoilControl > 0)
        played.recoilControl = 0;
    scene.script.eraseIf(
        [&](const Action& action) { return action.actor == scene.actors[actor].name && action.needsActor(); });
}

void endPull(Action& pull, double time) {
    (pull.holdFor ? *pull.holdFor : pull.cook) = snapped(time - pull.time, 1e-4);
}

} // namespace

Result<PlaySession> PlaySession::start(const Document& document, const std::string& scene, const std::string& actor,
                                       const RunOptions& options) {
    const auto index = document.scenes.findOrDefault(scene).actors.indexOf(actor);
    if (!index)
        return Error{.cause = fmt::format("there is no actor {} in the scene {}", quote(actor), quote(scene))};
    Document played = document;
    clearPartOf(played.scenes.edit(scene), played.characters, *index);
    played.scenes.edit(scene).duration = longest;
    auto simulation = Simulation::start(played, scene, options);
    if (!simulation)
        return simulation.error();
    return PlaySession{std::move(played), scene, *index, *std::move(simulation)};
}

PlaySession::PlaySession(Document document, std::string scene, std::size_t actor, Simulation simulation)
    : m_document(std::move(document)), m_scene(std::move(scene)), m_actor(actor), m_simulation(std::move(simulation)) {
    m_simulation.tick();
}

void PlaySession::setStride(Vec2 stride) {
    if (std::exchange(m_stride, stride) != stride)
        m_waiting.push_back({.verb = Verb::Walk, .stride = stride});
}

void PlaySession::setSights(bool on) {
    if (std::exchange(m_hasSightsUp, on) != on)
        m_waiting.push_back({.verb = Verb::Sights, .on = on});
}

void PlaySession::setPosture(Posture posture) {
    const Posture before = std::exchange(m_posture, posture);
    const Posture named = posture == Posture::Standing ? before : posture;
    if (before != posture)
        m_waiting.push_back({.verb = named == Posture::Crouched ? Verb::Crouch : Verb::Sprint, .on = named == posture});
}

void PlaySession::setTrigger(bool isDown) {
    m_wasPulled = m_wasPulled || (isDown && !m_isTriggerDown);
    m_isTriggerDown = isDown;
}

void PlaySession::act(Verb verb, const std::string& weapon) {
    m_waiting.push_back({.verb = verb, .weapon = weapon});
}

void PlaySession::advanceTo(double time) {
    while (!m_simulation.isFinished() && m_simulation.nextTime() <= time + tolerance) {
        // A time that reads well in a file, and lies in the next tick.
        const double stamp =
            snapped(std::floor(m_simulation.nextTime() / millisecond + 1e-6) * millisecond, millisecond);
        if (m_wasPulled || m_pull || !m_waiting.empty() || stamp >= m_turnedAt + turnInterval - tolerance)
            giveTurn(stamp);
        for (Action& action : std::exchange(m_waiting, {}))
            give(std::move(action), stamp);
        moveTrigger(stamp);
        m_simulation.tick();
    }
}

ActorStatus PlaySession::status() const {
    ActorStatus status = m_simulation.actors()[m_actor];
    if (status.isAlive())
        status.look = {status.look.x + m_turn.x, std::clamp(status.look.y + m_turn.y, -90.0, 90.0)};
    return status;
}

std::optional<double> PlaySession::cooking() const {
    return m_pull && !m_actions[*m_pull].holdFor ? std::optional{m_simulation.time() - m_actions[*m_pull].time}
                                                 : std::nullopt;
}

Document PlaySession::writtenInto(Document document) const {
    Scene& scene = document.scenes.edit(m_scene);
    clearPartOf(scene, document.characters, m_actor);
    const double end = snapped(m_simulation.time() + 0.05, 0.1) + 0.1;
    std::vector<Action> mine = m_actions;
    if (m_pull)
        endPull(mine[*m_pull], end);
    if (m_stride != Vec2{0})
        mine.push_back({.time = snapped(end, 0.1), .verb = Verb::Walk, .actor = scene.actors[m_actor].name});
    std::vector<Action> script{scene.script.begin(), scene.script.end()};
    script.insert(script.end(), mine.begin(), mine.end());
    std::ranges::stable_sort(script, {}, &Action::time);
    scene.script = {};
    for (Action& action : script)
        scene.script.push_back(std::move(action));
    scene.duration = std::max(scene.duration, std::ceil(end));
    return document;
}

void PlaySession::give(Action action, double time) {
    action.time = time;
    action.actor = m_document.scenes.at(m_scene).actors[m_actor].name;
    m_simulation.submit(m_actions.emplace_back(std::move(action)));
}

void PlaySession::giveTurn(double time) {
    const Vec2 by{snapped(m_turn.x, 0.01), snapped(m_turn.y, 0.01)};
    if (by == Vec2{0})
        return;
    give({.verb = Verb::Look, .by = by}, time);
    m_turn -= by;
    m_turnedAt = time;
}

void PlaySession::moveTrigger(double time) {
    if (m_pull && (!m_isTriggerDown || m_wasPulled)) {
        Action& pull = m_actions[*std::exchange(m_pull, std::nullopt)];
        endPull(pull, time);
        m_simulation.letGo(m_actor, pull.holdFor.value_or(pull.cook));
    } else if (std::exchange(m_wasPulled, false)) {
        const Loadout loadout = m_simulation.loadout(m_actor);
        if (!loadout.arm())
            return;
        m_pull = m_actions.size();
        give(loadout.arm()->weapon->projectile.fuse ? Action{.cook = longest} : Action{.holdFor = longest}, time);
    }
}

} // namespace sightline
