#include "core/geometry/mesh.h"
#include "core/trace/recorder.h"
#include "tests/support/helpers.h"

namespace sightline::test {

class RecorderTest : public QObject {
    Q_OBJECT

    static bool fillsFourKilobytes(auto detail) {
        Recorder recorder{true, 4000};
        recorder.add(0, EventId::None, std::move(detail));
        return recorder.isFull();
    }

private slots:
    void anExplosionsListsCountTowardTheLimit() {
        QVERIFY(!fillsFourKilobytes(ExplosionEvent{}));
        QVERIFY(fillsFourKilobytes(ExplosionEvent{.candidates = std::vector<NameId>(1000)}));   // 4 bytes each.
        QVERIFY(fillsFourKilobytes(ExplosionEvent{.dropped = std::vector<DroppedPoint>(125)})); // 32 bytes each.
    }

    void meshesCountTowardTheLimit() {
        const Triangle triangle{Vec3{0}, Vec3{1, 0, 0}, Vec3{0, 1, 0}};
        const auto mesh = std::make_shared<const Mesh>(Mesh::Triangles(60, triangle)); // 72 bytes each.
        QVERIFY(!fillsFourKilobytes(BreachEvent{}));
        QVERIFY(fillsFourKilobytes(BreachEvent{.remains = mesh}));
        QVERIFY(fillsFourKilobytes(DebrisEvent{.shape = mesh}));
    }

    void aFullRecorderKeepsNoMore() {
        Recorder recorder{true, 1};
        QVERIFY(recorder.add(0, EventId::None, DeathEvent{}) != EventId::None);
        QVERIFY(recorder.add(1, EventId::None, DeathEvent{}) == EventId::None);
        QCOMPARE(recorder.contents().events.size(), 1U);
    }
};

const Suite<RecorderTest> recorderSuite{__FILE__};

} // namespace sightline::test

#include "recorder_test.moc"
