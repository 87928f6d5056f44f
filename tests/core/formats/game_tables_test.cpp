#include "core/formats/engines/game_import.h"
#include "core/io/json.h"
#include "core/model/schema/access.h"
#include "tests/support/engines.h"

#include <QDir>
#include <QTemporaryDir>

namespace sightline::test {

class GameTablesTest : public QObject {
    Q_OBJECT

    struct Engine {
        const char* key;
        QStringList everything; ///< Together these files bring all the tables.
        const char* weapons;
    };

    static std::vector<Engine> engines() {
        return {{"godot", {"design.json"}, "weapons.json"},
                {"unity", {"design.json"}, "design.json"},
                {"unreal",
                 {"Materials.csv", "Weapons.csv", "Explosives.csv", "Characters.csv", "Machines.csv", "Scenes.csv"},
                 "Weapons.csv"}};
    }

    static Result<Imported> importInto(const Document& design, const QString& file) {
        MeshCache meshes;
        return importFile(design, file.toStdU16String(), meshes);
    }

    static Value rowOf(const char* table, const std::string& id) {
        for (const auto& [name, bytes] : godotFiles({documentWith(smallGame)})) {
            const Value rows = name == table + std::string{".json"} ? required(parseJson(bytes)) : Value::List{};
            for (const Value& row : *rows.list())
                if (*row.find("id") == Value{id})
                    return row;
        }
        throw std::runtime_error{"there is no row " + id};
    }

    static std::string cellOf(const char* table, const std::string& id, const char* column) {
        std::string text = toJson(*rowOf(table, id).find(column));
        std::erase(text, '"');
        return text;
    }

    static void edit(const QString& file, const QByteArray& before, const QByteArray& after) {
        QByteArray bytes = bytesOf(file);
        if (!bytes.contains(before))
            throw std::runtime_error{"the file lacks " + before.toStdString()};
        written(file, bytes.replace(bytes.indexOf(before), before.size(), after));
    }

private slots:
    void anExportSpellsOutLoadoutsHitboxesMachinesAndPlaces() {
        QCOMPARE(cellOf("actors", "yard_shooter", "weapons"), "[rifle_long_barrel]");
        QCOMPARE(cellOf("weapons", "rifle_long_barrel", "rpm"), "350");
        QCOMPARE(cellOf("weapons", "marksman", "based_on") + cellOf("weapons", "marksman", "attachments"),
                 "rifle[long_barrel]");
        VERIFY_CONTAINS(cellOf("weapons", "rifle", "part_multipliers"), "{name: left leg, value: 0.5}");
        QCOMPARE(cellOf("characters", "soldier", "weapons"), "[carbine]");
        QCOMPARE(cellOf("hitboxes", "blob_body", "shape") + cellOf("hitboxes", "blob_body", "position_y"),
                 "capsule0.5");
        QCOMPARE(cellOf("states", "guard_firing", "parent") + cellOf("states", "guard_firing", "do"),
                 "guard_angry[strafe, shoot]");
        QCOMPARE(cellOf("transitions", "guard_calm_1", "to"), "guard_firing");
        QCOMPARE(cellOf("markers", "yard_start", "position_z"), "2");
    }

    void unrealsLevelHasAConvexHullForEachWall() {
        const std::vector<ExportedFile> files = unrealFiles({documentWith(smallGame)});
        const std::string& level = std::ranges::find(files, "level_yard.glb", &ExportedFile::name)->bytes;
        // A room is a floor, a ceiling and four walls.
        QVERIFY(level.find("UCX_hut_05") != std::string::npos && level.find("UCX_hut_06") == std::string::npos);
        QVERIFY(level.find("UCX_floor_00") != std::string::npos);
    }

    void anUntouchedExportChangesNothingInAnySample() {
        std::vector<Document> designs{documentWith(smallGame)};
        for (const QFileInfo& sample : QDir{SIGHTLINE_SOURCE_DIR "/samples"}.entryInfoList({"*.sightline"}))
            designs.push_back(required(loadDocument(sample.filesystemFilePath())));
        for (const Engine& engine : engines()) {
            for (const Document& design : designs) {
                const QTemporaryDir folder;
                exportFor(engine.key, design, folder.path());
                for (const QString& file : engine.everything) {
                    if (bytesOf(folder.filePath(file)).count('\n') == 1) // It has only its titles.
                        continue;
                    const auto imported = importInto(design, folder.filePath(file));
                    QCOMPARE(imported ? documentText(imported->added.document) : imported.error().message(),
                             documentText(design));
                    QVERIFY(imported->added.things.empty() && imported->warnings.empty());
                }
            }
        }
    }

    void theTablesAloneGiveTheDesignBack() {
        Document design = documentWith(smallGame);
        for (const Engine& engine : engines()) {
            const QTemporaryDir folder;
            exportFor(engine.key, design, folder.path());
            Document back;
            for (const QString& file : engine.everything)
                back = required(importInto(back, folder.filePath(file))).added.document;
            // The export adds a multiplier for each part that a word stands for.
            QCOMPARE(back.weapons.at("Rifle").partMultipliers.at("left leg"), 0.5);
            back = required(withOverride(back, "weapons.Rifle.part_multipliers=" +
                                                   toJson(*valueAt(design, {"weapons", "Rifle", "part_multipliers"}))));
            for (const char* table : {"materials", "attachments", "explosives", "characters", "machines"})
                QCOMPARE(toJson(*valueAt(back, {table})), toJson(*valueAt(design, {table})));
            QCOMPARE(back.weapons.size(), design.weapons.size());
            for (const auto& [name, weapon] : design.weapons)
                QCOMPARE(toJson(*documentToValue(back).find("weapons")->find(name)),
                         toJson(*documentToValue(design).find("weapons")->find(name)));
        }
    }

    void anEditedCellIsTakenAndVariantsFollowIt() {
        const Document design = documentWith(smallGame);
        for (const Engine& engine : engines()) {
            const QTemporaryDir folder;
            exportFor(engine.key, design, folder.path());
            edit(folder.filePath(engine.weapons), "700", "900");
            const Imported imported = required(importInto(design, folder.filePath(engine.weapons)));
            QCOMPARE(documentText(imported.added.document),
                     documentText(required(withOverride(design, "weapons.Rifle.rpm=900"))));
            QCOMPARE(imported.added.document.weapons.at("Marksman").rpm, 450.0);
        }
    }

    void importingTwiceIsImportingOnceAndLaterWorkStays() {
        const QTemporaryDir folder;
        exportFor("godot", documentWith(smallGame), folder.path());
        edit(folder.filePath("weapons.json"), "700", "900");
        edit(folder.filePath("hitboxes.json"), "\"multiplier\": 1", "\"multiplier\": 3");
        edit(folder.filePath("characters.json"), "\"height\": 1,", "\"height\": 1.5,");
        edit(folder.filePath("markers.json"), "\"position_z\": 2", "\"position_z\": 4");
        Document design = withoutEntry(required(withOverride(documentWith(smallGame), "weapons.Rifle.magazine=5")),
                                       {"scenes", "Yard", "actors", "target"});
        Document expected = design;
        for (const char* change : {"weapons.Rifle.rpm=900", "characters.Soldier.parts.head.multiplier=3",
                                   "characters.Blob.height=1.5", "scenes.Yard.markers.start.position=[1,0,4]"})
            expected = required(withOverride(expected, change));
        for (int time = 0; time < 2; ++time) {
            design = required(importInto(design, folder.filePath("design.json"))).added.document;
            QCOMPARE(documentText(design), documentText(expected));
        }
    }

    void copiedAndRenamedRowsHarmNothing() {
        const QTemporaryDir folder;
        const Document design = documentWith(smallGame);
        exportFor("godot", design, folder.path());
        edit(folder.filePath("weapons.json"), "\"Rifle\"", "\"Gun\"");
        edit(folder.filePath("weapons.json"), "[",
             QByteArray{"[{'id': 'smg', 'display_name': 'Carbine', 'rpm': 950},"}.replace('\'', '"'));
        edit(folder.filePath("hitboxes.json"), "[",
             QByteArray{"[{'id': 'eye', 'character': 'blob', 'shape': 'sphere'},"}.replace('\'', '"'));
        const Imported imported = required(importInto(design, folder.filePath("design.json")));
        const Document& after = imported.added.document;
        QCOMPARE(fmt::to_string(fmt::join(after.weapons.names(), " ")), "Rifle Carbine Marksman Launcher smg");
        QVERIFY(after.weapons.at("smg").rpm == 950 && after.weapons.at("Carbine").rpm == 700);
        QCOMPARE(fmt::to_string(fmt::join(after.characters.at("Blob").parts.names(), " ")), "body eye");
        VERIFY_CONTAINS(imported.warnings.at(0), "display_name of weapons.Rifle is left out");

        edit(folder.filePath("hitboxes.json"), "\"blob\"", "\"blub\"");
        VERIFY_CONTAINS(importInto(design, folder.filePath("hitboxes.json")).error().message(),
                        "there is no character");
    }

    void anEditedCurveIsTaken() {
        const Document design = documentWith(smallGame);
        Document bent = design;
        bent.explosives.edit("Frag").damage =
            Curve{{{0, 90, CurveMode::Cubic, {}, 0}, {6, 10, CurveMode::Step, -4}, {8, 0}}};
        for (const auto& [engine, file] :
             {std::pair{"godot", "explosives.json"}, {"unity", "design.json"}, {"unreal", "Curves.csv"}}) {
            const QTemporaryDir folder;
            exportFor(engine, bent, folder.path());
            QFile::remove(folder.filePath(".sightline-export.json")); // With no record, all that differs is taken.
            const Curve curve =
                required(importInto(design, folder.filePath(file))).added.document.explosives.at("Frag").damage;
            // Halfway along, a Hermite curve is the mean of its ends, plus its width times its slopes' difference
            // over 8.
            COMPARE_NEAR(curve.at(3), 50 + 6 * 4 / 8.0, 1e-3);
            QVERIFY(curve.at(7.99) == 10 && curve.at(8) == 0);
        }
    }

    void unrealsOwnSpellingReads() {
        const QTemporaryDir folder;
        const QString file = written(folder.filePath("DT_Guns.csv"),
                                     "---,DisplayName,Rpm,Mode,RecoilLoop,PartMultipliers,HasReserve,Reserve,Icon\r\n"
                                     "smg,\"SMG\",\"900.000000\",\"Burst\",\"((X=0.500000,Y=-1.000000))\",\"((\"\"a=(b)"
                                     "\"\", 2.000000))\",\"True\",\"0\",\"x\"\r\n");
        const Imported imported = required(importInto({}, file));
        const Weapon& weapon = imported.added.document.weapons.at("SMG");
        QVERIFY(weapon.rpm == 900 && weapon.mode == FireMode::Burst && weapon.reserve == 0);
        QVERIFY(weapon.recoil.loop == std::vector{Vec2(0.5, -1)} && weapon.partMultipliers.at("a=(b)") == 2);
        VERIFY_CONTAINS(imported.warnings.at(0), "Icon");
    }

    void aCurveTableReadsHoweverItWasSaved() {
        const Document design{.weapons = {{"gun", {.damage = Curve{{{0, 30}, {12.5, 18}}}}}}};
        for (const char* table :
             {"Name;0;12,5\nweapon_gun_damage;30;16,5\n", "---\t0\t12.5\rWeapon_Gun_Damage\t30\t16.5",
              "Curves\n\n\"Name\",\"0\",\"12.5\",\n,,,\n\"weapon_gun_damage\",\"30\",\"16.5\",\n"})
            for (const char* chosen : {"Weapons.csv", "Curves.csv"}) {
                const QTemporaryDir folder;
                exportFor("unreal", design, folder.path());
                written(folder.filePath("Curves.csv"), table);
                QVERIFY(editsAtRisk(design, required(readGameFolder(folder.path().toStdU16String(), "unreal"))));
                const Document after = required(importInto(design, folder.filePath(chosen))).added.document;
                COMPARE_NEAR(after.weapons.at("gun").damage.at(6.25), (30 + 16.5) / 2, 1e-4);
            }
    }

    void anEditIsTakenOrNamedAndNeverWrittenOver_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QByteArray>("outcome");
        const auto add = [](const char* file, const char* before, const char* after, const char* outcome) {
            QTest::newRow(after) << file << QByteArray{before} << QByteArray{after} << QByteArray{outcome};
        };
        add("Weapons.csv", "X=0.5,Y=1", "Y = 7, x = 6", "[6, 7]");
        add("Weapons.csv", "X=0.5,Y=1", "X=0,5,Y=1", "expected points such as");
        add("Weapons.csv", "\nrifle,rifle,", "\nGun,rifle,", "an earlier row is named");
        add("Weapons.csv", "\nrifle,rifle,", "\nA note\nrifle,rifle,", "it has only \"A note\"");
        add("Weapons.csv", "350", "351", "the row of the loadout");
        add("Curves.csv", "weapon_gun_damage", "weapon_gum_damage", "is not beside the table");
        add("Curves.csv", "weapon_gun_damage", "weapon_new,5\r\nweapon_gun_damage", "no row names the curve");
        add("Weapons.csv", ",Rpm,", ",Rmp,", "is no field of weapons");
        add("Weapons.csv", ",Magazine,", ",Rpm,", "two columns are titled");
        add("Weapons.csv", "\nrifle,rifle,", "\nak,rifle,", "the new id of weapons.rifle is left out");
        add("Characters.csv", "head\"\",2", "Head\"\",3", "\"multiplier\": 3");
        add("Characters.csv", "head\"\",2", "hed\"\",3", "has no such part");
        add("design.json", "\"value\": 30", "\"Value\": 35", "needs a number named \"value\"");
    }

    void anEditIsTakenOrNamedAndNeverWrittenOver() {
        QFETCH(QString, file);
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(QByteArray, outcome);
        const Document design = documentWith(R"(
            "weapons": {"gun": {"rpm": 700, "damage": 30, "recoil": {"start": [[0.5, 1]]}}, "rifle": {}},
            "attachments": {"grip": {"scale": {"rpm": 0.5}}},
            "characters": {"soldier": {"weapons": ["gun+grip"], "parts": {"head": {"multiplier": 2}}}})");
        const char* engine = file.endsWith(".csv") ? "unreal" : "unity";
        const QTemporaryDir folder;
        exportFor(engine, design, folder.path());
        edit(folder.filePath(file), before, after);
        const auto imported = importInto(design, folder.filePath(file));
        VERIFY_CONTAINS(
            imported ? fmt::format("{}{}", fmt::join(imported->warnings, " "), documentText(imported->added.document))
                     : imported.error().message(),
            outcome.toStdString());
        const DesignFormat& format = *std::ranges::find(designFormats(), engine, &DesignFormat::key);
        QVERIFY(filesAtRisk(format, {design}, folder.path().toStdU16String()) == std::vector{file.toStdString()});
    }

    void aSharpCubicInALongCurveIsNoEdit() {
        const Document design =
            documentWith(R"("weapons": {"gun": {"damage": [[20, 100, "cubic"], [22, 30], [1000, 20]]}})");
        const QTemporaryDir folder;
        exportFor("unreal", design, folder.path());
        QCOMPARE(editsAtRisk(design, required(readGameFolder(folder.path().toStdU16String(), "unreal"))).value_or(""),
                 "");
    }

    void anEditedMultiplierLeavesLaterWorkOnAnother() {
        const Document design = documentWith(
            R"("characters": {"man": {"parts": {"head": {"multiplier": 2}, "legs": {"multiplier": 0.75}}}})");
        const QTemporaryDir folder;
        exportFor("unreal", design, folder.path());
        edit(folder.filePath("Characters.csv"), "0.75", "0.5");
        const Document later = required(withOverride(design, "characters.man.parts.head.multiplier=4"));
        const Character man =
            required(importInto(later, folder.filePath("Characters.csv"))).added.document.characters.at("man");
        QVERIFY(man.parts.at("head").multiplier == 4 && man.parts.at("legs").multiplier == 0.5);
    }

    void theCommandLineKeepsWhatItDidNotWrite() {
        const QTemporaryDir folder;
        written(folder.filePath("weapons.json"), "[1]");
        const QStringList command{"export", samplePath("duel"), "--format", "godot", "-o", folder.path()};
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(runProgram("sightline-cli", command).code, 0);
            QCOMPARE(QDir{folder.path()}.entryList({"*.bak"}), QStringList{"weapons.json.bak"});
            QCOMPARE(bytesOf(folder.filePath("weapons.json.bak")), "[1]");
        }
        written(folder.filePath("weapons.json"), "[2]");
        runProgram("sightline-cli", command);
        QCOMPARE(bytesOf(folder.filePath("weapons.json.bak")) + bytesOf(folder.filePath("weapons.json.2.bak")),
                 "[1][2]");
    }

    void aDesignersOwnSheetIsNoExport() {
        const QTemporaryDir folder;
        const QString file = written(folder.filePath("guns.csv"), "Name,Display Name,Damage,RPM\nsmg,Hornet,12,900\n");
        QVERIFY(required(importInto({}, file)).added.document.weapons.at("smg").damage == Curve{12});
    }

    void aBadCellIsRefusedByFileRowAndColumn() {
        const Document design = documentWith(smallGame);
        for (const auto& [after, message] : {std::pair{"fast", "Weapons.csv: row 2, column G \"Rpm\": "},
                                             {"-5", "Weapons.csv: row 2, rpm: must be"}}) {
            const QTemporaryDir folder;
            exportFor("unreal", design, folder.path());
            edit(folder.filePath("Weapons.csv"), "700", after);
            VERIFY_CONTAINS(importInto(design, folder.filePath("Weapons.csv")).error().message(), message);
        }
    }

    void aDesignExportsAgainOnlyWhereItHasBeenExported() {
        const QTemporaryDir folder;
        const QString design = written(
            folder.filePath("game.sightline"),
            QByteArray::fromStdString(documentText({.weapons = {{"gun", {}}}, .exports = {.unity = "Assets"}})));
        QDir{folder.path()}.mkdir("Assets");
        const QString theirs = written(folder.filePath("Assets/design.json"), "{}");
        VERIFY_CONTAINS(runProgram("sightline-cli", {"export", design}).errors, "no earlier export for Unity");
        QCOMPARE(bytesOf(theirs), "{}");
        exportFor("unity", {}, folder.filePath("Assets"));
        QCOMPARE(runProgram("sightline-cli", {"export", design}).code, 0);
        QVERIFY(bytesOf(theirs).contains("weapon_gun_damage"));
        const QString copy = written(folder.filePath("trial.sightline"), bytesOf(design));
        VERIFY_CONTAINS(runProgram("sightline-cli", {"export", copy}).errors, "holds the export of the design");
    }
};

const Suite<GameTablesTest> gameTablesSuite{__FILE__};

} // namespace sightline::test

#include "game_tables_test.moc"
