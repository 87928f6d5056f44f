#include "core/formats/levels/mesh_cache.h"
#include "core/io/files.h"
#include "tests/support/helpers.h"

#include <QDir>
#include <QTemporaryDir>

namespace sightline::test {

class WindowsFilesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (!isWindows)
            QSKIP("These are for Windows: ./run test windows");
    }

    void aFileThatIsHeldOpenKeepsItsBytesAndSaysWhy() {
        const QTemporaryDir folder;
        QFile held{written(folder.filePath("a"), "old")};
        QVERIFY(held.open(QIODevice::ReadOnly));
        VERIFY_CONTAINS(replaceFile(held.filesystemFileName(), "new").error().cause, "another program has it open");
        QCOMPARE(held.readAll(), "old");
        QCOMPARE(QDir{folder.path()}.entryList(QDir::Files | QDir::Hidden), QStringList{"a"});
        held.close();
        QVERIFY(replaceFile(held.filesystemFileName(), "new"));
        QCOMPARE(bytesOf(held.fileName()), "new");
    }

    void aFileOnAnotherDriveIsNamedWithItsDrive() {
        Document design;
        design.grids.edit("hall").picture = "plan.png";
        design = MeshCache{}.withFilesRead(design, realPath("q:\\art"));
        const auto nameIn = [&](const char* folder) {
            return MeshCache{}.withFilesRead(design, realPath(folder)).grids.at("hall").picture;
        };
        QCOMPARE(nameIn("R:\\levels"), "Q:/art/plan.png");
        QCOMPARE(nameIn("Q:\\levels"), "../art/plan.png");
    }

    void aDeviceIsWrittenToAndNotReplaced() { QVERIFY(replaceFile("NUL", "bytes")); }

    void aWildcardIsExpandedWithoutAShell() {
        const QTemporaryDir folder;
        for (const char* name : {"one.sightline", "two.sightline"})
            QVERIFY(QFile::copy(samplePath("armoury"), folder.filePath(name)));
        const std::string said = runProgram("sightline-cli", {"check", folder.filePath("*.sightline")}).output;
        VERIFY_CONTAINS(said, "one.sightline");
        VERIFY_CONTAINS(said, "two.sightline");
    }
};

const Suite<WindowsFilesTest> windowsFilesSuite{__FILE__};

} // namespace sightline::test

#include "windows_files_test.moc"
