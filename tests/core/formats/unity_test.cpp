#include "tests/support/engines.h"

#include <QTemporaryDir>

namespace sightline::test {

class UnityTest : public QObject {
    Q_OBJECT

private slots:
    void theCSharpLoadsTheExportAndWritesATraceThatAgrees() {
        SKIP_WITHOUT_PROGRAM("mcs");
        const QTemporaryDir folder;
        const Document design = documentWith(smallGame);
        exportFor("unity", design, folder.path());
        const QString ours = SIGHTLINE_SOURCE_DIR "/tests/core/formats/unity/";
        const QString writer = SIGHTLINE_SOURCE_DIR "/game/SightlineTrace.cs";
        const Finished compiled = runCommand("mcs",
                                             {"-warnaserror", "-r:System.Json", "-out:game.exe", ours + "Game.cs",
                                              ours + "UnityEngine.cs", "SightlineDesign.cs", writer},
                                             folder.path());
        QCOMPARE(compiled.errors, "");
        const Finished played = runCommand("mono", {"game.exe"}, folder.path());
        QCOMPARE(played.errors + played.output, "1 collider,  goes to guard_calm\n");

        const QString file =
            written(folder.filePath("game.sightline"), QByteArray::fromStdString(documentText(design)));
        const QJsonObject shot = shotsRunAgain(folder.filePath("trace.jsonl"), file).value(0);
        QVERIFY(shot["agrees"].toBool());
        // The barrel stretches the falloff to between 20 and 40 m, so 30 m gives 25, and the head triples that.
        COMPARE_NEAR(shot["targets"][0]["recorded"].toDouble(), 75, 1e-3);
        const QJsonValue shooter = cliAnswer({"trace", folder.filePath("trace.jsonl")}).value("actors")["shooter"];
        COMPARE_NEAR(wrapDegrees(shooter["yaw"].toDouble()), 90, 1e-3);
    }
};

const Suite<UnityTest> unitySuite{__FILE__};

} // namespace sightline::test

#include "unity_test.moc"
