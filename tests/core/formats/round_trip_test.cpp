#include "core/formats/export_formats.h"
#include "core/formats/open_file.h"
#include "core/io/json.h"
#include "core/world/world_state.h"
#include "tests/support/runs.h"

#include <QTemporaryDir>

namespace sightline::test {

class RoundTripTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    MeshCache m_meshes;

    static Document blockout();
    static std::string linkedMap(int height);
    /// Three hundred rays must end alike in the two, on the same material.
    static void verifyAlike(const Document& one, const Document& other, double within, bool comparesMaterials = true) {
        const auto levelOf = [](const Document& document) {
            return WorldState{std::make_shared<World>(document.scenes[0].value.objects, document.meshes),
                              document.materials};
        };
        const std::array levels{levelOf(one), levelOf(other)};
        const Bounds bounds = levels[0].world().bounds();
        RandomStream dice{1, "round trip", "rays"};
        int hits = 0;
        for (int shot = 0; shot < 300; ++shot) {
            Ray ray = Ray::between(bounds.center() + glm::normalize(pointWithin(dice, 1)) * 90.0,
                                   bounds.center() + pointWithin(dice, 1) * bounds.half());
            ray.length = infinity;
            const std::array met{levels[0].closestHit(ray), levels[1].closestHit(ray)};
            QCOMPARE(met[1].has_value(), met[0].has_value());
            if (!met[0])
                continue;
            ++hits;
            COMPARE_NEAR(met[1]->distance(), met[0]->distance(), within);
            QVERIFY(!comparesMaterials || levels[1].materialOf(met[1]->object) == levels[0].materialOf(met[0]->object));
        }
        QVERIFY(hits > 30);
    }

    Document throughFile(const Document& document, const std::string& format) {
        const std::filesystem::path file = m_folder.filePath("out.").toStdString() + format;
        required(exportDesign(*std::ranges::find(designFormats(), format, &DesignFormat::key),
                              {document, document.scenes[0].name}, file));
        m_meshes = {};
        return required(openFile(file, m_meshes));
    }

private slots:
    void aBlockoutComesBackWithItsThings_data() {
        QTest::addColumn<QString>("format");
        for (const char* format : {"map", "gltf", "glb"})
            QTest::newRow(format) << format;
    }

    void aBlockoutComesBackWithItsThings() {
        QFETCH(QString, format);
        const Document original = blockout();
        const Document back = throughFile(original, format.toStdString());
        verifyAlike(original, back, 1e-3);
        const Scene& ours = original.scenes[0].value;
        const Scene& theirs = back.scenes[0].value;
        QVERIFY(theirs.markers == ours.markers);
        QVERIFY(theirs.actors == ours.actors);
        QVERIFY(theirs.links == ours.links);
        QVERIFY(theirs.pickups == ours.pickups);
        QVERIFY(back.weapons.at("gun") == original.weapons.at("gun") && back.machines == original.machines);
        QCOMPARE(theirs.gravity, ours.gravity);
        const auto door =
            std::ranges::find_if(theirs.objects, [](const auto& object) { return object.value.door.has_value(); });
        QVERIFY(door != theirs.objects.end() && door->value.group == "spawn house");
        COMPARE_NEAR(*door->value.door, 1.5, 1e-3);
        QVERIFY(!problemStopping(back, {"scenes", back.scenes[0].name}));
    }

    void copiesShareOneMeshAndGroupsAreParents() {
        const Value gltf = required(parseJson(gltfFiles({blockout(), "s"}).front().bytes));
        const auto nodeNamed = [&](const char* name) {
            return *std::ranges::find(*gltf.find("nodes")->list(), Value{name},
                                      [](const Value& node) { return *node.find("name"); });
        };
        QVERIFY(*nodeNamed("a/block").find("mesh") == *nodeNamed("b/block").find("mesh"));
        QCOMPARE(nodeNamed("spawn house").find("children")->list()->size(), 2U);
    }

    void aMapSaysWhatItLeavesOut() {
        Document document = blockout();
        QVERIFY(mapWarnings({document, "s"}).empty());
        document.scenes.edit(0).value.objects.edit("statue").shape = Shape::Mesh;
        VERIFY_CONTAINS(mapWarnings({document, "s"}).at(0), "statue");
    }

    void realMapsGoOutAndComeBack() {
        const std::filesystem::path file = SIGHTLINE_PUBLIC_DATA "/levels/lqdm2.map";
        if (!std::filesystem::exists(file))
            QSKIP("the public data is absent");
        const Document original = required(openFile(file, m_meshes));
        const Document back = throughFile(original, "map");
        QCOMPARE(back.scenes[0].value.objects.size(), original.scenes[0].value.objects.size());
        verifyAlike(original, back, 1e-3, false); // Brushes of two textures may share a face.
    }

    void linkedGroupsComeInAsCopiesAndFollowTheirFile() {
        const QString file = written(m_folder.filePath("linked.map"), QByteArray::fromStdString(linkedMap(32)));
        Document document = required(openFile(file.toStdString(), m_meshes));
        const auto sceneOf = [&]() -> const Scene& { return document.scenes[0].value; };
        QCOMPARE(sceneOf().copies.size(), 2U);
        QCOMPARE(sceneOf().copies[1].value.yaw, -90.0);
        QVERIFY(sceneOf().objects.at("post 2/brush 1").position == Vec3(9.5, 0.5, -1));

        written(file, QByteArray::fromStdString(linkedMap(96)));
        QVERIFY(followSources(document, m_meshes).empty());
        QCOMPARE(sceneOf().objects.size(), 2U);
        QVERIFY(sceneOf().objects.at("post 2/brush 1").position == Vec3(9.5, 1.5, -1));
    }
};

Document RoundTripTest::blockout() {
    return documentWith(
        R"json("materials": {"Red \"brick\" (old)": {"color": "#aa0000", "destructible": true}, "trigger": {"pierce": 0.5}},
        "weapons": {"gun": {"damage": 7}}, "machines": {"walker": {"states": {"walk": {"do": "patrol"}}}},
        "prefabs": {"cover": {"objects": {"block": {"size": [2, 1, 0.4], "material": "trigger"}}}},
        "scenes": {"s": {"gravity": 12, "objects": {
            "room": {"shape": "room", "size": [8, 3, 6], "rotation": [30, 0, 0], "material": "Red \"brick\" (old)", "group": "spawn house"},
            "stairs": {"shape": "stairs", "size": [2, 3, 5], "position": [8, 0, 0], "material": "trigger"},
            "door": {"position": [-8, 0, 0], "size": [2, 2, 0.1], "door": 1.5, "material": "trigger", "group": "spawn house"},
            "tunnel": {"cuts": true, "size": [30, 1.2, 1.5], "position": [6, 0.2, 1], "rotation": [5, 3, 0]},
            "well": {"cuts": true, "shape": "cylinder", "radius": 1.5, "height": 6}},
            "copies": {"a": {"prefab": "cover", "position": [0, 0, 6]}, "b": {"prefab": "cover", "position": [4, 0, 6], "yaw": 45}},
            "markers": {"it's \"A\" 100%": {"kind": "objective", "position": [1, 0, 2], "size": [2, 2, 2]},
                        "start": {"kind": "spawn", "team": "red", "position": [4, 0, 2], "yaw": 135}},
            "pickups": {"rack": {"weapon": "gun", "position": [2, 0, 0], "respawn": 20}},
            "links": {"up": {"kind": "ladder", "from": [0, 0, 4], "to": [0, 3, 4]}},
            "actors": {"guard": {"position": [1, 0, 1], "yaw": -90, "machine": "walker", "weapons": ["gun"],
                                 "patrol": [[1, 0, 1], [3, 0, -1]]}}}})json");
}

/// The second group is the first, turned a quarter to the left and moved 320 units east.
std::string RoundTripTest::linkedMap(int height) {
    const auto group = [&](int id, const char* keys, int west, int east, int south, int north) {
        return fmt::format(R"map({{
"classname" "func_group"
"_tb_type" "_tb_group"
"_tb_name" "post"
"_tb_id" "{0}"
"_tb_linked_group_id" "one"
{1}{{
( {2} 0 0 ) ( {2} 1 0 ) ( {2} 0 1 ) rock 0 0 0 1 1
( {3} 0 0 ) ( {3} 0 1 ) ( {3} 1 0 ) rock 0 0 0 1 1
( 0 {4} 0 ) ( 0 {4} 1 ) ( 1 {4} 0 ) rock 0 0 0 1 1
( 0 {5} 0 ) ( 1 {5} 0 ) ( 0 {5} 1 ) rock 0 0 0 1 1
( 0 0 0 ) ( 1 0 0 ) ( 0 1 0 ) rock 0 0 0 1 1
( 0 0 {6} ) ( 0 1 {6} ) ( 1 0 {6} ) rock 0 0 0 1 1
}}
}}
)map",
                           id, keys, west, east, south, north, height);
    };
    return "{\n\"classname\" \"worldspawn\"\n}\n" + group(1, "", 0, 64, 0, 32) +
           group(2, "\"_tb_transformation\" \"0 -1 0 320 1 0 0 0 0 0 1 0 0 0 0 1\"\n", 288, 320, 0, 64);
}

const Suite<RoundTripTest> roundTripSuite{__FILE__};

} // namespace sightline::test

#include "round_trip_test.moc"
