#include "core/edit/scene_edits.h"
#include "core/geometry/hull.h"
#include "tests/support/runs.h"

namespace sightline::test {

class BlastPropertiesTest : public QObject {
    Q_OBJECT

    static Document arsenal() {
        Document document;
        document.materials.edit("wood") = {.blocksBlast = false, .destructible = true};
        document.explosives.edit("frag") = {.radius = 12, .damage = Curve{{{0, 90}, {12, 10}}}};
        document.scenes.edit("s").duration = 0.01;
        return document;
    }

    /// Six slabs round a cube that reaches 2 m each way. They butt against each other, and each is in two halves, so
    /// that there are seams everywhere.
    static std::vector<Bounds> slabs() {
        const std::array<Vec3, 3> reaches{{{0.1, 2.2, 2.2}, {2, 0.1, 2.2}, {2, 2, 0.1}}};
        std::vector<Bounds> all;
        for (int axis = 0; axis < 3; ++axis) {
            const Vec3 reach = reaches.at(static_cast<std::size_t>(axis));
            const Vec3 across = Mat3{1}[(axis + 1) % 3] * reach / 2.0;
            for (const Vec3 out : {Mat3{1}[axis], -Mat3{1}[axis]})
                for (const Vec3 half : {across, -across})
                    all.push_back(Bounds::around(out * 2.1 + half, reach - across));
        }
        return all;
    }

    /// Of boxes, of hulls, or of one mesh whose faces are that cube's.
    static Document roomOf(Shape shape, Vec3 center, Vec3 rotation) {
        Document document = arsenal();
        Named<SceneObject>& objects = document.scenes.edit("s").objects;
        if (shape == Shape::Mesh) {
            const auto cube = convexHull(Bounds::around(Vec3{0}, Vec3{2}).corners());
            Mesh::Triangles inward;
            for (const auto& [a, b, c] : cube->triangles())
                inward.push_back({a, c, b});
            document.meshes.edit("room.obj") =
                std::make_shared<MeshFile>(MeshFile{.parts = {{"", std::make_shared<Mesh>(inward)}}});
            objects.edit("room") = {{.shape = shape, .position = center, .rotation = rotation, .file = "room.obj"}};
            return document;
        }
        for (const Bounds& slab : slabs()) {
            const auto corners = Bounds::around(Vec3{0}, slab.half()).corners();
            objects.edit(fmt::format("slab {}", objects.size())) = {
                {.shape = shape,
                 .position = center + rotationMatrix(rotation) * slab.center(),
                 .rotation = rotation,
                 .size = slab.half() * 2.0,
                 .points = {corners.begin(), corners.end()}}};
        }
        return document;
    }

    static std::vector<double> healthsAfter(const Document& document) {
        const Recording recording = required(simulate(document, "s"));
        std::vector<double> healths;
        for (const auto& [name, actor] : document.scenes.at("s").actors)
            healths.push_back(healthOf(recording, name));
        return healths;
    }

private slots:
    void aSealedRoomLetsNothingThrough() {
        RandomStream dice{1, "test", "room"};
        for (int trial = 0; trial < 600; ++trial) {
            const Vec3 center = trial % 2 == 0 ? Vec3{0} : pointWithin(dice, 500);
            const Vec3 rotation = trial % 2 == 0 ? Vec3{0} : pointWithin(dice, 180);
            Document document = roomOf(std::array{Shape::Box, Shape::Hull, Shape::Mesh}[trial % 3], center, rotation);
            Scene& scene = document.scenes.edit("s");
            Vec3 place{0}; // On walls, a hair into those that have an inside, on seams, or anywhere.
            for (int axis = 0; axis < 3; ++axis)
                place[axis] =
                    std::array{-2.0, 2.0, trial % 3 == 2 ? 1.9996 : 2.0004, 0.0, dice.between(-2, 2)}[dice.below(5)];
            scene.charges.edit("c") = {
                .explosive = "frag", .position = center + rotationMatrix(rotation) * place, .time = 0};
            scene.actors.edit("inside").position = center - worldUp * 0.9;
            for (int index = 0; index < 12; ++index) {
                // Some are lined up with the seams and the edges.
                const Vec3 way = index % 2 == 0 ? pointWithin(dice, 1) : glm::sign(glm::round(pointWithin(dice, 1)));
                scene.actors.edit(std::to_string(index)).position = center + unitOr(way, worldUp) * 6.0 - worldUp * 0.9;
            }
            const std::vector<double> healths = healthsAfter(document);
            QVERIFY2(healths[0] < 100, qPrintable(QString::number(trial)));
            QVERIFY2(std::ranges::count(healths, 100.0) == 12, qPrintable(QString::number(trial)));
        }
    }

    void movingAndTurningTheWholeSceneChangesNoDamage() {
        RandomStream dice{2, "test", "turn"};
        std::array<int, 2> sparedAndHurt{};
        for (int trial = 0; trial < 120; ++trial) {
            Document document = arsenal();
            Explosive& frag = document.explosives.edit("frag");
            frag.shape = static_cast<BlastShape>(trial % 3);
            frag.width = frag.height = 8;
            Scene& scene = document.scenes.edit("s");
            scene.blastRule = static_cast<BlastRule>(trial % 2);
            std::vector<Path> things{{"scenes", "s", "charges", "c"}};
            scene.charges.edit("c") = {.explosive = "frag", .rotation = pointWithin(dice, 30), .time = 0};
            for (int index = 0; index < 25; ++index) {
                things.push_back({"scenes", "s", index < 10 ? "actors" : "objects", std::to_string(index)});
                if (index < 10)
                    scene.actors.edit(things.back().name()).position = pointWithin(dice, 7);
                else
                    scene.objects.edit(things.back().name()) = {{.shape = static_cast<Shape>(dice.below(4)),
                                                                 .position = pointWithin(dice, 5),
                                                                 .rotation = pointWithin(dice, 80),
                                                                 .size = pointWithin(dice, 1.4) + 1.5,
                                                                 .height = 3},
                                                                index % 2 == 0 ? "wood" : ""};
            }
            const Transform change{pointWithin(dice, 2000), Vec3{0}, rotationMatrix({dice.between(0, 360), 0, 0})};
            const std::vector<double> before = healthsAfter(document);
            const std::vector<double> after = healthsAfter(withThingsTransformed(document, "s", things, change));
            for (std::size_t actor = 0; actor < before.size(); ++actor) {
                COMPARE_NEAR(after[actor], before[actor], 1e-4);
                ++sparedAndHurt.at(before[actor] < 100 ? 1 : 0);
            }
        }
        QVERIFY(std::ranges::min(sparedAndHurt) > 200);
    }
};

const Suite<BlastPropertiesTest> blastPropertiesSuite{__FILE__};

} // namespace sightline::test

#include "blast_properties_test.moc"
