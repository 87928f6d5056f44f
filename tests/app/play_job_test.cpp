#include "app/window/workbench.h"
#include "tests/app/designer.h"
#include "tests/app/scene_driving.h"
#include "tests/support/runs.h"
#include "widgets/play/hud.h"
#include "widgets/play/play_view.h"
#include "widgets/scene/layers/flight_layer.h"
#include "widgets/timeline/playhead.h"
#include "widgets/timeline/timeline.h"

#include <QSlider>

namespace sightline::test {

class PlayJobTest : public QObject {
    Q_OBJECT

    /// In the play session's own time, so that a slow machine changes nothing.
    static void playOn(const PlayView& view, double seconds) {
        const double until = view.session()->simulation().time() + seconds;
        QVERIFY(QTest::qWaitFor([&] { return view.session()->simulation().time() >= until; }, 60'000));
    }

    static void hold(Designer& designer, const PlayView& view, Qt::Key key, double seconds) {
        QTest::keyPress(designer.window().windowHandle(), key);
        playOn(view, seconds);
        QTest::keyRelease(designer.window().windowHandle(), key);
    }

private slots:
    void whatIsPlayedBecomesTheScriptAndReplaysTheSame() {
        Designer designer{samplePath("yard")};
        designer.clickInOutline("gunner");
        designer.key("P");
        auto& view = designer.find<PlayView>();
        hold(designer, view, Qt::Key_W, 0.3);
        designer.press(view, view.rect().center());
        designer.moveTo(view.rect().center() + QPoint{40, 0});
        playOn(view, 0.25);
        designer.release();
        designer.key("3");
        playOn(view, 0.5);
        designer.press(view, view.rect().center());
        playOn(view, 0.3);
        QVERIFY(view.session()->cooking() >= 0.25);
        designer.release();
        playOn(view, 0.2);
        designer.key("Esc");

        QCOMPARE(designer.undoSteps(), 1);
        VERIFY_CONTAINS(designer.message(), "replaced the script of gunner");
        const Recording& played = view.run()->recording;
        const Recording& replayed = designer.find<SceneView>().frame().run->recording;
        const auto shots = eventsOf<ShotEvent>(replayed);
        QVERIFY(shots.size() >= 4);
        QCOMPARE(shots.size(), eventsOf<ShotEvent>(played).size());
        for (std::size_t shot = 0; shot < shots.size(); ++shot)
            QVERIFY(shots[shot]->as<ShotEvent>()->direction ==
                    eventsOf<ShotEvent>(played)[shot]->as<ShotEvent>()->direction);
        QCOMPARE(replayed.name(shots.back()->as<ShotEvent>()->weapon), "grenade");
        QVERIFY(shots.back()->as<ShotEvent>()->from.x > -9 + 4 * 0.25);
        QVERIFY(std::ranges::count(designer.document().scenes.at("yard").script, Verb::Look, &Action::verb) > 0);
        designer.verifyUndoSaveAndReopen();
    }

    void thePanelsShowTheRunWhileItIsPlayed() {
        Designer designer{samplePath("yard")};
        designer.clickInOutline("gunner");
        designer.key("P");
        auto& view = designer.find<PlayView>();
        designer.key("3");
        playOn(view, 0.5);
        designer.click(view, view.rect().center());
        playOn(view, 0.3);
        const auto shots = eventsOf<ShotEvent>(view.run()->recording);
        const auto thrown = std::ranges::find(shots, view.run()->recording.idOf("gunner"),
                                              [](const Event* shot) { return shot->as<ShotEvent>()->actor; });
        QVERIFY(thrown != shots.end());
        const double time = (*thrown)->time;

        const Playhead& playhead = *designer.window().workbench().active().playhead();
        QVERIFY(QTest::qWaitFor([&] { return playhead.position() > time; }, 60'000));
        QVERIFY(view.isPlaying());
        QVERIFY(playhead.position() <= view.session()->simulation().time());
        const auto tables = designer.window().findChildren<QTableView*>();
        QVERIFY(std::ranges::any_of(tables, [&](const QTableView* table) {
            const QAbstractItemModel& rows = *table->model();
            return table->accessibleName() == "Events" &&
                   !rows.match(rows.index(0, 2), Qt::DisplayRole, "grenade", 1, Qt::MatchContains).isEmpty();
        }));
        designer.key("Esc");
    }

    void theFiringRangeListsHitsAndCanBeKept() {
        Designer designer{samplePath("armoury")};
        designer.clickButton("Firing range");
        auto& view = designer.find<PlayView>();
        // The crosshair's gap is where a shot on the cone's rim is seen.
        const Camera& eyes = view.camera();
        COMPARE_NEAR(eyes.project(eyes.eye() + directionOf(eyes.look + Vec2{0, 3}))->y(),
                     view.height() / 2.0 - pixelsOff(eyes, 3), 1e-6);

        designer.click(view, view.rect().center());
        QVERIFY(view.isPlaying());
        designer.click(view, view.rect().center());
        playOn(view, 0.2);
        designer.key("Esc");
        VERIFY_CONTAINS(designer.tableText("Shots fired", 0, 2).toStdString(), "hit target");
        QCOMPARE(designer.undoSteps(), 0);
        designer.clickButton("Keep as a scene");
        QVERIFY(healthOf(designer.find<SceneView>().frame().run->recording, "target") < 100);
    }

    void aPickedProjectileShowsEachSurfaceAndItsArithmetic() {
        Designer designer{samplePath("yard")};
        designer.window().workbench().active().playhead()->seek(0.5);
        auto& view = designer.find<SceneView>();
        const RayEvent first = raysShown(view, RayPurpose::Projectile).at(0);
        designer.click(view, pixelOf(view, glm::mix(first.from, first.end(), 0.6)));
        QCOMPARE(designer.why().title, "hider took 18"); // 30 × 0.6.
        QCOMPARE(designer.whyValue("fence"), "× 0.6");
        QVERIFY(std::ranges::count(view.drawList().labels, "pierces fence  × 0.6", &DrawList::Label::text) == 1);
        COMPARE_NEAR(FlightScale::of(view.frame()).high, 820, 10);
        required(designer.window().runCommand("Colour a picked shot by damage, not speed"));
        QCOMPARE(FlightScale::of(view.frame()).low, 18.0);
    }

    void aClickOnAShotSaysWhyItDidNotCount() {
        Designer designer{samplePath("duel")};
        designer.window().workbench().active().playhead()->seek(2.5);
        auto& view = designer.find<SceneView>();
        const RayEvent last = raysShown(view, RayPurpose::Projectile).back();
        designer.click(view, pixelOf(view, Ray::between(last.from, last.to).at(4)));
        QCOMPARE(designer.why().title, "The hit on runner does not count");
        QCOMPARE(designer.whyValue("moved on"), "1.2 m"); // 4 m/s for 2 × 0.25 + 0.05 − 0.25 s.
    }

    void theLatencySliderTurnsADeniedHitIntoAConfirmedOne() {
        Designer designer{samplePath("duel")};
        designer.window().workbench().active().playhead()->seek(2.5);
        designer.clickInOutline("far");
        const auto hasSign = [&](LaneMarks::Mark::Sign sign) {
            return std::ranges::count(designer.find<Timeline>().laneMarksOf(2).marks, sign, &LaneMarks::Mark::sign) ==
                   1;
        };
        QVERIFY(hasSign(LaneMarks::Mark::Sign::Cross));
        auto& slider = designer.find<QSlider>("Latency");
        designer.drag(slider, {55, 10}, {16, 10});
        QVERIFY(designer.document().scenes.at("duel").actors.at("far").latency < 0.1);
        QVERIFY(hasSign(LaneMarks::Mark::Sign::Ring));
        QCOMPARE(designer.undoSteps(), 1);

        designer.clickInOutline("runner");
        designer.showPage("Network");
        QCOMPARE(designer.tableText("Buffers", 0, 1), "hit 1");
        VERIFY_CONTAINS(designer.tableText("Buffers", 0, 3).toStdString(), "rifle, 30 by far");
    }

    void aThirdPersonAimIsSeenFromOutsideAndThroughTheCamera() {
        Designer designer{samplePath("duel")};
        designer.window().workbench().active().playhead()->seek(1.2);
        designer.clickInOutline("near");
        auto& view = designer.find<SceneView>();
        const auto crosses = [&] {
            return std::ranges::count(view.drawList().marks, DrawList::Mark::Sign::BoldCross, &DrawList::Mark::sign);
        };
        QVERIFY(std::ranges::count(view.drawList().labels, "ignores corner", &DrawList::Label::text) == 1);
        QCOMPARE(crosses(), 0);
        const Camera outside = view.camera();
        designer.key("0");
        COMPARE_NEAR(glm::distance(view.camera().eye(), Vec3(-5.5, 1.7, 1.5)), std::hypot(0.6, 3), 1e-9);
        designer.key("Esc");
        QVERIFY(view.camera() == outside);

        designer.typeInto("Position 1", "-4.4"); // Now the corner is within the margin.
        QCOMPARE(crosses(), 1);
    }

    void aThrowGoesWhereItIsAimedByEitherArc() {
        Designer designer{samplePath("yard")};
        designer.window().workbench().active().playhead()->seek(4);
        designer.clickInOutline("gunner");
        auto& view = designer.find<SceneView>();
        const Vec3 spot{-4, 0, 4};
        designer.key("J");
        designer.click(view, pixelOf(view, spot));
        const auto lastThrow = [&] {
            const Recording& run = view.frame().run->recording;
            const Event* shot = eventsOf<ShotEvent>(run).back();
            const auto impacts = eventsOf<ImpactEvent>(run);
            const Event* landing = *std::ranges::find(impacts, run.idOf(*shot), &Event::cause);
            return std::pair{lookAlong(shot->as<ShotEvent>()->direction).y, landing->as<ImpactEvent>()->position};
        };
        QVERIFY(lastThrow().first < 20);
        COMPARE_NEAR(glm::distance(lastThrow().second, spot), 0, 0.25);

        const std::vector<Handle> handles = view.handles();
        designer.click(view, std::ranges::find(handles, "high arc", &Handle::name)->line.back());
        QVERIFY(lastThrow().first > 60);
        COMPARE_NEAR(glm::distance(lastThrow().second, spot), 0, 0.25);
        QCOMPARE(designer.undoSteps(), 2);
    }
};

const Suite<PlayJobTest> playJobSuite{__FILE__};

} // namespace sightline::test

#include "play_job_test.moc"
