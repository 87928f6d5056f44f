#include "tests/app/designer.h"
#include "widgets/plot/curve_editor.h"
#include "widgets/plot/kill_plot.h"
#include "widgets/recoil/target_wall.h"

namespace sightline::test {

class WeaponJobTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_file = written(m_folder.filePath("guns.sightline"), R"({"sightline": 1, "characters": {"soldier": {}},
        "weapons": {"rifle": {"damage": [[20, 30], [60, 18]], "recoil": {"start": [[0, 1], [0, 1], [0, 1]]}},
                    "carbine": {"based_on": "rifle", "rpm": 300}}})");

private slots:
    void dragHolesAndKeysAndSeedASpread() {
        Designer designer{m_file};
        auto& wall = designer.find<TargetWall>();
        const double pixel = 1.5 / wall.zoom();

        designer.press(wall, wall.toScreen({0, 1}));
        designer.moveTo(wall.toScreen({1, 1}));
        COMPARE_NEAR(wall.content().shots.at(3).recoil.x, 1, pixel); // The last shot follows before the release.
        designer.release();
        const Vec2 third = wall.content().shots.at(2).recoil;
        designer.drag(wall, wall.toScreen(third), wall.toScreen({0, 2}), Qt::AltModifier);
        COMPARE_NEAR(wall.content().shots.at(2).recoil.x, 0, 2 * pixel);
        COMPARE_NEAR(wall.content().shots.at(3).recoil.x, 1, 2 * pixel);

        auto& curve = designer.find<CurveEditor>();
        designer.press(curve, curve.toScreen({20, 30}));
        QCOMPARE(designer.why().title, "0.3 s to kill at 20 m"); // 4 shots of 30.
        designer.moveTo(curve.toScreen({30, 35}));
        QCOMPARE(designer.why().title, "0.2 s to kill at 20 m"); // 3 shots of 35.
        QCOMPARE(designer.tableText("Arsenal", 0, 5), "0.20 s (−0.1)");
        QCOMPARE(designer.tableText("Arsenal", 1, 5), "0.40 s (−0.2)"); // The variant follows, at half the rate.
        designer.release();

        designer.typeInto("At rest", "0,5");
        const std::vector<SprayShot> first = wall.content().shots;
        for (const SprayShot& shot : first) {
            QCOMPARE(shot.spread, 0.5);
            COMPARE_NEAR(glm::distance(shot.offsets[0], shot.recoil), 0.25, 0.251);
        }
        designer.clickButton("Next seed");
        QVERIFY(wall.content().shots[0].offsets != first[0].offsets);
        designer.typeInto("Seed", "1");
        QVERIFY(wall.content().shots[0].offsets == first[0].offsets);

        QCOMPARE(designer.undoSteps(), 4);
        designer.verifyUndoSaveAndReopen();
    }

    void aDoubleClickAddsAHoleOrAKeyAndDeleteRemovesIt() {
        Designer designer{m_file};
        auto& wall = designer.find<TargetWall>();
        auto& curve = designer.find<CurveEditor>();
        designer.doubleClick(curve, curve.toScreen({80, 10}));
        QCOMPARE(designer.document().weapons.at("rifle").damage.keys.size(), 3U);
        designer.clickInOutline("rifle");
        designer.click(curve, curve.toScreen({60, 18}));
        designer.key("Del", 2); // The second finds no key picked, and must not go on to the weapon.
        QCOMPARE(designer.document().weapons.at("rifle").damage.keys.size(), 2U);
        designer.doubleClick(wall, wall.toScreen({1, 3}));
        QCOMPARE(designer.document().weapons.at("rifle").recoil.start.size(), 4U);
        designer.click(wall, wall.toScreen({0, 1}));
        designer.key("Del");
        QCOMPARE(designer.document().weapons.at("rifle").recoil.start.size(), 3U);
    }

    void aClickOnAPlotSetsTheRange() {
        Designer designer{m_file};
        auto& curve = designer.find<CurveEditor>();
        designer.click(curve, curve.toScreen({80, 5}));
        QCOMPARE(designer.whyValue("shots needed"), "6"); // Of 18.
        QVERIFY(designer.find<KillPlot>().readout().startsWith("0.5 s"));
    }
};

const Suite<WeaponJobTest> weaponJobSuite{__FILE__};

} // namespace sightline::test

#include "weapon_job_test.moc"
