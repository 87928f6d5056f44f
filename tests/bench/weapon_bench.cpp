#include "core/analysis/weapons/duels/duel_table.h"
#include "core/analysis/weapons/weapon_analysis.h"
#include "core/base/random.h"
#include "core/io/document_file.h"
#include "core/io/files.h"
#include "core/model/limits.h"
#include "core/sim/simulation.h"
#include "tests/bench/check_like_sink.h"
#include "tests/bench/contest.h"
#include "tests/bench/heap_count.h"
#include "tests/bench/plain_bullet.h"

#include <fmt/format.h>

#include <numeric>
#include <set>
#include <thread>

namespace sightline::bench {
namespace {

constexpr int projectileCount = 100'000;
constexpr int hallBoxes = 10'000;

/// Turned boxes in a closed hall, and one shot of pellets in every direction, which bounce for good.
Document projectilesIn(Vec3 hall) {
    constexpr int walls = 6;
    RandomStream dice{1, "bench", "barrage"};
    Scene scene{.duration = 60};
    for (int wall = 0; wall < walls; ++wall) {
        Form form{.size = hall + 4.0};
        form.size[wall / 2] = 2;
        form.position[wall / 2] = (hall[wall / 2] / 2 + 1) * (wall % 2 == 0 ? 1 : -1);
        scene.objects.push_back({fmt::format("wall {}", wall), {form, "rubber"}});
    }
    // A shooter who fell would be timed along with the projectiles.
    scene.objects.push_back({"stand", {{.position = {0, -0.05, 0}, .size = {0.4, 0.1, 0.4}}, "rubber"}});
    while (scene.objects.size() < hallBoxes) {
        const Vec3 place = Vec3{dice.between(-0.5, 0.5), dice.between(-0.5, 0.5), dice.between(-0.5, 0.5)} * hall;
        if (glm::length(place) > 8)
            scene.objects.push_back({std::to_string(scene.objects.size()),
                                     {{.position = place,
                                       .rotation = {dice.between(0, 90), 0, 0},
                                       .size = {dice.between(0.3, 4), 3, dice.between(0.3, 2)}},
                                      "rubber"}});
    }
    scene.actors.push_back({"gun", {.character = "ghost", .weapons = {"hail"}}});
    const Weapon hail{.damage = 0,
                      .rpm = limits::rpm,
                      .pellets = projectileCount / 10,
                      .spread = {.min = 180},
                      .projectile = {.speed = 400,
                                     .range = 1e6,
                                     .dragModel = DragModel::G7,
                                     .ballisticCoefficient = 0.4,
                                     .penetration = 0,
                                     .bounces = limits::bounces}};
    scene.script.push_back({.actor = "gun", .shots = 10});
    return {.materials = {{"rubber", {.restitution = 1, .friction = 0}}},
            .weapons = {{"hail", hail}},
            .characters = {{"ghost", {}}},
            .scenes = {{"hall", scene}}};
}

struct TickPair {
    double ours = 0;
    double bullet = 0;
    double agreeing = 0; ///< The share of rounds of which both say that they meet something, or that they do not.
    double meeting = 0;
    std::size_t allocations = 0;
};

/// One whole tick, and Bullet's bare test of the segments that the rounds set out on.
TickPair raceOneTick(Simulation& simulation, const Document& document, const PlainBullet& bullet) {
    const Scene& scene = document.scenes[0].value;
    const std::vector<Motion> before = simulation.projectiles();
    std::vector<Ray> segments(before.size());
    std::ranges::transform(before, segments.begin(), [&](const Motion& motion) {
        return Ray::between(motion.position,
                            flown(motion, document.weapons[0].value.projectile, scene, 1 / scene.tickRate).position);
    });
    std::vector<double> reaches(segments.size());
    TickPair pair;
    pair.bullet = secondsOf([&] {
        std::ranges::transform(segments, reaches.begin(), [&](const Ray& ray) { return bullet.closest(ray); });
    });
    const std::size_t allocations = HeapCount::now().allocations;
    pair.ours = secondsOf([&] { simulation.tick(); });
    pair.allocations = HeapCount::now().allocations - allocations;

    // The few that end on the shooter leave the list, so rounds are known by where they should be.
    const auto cellOf = [](Vec3 point) {
        return std::array{std::lround(point.x * 1e3), std::lround(point.y * 1e3), std::lround(point.z * 1e3)};
    };
    std::set<std::array<long, 3>> places;
    for (const Motion& motion : simulation.projectiles())
        places.insert(cellOf(motion.position));
    for (std::size_t index = 0; index < segments.size(); ++index) {
        const bool met = !places.contains(cellOf(segments[index].at(segments[index].length)));
        pair.meeting += met ? 1.0 / static_cast<double>(segments.size()) : 0;
        pair.agreeing +=
            met == (reaches[index] < segments[index].length) ? 1.0 / static_cast<double>(segments.size()) : 0;
    }
    return pair;
}

TrialResult projectilesTrial(Vec3 hall) {
    constexpr int spreadingTicks = 60;
    constexpr int timedTicks = 21;
    const Document document = projectilesIn(hall);
    const auto world = std::make_shared<const World>(document.scenes[0].value.objects);
    const PlainBullet bullet{*world};
    CheckLikeSink sink;
    Simulation alone = *Simulation::start(document, "hall", {.threads = 1, .world = world, .sink = &sink});
    Simulation together = *Simulation::start(document, "hall", {.world = world, .sink = &sink});
    Simulation recorded = *Simulation::start(document, "hall", {.threads = 1, .world = world});
    const std::size_t bytesBefore = HeapCount::now().bytesHeld;
    for (int tick = 0; tick < spreadingTicks; ++tick)
        alone.tick();
    const std::size_t bytes = (HeapCount::now().bytesHeld - bytesBefore) / projectileCount;
    for (int tick = 0; tick < spreadingTicks; ++tick) {
        together.tick();
        recorded.tick();
    }

    std::vector<double> ratios;
    std::vector<double> aloneSeconds;
    std::vector<double> togetherSeconds;
    double recordedSeconds = 0;
    TickPair last;
    std::size_t allocations = 0;
    for (int tick = 0; tick < timedTicks; ++tick) {
        last = raceOneTick(alone, document, bullet);
        ratios.push_back(last.ours / last.bullet);
        aloneSeconds.push_back(last.ours);
        allocations += last.allocations;
        recordedSeconds += secondsOf([&] { recorded.tick(); });
    }
    togetherSeconds.reserve(timedTicks);
    const std::size_t allocationsBefore = HeapCount::now().allocations;
    for (int tick = 0; tick < timedTicks; ++tick)
        togetherSeconds.push_back(secondsOf([&] { together.tick(); }));
    allocations += HeapCount::now().allocations - allocationsBefore;

    const bool isSame = alone.projectiles() == together.projectiles() && alone.projectiles() == recorded.projectiles();
    return {
        fmt::format("  {} in flight, of which {:.1f}% meet something in a tick; Bullet agrees on {:.1f}%\n"
                    "  one thread: {:.1f} ms a tick, which is {:.2f} of Bullet's bare rayTest on the same segments\n"
                    "  {} threads: {:.1f} ms a tick, which is {:.2f} times real time at 60 Hz; the result is {}\n"
                    "  recorded for the debugger: {:.2f} times as long\n"
                    "  {} bytes a projectile, and {} allocations in {} ticks",
                    alone.projectiles().size(), last.meeting * 100, last.agreeing * 100, medianOf(aloneSeconds) * 1000,
                    medianOf(ratios), std::thread::hardware_concurrency(), medianOf(togetherSeconds) * 1000,
                    1.0 / 60 / medianOf(togetherSeconds), isSame ? "the same" : "ANOTHER",
                    recordedSeconds / std::reduce(aloneSeconds.begin(), aloneSeconds.end()), bytes, allocations,
                    2 * timedTicks),
        isSame && last.agreeing > 0.98 && bytes <= 256 && allocations == 0};
}

/// All that a drag on the wall computes again, for each weapon of the sample.
TrialResult practicalKillTrial() {
    constexpr int repeats = 15;
    const Document document = *parseFile(SIGHTLINE_SOURCE_DIR "/samples/armoury.sightline", parseDocument);
    TrialResult finding{"  ms of a 16 ms frame, with no recoil control and with 80%:"};
    for (const auto& [name, weapon] : document.weapons) {
        finding.text += fmt::format("\n  {:<16}", name);
        for (const double control : {0.0, 0.8}) {
            const WeaponAnalysis::Setup setup{
                document, name, {}, "soldier", {.shots = shotsToShow(weapon), .recoilControl = control}};
            std::vector<double> seconds(repeats);
            for (double& each : seconds)
                each = secondsOf([&] {
                    finding.isSound = WeaponAnalysis::of(setup).cloud.seeds == practicalKillSeeds && finding.isSound;
                });
            finding.text += fmt::format("{:>7.1f}", medianOf(seconds) * 1000);
        }
    }
    return finding;
}

/// Every pair of the sample's six guns and two loadouts, as the Duel view and the command line fight them.
TrialResult duelMatrixTrial() {
    constexpr int sceneSeeds = 5;
    const Document document = *parseFile(SIGHTLINE_SOURCE_DIR "/samples/armoury.sightline", parseDocument);
    const std::vector<std::string> weapons{"rifle",   "pistol",       "SMG",        "burst rifle",
                                           "shotgun", "sniper rifle", "rifle+grip", "SMG+suppressor"};
    const DuelTable::Setup setup{document, duelsAmong(weapons, "soldier", std::array{5.0, 10.0, 20.0, 35.0, 50.0})};
    DuelTable table;
    const double seconds = secondsOf([&] { table = DuelTable::of(setup); });
    double agreeing = 0;
    const double sceneSeconds = secondsOf([&] {
        for (const DuelTable::Row& row : table.rows) {
            const AddedThings staged = row.duel.stagedIn(document, 1);
            for (std::size_t index = 0; index < sceneSeeds; ++index)
                agreeing += Duel::fight(staged, static_cast<int>(index) + 1).first == row.outcomes[index] ? 1 : 0;
        }
    });
    const double scenes = static_cast<double>(table.rows.size()) * sceneSeeds;
    const double duels = static_cast<double>(table.rows.size()) * setup.runs;
    return {fmt::format("  {} duels in {:.2f} s on {} threads, which is {:.0f} times the rate of whole scenes on one\n"
                        "  of {} seeds that were also run as scenes, {:.1f}% ended alike",
                        duels, seconds, std::thread::hardware_concurrency(), duels / seconds * sceneSeconds / scenes,
                        scenes, agreeing / scenes * 100),
            agreeing > 0.95 * scenes};
}

} // namespace

void addWeaponTrials() {
    addTrial("projectiles/open hall", [] { return projectilesTrial({500, 100, 500}); });
    addTrial("projectiles/crowded hall", [] { return projectilesTrial({250, 25, 250}); });
    addTrial("weapons/cloud and practical time to kill", practicalKillTrial);
    addTrial("weapons/a matrix of duels", duelMatrixTrial);
}

} // namespace sightline::bench
