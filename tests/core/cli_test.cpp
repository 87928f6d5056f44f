#include "tests/support/answers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace sightline::test {

class CliTest : public QObject {
    Q_OBJECT

    static QJsonDocument answerTo(const QStringList& arguments) {
        return QJsonDocument::fromJson(
            QByteArray::fromStdString(runProgram("sightline-cli", arguments + QStringList{"--json"}).output));
    }

    QString designOf(const QString& name, const char* members) {
        return written(m_folder.filePath(name), QByteArray::fromStdString(documentText(documentWith(members))));
    }

    QTemporaryDir m_folder;

private slots:
    void pathGivesTheCostAndTheCells() {
        const QJsonDocument path =
            answerTo({"path", samplePath("market"), "--grid", "market", "--from", "0,0", "--to", "11,1"});
        QCOMPARE(path["cost"].toDouble(), 10 + 1.5);
        QCOMPARE(path["cells"].toArray().size(), 12);
    }

    void aScenarioWithAWrongCostExitsWithOne() {
        const QString map = written(m_folder.filePath("a.map"), "type octile\nheight 1\nwidth 3\nmap\n...\n");
        const auto exitFor = [&](const QByteArray& cost) {
            const QString queries = written(m_folder.filePath("a.scen"), "version 1\n0 a.map 3 1 0 0 2 0 " + cost);
            return runProgram("sightline-cli", {"path", map, "--scen", queries}).code;
        };
        QCOMPARE(exitFor("2"), 0);
        QCOMPARE(exitFor("2.1"), 1);
    }

    void ttkFollowsAnOverride() {
        const QJsonValue row = answerTo({"ttk", samplePath("armoury"), "--target", "soldier", "--weapon", "rifle",
                                         "--distance", "40", "--set", "weapons.rifle.rpm=300"})["rows"][0];
        QCOMPARE(row["damage"].toDouble(), 24.0);
        QCOMPARE(row["time"].toDouble(), 4 * 0.2);
    }

    void sprayGivesEachShotsRecoil() {
        const QJsonValue third =
            answerTo({"spray", samplePath("armoury"), "--weapon", "rifle", "--shots", "3"})["shots"][2];
        QCOMPARE(third["recoil"][1].toDouble(), 0.7 + 0.8);
    }

    void runGivesTheActorsAndWritesATrace() {
        const QString trace = m_folder.filePath("run.jsonl");
        const QJsonDocument run = answerTo({"run", samplePath("sentry"), "--trace", trace});
        QCOMPARE(run["actors"]["intruder"]["health"].toDouble(), 100.0 - 3 * 34);
        QCOMPARE(QJsonDocument::fromJson(bytesOf(trace).split('\n').front())["sightline_trace"].toInt(), 1);
    }

    void checkExitsWithOneAndWritesJunit() {
        const QString junit = m_folder.filePath("out.xml");
        QCOMPARE(runProgram("sightline-cli", {"check", samplePath("armoury"), samplePath("market")}).code, 0);
        QCOMPARE(runProgram("sightline-cli",
                            {"check", samplePath("armoury"), "--set", "weapons.rifle.rpm=300", "--junit", junit})
                     .code,
                 1);
        QCOMPARE(bytesOf(junit).count("<testcase"), 4);
        QCOMPARE(bytesOf(junit).count("<failure"), 1);
    }

    void shardsMergeIntoTheVeryBytesOfTheWhole() {
        const QStringList sweep{"sweep",  designOf("toss.sightline", coinToss), "--runs", "30",
                                "--vary", "weapons.gun.spread.min=4:12:4",      "--vary", "weapons.gun.damage=10:20:2",
                                "--json"};
        QStringList merge{"merge", "--json"};
        for (const QString shard : {"3", "1", "2"})
            merge << written(
                m_folder.filePath(shard + ".json"),
                QByteArray::fromStdString(
                    runProgram("sightline-cli", sweep + QStringList{"--shard", shard + "/3", "--threads", "1"})
                        .output));
        const std::string whole = runProgram("sightline-cli", sweep).output;
        QCOMPARE(runProgram("sightline-cli", merge).output, whole);
        // A cone of 4° is all on the target.
        QCOMPARE(QJsonDocument::fromJson(QByteArray::fromStdString(whole))["points"][4]["mean"].toDouble(), 80.0);
        VERIFY_CONTAINS(runProgram("sightline-cli", merge.first(4)).errors, "a shard is missing");
        VERIFY_CONTAINS(runProgram("sightline-cli", merge + merge.last(1)).errors, "in an earlier file too");
    }

    void solveTakesItsQuestionFromFlags() {
        const QJsonDocument found =
            answerTo({"solve", designOf("ground.sightline", provingGround), "--measure", "time_to_kill", "--distance",
                      "30", "--max", "0.4", "--vary", "weapons.gun.rpm=100:1000"});
        QCOMPARE(found["ranges"][0][0].toDouble(), 3 * 60 / 0.4);
    }

    void diffFindsTheCommittedVersion() {
        SKIP_WITHOUT_PROGRAM("git");
        const QString design = designOf("kept.sightline", provingGround);
        VERIFY_CONTAINS(runProgram("sightline-cli", {"diff", design}).errors, "not in a Git repository");
        commitAll(m_folder.path());
        written(design, bytesOf(design).replace("\"damage\": 30", "\"damage\": 25"));
        const QJsonDocument difference = answerTo({"diff", design});
        QCOMPARE(difference["fields"][0]["field"].toString(), "weapons.gun.damage");
        QCOMPARE(difference["fields"][0]["before"].toDouble(), 30.0);
    }

    void badInputExitsWithTwoAndNamesTheFile() {
        const Finished run =
            runProgram("sightline-cli", {"run", written(m_folder.filePath("cut.sightline"), "{\"sight")});
        QCOMPARE(run.code, 2);
        QCOMPARE(run.output, "");
        VERIFY_CONTAINS(run.errors, "cut.sightline: line 1");
    }

    void noOutputReplacesADesign() {
        const QString design = designOf("kept.sightline", R"("weapons": {"gun": {}})");
        const QByteArray before = bytesOf(design);
        const QString other = samplePath("breach");
        for (const QStringList& words : {QStringList{"check", "--junit", design, other},
                                         {"run", other, "--trace", design},
                                         {"report", other, "-o", design},
                                         {"heatmap", other, "--kind", "cover", "-o", design},
                                         {"merge", other, "--csv", design}})
            VERIFY_CONTAINS(runProgram("sightline-cli", words).errors, "must not replace");
        QCOMPARE(bytesOf(design), before);
    }

    void aPipeIsWrittenToAndNotReplaced() {
        SKIP_WITHOUT_PROGRAM("mkfifo");
        const QString pipe = m_folder.filePath("pipe");
        if (QProcess::execute("mkfifo", {pipe}) != 0)
            QSKIP("There are no named pipes here.");
        QProcess reader;
        reader.start("cat", {pipe});
        QCOMPARE(runProgram("sightline-cli", {"check", samplePath("armoury"), "--junit", pipe}).code, 0);
        QVERIFY(std::filesystem::is_fifo(pipe.toStdString()));
        QVERIFY(reader.waitForFinished());
        QCOMPARE(reader.readAll().count("<testcase"), 4);
        QVERIFY(QFile::remove(pipe));
    }

    void anAnswerThatCannotBePrintedExitsWithTwo() {
        SKIP_WITHOUT_PROGRAM("sh");
        const QString trace = SIGHTLINE_SOURCE_DIR "/samples/breach.jsonl";
        for (const QStringList& words : {QStringList{"check", samplePath("armoury")},
                                         QStringList{"trace", trace, "--follow"}, QStringList{"--help"}}) {
            QProcess shell;
            shell.start("sh", QStringList{"-c", R"(exec "$0" "$@" >&-)",
                                          QCoreApplication::applicationDirPath() + "/sightline-cli"} +
                                  words);
            QVERIFY(shell.waitForFinished());
            QCOMPARE(shell.exitCode(), 2);
            QVERIFY(shell.readAllStandardError().contains("standard output: cannot be written"));
        }
    }

    void aTraceTakesNoSceneOrOverrideWithoutADesign() {
        for (const QString flag : {"--scene", "--set"})
            VERIFY_CONTAINS(runProgram("sightline-cli", {"trace", "game.jsonl", flag, "a=1"}).errors,
                            "requires --over");
    }

    void aTraceIsNotFollowedOverADesign() {
        VERIFY_CONTAINS(
            runProgram("sightline-cli", {"trace", "game.jsonl", "--follow", "--over", "a.sightline"}).errors,
            "excludes");
    }

    void notANumberIsRefused() {
        for (const QStringList& flag : {QStringList{"--from", "nan,0,0"}, QStringList{"--at", "nan"}}) {
            const Finished run =
                runProgram("sightline-cli", QStringList{"heatmap", samplePath("breach"), "--kind", "wallbang"} + flag);
            QCOMPARE(run.code, 2);
            VERIFY_CONTAINS(run.errors, flag.front().toStdString() + ": expected a number");
        }
    }

    void theQuestionsOwnDistanceCanBeSolvedFor() {
        const QString design = designOf(
            "range.sightline", R"("weapons": {"gun": {"damage": [[0, 50], [100, 0]]}}, "characters": {"foe": {}})");
        const QJsonValue range = answerTo(
            {"solve", design, "--measure", "shots_to_kill", "--max", "4", "--vary", "distance=0:90"})["ranges"][0];
        COMPARE_NEAR(range[1].toDouble(), 50, 1e-3); // Where a shot does a quarter of 100.
    }
};

const Suite<CliTest> cliSuite{__FILE__};

} // namespace sightline::test

#include "cli_test.moc"
