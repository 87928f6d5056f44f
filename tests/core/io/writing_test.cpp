#include "core/analysis/replay/traced_run.h"
#include "core/io/files.h"
#include "core/io/trace_reader.h"
#include "tests/core/recordings.h"
#include "tests/support/answers.h"

#include <QTemporaryDir>

#include <thread>

namespace sightline::test {

class WritingTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void aFileKeepsItsPermissions();
    void aReadOnlyFileKeepsItsBytes();
    void writersAtOnceLeaveOneWholeFileAndNoDraft();
    void aFullDiskIsNamed();
    void importsAtOnceAreAllKept();
    void aDesignThatCannotBeReadTurnsItsReportRed();
    void aDiffTakesAMeshFromTheCommitEvenInASparseCheckout();
    void aDiffFollowsAnLfsPointerOrSaysHowToFetchIt();
    void utf16IsNamed();
    void aSecondMatchInATraceIsPlayedAfterTheFirst();
    void anExplosionsTurnIsReadAsItsEngineWritesIt();
};

namespace {

std::filesystem::perms permissionsOf(const QString& file) {
    return std::filesystem::status(file.toStdString()).permissions();
}

Recording playedTrace(const QString& file) {
    return playedOver(required(readTrace(file.toStdString())), {}, "s").recording;
}

/// A shot passes over a wall of less than 1.6 m, and takes 10 from the target.
QString committedLevel(const QTemporaryDir& folder, const QByteArray& wall) {
    written(folder.filePath("wall.obj"), wall);
    QString file = written(folder.filePath("level.sightline"),
                           R"({"sightline": 1, "weapons": {"gun": {}}, "scenes": {"s": {"duration": 0.1,
        "objects": {"wall": {"shape": "mesh", "file": "wall.obj"}}, "script": [{"do": "fire", "actor": "a"}],
        "actors": {"a": {"weapons": ["gun"]}, "b": {"position": [0, 0.5, -9]}}}}})");
    commitAll(folder.path());
    return file;
}

QByteArray wallOfHeight(int metres) {
    return QByteArray{"v -5 0 -5\nv 5 0 -5\nv 0 H -5\nf 1 2 3\n"}.replace("H", QByteArray::number(metres));
}

} // namespace

void WritingTest::aFileKeepsItsPermissions() {
    if (isWindows)
        QSKIP("Windows has no permissions of this kind.");
    using std::filesystem::perms;
    const QString file = written(m_folder.filePath("a"), "old");
    std::filesystem::permissions(file.toStdString(), perms{0640});
    QVERIFY(replaceFile(file.toStdString(), "new"));
    QCOMPARE(permissionsOf(file), perms{0640});
    QVERIFY(replaceFile(file.toStdString(), "new", Readers::Owner));
    QCOMPARE(permissionsOf(file), perms{0600});
}

void WritingTest::aReadOnlyFileKeepsItsBytes() {
    const QString file = written(m_folder.filePath("read-only"), "old");
    std::filesystem::permissions(file.toStdString(), std::filesystem::perms{0444});
    VERIFY_CONTAINS(replaceFile(file.toStdString(), "new").error().message(), "read-only");
    QCOMPARE(bytesOf(file), "old");
}

void WritingTest::writersAtOnceLeaveOneWholeFileAndNoDraft() {
    const QTemporaryDir folder;
    std::atomic<int> failures = 0;
    {
        std::vector<std::jthread> writers;
        for (const char letter : {'a', 'b', 'c', 'd'})
            writers.emplace_back([&, letter] {
                failures += replaceFile(folder.filePath("f").toStdString(), std::string(1'000'000, letter)) ? 0 : 1;
            });
    }
    const QByteArray bytes = bytesOf(folder.filePath("f"));
    QCOMPARE(failures.load(), 0);
    QCOMPARE(bytes.count(bytes.front()), 1'000'000);
    QCOMPARE(QDir{folder.path()}.entryList(QDir::Files | QDir::Hidden), QStringList{"f"});
}

void WritingTest::aFullDiskIsNamed() {
    if (isWindows)
        QSKIP("Windows has no device that is always full.");
    VERIFY_CONTAINS(replaceFile("/dev/full", "x").error().message(), "No space left");
}

void WritingTest::importsAtOnceAreAllKept() {
    const QString design = written(m_folder.filePath("all.sightline"), R"({"sightline": 1, "$schema": "s.json"})");
    std::array<QProcess, 6> imports;
    for (char letter = 'a'; QProcess & each : imports) {
        const QString table =
            written(m_folder.filePath(letter + QString{".csv"}), QByteArray{"rpm,name\n700,gun_"} + letter);
        each.start(QCoreApplication::applicationDirPath() + "/sightline-cli", {"import", table, "-o", design});
        ++letter;
    }
    for (QProcess& each : imports)
        QVERIFY(each.waitForFinished() && each.exitCode() == 0);
    const Document document = required(loadDocument(design.toStdString()));
    QCOMPARE(document.weapons.size(), 6U);
    QCOMPARE(document.schema, "s.json");
}

void WritingTest::aDesignThatCannotBeReadTurnsItsReportRed() {
    const QString report = written(m_folder.filePath("checks.xml"), "<testsuites/>");
    const QString design =
        written(m_folder.filePath("bad.sightline"), R"({"sightline": 1, "weapons": {"gun": {"rpm": -1}}})");
    QCOMPARE(runProgram("sightline-cli", {"check", design, "--junit", report}).code, 2);
    QVERIFY(bytesOf(report).contains("<error") && bytesOf(report).contains("weapons.gun.rpm"));
}

void WritingTest::aDiffTakesAMeshFromTheCommitEvenInASparseCheckout() {
    SKIP_WITHOUT_PROGRAM("git");
    const QTemporaryDir folder;
    const QString file = committedLevel(folder, wallOfHeight(3));
    runGit(folder.path(), "config core.repositoryformatversion 1");
    runGit(folder.path(), "config extensions.worktreeConfig true");
    QCOMPARE(runProgram("sightline-cli", {"diff", file}).output, "Nothing has changed.\n");
    written(folder.filePath("wall.obj"), wallOfHeight(1));
    const std::string said = runProgram("sightline-cli", {"diff", file, "--json"}).output;
    VERIFY_CONTAINS(said, "wall.obj has changed");
    VERIFY_CONTAINS(said, R"("what": "damage taken by b", "before": 0, "after": 10)");
}

void WritingTest::aDiffFollowsAnLfsPointerOrSaysHowToFetchIt() {
    SKIP_WITHOUT_PROGRAM("git");
    const QTemporaryDir folder;
    const QString id{64, 'a'};
    const QString file = committedLevel(
        folder, "version https://git-lfs.github.com/spec/v1\noid sha256:" + id.toLatin1() + "\nsize 40\n");
    VERIFY_CONTAINS(runProgram("sightline-cli", {"run", file}).errors, "git lfs pull");
    written(folder.filePath("wall.obj"), wallOfHeight(1));
    VERIFY_CONTAINS(runProgram("sightline-cli", {"diff", file}).errors, "git lfs fetch");
    QDir{folder.path()}.mkpath(".git/lfs/objects/aa/aa");
    written(folder.filePath(".git/lfs/objects/aa/aa/" + id), wallOfHeight(3));
    VERIFY_CONTAINS(runProgram("sightline-cli", {"diff", file}).output, "damage taken by b");
}

void WritingTest::utf16IsNamed() {
    const QByteArray text{"\xFF\xFE{\0}\0\n\0", 8};
    VERIFY_CONTAINS(parseDocument(text.toStdString()).error().message(), "UTF-16");
    VERIFY_CONTAINS(readTrace(written(m_folder.filePath("t.jsonl"), text).toStdString()).error().message(), "UTF-16");
}

void WritingTest::aSecondMatchInATraceIsPlayedAfterTheFirst() {
    const QByteArray match = R"({"sightline_trace": 1}
{"time": 0, "type": "pose", "actor": "a", "position": [0, 0, 0]}
{"time": 2.5, "type": "damage", "target": "a", "amount": 60}
)";
    const Recording run = playedTrace(written(m_folder.filePath("t.jsonl"), match + match));
    // The second starts at the next whole second but one.
    QCOMPARE(healthOf(run, "a", 3), 40.0);
    QCOMPARE(healthOf(run, "a", 4), 100.0);
    QCOMPARE(healthOf(run, "a", 4 + 2.5), 40.0);
}

void WritingTest::anExplosionsTurnIsReadAsItsEngineWritesIt() {
    for (const auto& [axes, theirs, ours] : {std::tuple{"unity", R"({"x": 20, "y": 90, "z": 5})", Vec3{270, -20, -5}},
                                             {"godot", R"({"x": 20, "y": 90, "z": 5})", Vec3{-90, 20, -5}},
                                             {"unreal", R"({"Pitch": 20, "Yaw": 30, "Roll": 5})", Vec3{120, 20, 5}}}) {
        const std::string text = fmt::format(R"({{"sightline_trace": 1, "axes": "{}"}}
{{"time": 0, "type": "explosion", "position": [0, 0, 0], "rotation": {}}})",
                                             axes, theirs);
        const Recording run = playedTrace(written(m_folder.filePath("t.jsonl"), QByteArray::fromStdString(text)));
        QVERIFY(eventsOf<ExplosionEvent>(run).at(0)->as<ExplosionEvent>()->rotation == ours);
    }
}

const Suite<WritingTest> writingSuite{__FILE__};

} // namespace sightline::test

#include "writing_test.moc"
