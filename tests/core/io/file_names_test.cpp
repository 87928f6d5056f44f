#include "core/formats/levels/mesh_cache.h"
#include "core/io/files.h"
#include "tests/support/answers.h"

#include <QDir>
#include <QTemporaryDir>

namespace sightline::test {

class FileNamesTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandTakesNamesWithSpacesAndLettersOutsideAscii();
    void aDesignKeepsItsBackslashesAndItsDrives();
    void aNameWithADriveOrAServerIsNotInTheDesignsFolder();
    void aNameThatIsNotUtf8IsOnlyMissing();
    void linesEndTheSameOnEverySystem();
};

namespace {

const QByteArray oneTriangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

/// Returns the name that a design has for its mesh once it is kept in `folder`.
std::string meshNameIn(const Document& design, const std::filesystem::path& folder) {
    return MeshCache{}.withFilesRead(design, folder).scenes.at("s").objects.at("wall").file;
}

Document designWithMesh(std::string_view file) {
    return documentWith(
        fmt::format(R"("scenes": {{"s": {{"objects": {{"wall": {{"shape": "mesh", "file": "{}"}}}}}}}})", file));
}

} // namespace

void FileNamesTest::everyCommandTakesNamesWithSpacesAndLettersOutsideAscii() {
    const QTemporaryDir temporary;
    const QDir folder{temporary.filePath("Карта é 地図 🎯")};
    QVERIFY(folder.mkpath("."));
    const auto named = [&](const QString& ending) { return QDir::toNativeSeparators(folder.filePath("ü ж" + ending)); };
    const QString design = written(named(".sightline"), QByteArray::fromStdString(documentText(provingGroundWith())));
    const auto succeeds = [](const QStringList& words) {
        const Finished finished = runProgram("sightline-cli", words);
        QVERIFY2(finished.code == 0, finished.errors.c_str());
    };
    succeeds({"import", written(named(".obj"), oneTriangle), "-o", named(" 2.sightline")});
    succeeds({"run", named(" 2.sightline")});
    succeeds({"run", design, "--trace", named(".jsonl")});
    succeeds({"trace", named(".jsonl"), "--over", design});
    succeeds({"playtest", design, "--trace", named(".jsonl")});
    succeeds({"check", design, "--junit", named(".xml")});
    succeeds({"diff", design, design});
    succeeds({"report", design, "-o", named(".html")});
    succeeds({"heatmap", design, "--kind", "cover", "-o", named(".png")});
    succeeds({"export", design, "--format", "tiled", "-o", named(".tmx")});
    succeeds({"export", design, "--format", "arsenal", "-o", named(".csv")});
    succeeds({"export", design, "--format", "godot", "-o", named(" godot")});
    for (const char* ending : {".jsonl", ".xml", ".html", ".png", ".tmx", ".tiles.png", ".csv", " godot"})
        QVERIFY2(QFile::exists(named(ending)), ending);
    QVERIFY(bytesOf(named(" 2.sightline")).contains("\"ü ж.obj\""));
    VERIFY_CONTAINS(runProgram("sightline-cli", {"run", named(" 3.sightline")}).errors, "地図 🎯/ü ж 3.sightline");
}

void FileNamesTest::aDesignKeepsItsBackslashesAndItsDrives() {
    const QTemporaryDir temporary;
    QVERIFY(QDir{temporary.path()}.mkpath("art"));
    written(temporary.filePath("art/wall.obj"), oneTriangle);
    const std::filesystem::path folder = realPath(temporary.path().toStdU16String());
    const Document opened = MeshCache{}.withFilesRead(designWithMesh("art\\\\wall.obj"), folder);
    QCOMPARE(opened.meshes.at("art\\wall.obj")->fault, "");
    QCOMPARE(meshNameIn(opened, folder), "art\\wall.obj");
    QCOMPARE(meshNameIn(opened, folder / "moved"), "../art/wall.obj");

    const Document away = MeshCache{}.withFilesRead(designWithMesh(R"(Q:\\art\\wall.obj)"), folder);
    QCOMPARE(meshNameIn(away, folder / "moved"), "Q:\\art\\wall.obj");
}

void FileNamesTest::aNameWithADriveOrAServerIsNotInTheDesignsFolder() {
    QCOMPARE(displayName(located("D:\\art\\old\\..\\wall.obj", "levels")), "D:/art/wall.obj");
    QCOMPARE(displayName(located("\\\\server\\art\\wall.obj", "levels")),
             isWindows ? "//server/art/wall.obj" : "/server/art/wall.obj");
}

void FileNamesTest::aNameThatIsNotUtf8IsOnlyMissing() {
    VERIFY_CONTAINS(readFile(located("caf\xE9.obj", {})).error().cause, "No such file");
}

void FileNamesTest::linesEndTheSameOnEverySystem() {
    const Finished answered = runProgram("sightline-cli", {"check", samplePath("armoury")});
    const Finished refused = runProgram("sightline-cli", {"check", samplePath("none")});
    for (const std::string& text : {answered.output, refused.errors})
        QVERIFY2(text.ends_with('\n') && text.find('\r') == std::string::npos, text.c_str());
}

const Suite<FileNamesTest> fileNamesSuite{__FILE__};

} // namespace sightline::test

#include "file_names_test.moc"
