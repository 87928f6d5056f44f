#include "core/edit/recoil_edits.h"
#include "core/formats/tables/sheet.h"
#include "tests/app/designer.h"
#include "tests/app/scene_driving.h"
#include "widgets/plot/curve_editor.h"
#include "widgets/plot/line_plot.h"
#include "widgets/recoil/target_wall.h"
#include "widgets/scene/scene_view.h"

namespace sightline::test {

class WeaponJobTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_file = written(m_folder.filePath("guns.sightline"), R"({"sightline": 1, "characters": {"soldier": {}},
        "attachments": {"can": {"slot": "muzzle", "scale": {"damage": 0.8, "recoil.scale": 0.5}}},
        "weapons": {"rifle": {"damage": [[20, 30], [60, 18]], "recoil": {"start": [[0, 1], [0, 1], [0, 1]]}},
                    "carbine": {"based_on": "rifle", "rpm": 300}}})");

private slots:
    void dragHolesAndKeysAndSeedASpread() {
        Designer designer{m_file};
        auto& wall = designer.find<TargetWall>();
        const double pixel = 1.5 / wall.zoom();

        designer.press(wall, wall.toScreen({0, 1}));
        designer.moveTo(wall.toScreen({1, 1}));
        COMPARE_NEAR(wall.content().analysis->shots.at(3).recoil.x, 1,
                     pixel); // The last shot follows before the release.
        designer.release();
        const Vec2 third = wall.content().analysis->shots.at(2).recoil;
        designer.drag(wall, wall.toScreen(third), wall.toScreen({0, 2}), Qt::AltModifier);
        COMPARE_NEAR(wall.content().analysis->shots.at(2).recoil.x, 0, 2 * pixel);
        COMPARE_NEAR(wall.content().analysis->shots.at(3).recoil.x, 1, 2 * pixel);

        auto& curve = designer.find<CurveEditor>();
        designer.press(curve, curve.toScreen({20, 30}));
        QCOMPARE(designer.why().title, "0.3 s to kill at 20 m"); // 4 shots of 30.
        designer.moveTo(curve.toScreen({30, 35}));
        QCOMPARE(designer.why().title, "0.2 s to kill at 20 m"); // 3 shots of 35.
        QCOMPARE(designer.tableText("Arsenal", 0, 5), "0.20 s (−0.1)");
        QCOMPARE(designer.tableText("Arsenal", 1, 5), "0.40 s (−0.2)"); // The variant follows, at half the rate.
        designer.release();

        designer.typeInto("At rest", "0,5");
        const std::vector<SprayShot> first = wall.content().analysis->shots;
        for (const SprayShot& shot : first) {
            QCOMPARE(shot.spread, 0.5);
            COMPARE_NEAR(glm::distance(shot.offsets[0], shot.recoil), 0.25, 0.251);
        }
        designer.clickButton("Next seed");
        QVERIFY(wall.content().analysis->shots[0].offsets != first[0].offsets);
        designer.typeInto("Seed", "1");
        QVERIFY(wall.content().analysis->shots[0].offsets == first[0].offsets);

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

    void boxSelectHolesAndScaleThem() {
        Designer designer{m_file};
        auto& wall = designer.find<TargetWall>();
        designer.drag(wall, wall.toScreen({-0.8, 3.4}), wall.toScreen({0.8, 0.5}));
        QCOMPARE(designer.selection().size(), 3U);
        QCOMPARE(designer.undoSteps(), 0);

        // The holes are at 1°, 2° and 3°. With the top pulled down by 1°, they are half as far apart.
        const QPointF top = wall.corners().at(2).screen;
        designer.drag(wall, top, top + QPointF{0, wall.zoom()});
        const auto holes = [&] { return holesOf(designer.document().weapons.at("rifle").recoil); };
        for (const unsigned hole : {1U, 2U, 3U})
            COMPARE_NEAR(holes()[hole].y, 0.5 + hole / 2.0, 0.03);
        designer.drag(wall, wall.toScreen(holes()[3]), wall.toScreen(holes()[3] + Vec2{1, 0}));
        for (const unsigned hole : {1U, 2U, 3U})
            COMPARE_NEAR(holes()[hole].x, 1, 0.03);
        QCOMPARE(designer.undoSteps(), 2);
    }

    void aPictureLiesBehindTheWallAndMovesWithCtrl() {
        Designer designer{m_file};
        QImage picture{40, 40, QImage::Format_RGB32};
        picture.fill(Qt::magenta);
        QVERIFY(picture.save(designer.scratch("spray.png")));
        designer.willChooseFile(designer.scratch("spray.png"));
        designer.clickButton("Trace a picture…");
        auto& wall = designer.find<TargetWall>();
        QVERIFY(wall.grab().toImage().pixelColor(wall.rect().center() + QPoint{71, 53}).red() > 100);
        const double left = wall.pictureArea().left();
        designer.drag(wall, wall.toScreen({1, 0}), wall.toScreen({2, 0}), Qt::ControlModifier);
        COMPARE_NEAR(wall.pictureArea().left(), left + 1, 0.05);
        QCOMPARE(designer.undoSteps(), 0);
    }

    void aSmoothKeysTangentCanBeTurned() {
        Designer designer{m_file};
        auto& curve = designer.find<CurveEditor>();
        designer.press(curve, curve.toScreen({20, 30}), {}, Qt::RightButton);
        designer.clickInMenu("Smooth");
        designer.release();
        designer.drag(curve, curve.tangents().at(0).tip, curve.toScreen({40, 10}));
        COMPARE_NEAR(designer.document().weapons.at("rifle").damage.keys[0].out.value(), -1, 0.05);
    }

    void anAttachmentShowsOnEveryPlotAndInWhy() {
        Designer designer{m_file};
        designer.clickUnderButton("Bare", "can");
        QCOMPARE(designer.why().title, "0.4 s to kill at 20 m"); // 5 shots of 24.
        QCOMPARE(designer.whyValue("of which can"), "−6");
        QCOMPARE(designer.find<TargetWall>().content().fitted.at(0).points.back().y, 1.5);
        QCOMPARE(designer.find<CurveEditor>().content().others.at(0).points.back().y, 18 * 0.8);
        QCOMPARE(designer.find<LinePlot>("Time to kill").content().traces.at(0).name, "rifle+can");
        QCOMPARE(designer.find<CurveEditor>().content().readout(20), "24 fitted, 5 shots");
        QCOMPARE(designer.tableText("Arsenal", 0, 0), "rifle+can");
        designer.clickButton("Arsenal");
        QCOMPARE(designer.tableText("Best by range", 0, 3).split(", ").count("rifle"), 0);
        designer.clickButton("Trajectory");
        QCOMPARE(designer.find<LinePlot>("Trajectory").content().traces.at(0).name, "rifle+can");
        QCOMPARE(designer.undoSteps(), 0);
    }

    void recoilControlBringsThePracticalTimeDownToTheIdeal() {
        Designer designer{m_file};
        designer.typeInto("Recoil control", "0");
        // At 20 m the target is 0.86° wide to each side. One kick is more, so the shooter aims again for each shot.
        QCOMPARE(designer.whyValue("in practice"), "0.75 s");
        designer.typeInto("Recoil control", "100");
        QCOMPARE(designer.whyValue("in practice"), "0.3 s");
        designer.choose("Shooter", "aims as novice");
        VERIFY_CONTAINS(designer.whyValue("novice aims"), "5.8°");
        QVERIFY(std::stod(designer.whyValue("in practice, with 30%")) > 1);
    }

    void everyChartExportsInThreeFormats() {
        Designer designer{m_file};
        const std::vector<std::pair<QString, QStringList>> modes{
            {"Tune", {"Recoil and spread", "Hit chance by shot", "Damage by distance", "Time to kill"}},
            {"Arsenal", {"Shots to kill"}},
            {"Trajectory", {"Trajectory", "Euler step"}}};
        for (const auto& [mode, charts] : modes) {
            designer.clickButton(mode);
            for (const QString& chart : charts) {
                for (const QString format : {"PNG", "PDF", "CSV"}) {
                    designer.clickButton("Export: " + chart);
                    designer.willChooseFile(designer.scratch(chart + "." + format));
                    designer.clickInMenu(format);
                }
                QVERIFY(QImage{designer.scratch(chart + ".PNG")}.width() > 600);
                QVERIFY(bytesOf(designer.scratch(chart + ".PDF")).startsWith("%PDF"));
                QVERIFY(required(parseSheet(bytesOf(designer.scratch(chart + ".CSV")).toStdString())).rows.size() > 3);
            }
        }
        QVERIFY(bytesOf(designer.scratch("Damage by distance.CSV")).contains("\n40,24,5\r"));
    }

    void theDropTableFollowsTheZeroAndThePitch() {
        Designer designer{
            written(m_folder.filePath("slow.sightline"),
                    QByteArray::fromStdString(documentText({.weapons = {{"gun", {.projectile = {.speed = 200}}}}})))};
        designer.clickButton("Trajectory");
        designer.typeInto("Zero", "200");
        QCOMPARE(designer.tableText("Drop table", 4, 0), "200 m");
        QCOMPARE(designer.tableText("Drop table", 4, 1), "0.000 m");
        designer.typeInto("Pitch", "0");
        QCOMPARE(designer.tableText("Drop table", 4, 1), "−4.905 m"); // g/2 after a second.
        designer.clickInTable("Drop table", 4);
        QCOMPARE(designer.whyValue("60 Hz"), "−0.082 m"); // g/2 × 1/60 more.
    }

    void hitboxesAreEditedInThreeDimensions() {
        Designer designer{m_file};
        designer.clickButton("Hitboxes");
        designer.clickButton("Human parts");
        auto& view = designer.find<SceneView>();
        const auto head = [&] { return designer.document().characters.at("soldier").parts.at("head"); };
        const Vec3 before = head().position;
        designer.click(view, pixelOf(view, before));
        QVERIFY(designer.selection() == (Selection{{"characters", "soldier", "parts", "head"}}));
        QCOMPARE(designer.why().title, "0.1 s to kill at 20 m"); // 2 shots of 60.

        const std::vector<Handle> handles = view.handles();
        const QPointF arrow = std::ranges::find(handles, "x", &Handle::name)->line.back();
        designer.drag(view, arrow, arrow + pixelOf(view, before + Vec3{0.2, 0, 0}) - pixelOf(view, before));
        COMPARE_NEAR(glm::distance(head().position, before + Vec3{0.2, 0, 0}), 0, 0.03);
        QCOMPARE(head().multiplier, 2.0);
        designer.key("Del");
        QCOMPARE(designer.document().characters.at("soldier").parts.size(), 5U);
        designer.verifyUndoSaveAndReopen();
    }

    void aClickOnAPlotSetsTheRange() {
        Designer designer{m_file};
        auto& curve = designer.find<CurveEditor>();
        designer.click(curve, curve.toScreen({80, 5}));
        QCOMPARE(designer.whyValue("shots needed"), "6"); // Of 18.
        QVERIFY(designer.find<LinePlot>("Time to kill").readout().startsWith("0.5 s"));
    }
};

const Suite<WeaponJobTest> weaponJobSuite{__FILE__};

} // namespace sightline::test

#include "weapon_job_test.moc"
