#include "core/base/random.h"
#include "core/io/trace_file.h"
#include "core/sim/simulation.h"
#include "tests/app/scene_driving.h"
#include "tests/support/answers.h"

#include <QAbstractButton>

namespace sightline::test {

class TraceJobTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_design =
        written(m_folder.filePath("design.sightline"), QByteArray::fromStdString(documentText(provingGroundWith())));

    /// Its JSON has apostrophes for quotes.
    QString appended(const QString& name, QByteArray lines) {
        QFile file{m_folder.filePath(name)};
        if (!file.open(QIODevice::Append) || file.write(lines.replace('\'', '"')) < 0)
            throw std::runtime_error{"could not add to the trace"};
        return file.fileName();
    }

    static void open(Designer& designer, const QString& trace) {
        designer.willChooseFile(trace);
        designer.key("Ctrl+O");
    }

private slots:
    void aGamesTraceIsFollowedAskedAboutAndRunAgain() {
        Designer designer{m_design};
        open(designer,
             appended("game.jsonl", "{'sightline_trace': 1, 'axes': 'unreal', 'scene': 'room'}\n"
                                    "{'time': 0, 'type': 'pose', 'actor': 'bob', 'position': [430, 0, 0]}\n"
                                    "not a line of JSON\n{'time': 1, 'type': 'round_start', 'mode': 'duel'}\n"));
        VERIFY_CONTAINS(designer.message(), "game.jsonl: line 3");
        auto& view = designer.find<SceneView>("Scene");
        QVERIFY(view.frame().actors().at(0).position == Vec3(4.3, 0, 0));

        appended("game.jsonl",
                 "{'time': 3, 'type': 'explosion', 'id': 1, 'explosive': 'bomb', 'position': [0, 0, 90]}\n"
                 "{'time': 3, 'type': 'ray', 'id': 2, 'cause': 1, 'purpose': 'blast', 'from': [0, 0, 90], 'to': [400, "
                 "0, 90]}\n"
                 "{'time': 3, 'type': 'damage', 'cause': 2, 'target': 'bob', 'amount': 45, 'perk': 'flak'}\n");
        QTRY_VERIFY(designer.clock().startsWith("3.000 s"));
        designer.settle();
        QCOMPARE(raysShown(view, RayPurpose::Blast).size(), 1U);
        designer.click(view, labelOf(view, "bob").box.center());
        QCOMPARE(designer.whyValue("perk"), "flak");

        designer.key("R");
        QCOMPARE(designer.whyValue("bob: in the trace"), "45  |  60");
        QCOMPARE(labelOf(designer.find<SceneView>("Scene with the other rule"), "bob").label.text, "bob  −60");
        designer.clickInOutline("bomb");
        designer.typeInto("Radius", "3");
        QCOMPARE(designer.whyValue("bob: in the trace"), "45  |  0");
        designer.key("Ctrl+Z");
        QVERIFY(designer.document() == provingGroundWith());
    }

    void everyEventOfOurOwnTracesCanBeAskedAboutAndRunAgain() {
        for (const char* name : {"breach", "duel", "sentry"}) {
            Designer designer{samplePath(name)};
            const QString trace = designer.scratch("own.jsonl");
            const Recording recording = required(simulate(designer.document(), designer.document().scenes[0].name));
            required(writeTrace(std::filesystem::path{trace.toStdString()}, recording));
            open(designer, trace);
            designer.key("Ctrl+Home");
            QVERIFY(!recording.notable().empty());
            for (std::size_t step = 0; step < std::min<std::size_t>(recording.notable().size(), 25); ++step) {
                designer.key("]");
                designer.key("R", static_cast<int>(step % 3 == 0));
                QVERIFY(!designer.why().reasons.empty());
            }
        }
    }

    void eventsWithAnyOfTheirFieldsMissingAreShown() {
        const QList<QByteArray> fields{"'actor': 'a'",          "'target': 'b'",
                                       "'position': [1, 0, 1]", "'from': [0, 1, 0]",
                                       "'to': [3, 1, 0]",       "'direction': [1, 0, 0]",
                                       "'amount': 5",           "'cause': 3",
                                       "'purpose': 'blast'",    "'outcome': 'seen'",
                                       "'radius': 4",           "'duration': 1",
                                       "'weapon': 'gun'",       "'points': [[0, 0, 0], [1, 0, 0]]"};
        const QList<QByteArray> types = QByteArray{"shot ray impact explosion damage death state look listen noise "
                                                   "blinded rise plan pose drop confirm breach"}
                                            .split(' ');
        RandomStream dice{3, "trace", "fields"};
        QByteArray lines = "{'sightline_trace': 1}\n{'time': 0, 'type': 'state', 'actor': 'a', 'to': 'idle'}\n";
        for (int id = 0; id < 200; ++id) {
            lines += "{'id': " + QByteArray::number(id) + ", 'time': " + QByteArray::number(dice.unit() * 3) +
                     ", 'type': '" + types[id % types.size()] + "'";
            for (const QByteArray& field : fields)
                lines += dice.below(4) > 0 ? ", " + field : QByteArray{};
            lines += "}\n";
        }
        Designer designer{m_design};
        open(designer, appended("odd.jsonl", lines));
        for (int step = 0; step < 40; ++step) {
            designer.key("[", 4);
            designer.key("R");
            QVERIFY(!designer.why().title.empty());
        }
    }
};

const Suite<TraceJobTest> traceJobSuite{__FILE__};

} // namespace sightline::test

#include "trace_job_test.moc"
