#include "tests/support/helpers.h"
#include "widgets/viewport/camera.h"

namespace sightline::test {

class CameraTest : public QObject {
    Q_OBJECT
private slots:
    void theTargetIsInTheMiddleAndEastIsToTheRight() {
        const Camera camera{.look = {0, 0}, .distance = 10};
        QCOMPARE(camera.project({0, 0, 0}).value(), QPointF(400, 300));
        // Half of the 600 pixels span 20°.
        COMPARE_NEAR(camera.project({1, 0, 0})->x(), 400 + 300 / std::tan(glm::radians(20.0)) / 10, 1e-9);
        QVERIFY(!camera.project({0, 0, 11}));
    }

    void zoomingKeepsWhatIsUnderTheMouse() {
        Camera camera;
        const QPointF mouse{120, 450};
        const Vec3 under = meetPlane(camera.rayThrough(mouse), {0, 0, 0}, worldUp).value();
        camera.dolly(0.4, mouse);
        COMPARE_NEAR((camera.project(under).value() - mouse).manhattanLength(), 0, 1e-6);
    }

    void framingShowsEveryPoint() {
        Camera camera;
        const std::vector<Vec3> points{{-40, 0, 3}, {25, 9, -60}, {5, -2, 30}};
        camera.frame(points);
        for (const Vec3 point : points)
            QVERIFY(QRectF({}, camera.screen).contains(camera.project(point).value()));
    }

    void framingKeepsBelowTheBar() {
        for (const bool isFlat : {false, true}) {
            Camera camera{.look = {0, -60}, .screen = {700, 400}, .isFlat = isFlat};
            camera.frame(std::array{Vec3{0, 0, -30}, Vec3{0, 0, 30}});
            QCOMPARE(qRound(camera.project({0, 0, -30}).value().y()), 48);
            QCOMPARE(qRound(camera.project({0, 0, 30}).value().y()), 372); // The margin is 7% of 400.
        }
    }
};

const Suite<CameraTest> cameraSuite{__FILE__};

} // namespace sightline::test

#include "camera_test.moc"
