#include "app/window/workbench.h"
#include "tests/app/scene_driving.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/timeline.h"

#include <QAbstractButton>

namespace sightline::test {

class ViewingTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    /// A sealed hall, 20 by 12 m and 9 m high. A gallery at 4 m covers its western 8 m.
    QByteArray m_hall = R"({"sightline": 1, "weapons": {"rifle": {}}, "scenes": {"hall": {"duration": 2, "objects": {
        "floor": {"size": [22, 1, 14], "position": [0, -0.5, 0]}, "roof": {"size": [22, 1, 14], "position": [0, 9.5, 0]},
        "north": {"size": [22, 9, 1], "position": [0, 4.5, -6.5]}, "south": {"size": [22, 9, 1], "position": [0, 4.5, 6.5]},
        "west": {"size": [1, 9, 12], "position": [-10.5, 4.5, 0]}, "east": {"size": [1, 9, 12], "position": [10.5, 4.5, 0]},
        "gallery": {"size": [8, 0.4, 12], "position": [-6, 3.8, 0]}},
        "markers": {"spawn 1": {"kind": "spawn", "position": [8, 0, -4]},
                    "spawn 2": {"kind": "spawn", "position": [-8, 4, -4]}}}}})";

    QString hall(const QString& name) { return written(m_folder.filePath(name + ".sightline"), m_hall); }

    static std::string clickedAt(Designer& designer, Vec3 point) {
        auto& view = designer.find<SceneView>();
        designer.key("Esc");
        designer.click(view, pixelOf(view, point));
        return designer.selection().empty() ? "" : designer.selection().front().name();
    }

    static QColor colorAt(SceneView& view, Vec3 point) {
        return view.grab().toImage().pixelColor(pixelOf(view, point).toPoint());
    }

    static int apart(const QColor& one, const QColor& other) {
        return std::abs(one.red() - other.red()) + std::abs(one.green() - other.green()) +
               std::abs(one.blue() - other.blue());
    }

    static bool hasButton(Designer& designer, const QString& text) {
        return std::ranges::any_of(
            designer.window().findChildren<QAbstractButton*>(),
            [&](const QAbstractButton* each) { return each->isVisible() && each->text() == text; });
    }

    static void orbit(Designer& designer, QPointF pixels) {
        auto& view = designer.find<SceneView>();
        designer.press(view, view.rect().center(), {}, Qt::MiddleButton);
        designer.moveTo(view.rect().center() + pixels);
        designer.release();
    }

private slots:
    void aClickLandsOnWhatIsSeen() {
        Designer designer{hall("click")};
        QCOMPARE(clickedAt(designer, {4, 0, 5}), "floor");
        QCOMPARE(clickedAt(designer, {4, 2, -6}), "north");
        QCOMPARE(clickedAt(designer, {-5, 4, 2}), "gallery");
        designer.key("Z");
        QCOMPARE(clickedAt(designer, {4, 10, 0}), "roof");
        QCOMPARE(clickedAt(designer, {4, 2, 7}), "south");
        designer.key("Z");
        orbit(designer, {600, 0}); // At 0.3 degrees a pixel, this is half a turn.
        QCOMPARE(clickedAt(designer, {4, 2, 6}), "south");
        QCOMPARE(clickedAt(designer, {4, 0, -5}), "floor");
        QCOMPARE(designer.undoSteps(), 0);
    }

    void aThingIsPlacedOnTheFloorUnderTheRoofAndShowsAtOnce() {
        Designer designer{hall("place")};
        auto& view = designer.find<SceneView>();
        designer.clickButton("Crate");
        designer.press(view, pixelOf(view, {4, 0, 4}));
        const Bounds crate = view.frame().world->solid(7)->bounds();
        QVERIFY(glm::distance(Vec3{crate.center().x, crate.low.y, crate.center().z}, Vec3{4, 0, 4}) < 1e-9);
        QCOMPARE(view.drawList().backdrop->bodies.size(), 1U);
        designer.release();
        QCOMPARE(clickedAt(designer, {4, crate.high.y, 4}), "crate");
    }

    void pageKeysStepThroughTheStoreys() {
        Designer designer{hall("storeys")};
        auto& view = designer.find<SceneView>();
        const Vec3 below{4.5, 0, 2.5};
        const QColor lit = colorAt(view, below);
        QVERIFY(apart(lit, colorAt(view, {-5.5, 4, 2.5})) > 60);

        designer.key("PgDown");
        QCOMPARE(view.frame().storey.floor, 4.0);
        QVERIFY(apart(colorAt(view, below), theme().background) < apart(lit, theme().background) / 2);
        QVERIFY(!view.symbolAt(pixelOf(view, {8, 0, -4})) && view.symbolAt(pixelOf(view, {-8, 4, -4})));

        designer.key("PgDown");
        QCOMPARE(view.frame().storey.floor, 0.0);
        QVERIFY(apart(colorAt(view, below), lit) < 10);
        QCOMPARE(clickedAt(designer, {-6, 0, 0}), "floor");

        designer.key("PgUp", 2);
        QCOMPARE(clickedAt(designer, {-6, 0, 0}), "gallery");
        designer.clickButton("Storey 1");
        QCOMPARE(clickedAt(designer, {-6, 0, 0}), "floor");
    }

    void theCameraAndTheCutAreRememberedOutsideTheFile() {
        const QString file = hall("memory");
        Designer designer{file};
        auto& view = designer.find<SceneView>();
        orbit(designer, {80, -30});
        designer.key("PgUp");
        designer.key("X");
        const Camera left = view.camera();
        QVERIFY(designer.window().files().open(hall("other")));
        designer.settle();
        QCOMPARE(bytesOf(file), m_hall);
        QVERIFY(view.camera().look != left.look && view.frame().section == infinity);
        QVERIFY(designer.window().files().open(file));
        designer.settle();
        QVERIFY(view.camera() == left);
        QCOMPARE(view.frame().section, 2.0);
        QVERIFY(view.frame().storey.contains(0) && !view.frame().storey.contains(4));
    }

    void anActorSeesTheLevelWhole() {
        Designer designer{hall("eyes")};
        auto& view = designer.find<SceneView>();
        designer.clickButton("Soldier");
        designer.click(view, pixelOf(view, {4, 0, 2}));
        designer.key("PgUp");
        designer.key("0");
        QCOMPARE(view.drawList().backdrop->bodies.size(), 7U);
        QVERIFY(view.drawList().backdrop->faces.empty() && view.frame().section == infinity);
    }

    void theTimelineAndTheBlastRulesShowOnlyWhenTheyHaveAJob() {
        Designer designer{hall("room")};
        auto& view = designer.find<SceneView>();
        const int tall = view.height();
        QVERIFY(!hasButton(designer, "Shrapnel"));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, designer.find<Timeline>());
        designer.clickButton("Grenade");
        designer.click(view, pixelOf(view, {4, 0, 2}));
        QVERIFY(designer.find<Timeline>().height() > 70 && view.height() < tall);
        QVERIFY(hasButton(designer, "Shrapnel"));
        designer.key("Ctrl+Z");
        QCOMPARE(view.height(), tall);
        designer.showPage("Timeline");
        QVERIFY(designer.find<Timeline>().height() > 70);
    }

    void sightIsDrawnForTheSelectedActorUnlessMoreIsAskedFor() {
        Designer designer{samplePath("sentry")};
        designer.key("Ctrl+3");
        auto& view = designer.find<SceneView>();
        designer.window().workbench().active().playhead()->seek(3.7);
        designer.clickInOutline("intruder");
        QVERIFY(raysShown(view, RayPurpose::Sight).empty());
        designer.clickInOutline("guard");
        QVERIFY(!raysShown(view, RayPurpose::Sight).empty());
        designer.key("Esc");
        QVERIFY(raysShown(view, RayPurpose::Sight).empty());
        designer.clickUnderButton("Rays", "every actor");
        QVERIFY(!raysShown(view, RayPurpose::Sight).empty());
    }
};

const Suite<ViewingTest> viewingSuite{__FILE__};

} // namespace sightline::test

#include "viewing_test.moc"
