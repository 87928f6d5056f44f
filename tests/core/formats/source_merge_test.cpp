#include "core/analysis/diff/field_changes.h"
#include "core/formats/levels/source_merge.h"
#include "core/formats/open_file.h"
#include "core/model/schema/access.h"
#include "tests/support/helpers.h"
#include "tests/support/map_text.h"

#include <QTemporaryDir>

namespace sightline::test {

class SourceMergeTest : public QObject {
    Q_OBJECT

    /// A wall 1 m thick whose west face is so many metres east.
    static std::string wall(double east, double height = 2, std::string_view texture = "stone") {
        return boxBrush({east * 32, 0, 0}, {east * 32 + 32, 128, height * 32}, texture);
    }
    static std::string spawnAt(int east) {
        return mapEntity("info_player_deathmatch", {{"origin", fmt::format("{} -64 24", east * 32)}});
    }
    static std::string sheet(std::string_view name, int north) {
        return fmt::format("o {0}\nv 0 0 -{1}\nv 1 0 -{1}\nv 0 1 -{1}\nf -3 -2 -1\n", name, north);
    }

    [[nodiscard]] std::filesystem::path folder() const { return folderOf(m_folder.filePath("any").toStdString()); }

    Document imported(const std::string& text, const QString& name = "level.map", const ImportOptions& options = {}) {
        m_file = written(m_folder.filePath(name), QByteArray::fromStdString(text));
        MeshCache meshCache;
        return meshCache.withFilesRead(
            required(importFile({}, m_file.toStdString(), meshCache, options)).added.document, folder());
    }

    /// Saves the design, changes its source, and opens the design again.
    Document followed(const Document& design, const std::string& text) {
        written(m_file, QByteArray::fromStdString(text));
        MeshCache meshCache;
        Document document = meshCache.withFilesRead(required(parseDocument(documentText(design))), folder());
        m_warnings = followSources(document, meshCache);
        return meshCache.withFilesRead(document, folder());
    }

    static const Scene& sceneOf(const Document& document) { return document.scenes.at("level"); }
    static SceneObject& objectOf(Document& document, std::string_view name) {
        return document.scenes.edit("level").objects.edit(name);
    }
    static Path pathOf(const char* table, const char* name) { return {"scenes", "level", table, name}; }
    static std::string changes(const Document& before, const Document& after) {
        return changesBetween(sceneOf(before), sceneOf(after));
    }

    QTemporaryDir m_folder;
    QString m_file;
    std::vector<Problem> m_warnings;

private slots:
    void reorderingTheFileChangesNothing() {
        const std::string wedge = prismBrush({{0, 0}, {70, 3}, {1, 50}}, 0, 33, "stone");
        const Document design = imported(mapWorld(wall(2) + wall(4) + wedge) + spawnAt(1) + spawnAt(5));
        const Document after = followed(design, mapWorld(wedge + wall(4) + wall(2)) + spawnAt(5) + spawnAt(1));
        QCOMPARE(documentText(after), documentText(design));
    }

    void aNewBrushComesInAndADeletedOneGoes() {
        Document design = imported(mapWorld(wall(2) + wall(4)));
        objectOf(design, "brush 3").material = "mine";
        objectOf(design, "crate") = {};
        const Document after = followed(design, mapWorld(wall(9, 5, "brick") + wall(4)));
        QCOMPARE(changes(design, after), "added brush 4; removed brush 2");
        QCOMPARE(sceneOf(after).objects.at("brush 4").position.x, 9.5);
        QVERIFY(after.materials.find("brick"));
        QCOMPARE(documentText(followed(after, mapWorld(wall(9, 5, "brick") + wall(4)))), documentText(after));
    }

    void aBrushThatMovesOrGrowsKeepsItsNameAndTheDesignersMaterial() {
        Document design = imported(mapWorld(wall(2) + wall(4, 3)));
        objectOf(design, "brush 2").material = "mine";
        objectOf(design, "brush 3").material = "ours";
        const Document after = followed(design, mapWorld(wall(20, 9) + wall(4, 6) + wall(12, 2, "brick")));
        QCOMPARE(changes(design, after), "added brush 4; changed brush 2, brush 3");
        QCOMPARE(sceneOf(after).objects.at("brush 2").position.x, 12.5);
        QCOMPARE(sceneOf(after).objects.at("brush 2").material, "mine");
        QCOMPARE(sceneOf(after).objects.at("brush 3").size.y, 6.0);
        QCOMPARE(sceneOf(after).objects.at("brush 3").material, "ours");
    }

    void whatTheDesignerMovedStaysThereAndStillTakesANewTexture() {
        Document design = imported(mapWorld(wall(2)));
        objectOf(design, "brush 2").position.x = 7;
        const Document after = followed(design, mapWorld(wall(3, 2, "brick")));
        QCOMPARE(sceneOf(after).objects.at("brush 2").position.x, 7.0);
        QCOMPARE(sceneOf(after).objects.at("brush 2").material, "brick");
    }

    void whatTheDesignerRemovedStaysOutThoughTheFileChangesIt() {
        const Document design = withoutEntry(imported(mapWorld(wall(2))), pathOf("objects", "brush 2"));
        const Document taller = followed(design, mapWorld(wall(8, 7) + wall(2, 3)));
        QCOMPARE(changes(design, taller), "added brush 3");
        QCOMPARE(sceneOf(taller).objects.at("brush 3").position.x, 8.5);
        QCOMPARE(changes(taller, followed(taller, mapWorld(wall(8, 7) + wall(5, 3)))), "");
    }

    void aRenamedSpawnStillFollowsTheFile() {
        const Document design =
            required(renamed(imported(mapWorld() + spawnAt(1) + spawnAt(9)), pathOf("markers", "spawn 2"), "red base"));
        const Document once = followed(design, mapWorld() + spawnAt(-20) + spawnAt(1) + spawnAt(11));
        QCOMPARE(changes(design, once), "added spawn 3; changed red base");
        const Document twice = followed(once, mapWorld() + spawnAt(-20) + spawnAt(1) + spawnAt(12));
        QCOMPARE(sceneOf(twice).markers.at("red base").position.x, 12.0);
    }

    void aNewWeaponBringsItsFigures() {
        const Document after =
            followed(imported(mapWorld()), mapWorld() + mapEntity("weapon_rocketlauncher", {{"origin", "0 0 0"}}));
        QVERIFY(after.weapons.find("Quake rocket launcher"));
        QVERIFY(findProblems(after).empty());
    }

    void theImportsChoicesApplyToWhatComesLater() {
        const Document design =
            imported(mapWorld(wall(2, 2, "brick")), "level.map", {.scale = 2, .materials = {{"brick", "stone"}}});
        Document after = followed(design, mapWorld(wall(2, 2, "brick") + wall(8, 5, "brick")));
        QCOMPARE(sceneOf(after).objects.at("brush 3").position.x, 17.0);
        QCOMPARE(sceneOf(after).objects.at("brush 3").material, "stone");

        objectOf(after, "brush 3").material = "mine";
        after.scenes.edit("level").source->scale = 1;
        const Document smaller = followed(after, mapWorld(wall(2, 2, "brick") + wall(8, 5, "brick")));
        QCOMPARE(sceneOf(smaller).objects.at("brush 3").position.x, 8.5);
        QCOMPARE(sceneOf(smaller).objects.at("brush 3").material, "mine");
        QCOMPARE(sceneOf(smaller).player, "Quake player");
    }

    void aMeshFilesPartsAreKnownByName() {
        Document design = imported(sheet("far", 9) + sheet("gone", 7) + sheet("unwanted", 6), "level.obj");
        design = withoutEntry(design, pathOf("objects", "unwanted"));
        objectOf(design, "near") = {};
        const std::string text = sheet("near", 5) + sheet("unwanted", 6) + sheet("far", 9);
        const Document after = followed(design, text);
        QCOMPARE(changes(design, after), "added near 2; removed gone");
        QCOMPARE(sceneOf(after).objects.at("near 2").part, "near");
        QCOMPARE(documentText(followed(after, text)), documentText(after));
    }

    void aBrokenOrMissingFileLosesNothingAndSaysWhy() {
        const std::string text = mapWorld(wall(2));
        const Document design = imported(text);
        for (const std::string& broken : {text.substr(0, text.size() / 2), std::string{}}) {
            QCOMPARE(documentText(followed(design, broken)), documentText(design));
            VERIFY_CONTAINS(m_warnings.at(0).cause, "level.map: line ");
        }
        QVERIFY(QFile::remove(m_file));
        MeshCache meshCache;
        Document alone = design;
        QCOMPARE(followSources(alone, meshCache).size(), 1U);
        QVERIFY(alone == design);
    }

    void aSourceWithNoRecordDoublesNothing() {
        Document design = imported(mapWorld(wall(2)));
        design.scenes.edit("level").source->imported = {};
        QCOMPARE(changes(design, followed(design, mapWorld(wall(2) + wall(4)))), "added brush 3");
    }

    void theLinkHoldsFromAnotherFolder() {
        MeshCache meshCache;
        const Document moved = meshCache.withFilesRead(imported(mapWorld()), folder() / "designs");
        QCOMPARE(sceneOf(moved).source->file, "../level.map");
        QCOMPARE(sceneOf(meshCache.withFilesRead(moved, folder())).source->file, "level.map");
    }

    void aDifferenceListsTheThingsAndNotTheRecord() {
        const Document design = imported(mapWorld());
        const std::vector<FieldChange> listed = fieldChanges(design, followed(design, mapWorld(wall(2))));
        QCOMPARE(listed.size(), 1U);
        QCOMPARE(listed[0].path.name(), "brush 2");
    }

    void aCommitIsComparedWithItsOwnMap() {
        SKIP_WITHOUT_PROGRAM("git");
        const QString design =
            written(m_folder.filePath("kept.sightline"), QByteArray::fromStdString(documentText(imported(mapWorld()))));
        written(m_file, QByteArray::fromStdString(mapWorld(wall(2))));
        for (const char* command :
             {"init -q", "add level.map kept.sightline", "-c user.name=a -c user.email=a@b commit -qm walls"})
            QCOMPARE(QProcess::execute("git", QStringList{"-C", m_folder.path()} + QString{command}.split(' ')), 0);
        written(m_file, QByteArray::fromStdString(mapWorld(wall(2) + wall(6, 5))));
        const std::string listed = runProgram("sightline-cli", {"diff", design}).output;
        VERIFY_CONTAINS(listed, "brush 3");
        QVERIFY2(listed.find("brush 2") == std::string::npos, listed.c_str());
    }

    void aCommandWorksOnTheSourceAsItIsNow() {
        Document design = imported(mapWorld());
        design.weapons.edit("gun") = {};
        design.scenes.edit("level").actors = {{"shooter", {.yaw = 90, .weapons = {"gun"}}}};
        design.scenes.edit("level").script = {{.actor = "shooter"}};
        const QString file =
            written(m_folder.filePath("design.sightline"), QByteArray::fromStdString(documentText(design)));
        written(m_file, QByteArray::fromStdString(mapWorld(boxBrush({64, -64, 0}, {96, 64, 128}))));
        VERIFY_CONTAINS(runProgram("sightline-cli", {"run", file, "--json"}).output, "brush 2");
    }
};

const Suite<SourceMergeTest> sourceMergeSuite{__FILE__};

} // namespace sightline::test

#include "source_merge_test.moc"
