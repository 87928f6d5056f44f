#include "core/analysis/weapons/duels/duel.h"

#include "core/base/text.h"
#include "core/model/attachments.h"
#include "core/sim/simulation.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// Adds a thing under a free name, unless the table has the same one under the name that is wanted.
template <class T>
std::string withThing(Document& document, Named<T> Document::*table, const char* key, const std::string& wanted,
                      T thing) {
    if (const T* there = (document.*table).find(wanted); there && *there == thing)
        return wanted;
    std::string name = freeName(document, {key}, wanted);
    (document.*table).push_back({name, std::move(thing)});
    return name;
}

Machine duellist() {
    return {.anyPosition = Vec2{-140, 0},
            .states = {{"fight",
                        {.behavior = Behavior::Fight,
                         .position = Vec2{0},
                         .transitions = {{.to = "time is up", .when = fmt::format("time >= {}", Duel::longest)}}}},
                       {"time is up", {.position = Vec2{0, 140}}}}};
}

/// Returns the seconds for which a fire can go on hurting after its projectile has ended.
double longestBurnIn(const Document& document, const Scene& scene) {
    double longest = 0;
    for (const auto& actor : scene.actors)
        if (const Explosive* explosive =
                document.explosives.find(fittedWeapon(document, actor.value.weapons.front())->projectile.explosive);
            explosive && explosive->effect == BlastEffect::Fire)
            longest = std::max(longest, explosive->duration.at(0));
    return longest;
}

} // namespace

AddedThings Duel::stagedIn(Document document, std::int64_t seed) const {
    constexpr double margin = 12;
    constexpr double lastFlight = 10;
    const Character& body = document.characters.findOrDefault(character);
    const double pitch = snapped(lookAlong({0, body.height / 2 - body.eyeHeight, -distance}).y, 0.01);
    // Bullets lodge in it, so that none is won by a ricochet.
    const std::string earth =
        withThing(document, &Document::materials, "materials", "earth", Material{.pierce = 0.01, .resistance = 1e6});
    const std::string machine = withThing(document, &Document::machines, "machines", "duellist", duellist());
    Scene scene{.duration = longest + lastFlight, .seed = seed};
    scene.objects.push_back(
        {"ground", {{.position = {0, -0.5, 0}, .size = {2 * margin, 1, distance + 2 * margin}}, earth}});
    for (std::size_t side = 0; side < 2; ++side) {
        const std::string name = "with " + weapons[side] + (side == 1 && weapons[0] == weapons[1] ? " too" : "");
        scene.actors.push_back({name,
                                {.character = character,
                                 .position = {0, 0, (side == 0 ? distance : -distance) / 2},
                                 .yaw = side == 0 ? 0.0 : 180.0,
                                 .pitch = pitch,
                                 .team = side == 0 ? "first" : "second",
                                 .weapons = {weapons[side]},
                                 .machine = machine}});
    }
    const std::string name = freeName(document, {"scenes"}, fmt::format("duel at {} m", formatNumber(distance)));
    document.scenes.push_back({name, std::move(scene)});
    return {std::move(document), {{"scenes", name}}};
}

std::optional<std::string> Duel::standoffIn(const Document& document) const {
    const Character& body = document.characters.findOrDefault(character);
    if (distance > body.sightRange)
        return fmt::format("they see only {} m", formatNumber(body.sightRange));
    const auto reaches = [&](const std::string& fitting) {
        const Projectile projectile = fittedWeapon(document, fitting)->projectile;
        return distance - body.radius <= std::min(projectile.range, projectile.longestThrow(Scene{}.gravity));
    };
    return std::ranges::any_of(weapons, reaches) ? std::nullopt : std::optional<std::string>{"neither weapon reaches"};
}

std::pair<Duel::Outcome, double> Duel::fight(const AddedThings& staged, std::int64_t seed,
                                             const std::stop_token& stop) {
    const Document& document = staged.document;
    const std::string& scene = staged.things.front().name();
    Simulation run = *Simulation::start(document, scene, {.seed = seed, .record = false, .threads = 1});
    const double burn = longestBurnIn(document, document.scenes.at(scene));
    std::vector<ActorStatus> sides = run.actors();
    // What is in the air when one dies, or when time is up, still counts.
    for (double lastBusy = 0; !run.isFinished() && !stop.stop_requested() && run.time() <= lastBusy + burn;
         sides = run.actors()) {
        const bool isOn = sides[0].isAlive() && sides[1].isAlive() && run.time() <= longest;
        if (isOn || !run.projectiles().empty())
            lastBusy = run.nextTime();
        run.tick();
    }
    return {outcomeOfKills(!sides[1].isAlive(), !sides[0].isAlive()), run.time()};
}

} // namespace sightline
