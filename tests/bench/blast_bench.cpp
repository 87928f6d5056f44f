#include "core/analysis/levels/blast_map.h"
#include "core/analysis/replay/scene_analysis.h"
#include "core/combat/blast/blast.h"
#include "core/combat/blast/destruction.h"
#include "core/trace/recorder.h"
#include "tests/bench/contest.h"

#include <fmt/format.h>

namespace sightline::bench {
namespace {

constexpr double frame = 0.016;

/// A grenade among ten actors, on a plain of turned boxes, one to 25 m². A third are wood, which it breaches. The boxes
/// spiral outward, so that those near the grenade are the same however many there are.
Document skirmish(int boxes) {
    Document document;
    document.materials.edit("wood") = {.blocksBlast = false, .destructible = true};
    document.explosives.edit("frag") = {
        .radius = 8, .destructionRadius = 3, .damage = Curve{{{1, 90}, {8, 0}}}, .impulse = 100};
    Scene& scene = document.scenes.edit("s");
    RandomStream dice{1, "bench", "blast"};
    const auto spiral = [](int index, double area) {
        return directionOf({index * 137.5, 0}) * std::sqrt(index * area / std::numbers::pi);
    };
    scene.objects.push_back({"floor", {{.position = {0, -0.5, 0}, .size = {2000, 1, 2000}}}});
    for (int box = 1; box < boxes; ++box)
        scene.objects.push_back({std::to_string(box),
                                 {{.position = spiral(box, 25) + worldUp * 1.5,
                                   .rotation = {dice.between(0, 180), 0, 0},
                                   .size = {dice.between(1, 3), 3, 0.2}},
                                  box % 3 == 1 ? "wood" : ""}});
    for (int actor = 1; actor <= 10; ++actor)
        scene.actors.edit(fmt::format("actor {}", actor)).position = -spiral(actor, 14);
    scene.charges.edit("c") = {.explosive = "frag", .position = {0, 0.2, 0}, .time = 1};
    return document;
}

/// The same skirmish, on rough ground of a million triangles.
Document onRoughGround() {
    constexpr int cells = 708;
    Mesh::Triangles triangles;
    const auto corner = [](int x, int z) {
        return Vec3{x - cells / 2.0, 0.2 * std::sin(x * 0.7) * std::sin(z * 0.9) - 0.2, z - cells / 2.0} / 4.0;
    };
    for (int x = 0; x < cells; ++x) {
        for (int z = 0; z < cells; ++z) {
            triangles.push_back({corner(x, z), corner(x, z + 1), corner(x + 1, z)});
            triangles.push_back({corner(x + 1, z), corner(x, z + 1), corner(x + 1, z + 1)});
        }
    }
    Document document = skirmish(100);
    document.meshes.edit("ground.obj") =
        std::make_shared<MeshFile>(MeshFile{.parts = {{"", std::make_shared<Mesh>(std::move(triangles))}}});
    document.scenes.edit("s").objects.edit("floor") = {{.shape = Shape::Mesh, .file = "ground.obj"}};
    return document;
}

/// All five stages, recorded, in a level that is already built. Gives each actor's health.
Contender oneBlast(const Document& document) {
    const Scene& scene = document.scenes.at("s");
    return [document, world = std::make_shared<const World>(scene.objects)] {
        const Scene& placed = document.scenes.at("s");
        Recorder recorder;
        SimulationState sim{document, placed, WorldState{world, document.materials}, EventStream{&recorder}};
        recorder.begin({}, sim.events.names());
        for (const auto& [name, actor] : placed.actors)
            sim.actors.emplace_back(sim.events.name(name), actor, document.characters.findOrDefault({}));
        detonate(sim, {&document.explosives[0], placed.charges[0].value.position}, 0, EventId::None);
        applyDestruction(sim);
        sim.events.flush(0);
        std::vector<double> healths(sim.actors.size());
        std::ranges::transform(sim.actors, healths.begin(), [](const ActorState& each) { return each.vitals.health; });
        return healths;
    };
}

/// What one move of the mouse asks of the editor: the whole run of 10 s again, and then the coarse blast map.
void addDrag(const std::string& name, const Document& document) {
    const SceneAnalysis before = SceneAnalysis::of({document, "s"});
    addBudget("drag/" + name, frame, [document, before] {
        Document moved = document;
        moved.scenes.edit("s").charges.edit("c").position.x += 0.1;
        return std::vector{SceneAnalysis::of({moved, "s", before.run->world}, &before).run->recording.info().duration};
    });
    addBudget("coarse map/" + name, frame, [before] {
        return std::vector{
            BlastMap::of({{.run = before.run, .explosive = "frag", .center = {0, 0.2, 0}}, BlastMap::coarsestCells})
                .cellSize};
    });
}

} // namespace

void addBlastContests() {
    const Document vast = skirmish(100'000);
    addContest("blast/100000 objects", oneBlast(vast), "1000 objects", oneBlast(skirmish(1000)));
    addBudget("blast/one among 100000 objects", 0.001, oneBlast(vast));
    addDrag("10000 objects", skirmish(10'000));
    addDrag("a million triangles", onRoughGround());
}

} // namespace sightline::bench
