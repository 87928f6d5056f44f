#include "core/analysis/machines/live_guard.h"
#include "tests/support/helpers.h"

namespace sightline::test {

class GuardTest : public QObject {
    Q_OBJECT

    static Senses senses() {
        Senses known;
        known[Sense::Distance] = 9.5;
        known[Sense::Health] = -70;
        known[Sense::MaxHealth] = 60;
        known.setFlag(Sense::SeesTarget, true);
        return known;
    }

    static bool holds(std::string_view text) {
        std::vector<double> values;
        return required(parseGuard(text, {{"reach", 10}})).holds(senses(), values);
    }

private slots:
    void operatorsBindAsInC() {
        QVERIFY(holds(""));
        QVERIFY(holds("1 + 2 * 3 == 7"));
        QVERIFY(holds("8 - 4 - 2 == 2"));
        QVERIFY(holds("sees_target || heard && blinded"));
        QVERIFY(!holds("(sees_target || heard) && blinded"));
        QVERIFY(holds("health < -max_health"));
        QVERIFY(holds("min(distance, reach) == 9.5 && abs(health) == 70 && !heard"));
    }

    void anUnknownNameGetsTheNearestKnownOne() {
        VERIFY_CONTAINS(parseGuard("distnce < 3", {}).error().message(), "\"distance\"");
    }

    void anUnfinishedOrEndlessGuardIsAnError() {
        QVERIFY(!parseGuard("distance <", {}));
        QVERIFY(!parseGuard("(heard", {}));
        QVERIFY(!parseGuard(std::string(100'000, '('), {}));
    }

    void aLiveGuardShowsEachNumberAfterItsName() {
        const LiveGuard live = liveGuard("sees_target && (distance) < 8", {}, senses()).value();
        QCOMPARE(QString::fromStdString(live.text).remove('(').remove(')'), "sees_target && distance 9.5 < 8");
        QVERIFY(!live.holds);
    }
};

const Suite<GuardTest> guardSuite{__FILE__};

} // namespace sightline::test

#include "guard_test.moc"
