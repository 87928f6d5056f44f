#include "core/nav/mesh_space.h"
#include "tests/support/floor_points.h"
#include "tests/support/walks.h"

namespace sightline::test {

/// The shortest way for a disc among upright boxes, found with no cells: by Dijkstra's search over points round
/// their corners, and the distance between segments.
class ExactWays {
public:
    ExactWays(const Named<SceneObject>& walls, double radius) : m_radius(radius) {
        constexpr int pointsRound = 24;
        for (const auto& [name, wall] : walls) {
            const auto cornerAt = [&wall = wall](double x, double z) {
                return planOf(wall.position + rotationMatrix(wall.rotation) * (wall.size * Vec3{x, 0, z}));
            };
            const std::array corners{cornerAt(-0.5, -0.5), cornerAt(0.5, -0.5), cornerAt(0.5, 0.5),
                                     cornerAt(-0.5, 0.5)};
            for (std::size_t index = 0; index < 4; ++index) {
                m_faces.emplace_back(corners[index], corners[(index + 1) % 4]);
                for (int point = 0; point < pointsRound; ++point)
                    m_points.push_back(corners[index] +
                                       planOf(directionOf({360.0 * point / pointsRound, 0})) * radius * 1.01);
            }
        }
        std::erase_if(m_points, [&](Vec2 point) { return !isClear(point, point); });
    }

    [[nodiscard]] double metresBetween(Vec2 from, Vec2 to) const {
        std::vector<Vec2> points = m_points;
        points.push_back(to);
        std::vector<double> metres(points.size(), infinity);
        std::vector<bool> isClosed(points.size());
        for (std::pair here{from, 0.0};;) {
            std::size_t best = points.size() - 1;
            for (std::size_t index = 0; index < points.size(); ++index)
                if (const double way = here.second + glm::distance(here.first, points[index]);
                    way < metres[index] && isClear(here.first, points[index]))
                    metres[index] = way;
            for (std::size_t index = 0; index < points.size(); ++index)
                if (!isClosed[index] &&
                    metres[index] + glm::distance(points[index], to) < metres[best] + glm::distance(points[best], to))
                    best = index;
            if (best == points.size() - 1)
                return metres[best];
            isClosed[best] = true;
            here = {points[best], metres[best]};
        }
    }

private:
    [[nodiscard]] bool isClear(Vec2 from, Vec2 to) const {
        const auto gap = [](Vec2 point, Vec2 a, Vec2 b) { return glm::distance(point, nearestOnSegment(point, a, b)); };
        return std::ranges::none_of(m_faces, [&](const std::pair<Vec2, Vec2>& face) {
            const auto [a, b] = face;
            const bool crosses = turnOf(to - from, a - from) * turnOf(to - from, b - from) < 0 &&
                                 turnOf(b - a, from - a) * turnOf(b - a, to - a) < 0;
            return crosses || std::min({gap(a, from, to), gap(from, a, b), gap(to, a, b)}) < m_radius;
        });
    }

    double m_radius;
    std::vector<std::pair<Vec2, Vec2>> m_faces;
    std::vector<Vec2> m_points;
};

class NavmeshPropertiesTest : public QObject {
    Q_OBJECT

    static Vec3 spotIn(RandomStream& dice, double reach, double height = 0) {
        return {dice.between(-reach, reach), height, dice.between(-reach, reach)};
    }

    /// Walls, crates, platforms, ramps, pillars and low beams, at any angle and on top of each other.
    static Document clutter(RandomStream& dice, const Character& player) {
        Document document = yardWith({{"floor", boxAt({0, -0.5, 0}, {26, 1, 26})}}, player);
        for (int index = 0; index < 40; ++index) {
            SceneObject object =
                boxAt(spotIn(dice, 12), {dice.between(0.2, 6), dice.between(0.2, 4), dice.between(0.2, 4)},
                      dice.between(0, 90));
            if (index % 5 == 1)
                object = {{.position = object.position,
                           .rotation = {dice.between(0, 360), dice.between(10, 60), 0},
                           .size = {dice.between(1, 3), 0.3, 8}}};
            else if (index % 10 == 2)
                object = {{.shape = index % 20 == 2 ? Shape::Cylinder : Shape::Sphere,
                           .position = object.position,
                           .radius = dice.between(0.2, 1.5),
                           .height = 3}};
            else if (index % 5 == 3)
                object = boxAt(spotIn(dice, 12, dice.between(1.2, 3)), {dice.between(2, 6), 0.2, dice.between(2, 6)},
                               dice.between(0, 90));
            else if (index == 39)
                object.door = 0.5;
            sceneOf(document).objects.push_back({fmt::to_string(index), object});
        }
        sceneOf(document).markers = {
            {"pool",
             {.kind = MarkerKind::Hazard, .position = spotIn(dice, 10, -0.1), .yaw = 30, .size = Vec3{4, 0.2, 2}}}};
        sceneOf(document).links = {{"gate",
                                    {.from = spotIn(dice, 10),
                                     .to = spotIn(dice, 10, 9),
                                     .oneWay = true,
                                     .kind = LinkKind::Teleporter,
                                     .size = Vec3{1}}}};
        return document;
    }

    static std::shared_ptr<const NavSource> sourceOf(const Document& document) {
        const Scene& scene = document.scenes[0].value;
        return std::make_shared<const NavSource>(WorldState{std::make_shared<World>(scene.objects)}, scene,
                                                 Agent::of(walkerOf(document, scene), scene.gravity),
                                                 Traveller::Walker);
    }

    static std::vector<Vec3> entriesOf(const NavMesh& mesh) {
        std::vector<Vec3> points;
        for (const CornerGraph::Entry& entry : mesh.graph().entries())
            points.insert(points.end(), {entry.position, entry.legs.empty() ? Vec3{0} : entry.legs.back().to});
        return points;
    }

private slots:
    void routesAreWithinTwoPercentOfTheShortest() {
        RandomStream dice{1, "test", "shortest"};
        for (int level = 0; level < 6; ++level) {
            // The walls keep apart, so that no gap is too near the body's width to be sure of.
            Named<SceneObject> walls;
            for (int index = 0; index < 16; ++index)
                walls.push_back({fmt::to_string(index),
                                 boxAt(Vec3{index % 4 * 6 - 9, 1.5, (index - index % 4) * 1.5 - 9} + spotIn(dice, 0.3),
                                       {dice.between(2, 4.2), 3, dice.between(0.1, 0.5)}, dice.between(0, 180))});
            const ExactWays exact{walls, 0.3};
            const Document document = yardWith(walls);
            for (int trial = 0; trial < 12; ++trial) {
                const Vec3 from{-12.5, 0, dice.between(-12, 12)};
                const Vec3 to{dice.below(4) * 6 - 6, 0, dice.between(-12, 12)};
                COMPARE_NEAR(routeIn(document, from, to).metres() / exact.metresBetween(planOf(from), planOf(to)), 1,
                             0.02);
            }
        }
    }

    void everyRouteThroughClutterIsKept() {
        const int levels =
            qEnvironmentVariableIsSet("SIGHTLINE_LEVELS") ? qEnvironmentVariableIntValue("SIGHTLINE_LEVELS") : 9;
        const std::array players{
            Character{}, Character{.maxDrop = 5, .jumps = true},
            Character{.height = 1.75, .radius = 0.5, .speed = 10, .stepHeight = 0.5625, .maxDrop = 20, .jumps = true}};
        QStringList faults;
        int walked = 0;
        for (int level = 0; level < levels; ++level) {
            RandomStream dice{level, "test", "clutter"};
            const Document document = clutter(dice, players[static_cast<std::size_t>(level) % 3]);
            const auto world = std::make_shared<const World>(document.scenes[0].value.objects);
            const FloorPoints floor{LevelAnalysis::of({document, "s", world})};
            for (int trial = 0; trial < 40; ++trial) {
                const MeasuredRoute route =
                    required(measureRoute(document, "s", {.from = floor.pick(dice), .to = floor.pick(dice)}, {world}));
                walked += route.isFound() ? 1 : 0;
                if (const std::string fault =
                        route.isFound()
                            ? brokenPromiseOf(document, route,
                                              std::array{20, 60, 144, 30}.at(static_cast<std::size_t>(trial) % 4),
                                              world)
                            : "";
                    !fault.empty())
                    faults << QString::fromStdString(fmt::format("level {}: {}", level, fault));
            }
        }
        QVERIFY2(faults.empty(), qPrintable(QString::number(faults.size()) + " of " + QString::number(walked) + '\n' +
                                            faults.join('\n')));
        QVERIFY(walked > levels * 25);
    }

    void aMeshThatFollowsEditsIsTheOneThatANewBakeGives() {
        RandomStream dice{2, "test", "edits"};
        Document document = clutter(dice, {.jumps = true});
        auto mesh = NavMesh::build(sourceOf(document), {}, mostVoxelisedTiles(), nullptr, {});
        for (int edit = 0; edit < 12; ++edit) {
            Scene& scene = sceneOf(document);
            if (edit % 4 == 3)
                scene.markers.edit("pool").position += spotIn(dice, 2);
            else
                scene.objects.edit(static_cast<std::size_t>(dice.below(40)) + 1).value.position += spotIn(dice, 2);
            const auto followed = NavMesh::build(sourceOf(document), {}, mostVoxelisedTiles(), mesh.get(), {});
            QVERIFY(entriesOf(*followed) ==
                    entriesOf(*NavMesh::build(sourceOf(document), {}, mostVoxelisedTiles(), nullptr, {})));
            const auto isShared = [&](const TileSet::Leaf& leaf) {
                const TileSet::Leaf* old = mesh->surface().tiles().leafAt(leaf.origin);
                return old && old->tile == leaf.tile;
            };
            QVERIFY(std::ranges::count_if(followed->surface().tiles().leaves(), isShared) > 10);
            mesh = followed;
        }
    }

    void aSpaceThatHasSearchedMuchAnswersAsANewOneDoes() {
        RandomStream dice{3, "test", "tables"};
        const Document document = clutter(dice, {.jumps = true});
        const FloorPoints floor{LevelAnalysis::of({document, "s"})};
        const auto source = sourceOf(document);
        MeshSpace busy{source, {}};
        for (int trial = 0; trial < 3000; ++trial) {
            const Vec3 from = floor.pick(dice);
            const Vec3 to = floor.pick(dice);
            const NavPath way = busy.route(from, to, nullptr);
            if (trial >= 2500)
                COMPARE_NEAR(way.seconds(), MeshSpace(source, {}).route(from, to, nullptr).seconds(), 1e-4);
        }
    }
};

const Suite<NavmeshPropertiesTest> navmeshPropertiesSuite{__FILE__};

} // namespace sightline::test

#include "navmesh_properties_test.moc"
