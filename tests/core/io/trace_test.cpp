#include "core/analysis/diff/damage_comparison.h"
#include "core/analysis/explain/explain_traced.h"
#include "core/analysis/replay/resimulate.h"
#include "core/analysis/replay/scene_analysis.h"
#include "core/analysis/replay/traced_run.h"
#include "core/io/trace_file.h"
#include "core/io/trace_reader.h"
#include "core/trace/event_text.h"
#include "game/sightline_trace.h"
#include "tests/support/answers.h"
#include "tests/support/runs.h"

#include <QTemporaryDir>

#include <sstream>

namespace sightline::test {

class TraceTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// Its JSON has apostrophes for quotes.
    static Trace traceOf(std::string text) {
        std::ranges::replace(text, '\'', '"');
        TraceReader reader{"game.jsonl"};
        required(reader.feed(text));
        return reader.trace();
    }

    static SceneRun played(const std::string& lines, const Document& document = {}) {
        return playedOver(traceOf("{'sightline_trace': 1}\n" + lines), document, "room");
    }

    static SceneRun throughATrace(const SceneRun& run) {
        std::ostringstream out;
        writeTrace(out, run.recording);
        TraceReader reader{"own.jsonl"};
        required(reader.feed(out.str()));
        return playedOver(reader.trace(), run.document, run.recording.info().scene);
    }

    static std::vector<DamageComparison> compareDamageAgain(const SceneRun& run, const Event& attack) {
        return compareDamage(
            run, attack, *SceneAnalysis::of({required(resimulationOf(run, attack)), run.recording.info().scene}).run);
    }

private slots:
    void aRunComesBackFromItsTrace() {
        for (const char* name : {"house", "crypt", "duel", "stealth", "skirmish", "yard"}) {
            const Document document = required(loadDocument(samplePath(name).toStdString()));
            const auto run = SceneAnalysis::of({document, document.scenes[0].name}).run;
            const Recording& own = run->recording;
            const Recording read = throughATrace(*run).recording;
            // The trace also has the legs of flights, which the recording works out.
            const auto isKept = [](const Event& event) {
                return !event.as<RayEvent>() || event.as<RayEvent>()->purpose != RayPurpose::Projectile;
            };
            const auto kept = [&](const Recording& recording) {
                std::vector<Event> events;
                std::ranges::copy_if(recording.events(), std::back_inserter(events), isKept);
                return events;
            };
            const auto causeIn = [](const Recording& recording, const Event& event) {
                return event.cause == EventId::None
                           ? std::pair{std::string_view{}, 0.0}
                           : std::pair{recording[event.cause].type(), recording[event.cause].time};
            };
            QVERIFY(std::ranges::equal(kept(own), kept(read), [&](const Event& one, const Event& other) {
                return one.type() == other.type() && one.time == other.time &&
                       causeIn(own, one) == causeIn(read, other);
            }));
            QCOMPARE(read.notable().size(), own.notable().size());
            QCOMPARE(read.info().duration, own.info().duration);
            for (const ActorStatus& start : own.info().actors) {
                for (const double time : {0.0, 1.3, 2.9, 100.0}) {
                    const ActorStatus was = own.statusAt(start, time);
                    const ActorStatus is = read.statusAt(read.idOf(own.name(start.name)), time).value();
                    QVERIFY2(was.position == is.position && was.health == is.health &&
                                 own.name(was.state) == read.name(is.state),
                             name);
                }
            }
        }
    }

    void eachEnginesAxesBecomeOurs() {
        // An actor 2 m along the engine's X and 1 m up, who faces along that X and looks up by 10°.
        for (const auto& [axes, fields, east] :
             {std::tuple{"unreal", "'position': [200, 0, 100], 'yaw': 0, 'pitch': 10", 1.0},
              {"Unity", "'position': {'x': 2, 'y': 1, 'z': 0}, 'yaw': 90, 'pitch': 350", -1.0},
              {"godot", "'position': [2, 1, 0], 'yaw': -90, 'pitch': 10", 1.0}}) {
            const Pose pose =
                traceOf(fmt::format(
                            "{{'sightline_trace': 1, 'axes': '{}'}}\n{{'time': 0, 'type': 'pose', 'actor': 'a', {}}}",
                            axes, fields))
                    .actors.at(0)
                    .track[0];
            QVERIFY2(pose.position == Vec3(2 * east, 1, 0), axes);
            COMPARE_NEAR(directionOf({pose.look.x, 0}).x, east, 1e-12);
            COMPARE_NEAR(pose.look.y, 10, 1e-12);
        }
    }

    void aBadLineIsNamedAndTheRestIsKept() {
        const Trace trace = traceOf(
            "\uFEFF{'sightline_trace': 1}\r\n\r\n{'time': 1, 'type': 'a'}\r\n{'time': 2 'type'}\n{'type': 'b'}\n[1]\n"
            "{'time': 3, 'type': 'ray', 'from': 'here', 'to': [1, 2, 3]}\n{'time': 4, 'ty");
        std::string said;
        for (const Error& warning : trace.warnings)
            said += warning.message() + '\n';
        for (const char* part : {"game.jsonl: line 4, column", "line 5: an event needs \"time\"", "line 6",
                                 "line 7: \"from\" should be three numbers", "line 8: the last line is cut off"})
            VERIFY_CONTAINS(said, part);
        QCOMPARE(trace.eventCount(), 2U);
        VERIFY_CONTAINS(TraceReader{"new.jsonl"}.feed("{\"sightline_trace\": 2}\n").error().message(),
                        "new.jsonl: line 1: this Sightline reads traces of version 1");
        VERIFY_CONTAINS(TraceReader{"odd.jsonl"}.feed("{\"sightline_trace\": 1, \"axes\": \"quake\"}\n").error().cause,
                        "unreal, unity or godot");
    }

    void aGamesEventsNeedOnlyTimeAndType() {
        const SceneRun run =
            played("{'time': 5, 'type': 'damage', 'target': 'bob', 'amount': 30, 'cause': 'x', 'crit': true}\n"
                   "{'time': 2, 'type': 'damage', 'target': 'bob', 'amount': 25}\n"
                   "{'time': 1, 'type': 'pose', 'actor': 'bob', 'position': [1, 0, 0]}\n"
                   "{'time': 5, 'type': 'trap', 'id': 'x', 'cause': 'y', 'kind': 'spikes'}\n"
                   "{'time': 5, 'type': 'lever', 'id': 'y', 'cause': 'x'}\n"
                   "{'time': 6, 'type': 'death', 'target': 'bob'}\n{'time': 7, 'type': 'shot'}\n");
        QCOMPARE(healthOf(run.recording, "bob", 3), 75.0);
        QCOMPARE(healthOf(run.recording, "bob", 5.5), 45.0);
        QCOMPARE(healthOf(run.recording, "bob"), 0.0);
        const Explanation why = explainTraced(run, run.recording.events()[1]);
        QCOMPARE(why.reasons.at(0).text, "lever");
        QCOMPARE(why.reasons.at(1).text, "trap: kind spikes");
        QVERIFY(why.reasons.back() == (Reason{"crit", "true"}));
        QCOMPARE(
            played("{'time': 1700000000.5, 'type': 'a'}\n{'time': 1700000002, 'type': 'b'}").recording.info().duration,
            2.0);
    }

    void aGrowingFileIsFollowedAndANewOneReadAfresh() {
        const QString path = m_folder.filePath("live.jsonl");
        const QByteArray whole =
            "{\"sightline_trace\": 1}\n{\"time\": 1, \"type\": \"a\"}\n{\"time\": 2, \"type\": \"b\"}\n";
        TraceReader reader{path.toStdString()};
        for (qsizetype size = 0; size <= whole.size(); ++size) {
            written(path, whole.left(size));
            required(reader.catchUp());
            QCOMPARE(reader.trace().eventCount(),
                     static_cast<std::size_t>(std::max<qsizetype>(whole.left(size).count('}') - 1, 0)));
        }
        QVERIFY(!required(reader.catchUp()) && reader.trace().warnings.empty());
        written(path, QByteArray{whole}.replace("\"a\"", "\"other\""));
        QVERIFY(required(reader.catchUp()));
        QCOMPARE(reader.trace().eventCount(), 2U);
        QCOMPARE(reader.trace().events.front().type(), "other");
    }

    void theHeaderForGamesWritesWhatIsRead() {
        const std::string path = m_folder.filePath("written.jsonl").toStdString();
        const std::string name = "a \"b\"\\\n<é>";
        {
            sightline_trace::Writer writer{path, "unreal", "room"};
            const auto shot = writer.event(0.5, "shot")
                                  .text("actor", name)
                                  .vector("from", 100, 200, 160)
                                  .vector("direction", 1, 0, 0)
                                  .id();
            writer.event(0.5, "damage")
                .cause(shot)
                .text("target", "t")
                .number("amount", 12.5)
                .number("odd", NAN)
                .flag("crit", true);
        }
        const Trace trace = required(readTrace(path));
        QVERIFY(trace.warnings.empty());
        const Recording recording = playedOver(trace, {}, trace.scene).recording;
        const Event* shot = recording.origin<ShotEvent>(recording.events()[1]);
        QCOMPARE(recording.name(shot->subject()), name);
        QVERIFY(shot->as<ShotEvent>()->from == Vec3(1, 1.6, 2));
    }

    void anAttackIsRunAgainAmongTheActorsAsTheyStood() {
        const SceneRun run =
            played("{'time': 0, 'type': 'pose', 'actor': 'bob', 'position': [9, 0, 9]}\n"
                   "{'time': 2, 'type': 'pose', 'actor': 'bob', 'position': [4.3, 0, 0]}\n"
                   "{'time': 3, 'type': 'explosion', 'id': 1, 'explosive': 'bomb', 'position': [0, 0.9, 0]}\n"
                   "{'time': 3, 'type': 'damage', 'cause': 1, 'target': 'bob', 'amount': 45}\n"
                   "{'time': 4, 'type': 'shot', 'actor': 'ann', 'weapon': 'gun', 'from': [0, 1.2, 0], 'direction': [1, "
                   "0, 0]}\n"
                   "{'time': 4, 'type': 'damage', 'actor': 'ann', 'target': 'bob', 'amount': 30}\n"
                   "{'time': 5, 'type': 'shot', 'actor': 'ann', 'weapon': 'gnu', 'from': [0, 1.2, 0], 'direction': [1, "
                   "0, 0]}\n"
                   "{'time': 0, 'type': 'pose', 'actor': 'ann', 'position': [0, 0, 90]}\n",
                   provingGroundWith());
        const DamageComparison blast = compareDamageAgain(run, run.recording.events()[0]).at(0);
        QCOMPARE(blast.recorded, 45.0);
        COMPARE_NEAR(blast.here, 100 - 10 * 4, 1e-6);
        const DamageComparison shot = compareDamageAgain(run, run.recording.events()[2]).at(0);
        QVERIFY(shot.recorded == 30 && shot.here == 30);
        VERIFY_CONTAINS(resimulationOf(run, run.recording.events()[4]).error().message(), "gnu");
    }

    void ourOwnAttacksComeOutTheSameAgain() {
        const Document document = required(loadDocument(samplePath("yard").toStdString()));
        const SceneRun run = throughATrace(*SceneAnalysis::of({document, "yard"}).run);
        QCOMPARE(run.recording.all<DamageEvent>().size(), 3U);
        for (const EventId id : run.recording.all<DamageEvent>()) {
            const std::vector<DamageComparison> comparisons =
                compareDamageAgain(run, *attackBehind(run.recording, run.recording[id]));
            QVERIFY2(comparisons.size() == 1 && comparisons[0].agrees(),
                     summaryOf(run.recording.names(), run.recording[id]).c_str());
        }
    }

    void whoHasYetToAppearOrIsParkedFarOffIsLeftOut() {
        const SceneRun run =
            played("{'time': 0, 'type': 'pose', 'actor': 'bob', 'position': [4, 0, 0]}\n"
                   "{'time': 0, 'type': 'pose', 'actor': 'pooled', 'position': [0, -2e6, 0]}\n"
                   "{'time': 1, 'type': 'shot', 'weapon': 'gun', 'from': [0, 1.2, 0], 'to': [4, 1.2, 0]}\n"
                   "{'time': 1.001, 'type': 'damage', 'target': 'bob', 'amount': 30}\n"
                   "{'time': 1.002, 'type': 'shot', 'weapon': 'gun', 'from': [0, 1.2, 0], 'to': [4, 1.2, 0]}\n"
                   "{'time': 1.003, 'type': 'damage', 'target': 'bob', 'amount': 30}\n"
                   "{'time': 60, 'type': 'pose', 'actor': 'late', 'position': [2, 0, 0]}\n",
                   provingGroundWith());
        const std::vector<DamageComparison> comparisons = compareDamageAgain(run, run.recording.events()[0]);
        QCOMPARE(comparisons.size(), 1U);
        QVERIFY(comparisons[0].target == "bob" && comparisons[0].recorded == 30 && comparisons[0].here == 30);
    }

    void healthGoesOnFromARise() {
        const Recording recording = played("{'time': 0, 'type': 'pose', 'actor': 'bob', 'position': [4, 0, 0]}\n"
                                           "{'time': 1, 'type': 'damage', 'target': 'bob', 'amount': 30}\n"
                                           "{'time': 2, 'type': 'rise', 'actor': 'bob', 'health': 50}\n"
                                           "{'time': 3, 'type': 'damage', 'target': 'bob', 'amount': 10}\n")
                                        .recording;
        QCOMPARE(healthOf(recording, "bob", 3), 50.0 - 10);
    }

    void aConflictMarkerIsABadLineAndAPictureIsNoTrace() {
        QCOMPARE(traceOf("{'sightline_trace': 1}\n<<<<<<< HEAD\n").warnings.size(), 1U);
        VERIFY_CONTAINS(readTrace(SIGHTLINE_SOURCE_DIR "/samples/breach.png").error().message(), "not a trace");
    }
};

const Suite<TraceTest> traceSuite{__FILE__};

} // namespace sightline::test

#include "trace_test.moc"
