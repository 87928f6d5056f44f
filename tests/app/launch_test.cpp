#include "tests/support/helpers.h"

#include <QImage>
#include <QTemporaryDir>

namespace sightline::test {

class LaunchTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_picture = m_folder.filePath("out.png");

    QImage pictureAt(const QString& time) {
        const Finished run = runProgram("sightline", {samplePath("sentry"), "--workspace", "ai", "--select", "guard",
                                                      "--time", time, "--size", "1366x768", "--screenshot", m_picture});
        if (run.code != 0)
            throw std::runtime_error{run.errors};
        return QImage{m_picture};
    }

private slots:
    void aScreenshotHasTheSizeAndWaitsForTheResults() {
        const QImage early = pictureAt("1");
        QCOMPARE(early.size(), QSize(1366, 768));
        QVERIFY(early != pictureAt("5")); // Before the run arrives, every time looks the same.
    }

    void badInputExitsWithTwo_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("expected");
        QTest::newRow("file") << QStringList{"absent.sightline"} << "absent.sightline";
        QTest::newRow("level") << QStringList{written(m_folder.filePath("bad.map"), "{ {")} << "bad.map: line 1";
        QTest::newRow("workspace") << QStringList{"--workspace", "map"}
                                   << "grid, weapon, scene, ai, answers, trace or playtest";
        QTest::newRow("size") << QStringList{"--size", "big"} << "--size";
        QTest::newRow("time") << QStringList{"--time", "soon"} << "--time";
        QTest::newRow("command") << QStringList{samplePath("breach"), "--do", "sectoin"} << "\"Section\"";
        QTest::newRow("name") << QStringList{samplePath("sentry"), "--select", "gaurd"} << "\"guard\"";
    }

    void badInputExitsWithTwo() {
        QFETCH(QStringList, arguments);
        QFETCH(QString, expected);
        const Finished run = runProgram("sightline", arguments + QStringList{"--screenshot", m_picture});
        QCOMPARE(run.code, 2);
        VERIFY_CONTAINS(run.errors, expected.toStdString());
    }
};

const Suite<LaunchTest> launchSuite{__FILE__};

} // namespace sightline::test

#include "launch_test.moc"
