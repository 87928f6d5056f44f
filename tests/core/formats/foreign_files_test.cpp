#include "core/analysis/levels/problem_report.h"
#include "core/formats/engines/game_data.h"
#include "core/formats/export_formats.h"
#include "core/formats/grids/grid_export.h"
#include "core/formats/levels/mesh_reader.h"
#include "core/formats/open_file.h"
#include "core/geometry/mesh.h"
#include "core/io/json.h"
#include "tests/support/helpers.h"

#include <QDirIterator>
#include <QTemporaryDir>

namespace sightline::test {

class ForeignFilesTest : public QObject {
    Q_OBJECT

    std::filesystem::path fileOf(const QString& name, const QByteArray& bytes) {
        return written(m_folder.filePath(name), bytes).toStdString();
    }

    Vec3 apexOf(const QString& name, const QByteArray& bytes) {
        const auto file = readMeshFile(fileOf(name, bytes));
        if (!file->fault.empty())
            throw std::runtime_error{file->fault};
        return file->parts.at("")->triangles().front()[2];
    }

    Imported imported(const QString& name, const QByteArray& bytes, const ImportOptions& options = {}) {
        MeshCache meshes;
        return required(importFile({}, fileOf(name, bytes), meshes, options));
    }

    std::string rowsOf(const QString& name, const QByteArray& bytes) {
        return fmt::to_string(fmt::join(imported(name, bytes).added.document.grids[0].value.rows, "/"));
    }

    Weapon weaponOf(const QByteArray& table) { return imported("g.csv", table).added.document.weapons[0].value; }

    QTemporaryDir m_folder;

private slots:
    void gltfMorphWeightsAndSkinsPlaceTheCorners();
    void aGltfIsReadWhateverItsLightsCamerasAndFileNames();
    void aGltfThatWouldBeMisreadIsRefusedByItsExtension();
    void anObjMayBeTypedByHand();
    void aPartThatNoObjectUsesIsAWarning();
    void tiledShapesAndPropertiesSayWhatCollides();
    void tiledLayersMayBeMovedHiddenOrWithoutCollision();
    void anLdtkLayerMayBeMovedAndACsvTypedWithCrosses();
    void unitsInTitlesAndCellsCount();
    void whatCannotBeKnownIsLeftOutUntilItIsSaid();
    void aCellMayListFireModesAndADateIsNoNumber();
    void noExportHoldsNotesOrLocalPaths();
};

namespace {

/// Accessor 0 is a triangle 2 m wide and high, 1 moves its corners 4 m south, and 2 and 3 bind them to joint 0.
QByteArray gltfWith(const char* members, const char* attributes = "", const char* uri = "") {
    const std::array<float, 33> numbers{-1, 0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 4, 0, 0, 4, 0, 0,
                                        4,  0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0};
    const QByteArray bytes{reinterpret_cast<const char*>(numbers.data()), sizeof numbers};
    return QByteArray{R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], MEMBERS,
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0 MORE}, "targets": [{"POSITION": 1}]}], "weights": [0.25]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 3},
                      {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "type": "VEC3", "count": 3},
                      {"bufferView": 0, "byteOffset": 72, "componentType": 5121, "type": "VEC4", "count": 3},
                      {"bufferView": 0, "byteOffset": 84, "componentType": 5126, "type": "VEC4", "count": 3}],
        "bufferViews": [{"buffer": 0, "byteLength": 132}], "buffers": [{"byteLength": 132, "uri": "URI"}]})"}
        .replace("MEMBERS", members)
        .replace("MORE", attributes)
        .replace("URI", *uri != 0 ? QByteArray{uri} : "data:application/octet-stream;base64," + bytes.toBase64());
}

QByteArray tiledWith(const char* layers, const char* tiles = "") {
    return QByteArray{
               R"(<map orientation="orthogonal" width="4" height="2" tilewidth="16" tileheight="16"><tileset firstgid="1">)"} +
           tiles + R"(</tileset><layer name="ground"><data encoding="csv">1,1,1,1,1,1,1,1</data></layer>)" + layers +
           "</map>";
}

} // namespace

void ForeignFilesTest::gltfMorphWeightsAndSkinsPlaceTheCorners() {
    QCOMPARE(apexOf("a.gltf", gltfWith(R"("nodes": [{"mesh": 0}])")), Vec3(0, 2, 1));
    QCOMPARE(apexOf("a.gltf", gltfWith(R"("nodes": [{"mesh": 0, "weights": [1]}])")), Vec3(0, 2, 4));
    // The joint is 5 m east of its parent, and the mesh's own node has no say. Both are named alike.
    QCOMPARE(apexOf("a.gltf",
                    gltfWith(R"("skins": [{"joints": [2]}], "nodes": [{"children": [1, 2], "translation": [0, 0, 10]},
        {"name": "x", "mesh": 0, "skin": 0, "translation": [0, 70, 0]}, {"name": "x", "translation": [5, 0, 0]}])",
                             R"(, "JOINTS_0": 2, "WEIGHTS_0": 3)")),
             Vec3(5, 2, 11));
}

void ForeignFilesTest::aGltfIsReadWhateverItsLightsCamerasAndFileNames() {
    const QByteArray embedded = gltfWith(R"("cameras": [{"name": "V", "type": "perspective"}, {"name": "V"}],
        "nodes": [{"mesh": 0, "children": [1, 2]}, {"name": "V", "camera": 0}, {"name": "V", "camera": 1}])");
    QCOMPARE(apexOf("a.gltf", embedded), Vec3(0, 2, 1));
    written(m_folder.filePath("é 1.bin"),
            QByteArray::fromBase64(embedded.mid(embedded.indexOf("base64,") + 7).chopped(4)));
    QCOMPARE(apexOf("a.gltf", gltfWith(R"("nodes": [{"mesh": 0}])", "", "%C3%A9%201.bin")), Vec3(0, 2, 1));
}

void ForeignFilesTest::aGltfThatWouldBeMisreadIsRefusedByItsExtension() {
    for (const char* name : {"EXT_meshopt_compression", "KHR_mesh_quantization", "EXT_mesh_gpu_instancing"}) {
        const std::string members =
            fmt::format(R"("nodes": [{{"mesh": 0}}], "extensionsUsed": ["{0}"], "extensionsRequired": ["{0}"])", name);
        VERIFY_CONTAINS(readMeshFile(fileOf("a.gltf", gltfWith(members.c_str())))->fault, name);
    }
}

void ForeignFilesTest::anObjMayBeTypedByHand() {
    QCOMPARE(apexOf("a.obj", "\xEF\xBB\xBFv -1 0 0\r\n\tv\t1 0 0 # east\r  v 0 2 7\n\n f 1 2 3 # the wall"),
             Vec3(0, 2, 7));
    QCOMPARE(apexOf("a.obj", "# C:\\levels\\\nv -1 0 0 1 0 0 1\nv .9 0 0\nv 0 2 7 0.5\nv 0 9 9\nf 1 2 3"),
             Vec3(0, 2, 7));
    VERIFY_CONTAINS(readMeshFile(fileOf("a.obj", QByteArray{"\xFF\xFEv\0 \0", 6}))->fault, "UTF-16");
}

void ForeignFilesTest::aPartThatNoObjectUsesIsAWarning() {
    std::ignore = fileOf("b.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\no old\nf 1 2 3\no new\nf 3 2 1\n");
    MeshCache meshes;
    const Document document = required(openFile(fileOf("b.sightline", R"({"sightline": 1, "scenes": {"s": {"objects":
        {"old": {"shape": "mesh", "file": "b.obj", "part": "old"}}}}})"),
                                                meshes));
    VERIFY_CONTAINS(ProblemReport::of(document).problems.at(0).cause, "1 part that no object uses, such as \"new\"");
}

void ForeignFilesTest::tiledShapesAndPropertiesSayWhatCollides() {
    QCOMPARE(rowsOf("m.tmx", tiledWith(R"(<objectgroup name="Collision"><object x="0" y="0" width="18" height="16"/>
        <object x="48" y="0" width="3" height="32"/><object x="40" y="8"><point/></object></objectgroup>)")),
             "#..#/...#");
    QCOMPARE(
        rowsOf("m.tmx",
               tiledWith(
                   R"(<objectgroup name="things"><object x="32" y="0" width="32" height="16" rotation="90" type="wall"/>
        <object x="48" y="0" width="16" height="16"/></objectgroup>)")),
        ".#../.#..");
    QCOMPARE(
        rowsOf(
            "m.tmx",
            tiledWith(
                R"(<objectgroup name="walls"><object><polygon points="0,0 64,0 64,32 60,32 60,4 0,4"/></object></objectgroup>)")),
        "####/...#");
    QCOMPARE(
        rowsOf(
            "m.tmx",
            tiledWith(
                R"(<layer name="walls"><data encoding="csv">2,3,0,0,0,0,0,0</data></layer>)",
                R"(<tile id="2"><properties><property name="collides" type="bool" value="false"/></properties></tile>)")),
        "#.../....");
}

void ForeignFilesTest::tiledLayersMayBeMovedHiddenOrWithoutCollision() {
    const auto rowsWith = [&](const QByteArray& attributes) {
        return rowsOf("m.tmx",
                      tiledWith("<layer " + attributes + R"(><data encoding="csv">0,2,0,0,0,0,0,0</data></layer>)",
                                R"(<tile id="1" type="wall"/>)"));
    };
    QCOMPARE(rowsWith(R"(name="a" offsetx="15" offsety="16")"), "..../..#.");
    QCOMPARE(rowsWith(R"(name="a" offsetx="48")"), "....#/....."); // The grid grows, so that nothing is lost.
    QCOMPARE(rowsWith(R"(name="draft" visible="0")"), "..../....");
    QCOMPARE(rowsWith(R"(name="Colliders" visible="0")"), ".#../....");
    QCOMPARE(rowsWith(R"(name="nonsolid")"), "..../....");
    QCOMPARE(collisionMeantBy("NorthWall"), true);
    QVERIFY(!collisionMeantBy("wallpaper").has_value());
}

void ForeignFilesTest::anLdtkLayerMayBeMovedAndACsvTypedWithCrosses() {
    QCOMPARE(
        rowsOf("m.ldtk",
               R"({"defaultGridSize": 8, "levels": [{"identifier": "L", "layerInstances": [{"__identifier": "Walls",
        "__type": "IntGrid", "__gridSize": 8, "__cWid": 3, "__cHei": 1, "intGridCsv": [1, 0, 0], "__pxTotalOffsetX": 16}]}]})"),
        "..#");
    QCOMPARE(rowsOf("m.csv", "x,X,×\nX,,x\n"), "###/#.#");
}

void ForeignFilesTest::unitsInTitlesAndCellsCount() {
    const Weapon gun = weaponOf("name,Reload time (ms),muzzle_velocity_fps,Fire rate (s),100 ft,Damage,aim "
                                "time\ngun,2500,1000,0.08,20,30,250 ms\n");
    QCOMPARE(gun.reloadTime, 2.5);
    QCOMPARE(gun.projectile.speed, 304.8);
    QCOMPARE(gun.rpm, 750.0);
    QCOMPARE(gun.aimTime, 0.25);
    QVERIFY(gun.damage == (Curve{{{0, 30}, {30.48, 20}}}));
}

void ForeignFilesTest::whatCannotBeKnownIsLeftOutUntilItIsSaid() {
    const QByteArray table = "name,Damage,Rate of Fire,Damage 3,head\ngun,4,8,1,6\n";
    const Imported guessed = imported("g.csv", table);
    QVERIFY(guessed.added.document.weapons[0].value == (Weapon{.damage = 4, .columns = {{"Damage 3", "1"}}}));
    QCOMPARE(guessed.warnings.size(), 3U);
    const Imported told =
        imported("g.csv", table,
                 {.columns = {{"rate of fire", "shots_per_second"}, {"head", "head_damage"}, {"Damage 3", "none"}}});
    QVERIFY(told.added.document.weapons[0].value ==
            (Weapon{.damage = 4, .rpm = 480, .partMultipliers = {{"head", 1.5}}}));
    QVERIFY(told.warnings.empty());
    QCOMPARE(imported("g.csv", "name,Damage,Fire rate,Reload time\ngun,1,10,2100\nminigun,1,66,900\n").warnings.size(),
             2U);
    QCOMPARE(weaponOf("name,Fire rate\ngun,200 ms\n").rpm, 300.0);
    QCOMPARE(weaponOf("name,damage,head\ngun,30,2\n").partMultipliers.at("head"), 2.0);
}

void ForeignFilesTest::aCellMayListFireModesAndADateIsNoNumber() {
    for (const auto& [cell, mode] : {std::pair{"Semi-Auto", FireMode::Semi},
                                     {"semi / full auto", FireMode::Auto},
                                     {"Single or burst", FireMode::Burst}})
        QCOMPARE(weaponOf(QByteArray{"name,mode\ngun,"} + cell).mode, mode);
    QCOMPARE(weaponOf("name,mode\ngun,2-round burst\n").burst, 2);
    QCOMPARE(weaponOf("name;reload;changed;patch\ngun;1,875;01.02.2024;1.2\n").reloadTime, 1.875);
}

void ForeignFilesTest::noExportHoldsNotesOrLocalPaths() {
    const Document document = documentWith(R"("notes": "secret", "extra": "secret",
        "materials": {"Soft Body": {"notes": "secret"}}, "characters": {"man": {"material": "Soft Body", "extra": {"a": "secret"}}},
        "weapons": {"gun": {"notes": "secret", "recoil": {"notes": "secret"}, "projectile": {"piercing": {"Soft Body": 1}}}},
        "machines": {"m": {"notes": "secret", "states": {"idle": {"notes": "secret"}}}},
        "grids": {"g": {"rows": [".~"], "picture": "secret.png", "legend": {"~": {"notes": "secret"}}, "costs": {"notes": "secret"},
                        "routes": {"r": {"from": [0, 0], "to": [1, 0], "extra": "secret"}}}},
        "scenes": {"s": {"notes": "secret", "objects": {"crate-noimp 2": {"notes": "secret"}}, "actors": {"a": {"notes": "secret"}}}},
        "checks": {"c": {"measure": "health", "of": "a", "min": 1, "notes": "secret"}})");
    const QTemporaryDir folder;
    const std::filesystem::path place = folder.path().toStdString();
    for (const DesignFormat& format : designFormats())
        required(exportDesign(
            format, {document, "s"},
            place / (format.folder ? std::string{format.key} : fmt::format("{}{}", format.key, format.ending))));
    for (const GridFormat& format : gridFormats())
        required(format.write(document.grids.at("g"), place / fmt::format("grid.{}", format.ending)));
    for (QDirIterator files{folder.path(), QDir::Files, QDirIterator::Subdirectories}; files.hasNext();)
        QVERIFY2(!bytesOf(files.next()).contains("secret"), qPrintable(files.fileName()));

    QVERIFY(bytesOf(folder.filePath("gltf.gltf")).contains(R"({"name": "crate noimp 2", "translation")"));
    QVERIFY(bytesOf(folder.filePath("godot/characters.json")).contains(R"("material": "soft_body")"));
    QVERIFY(bytesOf(folder.filePath("godot/weapons.json")).contains(R"({"name": "soft_body", "value": 1})"));
}

const Suite<ForeignFilesTest> foreignFilesSuite{__FILE__};

} // namespace sightline::test

#include "foreign_files_test.moc"
