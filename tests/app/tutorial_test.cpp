#include "tests/app/scene_driving.h"

#include <QAbstractButton>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QTabBar>

namespace sightline::test {

/// Follows docs/tutorial.md, with a function for each of its sections. If SIGHTLINE_PICTURES names a folder, it also
/// saves the tutorial's pictures there.
class TutorialTest : public QObject {
    Q_OBJECT

    /// The middle of the room's floor. The room starts at the origin, is 36 m by 16 m, and its floor is 0.2 m thick.
    static constexpr Vec3 middle{18, 0.2, 8};

    static const Scene& levelOf(Designer& designer) { return designer.document().scenes.at("level"); }

    static void takePicture(Designer& designer, const QString& name) {
        const QString folder = qEnvironmentVariable("SIGHTLINE_PICTURES");
        if (folder.isEmpty())
            return;
        QTest::qWait(2000); // The 3D view goes from its draft to its smooth picture, and highlights fade.
        QVERIFY(designer.window().grab().save(QDir{folder}.filePath("tutorial-" + name + ".png")));
    }

    static void clickWorkspace(Designer& designer, const QString& title) {
        auto* tabs = designer.window().findChild<QTabBar*>("workspaceTabs");
        for (int tab = 0; tab < tabs->count(); ++tab)
            if (tabs->tabText(tab) == title)
                designer.click(*tabs, tabs->tabRect(tab).center());
    }

    static void addToSelection(Designer& designer, const QString& label, Qt::KeyboardModifiers held) {
        auto& list = designer.find<QListView>("Outline");
        const QModelIndex row =
            list.model()->match(list.model()->index(0, 0), Qt::DisplayRole, label, 1, Qt::MatchExactly).value(0);
        list.scrollTo(row);
        designer.click(*list.viewport(), list.visualRect(row).center(), held);
    }

    /// Draws a wall from north to south, centred on a point that is `east` metres from the middle of the room.
    static void drawWall(Designer& designer, double east, double length) {
        auto& view = designer.find<SceneView>();
        designer.clickButton("Draw wall");
        designer.drag(view, pixelOf(view, middle + Vec3{east, 0, -length / 2}),
                      pixelOf(view, middle + Vec3{east, 0, length / 2}));
    }

    static void placeSpawn(Designer& designer, double east, const QString& team) {
        auto& view = designer.find<SceneView>();
        designer.clickUnderButton("Marker", "Place spawn");
        designer.click(view, pixelOf(view, middle + Vec3{east, 0, 0}));
        designer.typeInto("Team", team);
    }

    static QList<QListWidgetItem*> findingsWith(Designer& designer, const QString& part) {
        return designer.find<QListWidget>("Findings").findItems(part, Qt::MatchContains);
    }

    static QString checkCount(Designer& designer) { return designer.find<QAbstractButton>("Check count").text(); }

    static void startADesign(Designer& designer) {
        designer.clickButton("New design");
        designer.clickInOutline("soldier");
        addToSelection(designer, "floor", Qt::ShiftModifier);
        takePicture(designer, "start");
        designer.key("Delete");
        QVERIFY(levelOf(designer).actors.empty() && levelOf(designer).charges.empty() &&
                levelOf(designer).objects.empty());
    }

    static void blockOutTheLevel(Designer& designer) {
        auto& view = designer.find<SceneView>();
        designer.key("7");
        designer.clickButton("Draw room");
        designer.press(view, pixelOf(view, {0, 0, 0}));
        designer.moveTo(pixelOf(view, {3, 0, 2}));
        for (const char* key : {"3", "6", "X", "1", "6"})
            designer.key(key);
        designer.release();
        QVERIFY(levelOf(designer).objects.at("room").size == Vec3(36, 3, 16));
        designer.key("F");

        drawWall(designer, 0, 12);
        designer.clickButton("Doorway");
        designer.click(view, pixelOf(view, middle));
        QVERIFY(levelOf(designer).objects.at("doorway").cuts);
        takePicture(designer, "room");
    }

    static void armTwoTeams(Designer& designer) {
        placeSpawn(designer, -16, "red");
        placeSpawn(designer, 16, "blue");
        QCOMPARE(levelOf(designer).markers.at("spawn").team, "red");
        QCOMPARE(levelOf(designer).markers.at("spawn 2").team, "blue");

        clickWorkspace(designer, "Weapon");
        QCOMPARE(designer.why().title, "0.3 s to kill at 20 m"); // Four hits of 30 have three intervals of 60 / 600 s.
        designer.typeInto("Fire rate", "450");
        QCOMPARE(designer.why().title, "0.4 s to kill at 20 m"); // 3 × 60 / 450.
        designer.key("Ctrl+K");
        designer.type("bots");
        designer.clickButton("Add to bots' weapons");
        QCOMPARE(designer.document().characters.at("soldier").weapons, std::vector<std::string>{"rifle"});
        takePicture(designer, "rifle");
    }

    static void playtestIt(Designer& designer) {
        clickWorkspace(designer, "Playtest");
        designer.typeInto("Duration", "30");
        designer.clickButton("Add a match");
        QCOMPARE(designer.find<QLabel>("Matches played").text(), "100 of 100 played");
        QCOMPARE(designer.tableText("Kills by weapon", 0, 0), "rifle");
        takePicture(designer, "flaw");
    }

    static void findTheFlaw(Designer& designer) {
        const QList<QListWidgetItem*> deadly = findingsWith(designer, "die within 3 s");
        QCOMPARE(deadly.size(), 2);
        for (const QListWidgetItem* finding : deadly) // Each reads "#1  24% of those…", and should be about a quarter.
            COMPARE_NEAR(finding->text().section('%', 0, 0).section(' ', -1).toInt(), 25, 8);
        QCOMPARE(designer.tableText("Timings", 0, 1), "at once");
        const QList<QListWidgetItem*> exposed = findingsWith(designer, "spawn is in sight of spawn 2");
        QCOMPARE(exposed.size(), 1);
        auto& findings = designer.find<QListWidget>("Findings");
        designer.click(*findings.viewport(), findings.visualItemRect(exposed.front()).center());
        QVERIFY(std::ranges::any_of(designer.why().reasons, [](const Reason& reason) {
            return reason.text.starts_with("Put a wall between them");
        }));
    }

    static void mendIt(Designer& designer) {
        clickWorkspace(designer, "Scene");
        designer.clickButton("Go to the start");
        drawWall(designer, -13, 8);
        drawWall(designer, 13, 8);
        designer.key("Esc");
        takePicture(designer, "walls");
        clickWorkspace(designer, "Playtest");
        designer.key("F");
        QCOMPARE(designer.find<QLabel>("Matches played").text(), "100 of 100 played");
        QVERIFY(findingsWith(designer, "spawn").empty());
        // The tutorial says that first contact now takes about a second.
        COMPARE_NEAR(designer.tableText("Timings", 0, 1).section(' ', 0, 0).toDouble(), 1.0, 0.5);
    }

    static void pinTheCheck(Designer& designer) {
        designer.key("Ctrl+P");
        designer.clickInMenu("pairs of spawns in sight of each other");
        designer.showPage("Checks");
        takePicture(designer, "mended");
        QCOMPARE(checkCount(designer), "1 check passes");

        clickWorkspace(designer, "Scene");
        designer.clickInOutline("wall 2");
        addToSelection(designer, "wall 3", Qt::ControlModifier);
        designer.key("Delete");
        QCOMPARE(checkCount(designer), "1 check fails");
        designer.key("Ctrl+Z");
        QCOMPARE(checkCount(designer), "1 check passes");

        const QString file = designer.scratch("first.sightline");
        designer.willChooseFile(file);
        designer.key("Ctrl+S");
        if (!qEnvironmentVariableIsSet("TSAN_OPTIONS")) // The thread sanitizer fails when Qt starts a process.
            QCOMPARE(runProgram("sightline-cli", {"check", file}).code, 0);
    }

private slots:
    void aLevelIsBlockedOutPlaytestedMendedAndPinned() {
        Designer designer;
        for (const auto section :
             {startADesign, blockOutTheLevel, armTwoTeams, playtestIt, findTheFlaw, mendIt, pinTheCheck}) {
            section(designer);
            if (QTest::currentTestFailed())
                return;
        }
    }
};

const Suite<TutorialTest> tutorialSuite{__FILE__};

} // namespace sightline::test

#include "tutorial_test.moc"
