#include "tests/support/helpers.h"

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

    void badInputExitsWithTwoAndNamesTheFile() {
        const Finished run =
            runProgram("sightline-cli", {"run", written(m_folder.filePath("cut.sightline"), "{\"sight")});
        QCOMPARE(run.code, 2);
        QCOMPARE(run.output, "");
        VERIFY_CONTAINS(run.errors, "cut.sightline: line 1");
    }
};

const Suite<CliTest> cliSuite{__FILE__};

} // namespace sightline::test

#include "cli_test.moc"
