#include "core/geometry/mesh.h"
#include "core/trace/event_stream.h"
#include "core/trace/recorder.h"
#include "tests/support/helpers.h"

namespace sightline::test {

class RecorderTest : public QObject {
    Q_OBJECT

    static bool fillsFourKilobytes(auto detail) {
        Recorder recorder{4000};
        recorder.begin({}, NameTable{});
        recorder.take(EventId::None, {&std::as_const(detail)});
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
        const NameTable names;
        const DeathEvent death;
        Recorder recorder{1};
        recorder.begin({}, names);
        recorder.take(EventId{0}, {&death});
        recorder.take(EventId{1}, {&death, EventId::None, 1});
        QCOMPARE(recorder.recordingAt(1).events().size(), 1U);
        QVERIFY(recorder.recordingAt(1).info().cutShort);
    }

    void eventsComeInOrderOfTimeWithTheirCauses() {
        Recorder recorder;
        EventStream stream{&recorder};
        recorder.begin({}, stream.names());
        const EventId damage = stream.add(0.01, EventId::None, DamageEvent{});
        stream.add(0.5, damage, ConfirmEvent{});
        stream.add(0.005, EventId::None, ReloadEvent{});
        stream.flush(0.1);
        const Recording early = recorder.recordingAt(0.1);
        stream.add(0.2, EventId::None, SwitchEvent{});
        stream.flush(1);
        const Recording late = recorder.recordingAt(1);

        QCOMPARE(early.events().size(), 2U); // The confirm waited, and a copy does not grow.
        std::vector<std::string_view> types;
        std::ranges::transform(late.events(), std::back_inserter(types), &Event::type);
        QVERIFY((types == std::vector<std::string_view>{"reload", "damage", "switch", "confirm"}));
        QVERIFY(late[late.events().back().cause].as<DamageEvent>());
    }

    void copiesOfAVectorShareItsItemsAndGrowApart() {
        AppendOnlyVector<int> first;
        for (int item = 0; item < 6; ++item)
            first.push_back(item);
        AppendOnlyVector<int> second = first;
        second.push_back(60);
        QVERIFY(second.data() == first.data());
        first.push_back(6);
        QVERIFY(std::ranges::equal(first, std::array{0, 1, 2, 3, 4, 5, 6}));
        QVERIFY(std::ranges::equal(second, std::array{0, 1, 2, 3, 4, 5, 60}));
    }
};

const Suite<RecorderTest> recorderSuite{__FILE__};

} // namespace sightline::test

#include "recorder_test.moc"
