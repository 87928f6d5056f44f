#include "core/analysis/levels/level_analysis.h"
#include "core/base/random.h"
#include "core/formats/open_file.h"
#include "core/model/places.h"
#include "core/nav/mesh/nav_mesh_cache.h"
#include "core/nav/mesh_space.h"
#include "tests/bench/contest.h"
#include "tests/bench/plain_recast.h"
#include "tests/support/floor_points.h"

#include <fmt/format.h>

#include <ctime>

namespace sightline::bench {
namespace {

/// The least of a few tries, in processor time, since the machine may be busy.
double quickestOf(const auto& work, int tries = 3) {
    double least = infinity;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const std::clock_t start = std::clock();
        work();
        least = std::min(least, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    return least;
}

/// Detour's mesh has no doors, so a way that waits at one or goes round it cannot be compared with Detour's.
Named<SceneObject> withoutDoors(const Named<SceneObject>& objects) {
    Named<SceneObject> kept;
    for (const auto& object : objects)
        if (!object.value.door)
            kept.push_back(object);
    return kept;
}

/// Everything is done on one thread, as Recast and Detour do it.
class NavTrial {
public:
    explicit NavTrial(Document document)
        : m_document(std::move(document)), m_scene(m_document.scenes[0].value),
          m_world(World::reusing(nullptr, m_scene.objects, m_document.meshes)), m_soup(*m_world),
          m_agent(Agent::of(walkerOf(m_document, m_scene), m_scene.gravity)), m_dice(1, "bench", "navmesh"),
          m_floor(LevelAnalysis::of({m_document, m_document.scenes[0].name, m_world})) {}

    TrialResult run() {
        std::shared_ptr<const NavMesh> mesh;
        const double whole = quickestOf([&] { mesh = bake(m_world, nullptr); });
        std::optional<PlainRecast> recast;
        const double peer = quickestOf([&] { recast.emplace(m_soup, m_agent, mesh->source().cellSize); });
        const double edit = secondsOfEdit(*mesh);
        TrialResult finding = routes(*recast);
        finding.text.insert(0, fmt::format("bake: {:.0f} ms with its drops and jumps, {:.2f} of Recast's {:.0f} ms\n"
                                           "moving a box: {:.1f} ms, {:.3f} of the bake\n",
                                           whole * 1e3, whole / peer, peer * 1e3, edit * 1e3, edit / whole));
        return finding;
    }

private:
    using Pairs = std::vector<std::pair<Vec3, Vec3>>;

    [[nodiscard]] std::shared_ptr<const NavMesh> bake(const std::shared_ptr<const World>& world,
                                                      const NavMesh* earlier) const {
        return NavMesh::build(std::make_shared<const NavSource>(WorldState{world}, m_scene, m_agent, Traveller::Walker),
                              {}, mostVoxelisedTiles(), earlier, m_job);
    }

    /// Returns the mean over some places of the floor, at each of which a crate is moved by half a metre.
    double secondsOfEdit(const NavMesh& bare) {
        constexpr int places = 12;
        double total = 0;
        for (int place = 0; place < places; ++place) {
            Named<SceneObject> objects = m_scene.objects;
            objects.edit("bench crate").position = m_floor.pick(m_dice) + worldUp * 0.5;
            const auto before = World::reusing(m_world, objects, m_document.meshes);
            const auto earlier = bake(before, &bare);
            objects.edit("bench crate").position.x += 0.5;
            total +=
                quickestOf([&] { return bake(World::reusing(before, objects, m_document.meshes), earlier.get()); });
        }
        return total / places;
    }

    /// Returns the seconds for each route, on a new mesh and then again.
    std::pair<double, double> secondsPerRoute(const WorldState& level, const Scene& scene, const Agent& agent,
                                              const Pairs& pairs, std::vector<double>& metres) const {
        NavMeshCache::shared().clear();
        MeshSpace space{std::make_shared<const NavSource>(level, scene, agent, Traveller::Walker), m_job};
        space.route(pairs.front().first, pairs.front().first, nullptr);
        const auto findAll = [&] {
            metres.clear();
            for (const auto& [from, to] : pairs) {
                const NavPath way = space.route(from, to, nullptr);
                metres.push_back(way.reachesGoal ? way.seconds() * agent.speed : infinity);
            }
        };
        const auto count = static_cast<double>(pairs.size());
        return {quickestOf(findAll, 1) / count, quickestOf(findAll) / count};
    }

    /// Detour only walks, so the two are compared on that, between places that Detour can join.
    TrialResult routes(const PlainRecast& recast) {
        constexpr std::size_t count = 5000;
        Pairs pairs;
        for (int attempt = 0; attempt < 200'000 && pairs.size() < count; ++attempt)
            if (const std::pair pair{m_floor.pick(m_dice), m_floor.pick(m_dice)};
                recast.metresBetween(pair.first, pair.second) < infinity)
                pairs.push_back(pair);
        std::vector<double> theirs;
        const double peer = quickestOf([&] {
                                theirs.clear();
                                for (const auto& [from, to] : pairs)
                                    theirs.push_back(recast.metresBetween(from, to));
                            }) /
                            static_cast<double>(pairs.size());

        Agent walker = m_agent;
        std::tie(walker.jumps, walker.maxDrop) = std::pair{false, 0.0};
        std::vector<double> ours;
        const WorldState open{World::reusing(m_world, withoutDoors(m_scene.objects), m_document.meshes)};
        const auto [first, later] = secondsPerRoute(open, {}, walker, pairs, ours);
        std::vector<double> ratios;
        for (std::size_t index = 0; index < pairs.size(); ++index)
            if (theirs[index] > 5)
                ratios.push_back(ours[index] / theirs[index]);
        const auto within =
            static_cast<double>(std::ranges::count_if(ratios, [](double ratio) { return ratio <= 1.02; })) /
            static_cast<double>(ratios.size());
        const auto [firstInFull, laterInFull] = secondsPerRoute(WorldState{m_world}, m_scene, m_agent, pairs, ours);
        return {fmt::format("{} routes, walking: {:.2f} of Detour's rate on a new mesh, and then {:.2f} ({:.1f} µs "
                            "against {:.1f})\n"
                            "their length: {:.3f} of Detour's at the median; {:.1f}% are at most 1.02 of it\n"
                            "the same with drops, jumps and links: {:.2f} and {:.2f} of Detour's rate",
                            pairs.size(), peer / first, peer / later, later * 1e6, peer * 1e6, medianOf(ratios),
                            within * 100, peer / firstInFull, peer / laterInFull),
                within >= 0.9};
    }

    Document m_document;
    const Scene& m_scene;
    std::shared_ptr<const World> m_world;
    TriangleSoup m_soup;
    Agent m_agent;
    RandomStream m_dice;
    test::FloorPoints m_floor;
    JobContext m_job{{}, {}, 1};
};

} // namespace

void addNavTrials() {
    for (const char* name :
         {"dungeon.obj", "nav_test.obj", "truck_town.glb", "lqdm2.map", "lqdm4.map", "lqdm9.map", "old-start.map"})
        addTrial(fmt::format("navmesh/{}", name), [name] {
            MeshCache meshCache;
            const auto document = openFile(std::filesystem::path{SIGHTLINE_PUBLIC_DATA} / "levels" / name, meshCache);
            return document ? NavTrial{*document}.run() : TrialResult{"SKIPPED: " + document.error().message()};
        });
}

} // namespace sightline::bench
