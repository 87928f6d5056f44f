#include "core/base/text.h"
#include "tests/app/scene_driving.h"
#include "widgets/theme/theme.h"

#include <QAbstractButton>

namespace sightline::test {

class SceneJobTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_file = written(m_folder.filePath("hall.sightline"), R"({"sightline": 1,
        "weapons": {"bow": {"projectile": {"speed": 20}}},
        "scenes": {"hall": {"duration": 2, "objects": {"floor": {"size": [12, 0.2, 12], "position": [0, -0.1, 0]}}}}})");

    static void place(Designer& designer, const QString& stock, Vec3 where) {
        auto& view = designer.find<SceneView>();
        designer.clickButton(stock);
        designer.click(view, pixelOf(view, where));
    }

    /// The library's grenade gives 150 up to 1 m and 30 less for each metre after. It lies 0.15 m below the middle of
    /// the capsule's lower cap, whose radius is 0.3.
    static double grenadeDamage(double apart) { return 150 - 30 * (std::hypot(apart, 0.15) - 0.3 - 1); }

private slots:
    void placeDragAndAskWhy() {
        Designer designer{m_file};
        auto& view = designer.find<SceneView>();
        place(designer, "Soldier", {0, 0, -3});
        place(designer, "Grenade", {0, 0, 2});
        QCOMPARE(labelOf(view, "soldier").label.text.toStdString(),
                 "soldier  " + formatChange(-grenadeDamage(5), 1) + " (−" + formatNumber(grenadeDamage(5), 1) + ")");
        place(designer, "Barricade", {0, 0, -1});

        designer.clickInOutline("grenade");
        designer.click(view, labelOf(view, "soldier").box.center());
        QCOMPARE(designer.why().title, "soldier took " + formatNumber(0.7 * grenadeDamage(5), 1));
        QCOMPARE(designer.whyValue("barricade"), "× 0.7");

        // By the blue arrow, 1 m north.
        const std::vector<Handle> handles = view.handles();
        const QPointF grip = std::ranges::find(handles, theme().axes[2], &Handle::color)->line.back();
        const double along = alongLine(view.camera().rayThrough(grip), {0, 0.15, 2}, {0, 0, 1});
        designer.press(view, grip);
        designer.moveTo(pixelOf(view, {0, 0.15, 2 + along - 1}));
        QCOMPARE(designer.why().title, "soldier took " + formatNumber(0.7 * grenadeDamage(4), 1));
        QCOMPARE(raysShown(view, RayPurpose::Blast).size(), 5U);
        QVERIFY(raysShown(view, RayPurpose::Blast)[0].from == Vec3(0, 0.15, 1));
        designer.release();

        designer.clickButton("through barricade (wood)");
        QVERIFY((designer.selection() == Selection{{"materials", "wood"}}));
        designer.key("Ctrl+A");
        designer.type("0.5");
        QCOMPARE(designer.why().title, "soldier took " + formatNumber(0.5 * grenadeDamage(4), 1));

        place(designer, "Wall", {0, 0, 0});
        QVERIFY(std::ranges::all_of(raysShown(view, RayPurpose::Blast),
                                    [](const RayEvent& ray) { return ray.hit != NameId::None; }));
        designer.click(view, labelOf(view, "soldier").box.center());
        QCOMPARE(designer.whyValue("stopped by"), "wall");

        QCOMPARE(designer.undoSteps(), 6);
        designer.verifyUndoSaveAndReopen();
    }

    void scriptedShotsShowTheirTraces() {
        Designer designer{m_file};
        auto& view = designer.find<SceneView>();
        place(designer, "Soldier", {4, 0, 0});
        place(designer, "Soldier", {-4, 0, 0});
        designer.key("T");
        designer.click(view, pixelOf(view, {4, 0.9, 0}));
        QCOMPARE(raysShown(view, RayPurpose::Projectile).size(), 1U);
        QVERIFY(labelOf(view, "soldier").label.text.contains("−22.5")); // From the side, it meets an arm.

        designer.typeInto("1", "bow");
        designer.key("Ctrl+K");
        designer.type("go to the end");
        designer.key("Ctrl+K");
        designer.type("previous event");
        // About 7.6 m at 20 m/s, with a ray for each of the 60 ticks in a second.
        COMPARE_NEAR(static_cast<double>(raysShown(view, RayPurpose::Projectile).size()), 7.7 / 20 * 60, 2);
    }

    void theViewIsLit() {
        Designer designer{m_file};
        auto& view = designer.find<SceneView>();
        place(designer, "Crate", {0, 0, 0});
        designer.key("F");
        designer.key("Esc");
        const QImage picture = view.grab().toImage();
        const auto lightness = [&](Vec3 point) {
            return picture.pixelColor(pixelOf(view, point).toPoint()).lightness();
        };
        QVERIFY(lightness({0.2, 1, 0.2}) > lightness({0, 0.5, 0.5}));
        QVERIFY(lightness({0, 0.5, 0.5}) > lightness({0.5, 0.5, 0}));
    }

    void theMouseOrbitsPansAndFliesWithoutEditing() {
        Designer designer{m_file};
        auto& view = designer.find<SceneView>();
        const auto dragBy = [&](QPointF pixels, Qt::MouseButton button, Qt::KeyboardModifiers held) {
            designer.press(view, {300, 200}, held, button);
            designer.moveTo(QPointF{300, 200} + pixels);
            designer.release();
        };
        const Camera start = view.camera();
        dragBy({100, 0}, Qt::MiddleButton, {});
        dragBy({100, 0}, Qt::LeftButton, Qt::AltModifier);
        COMPARE_NEAR(view.camera().look.x, start.look.x + 200 * 0.3, 1e-9);
        QVERIFY(view.camera().target == start.target);

        const QPointF middle = pixelOf(view, start.target);
        dragBy({40, -20}, Qt::MiddleButton, Qt::ShiftModifier);
        COMPARE_NEAR((pixelOf(view, start.target) - middle - QPointF(40, -20)).manhattanLength(), 0, 1e-6);

        const double height = view.camera().eye().y;
        designer.press(view, {300, 200}, {}, Qt::RightButton);
        QTest::keyPress(designer.window().windowHandle(), Qt::Key_E);
        QTRY_VERIFY(view.camera().eye().y > height);
        QTest::keyRelease(designer.window().windowHandle(), Qt::Key_E);
        designer.release();
        QVERIFY(designer.find<QAbstractButton>("Move").isChecked()); // E flew up, and did not take the Rotate tool.
        QCOMPARE(designer.undoSteps(), 0);
    }

    void endDropsAThingOntoWhatIsUnderIt() {
        Designer designer{m_file};
        place(designer, "Crate", {0, 0, 0});
        designer.key("Ctrl+D");
        designer.typeInto("Position 2", "4");
        designer.clickButton("Frame");
        designer.find<SceneView>().setFocus();
        designer.key("End");
        QCOMPARE(designer.document().scenes.at("hall").objects.at("crate 2").position.y, 1.5);
    }
};

const Suite<SceneJobTest> sceneJobSuite{__FILE__};

} // namespace sightline::test

#include "scene_job_test.moc"
