#include "core/formats/levels/gltf_text.h"
#include "core/formats/levels/mesh_reader.h"
#include "core/formats/levels/obj_text.h"
#include "core/formats/levels/quake/quake_level.h"
#include "core/formats/open_file.h"
#include "core/model/problems.h"
#include "core/world/world_state.h"
#include "tests/support/helpers.h"

#include <QTemporaryDir>
#include <QtEndian>

namespace sightline::test {

// The slots are defined below the class, because moc loses its way in raw strings like theirs.
class LevelImportTest : public QObject {
    Q_OBJECT

    [[nodiscard]] std::filesystem::path fileWith(const QString& name, const QByteArray& bytes) const {
        return written(m_folder.filePath(name), bytes).toStdString();
    }

    QTemporaryDir m_folder;

private slots:
    void aBrushIsInMetresWithYUp_data();
    void aBrushIsInMetresWithYUp();
    void whatIsNotSolidIsCountedAndClipStopsOnlyWalkers();
    void aBrokenMapNamesItsLine();
    void aConcaveFaceKeepsItsNotch();
    void unitsAxesAndMaterialsAreConverted();
    void aScaleMustBeFiniteAndAboveZero();
    void aGltfNodeIsPlacedAndMirrored();
    void anFbxFileGivesItsOwnUnitsAndAxes();
    void aGltfFilesTrianglesAreCountedBeforeItIsRead();
    void anObjFilesTrianglesAreCountedBeforeItIsRead();
    void aFaultyObjectIsAProblemThatNamesIt();
    void hullsStandInAndLowerDetailIsLeftOut();
    void anEmptyNamedAsASpawnIsAMarker();
    void anObjFilesSpawnStandsOnItsVertex();
    void aStoppedReadingIsAFault();
    void aNameThatIsNotUtf8StillFindsItsPiece();
    void twoFilesOfOneNameStayApart();
};

namespace {

/// From 0 to 64 east, 0 to 128 north and 0 to 32 up.
std::string brushOf(std::string_view texture, std::string_view mapping = "0 0 0 1 1") {
    return fmt::format(R"({{
        ( 0 0 0 ) ( 0 1 0 ) ( 0 0 1 ) {0} {1}
        ( 64 0 0 ) ( 64 0 1 ) ( 64 1 0 ) {0} {1}
        ( 0 0 0 ) ( 0 0 1 ) ( 1 0 0 ) {0} {1}
        ( 0 1.28e2 0 ) ( 1 128 0 ) ( 0 128 1 ) {0} {1}
        ( 0 0 0 ) ( 1 0 0 ) ( 0 1 0 ) {0} {1}
        ( 0 0 32 ) ( 0 1 32 ) ( 1 0 32 ) {0} {1}
        }}
        )",
                       texture, mapping);
}

constexpr const char* flatTriangle = "v 0 0 0\nv 100 0 0\nv 0 200 0\nusemtl paint\nf 1 2 3\n";

WorldState levelOfLast(const Document& document) {
    return WorldState{
        std::make_shared<World>(document.scenes[document.scenes.size() - 1].value.objects, document.meshes)};
}

bool spans(const WorldState& level, Vec3 low, Vec3 high) {
    const Bounds& bounds = level.world().bounds();
    return glm::distance(bounds.low, low) + glm::distance(bounds.high, high) < 1e-5;
}

Document opened(const std::filesystem::path& file) {
    MeshCache meshCache;
    return required(openFile(file, meshCache));
}

} // namespace

void LevelImportTest::aBrushIsInMetresWithYUp_data() {
    const auto mapWith = [](std::string_view mapping) {
        return QByteArray::fromStdString(
            "// Game: Quake\n{\n\"classname\" \"worldspawn\"\n" + brushOf("stone", mapping) +
            "}\n{\n\"classname\" \"info_player_start\"\n\"origin\" \"32 64 56\"\n\"angle\" \"180\"\n}\n");
    };
    QTest::addColumn<QByteArray>("text");
    QTest::newRow("standard") << mapWith("0 0 0 1 1");
    QTest::newRow("Valve 220") << mapWith("[ 1 0 0 0 ] [ 0 -1 0 0 ] 0 1 1");
    QTest::newRow("a texture that could not be laid") << mapWith("-nan -1.#IND 0 inf 1");
    QTest::newRow("BOM and CRLF") << "\xEF\xBB\xBF" + mapWith("0 0 0 1 1").replace("\n", "\r\n");
}

void LevelImportTest::aBrushIsInMetresWithYUp() {
    QFETCH(QByteArray, text);
    const Document document = opened(fileWith("e1.MAP", text));
    QVERIFY(spans(levelOfLast(document), {0, 0, -4}, {2, 1, 0}));
    const Scene& scene = document.scenes.at("e1");
    QCOMPARE(scene.objects[0].value.material, "stone");
    QVERIFY(scene.actors[0].value.position == Vec3(1, 1, -2)); // Its origin is 24 units above its feet.
    QCOMPARE(scene.actors[0].value.yaw, -90.0);                // West.
}

void LevelImportTest::whatIsNotSolidIsCountedAndClipStopsOnlyWalkers() {
    const ImportedLevel level = required(parseQuakeLevel(
        R"({ "classname" "worldspawn" )" + brushOf("*water") + brushOf("clip") + R"(} { "classname" "trigger_once" )" +
        brushOf("stone") + R"(} { "classname" "func_illusionary" )" + brushOf("stone") + "}"));
    QCOMPARE(level.scene.objects.size(), 1U);
    VERIFY_CONTAINS(level.warnings.at(0), "1 illusionary, 1 liquid, 1 trigger");
    const Material& clip = level.materials.at("clip");
    QVERIFY(!clip.blocksBlast && !clip.blocksShots && !clip.blocksSight);
}

void LevelImportTest::aBrokenMapNamesItsLine() {
    MeshCache meshCache;
    const auto document =
        openFile(fileWith("bad.map", "{\n{\n( 0 0 0 ) ( 0 one 0 ) ( 0 0 1 ) a 0 0 0 1 1\n}\n}"), meshCache);
    VERIFY_CONTAINS(document.error().message(), "bad.map: line 3");
    VERIFY_CONTAINS(document.error().message(), "\"one\"");
}

void LevelImportTest::aConcaveFaceKeepsItsNotch() {
    const WorldState level = levelOfLast(opened(fileWith(
        "u.obj", "v 0 0 0\nv 0 0 3\nv 1 0 3\nv 1 0 1\nv 2 0 1\nv 2 0 3\nv 3 0 3\nv 3 0 0\nf 1 2 3 4 5 6 7 8\n")));
    QVERIFY(!level.closestHit({{1.5, 1, 1.8}, -worldUp}));
    QVERIFY(level.closestHit({{2.5, 1, 2.8}, -worldUp}));
    QVERIFY(level.closestHit({{0.5, -1, 2.8}, worldUp})); // From behind, too.
}

void LevelImportTest::unitsAxesAndMaterialsAreConverted() {
    MeshCache meshCache;
    const auto file = fileWith("cad.obj", flatTriangle);
    QCOMPARE(opened(file).scenes.at("cad").objects[0].value.material, "paint");
    const Document document = required(importFile(documentWith(R"("materials": {"wood": {}})"), file, meshCache,
                                                  {0.01, true, {{"paint", "wood"}}}))
                                  .added.document;
    QVERIFY(spans(levelOfLast(document), {0, 0, -2}, {1, 0, 0}));
    QCOMPARE(document.scenes.at("cad").objects[0].value.material, "wood");
    VERIFY_CONTAINS(importFile({}, file, meshCache, {.materials = {{"pint", "wood"}}}).error().message(),
                    "did you mean \"paint\"");
}

void LevelImportTest::aScaleMustBeFiniteAndAboveZero() {
    for (const double scale : {0.0, -1.0, infinity, std::nan("")}) {
        const auto added = withLevel({}, {.name = "level"}, {.scale = scale});
        QVERIFY(!added);
        QCOMPARE(added.error().cause, "the scale must be a finite number above 0");
    }
}

void LevelImportTest::aGltfNodeIsPlacedAndMirrored() {
    const std::array<float, 9> corners{0, 0, 0, 1, 0, 0, 0, 2, 0};
    const QByteArray data = QByteArray{reinterpret_cast<const char*>(corners.data()), sizeof corners}.toBase64();
    const Document document =
        opened(fileWith("two.gltf", R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0, 1]}],
        "nodes": [{"name": "plain", "mesh": 0}, {"name": "mirrored", "mesh": 0, "translation": [0, 0, 5], "scale": [-3, 1, 1]}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}], "materials": [{"name": "tin"}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}],
        "buffers": [{"byteLength": 36, "uri": "data:application/octet-stream;base64,)" +
                                        data + R"("}]})"));
    QVERIFY(spans(levelOfLast(document), {-3, 0, 0}, {1, 2, 5}));
    QCOMPARE(document.scenes.at("two").objects.at("mirrored").material, "tin");
}

void LevelImportTest::anFbxFileGivesItsOwnUnitsAndAxes() {
    // In centimetres, with +Z up and -Y toward the viewer.
    const Document document = opened(fileWith("max.fbx", R"(; FBX 7.4.0 project file
FBXHeaderExtension:  {
    FBXVersion: 7400
}
GlobalSettings:  {
    Properties70:  {
        P: "UpAxis", "int", "Integer", "",2
        P: "UpAxisSign", "int", "Integer", "",1
        P: "FrontAxis", "int", "Integer", "",1
        P: "FrontAxisSign", "int", "Integer", "",-1
        P: "CoordAxis", "int", "Integer", "",0
        P: "CoordAxisSign", "int", "Integer", "",1
        P: "UnitScaleFactor", "double", "Number", "",1
    }
}
Objects:  {
    Geometry: 1, "Geometry::sail", "Mesh" {
        Vertices: *9 {
            a: 100,0,0,0,200,0,0,0,300
        }
        PolygonVertexIndex: *3 {
            a: 0,1,-3
        }
    }
    Model: 2, "Model::sail", "Mesh" {
    }
    Model: 3, "Model::PlayerStart", "Null" {
        Properties70:  {
            P: "Lcl Translation", "Lcl Translation", "", "A",100,200,300
            P: "Lcl Rotation", "Lcl Rotation", "", "A",0,0,90
        }
    }
}
Connections:  {
    C: "OO",2,0
    C: "OO",3,0
    C: "OO",1,2
}
)"));
    QVERIFY(spans(levelOfLast(document), {0, 0, -2}, {1, 3, 0}));
    const Marker& start = document.scenes.at("max").markers.at("PlayerStart");
    QVERIFY(glm::distance(start.position, Vec3(1, 3, -2)) < 1e-5);
    COMPARE_NEAR(start.yaw, -90, 1e-3); // A quarter turn to the left from north is west.
}

void LevelImportTest::aGltfFilesTrianglesAreCountedBeforeItIsRead() {
    // Two nodes of the scene show the mesh, and a third is in no scene. There is nothing behind the accessor to read.
    const auto gltfWith = [](int corners) {
        return QByteArray{R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
            "nodes": [{"mesh": 0, "children": [1]}, {"mesh": 0}, {"mesh": 0}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}, {"attributes": {"POSITION": 0}, "mode": 1}]}],
            "buffers": [{"uri": "data:application/octet-stream;base64,AAAA"}], "accessors": [{"count": CORNERS}]})"}
            .replace("CORNERS", QByteArray::number(corners));
    };
    QCOMPARE(required(GltfText::of(gltfWith(3 * 5'000'000).toStdString())).triangles, 1e7);
    const QByteArray json = gltfWith(3 * 5'000'001);
    QByteArray header = "glTFvers....sizeJSON";
    qToLittleEndian(quint32{2}, header.data() + header.indexOf("vers"));
    qToLittleEndian(static_cast<quint32>(header.size() + json.size()), header.data() + header.indexOf("...."));
    qToLittleEndian(static_cast<quint32>(json.size()), header.data() + header.indexOf("size"));
    for (const auto& file : {fileWith("vast.gltf", json), fileWith("vast.glb", header + json)})
        QCOMPARE(readMeshFile(file)->fault, "is past the limit of 10000000 triangles");
}

void LevelImportTest::anObjFilesTrianglesAreCountedBeforeItIsRead() {
    const QByteArray full = ("f" + QByteArray{" 1"}.repeated(1000 + 2) + " # 1 2\r\n").repeated(10'000);
    QCOMPARE(ObjText::of(full.toStdString()).triangles, 10'000'000U);
    QCOMPARE(readMeshFile(fileWith("vast.obj", full + "f 1/1 2/2 -1/3"))->fault,
             "is past the limit of 10000000 triangles");
}

void LevelImportTest::aFaultyObjectIsAProblemThatNamesIt() {
    written(m_folder.filePath("broken.glb"), "glTF and then nothing of use");
    written(m_folder.filePath("fine.obj"), flatTriangle);
    const Document document = opened(fileWith("faults.sightline", R"({"sightline": 1, "scenes": {"s": {"objects": {
        "missing": {"shape": "mesh", "file": "gone.obj"}, "broken": {"shape": "mesh", "file": "broken.glb"},
        "no part": {"shape": "mesh", "file": "fine.obj", "part": "roof"}, "fine": {"shape": "mesh", "file": "fine.obj"},
        "flat": {"shape": "hull", "points": [[0, 0, 0], [1, 0, 0], [0, 0, 1], [1, 0, 1]]}, "thin": {"size": [1, 0, 1]}}}}})"));
    std::vector<std::string> named;
    for (const Problem& problem : findProblems(document))
        named.push_back(problem.path.key(3));
    std::ranges::sort(named);
    QCOMPARE(fmt::to_string(fmt::join(named, ", ")), "broken, flat, missing, no part, thin");
    QVERIFY(spans(levelOfLast(document), {0, 0, 0}, {100, 200, 0}));
}

void LevelImportTest::hullsStandInAndLowerDetailIsLeftOut() {
    std::string text = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
    for (const char* name : {"Wall", "UCX_Wall_01", "UCX_Wall_02", "Wall_01_b", "Tree_LOD0", "Tree_LOD1", "Rock_LOD2",
                             "Post_LOD0", "UBX_Post", "Door.001", "Door-colonly.001", "Guide-noimp", "Melody1"})
        text += fmt::format("o {}\nf 1 2 3\n", name);
    MeshCache meshCache;
    const ImportedLevel level = required(readLevel(fileWith("kit.obj", QByteArray::fromStdString(text)), meshCache));
    QCOMPARE(fmt::format("{}", fmt::join(level.scene.objects.names(), " ")),
             "UCX_Wall_01 UCX_Wall_02 Wall_01_b Tree_LOD0 Rock_LOD2 UBX_Post Door-colonly.001 Melody1");
    VERIFY_CONTAINS(level.warnings.at(0),
                    "3 replaced by a collision hull, 1 at a lower level of detail, 1 marked -noimp");
    QVERIFY(level.meshes[0].value->parts.contains("Wall")); // A design may name it.
}

void LevelImportTest::anEmptyNamedAsASpawnIsAMarker() {
    const auto file = fileWith("yard.gltf", R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0, 1, 3, 4, 5]}],
        "nodes": [{"name": "Floor", "mesh": 0}, {"name": "Spawn points", "children": [2], "translation": [0, 0, 2]},
            {"name": "Spawn.001", "translation": [1, 0, 0], "rotation": [0, 0.7071068, 0, 0.7071068]},
            {"name": "PlayerStart_2", "translation": [0, 4, 0]}, {"name": "EnemySpawn"}, {"name": "Spawner"}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 3}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}],
        "buffers": [{"byteLength": 36,
            "uri": "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA"}]})");
    const Named<Marker> markers = opened(file).scenes.at("yard").markers;
    QCOMPARE(markers.names(), (std::vector<std::string>{"Spawn.001", "PlayerStart_2"}));
    QCOMPARE(markers[0].value.kind, MarkerKind::Spawn);
    QVERIFY(markers[0].value.position == Vec3(1, 0, 2));
    COMPARE_NEAR(markers[0].value.yaw, -90, 1e-3); // A quarter turn to the left from north is west.

    MeshCache meshCache;
    const Imported turned = required(importFile({}, file, meshCache, {.scale = 0.5, .isZUp = true}));
    QVERIFY(turned.added.document.scenes.at("yard").markers[1].value.position == Vec3(0, 0, -2));
    VERIFY_CONTAINS(turned.warnings.at(0), "2 with no mesh");
}

void LevelImportTest::anObjFilesSpawnStandsOnItsVertex() {
    const Named<Marker> markers =
        opened(fileWith("yard.obj", "o floor\nv 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\no spawn_a\r\nv 4 1 -2\r\n"
                                    "o spawn_nowhere\no PlayerStart\nv 7 0 0\np 5\n"))
            .scenes.at("yard")
            .markers;
    QCOMPARE(markers.names(), (std::vector<std::string>{"spawn_a", "PlayerStart"}));
    QVERIFY(markers[0].value.position == Vec3(4, 1, -2));
    QVERIFY(markers[1].value.position == Vec3(7, 0, 0));
}

void LevelImportTest::aStoppedReadingIsAFault() {
    std::stop_source stop;
    stop.request_stop();
    QCOMPARE(readMeshFile(fileWith("long.obj", flatTriangle), {stop.get_token()})->fault, "the import was cancelled");
}

void LevelImportTest::twoFilesOfOneNameStayApart() {
    QVERIFY(QDir{m_folder.path()}.mkpath("old"));
    const QString design = m_folder.filePath("both.sightline");
    for (const auto& file :
         {fileWith("hall.obj", flatTriangle), fileWith("old/hall.obj", QByteArray{flatTriangle}.replace("200", "7"))})
        QCOMPARE(runProgram("sightline-cli", {"import", file.string().c_str(), "-o", design}).code, 0);
    const Document document = opened(design.toStdString());
    QCOMPARE(document.scenes.at("hall").objects[0].value.file, "hall.obj");
    QVERIFY(spans(levelOfLast(document), {0, 0, 0}, {100, 7, 0}));
}

void LevelImportTest::aNameThatIsNotUtf8StillFindsItsPiece() {
    const QString design = m_folder.filePath("latin.sightline");
    QCOMPARE(runProgram("sightline-cli",
                        {"import", fileWith("latin.obj", QByteArray{"o caf\xE9\n"} + flatTriangle).string().c_str(),
                         "-o", design})
                 .code,
             0);
    QVERIFY(findProblems(opened(design.toStdString())).empty());
}

const Suite<LevelImportTest> levelImportSuite{__FILE__};

} // namespace sightline::test

#include "level_import_test.moc"
