#include "core/base/curve.h"
#include "core/base/random.h"
#include "core/base/shared_list.h"
#include "tests/support/helpers.h"

namespace sightline::test {

class BaseTest : public QObject {
    Q_OBJECT
private slots:
    void aCurveJoinsItsKeysAndHoldsItsEnds() {
        const Curve curve{{{20, 30}, {60, 18, CurveMode::Step}, {80, 10}}};
        QCOMPARE(curve.at(0), 30.0);
        QCOMPARE(curve.at(30), 27.0); // A quarter of the way from 30 to 18.
        QCOMPARE(curve.at(79.999), 18.0);
        QCOMPARE(curve.at(80), 10.0);
        QCOMPARE(curve.at(500), 10.0);
    }

    void aCubicSegmentFollowsItsSlopes() {
        const Curve flatEnds{{{0, 0, CurveMode::Cubic, {}, 0}, {4, 32, CurveMode::Linear, 0}}};
        QCOMPARE(flatEnds.at(1), 5.0); // 32 × (3t² − 2t³) at t = ¼.
    }

    void automaticSlopesNeverOvershoot() {
        RandomStream dice{1, "test", "curve"};
        for (int trial = 0; trial < 200; ++trial) {
            std::vector<CurveKey> keys(5);
            for (double x = 0; CurveKey & key : keys)
                key = {x += dice.between(1, 19), dice.between(0, 100), CurveMode::Cubic};
            const Curve curve{keys};
            for (std::size_t key = 1; key < keys.size(); ++key) {
                const double y = curve.at(dice.between(keys[key - 1].x, keys[key].x));
                QVERIFY((y - keys[key - 1].y) * (y - keys[key].y) <= 1e-9);
            }
        }
    }

    void yawIsACompassHeading() {
        COMPARE_NEAR(glm::distance(directionOf({0, 0}), Vec3(0, 0, -1)), 0, 1e-12);
        COMPARE_NEAR(glm::distance(directionOf({90, 0}), Vec3(1, 0, 0)), 0, 1e-12);
        COMPARE_NEAR(directionOf({0, 30}).y, 0.5, 1e-12);
        COMPARE_NEAR((rotationMatrix({0, 0, 90}) * Vec3(1, 0, 0)).y, -1, 1e-12); // A roll lowers the right side.
    }

    void aSharedListActsAsAVectorAndLeavesItsCopiesAlone() {
        RandomStream dice{2, "test", "list"};
        std::vector<std::pair<SharedList<int>, std::vector<int>>> history{{}};
        for (int step = 0; step < 900; ++step) {
            auto [list, plain] = history.back();
            const int place = dice.below(static_cast<int>(plain.size()));
            const auto index = static_cast<std::size_t>(place);
            switch (plain.empty() ? 0 : dice.below(5)) {
            case 1:
                list.edit(index) = plain[index] = step;
                break;
            case 2:
                list.erase(index);
                plain.erase(plain.begin() + place);
                break;
            case 3:
                list.insert(index, step);
                plain.insert(plain.begin() + place, step);
                break;
            default:
                list.push_back(step);
                plain.push_back(step);
            }
            history.emplace_back(list, plain);
        }
        QVERIFY(history.back().second.size() > 256); // Past two chunks.
        for (const auto& [list, plain] : history)
            QVERIFY(std::ranges::equal(list, plain));
    }
};

const Suite<BaseTest> baseSuite{__FILE__};

} // namespace sightline::test

#include "base_test.moc"
