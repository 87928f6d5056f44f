#include "core/formats/levels/quake/quake_map.h"
#include "core/formats/open_file.h"
#include "core/geometry/hull.h"
#include "core/io/files.h"
#include "core/model/places.h"
#include "core/model/problems.h"
#include "core/world/world_state.h"
#include "tests/support/helpers.h"

namespace sightline::test {

/// The expected figures are those published with the levels, which were computed with no importer library.
/// nav_test's published area, 14,994 m², takes its quads as flat. As pairs of triangles they have 6.34 m² more.
class PublicLevelsTest : public QObject {
    Q_OBJECT

    static std::filesystem::path pathOf(const char* name) {
        return std::filesystem::path{SIGHTLINE_PUBLIC_DATA} / "levels" / name;
    }

    static void compareBounds(const Bounds& actual, const Bounds& expected) {
        for (int axis = 0; axis < 3; ++axis) {
            COMPARE_NEAR(actual.low[axis], expected.low[axis], 6e-4);
            COMPARE_NEAR(actual.high[axis], expected.high[axis], 6e-4);
        }
    }

    struct MeshFigures {
        const char* name;
        std::size_t triangles;
        double area;
        Bounds bounds;
        std::array<double, 3> drops; ///< 0 for no hit.
    };

    struct MapFigures {
        const char* name;
        std::size_t entities;
        std::size_t brushes;
        double volume;
        Bounds bounds;
        std::size_t actors;
        Vec3 start;
    };

private slots:
    void initTestCase() {
        if (!std::filesystem::exists(pathOf("")))
            QSKIP("The public levels are absent.");
    }

    void meshesAgree() {
        for (const auto& [name, triangles, area, bounds, drops] :
             std::to_array<MeshFigures>({{"nav_test.obj",
                                          1612,
                                          15000.09,
                                          {{-28.889, -4.870, -46.3}, {62.495, 17.011, 31.053}},
                                          {88.268, 102.370, 0}},
                                         {"dungeon.obj",
                                          10133,
                                          10483.46,
                                          {{-25.015, -0.003, -90.041}, {49.305, 40.177, 8.891}},
                                          {83.987, 0, 0}},
                                         {"truck_town.glb",
                                          13316,
                                          16825.25,
                                          {{-87.188, -6.096, -77.139}, {32.321, 12.396, 16.61}},
                                          {100.01, 97.783, 93.735}}})) {
            MeshCache meshCache;
            const Document document = required(openFile(pathOf(name), meshCache));
            QVERIFY(findProblems(document).empty());
            const WorldState level{std::make_shared<World>(document.scenes[0].value.objects, document.meshes)};
            std::size_t count = 0;
            double total = 0;
            for (std::size_t object = 0; object < level.world().objects().size(); ++object) {
                for (const Triangle& triangle : level.solid(object)->mesh->triangles()) {
                    total += glm::length(areaVector(triangle));
                    ++count;
                }
            }
            QCOMPARE(count, triangles);
            COMPARE_NEAR(total, area, 0.01);
            compareBounds(level.world().bounds(), bounds);
            constexpr auto origins = std::to_array<Vec3>({{0, 100, 0}, {20, 100, -20}, {10.3, 100, -30.2}});
            for (std::size_t ray = 0; ray < origins.size(); ++ray)
                COMPARE_NEAR(level.closestHit({origins[ray], -worldUp}).value_or(ObjectHit{}).distance(), drops[ray],
                             6e-4);
        }
    }

    void quakeMapsAgree() {
        for (const auto& [name, entities, brushes, volume, bounds, actors, start] : std::to_array<MapFigures>(
                 {{"lqdm2.map", 71, 130, 9.8451e8, {{-832, -992, -32}, {960, 2304, 864}}, 0, {-128, -592, 216}},
                  {"old-start.map",
                   106,
                   208,
                   1.0530e8,
                   {{-1152, 0, -386}, {1024, 1920, 320}},
                   1 + 13,
                   {-1094, 1728, 24}}})) {
            const QuakeMap map = required(parseFile(pathOf(name), parseQuakeMap));
            QCOMPARE(map.entities.size(), entities);
            std::size_t count = 0;
            double total = 0;
            Bounds all;
            for (const QuakeMap::Entity& entity : map.entities) {
                for (const QuakeMap::Brush& brush : entity.brushes) {
                    const auto hull = convexHull(cornersBehind(brush.planes));
                    for (const Triangle& face : hull->triangles())
                        total += glm::dot(face[0], areaVector(face)) / 3;
                    all.include(hull->bounds());
                    ++count;
                }
            }
            QCOMPARE(count, brushes);
            COMPARE_NEAR(total, volume, 5e3);
            compareBounds(all, bounds);

            MeshCache meshCache;
            const Document document = required(openFile(pathOf(name), meshCache));
            QVERIFY(findProblems(document).empty());
            const Scene& scene = document.scenes[0].value;
            QCOMPARE(scene.actors.size(), actors);
            const Vec3 feet = Vec3{start.x, start.z - 24, -start.y} / 32.0;
            QVERIFY(glm::distance(required(pointOfPlace(scene, actors > 0 ? "player 1" : "start 1")), feet) < 1e-3);
        }
    }
    void deathmatchMapsBringTheirSpawnsLinksAndDoors() {
        const auto countsIn = [&](const char* name) {
            MeshCache meshCache;
            const Scene scene = required(openFile(pathOf(name), meshCache)).scenes[0].value;
            const auto count = [](const auto& table, const auto& test) {
                return static_cast<int>(
                    std::ranges::count_if(table, [&](const auto& entry) { return test(entry.value); }));
            };
            return std::array{count(scene.markers, [](const Marker& each) { return each.kind == MarkerKind::Spawn; }),
                              count(scene.links, [](const Link& each) { return each.kind == LinkKind::Teleporter; }),
                              count(scene.links, [](const Link& each) { return each.kind == LinkKind::Lift; }),
                              count(scene.objects, [](const SceneObject& each) { return each.door.has_value(); })};
        };
        QCOMPARE(countsIn("lqdm4.map"), (std::array{8, 2, 0, 0}));
        QCOMPARE(countsIn("lqdm9.map"), (std::array{8, 1, 2, 2}));
    }
};

const Suite<PublicLevelsTest> publicLevelsSuite{__FILE__};

} // namespace sightline::test

#include "public_levels_test.moc"
