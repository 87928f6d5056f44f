#include "app/window/workbench.h"
#include "core/model/things/thing_names.h"
#include "tests/app/designer.h"
#include "widgets/inspector/name_edit.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QProgressBar>

namespace sightline::test {

class EditingTest : public QObject {
    Q_OBJECT
private slots:
    void aRenameTakesItsReferencesAndTheSelectionAlongInOneStep() {
        Designer designer{samplePath("breach")};
        designer.clickInOutline("wood");
        designer.key("F2");
        designer.type("<b>oak & ash");
        QCOMPARE(designer.document().scenes.at("breach").objects.at("barricade").material, "<b>oak & ash");
        QVERIFY((designer.selection() == Selection{{"materials", "<b>oak & ash"}}));
        designer.key("Ctrl+Z");
        QVERIFY((designer.selection() == Selection{{"materials", "wood"}}));
        QCOMPARE(designer.document().scenes.at("breach").objects.at("barricade").material, "wood");
    }

    void aRenameToATakenNameIsRefusedInPlace() {
        Designer designer{samplePath("breach")};
        designer.clickInOutline("crate");
        designer.typeInto("Name", "anchor");
        VERIFY_CONTAINS(designer.message(), "not renamed");
        QCOMPARE(designer.undoSteps(), 0);
    }

    void aThingIsCopiedFromOneDocumentToAnother() {
        Designer designer{samplePath("armoury")};
        designer.clickInOutline("SMG");
        const Weapon copied = designer.document().weapons.at("SMG");
        designer.key("Ctrl+C");
        designer.key("Ctrl+N");
        designer.key("Ctrl+V", 2);
        QVERIFY(designer.document().weapons.at("SMG 2") == copied);
        QCOMPARE(designer.window().workbench().active().title(), "Weapon");

        QGuiApplication::clipboard()->setText("a shopping list");
        designer.key("Ctrl+V");
        VERIFY_CONTAINS(designer.message(), "clipboard");
    }

    void copyingFromAListWithNoCurrentRowDoesNothing() {
        Designer designer{samplePath("market")};
        QGuiApplication::clipboard()->setText("kept");
        designer.showPage("Problems");
        for (const char* name : {"Outline", "Problems"}) {
            QWidget& list = *designer.find<QAbstractItemView>(name).viewport();
            designer.click(list, {40, list.height() - 5.0});
            designer.key("Ctrl+C");
        }
        QCOMPARE(QGuiApplication::clipboard()->text(), "kept");
    }

    void notesTakeAPasteAndBearAnEmptyClipboard() {
        Designer designer{samplePath("market")};
        designer.clickButton("More");
        designer.click(designer.find<QPlainTextEdit>("Notes"), {10, 8});
        QGuiApplication::clipboard()->setMimeData(new QMimeData);
        designer.key("Ctrl+V");
        QGuiApplication::clipboard()->setText("too narrow");
        designer.key("Ctrl+V");
        designer.key("Tab");
        QCOMPARE(designer.document().grids.at("market").notes, "too narrow");
    }

    void aNoteReachesTheDesignWhileItIsTyped() {
        Designer designer{samplePath("market")};
        designer.clickButton("More");
        auto& notes = designer.find<QPlainTextEdit>("Notes");
        designer.click(notes, {10, 8});
        QTest::keyClicks(&notes, "too");
        QTRY_COMPARE_WITH_TIMEOUT(designer.document().grids.at("market").notes, "too", 30'000);
        QTest::keyClicks(QApplication::focusWidget(), " narrow");
        designer.key("Tab");
        QCOMPARE(designer.document().grids.at("market").notes, "too narrow");
    }

    void theInspectorSetsSeveralThingsAtOnceAndResetsThem() {
        Designer designer{samplePath("armoury")};
        designer.clickInOutline("SMG");
        designer.key("Shift+Down");
        designer.typeInto("Magazine", "7");
        QCOMPARE(designer.document().weapons.at("SMG").magazine, 7);
        QCOMPARE(designer.document().weapons.at("burst rifle").magazine, 7);
        designer.clickButton("Reset Magazine");
        QCOMPARE(designer.document().weapons.at("burst rifle").magazine, 30);
    }

    void draggingALabelScrubsItsNumberAsOneStep() {
        Designer designer{samplePath("armoury")};
        designer.drag(designer.find<QLabel>("Magazine"), {10, 8}, {50, 8});
        QCOMPARE(designer.document().weapons.at("rifle").magazine, 30 + 40 / 4);
        QCOMPARE(designer.undoSteps(), 1);
    }

    void rareFieldsAreUnfoldedForOneKindOfThing() {
        Designer designer{samplePath("armoury")};
        designer.clickButton("More");
        designer.clickInOutline("soldier");
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, designer.find<QAbstractButton>("Fewer"));
        designer.clickInOutline("SMG");
        QVERIFY(designer.find<QLabel>("Bounces").isVisible());
    }

    void aLongNameEndsInAnEllipsisUntilItIsClicked() {
        Designer designer{samplePath("armoury")};
        const QString name = "the rifle that the second squad carries through the last mission";
        designer.typeInto("Name", name);
        designer.clickInOutline(name);
        auto& heading = dynamic_cast<NameEdit&>(designer.find<QLineEdit>("Name"));
        QVERIFY(heading.shownText().startsWith("the rifle") && heading.shownText().endsWith(u'…'));
        designer.click(heading, {20, 8});
        QCOMPARE(heading.shownText(), name);
    }

    void aScrubOutlivesTheRowsThatItBringsIn() {
        Designer designer{samplePath("armoury")};
        designer.clickButton("More");
        designer.drag(designer.find<QLabel>("Bounces"), {10, 8}, {50, 8});
        QCOMPARE(designer.document().weapons.at("rifle").projectile.bounces, 40 / 4);
        QCOMPARE(designer.undoSteps(), 1);
    }

    void typingLandsOnItsOwnEntryWhenAnEarlierOneIsRemoved() {
        Designer designer{samplePath("breach")};
        designer.clickInOutline("anchor");
        designer.clickButton("Add to weapons");
        designer.clickButton("Add to weapons");
        designer.doubleClick(designer.find<QLineEdit>("2"), {10, 8});
        QTest::keyClicks(QApplication::focusWidget(), "knife");
        designer.press(designer.find<QAbstractButton>("Remove 1"), {8, 8}); // The results come before the release.
        designer.release();
        QCOMPARE(fmt::to_string(fmt::join(designer.document().scenes.at("breach").actors.at("anchor").weapons, ", ")),
                 "knife, rifle");
    }

    void aProblemOfTheWholeDocumentSelectsNothing() {
        Designer designer{samplePath("breach")};
        designer.window().document().reveal({"checks"});
        QVERIFY(designer.selection().empty());
    }

    void theWheelLeavesAFieldWithoutTheFocusAlone() {
        Designer designer{samplePath("armoury")};
        const auto turnOver = [&](QWidget& field) {
            const QPointF at = field.rect().center();
            QWheelEvent wheel{at, field.mapToGlobal(at), {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false};
            QApplication::sendEvent(&field, &wheel);
        };
        auto& magazine = designer.find<QLineEdit>("Magazine");
        turnOver(magazine);
        QCOMPARE(designer.undoSteps(), 0);
        designer.click(magazine, {5, 5});
        turnOver(magazine);
        QCOMPARE(designer.document().weapons.at("rifle").magazine, 31);
    }

    void aNumberThatCouldMeanTwoThingsIsRefused() {
        Designer designer{samplePath("armoury")};
        designer.typeInto("Fire rate", "1,200");
        VERIFY_CONTAINS(designer.message(), "1,200");
        QCOMPARE(designer.undoSteps(), 0);
    }

    void theFinderGoesToAThingOrRunsAnotherWorkspacesCommand() {
        Designer designer{samplePath("sentry")};
        designer.key("Ctrl+K");
        designer.type("far cra");
        QVERIFY((designer.selection() == Selection{{"scenes", "yard", "objects", "far crates"}}));
        QCOMPARE(designer.window().workbench().active().title(), "Scene");
        designer.key("Ctrl+K");
        designer.type("add route");
        QCOMPARE(designer.document().grids.at("yard").routes.size(), 1U);
    }

    void theFinderGoesToAFieldEvenIfItIsFoldedAway() {
        Designer designer{samplePath("armoury")};
        designer.key("Ctrl+K");
        designer.type("rate");
        designer.type("750");
        QCOMPARE(designer.document().weapons.at("rifle").rpm, 750.0);

        designer.clickInOutline("SMG");
        designer.key("Ctrl+K");
        designer.type("bounces");
        designer.type("2");
        QCOMPARE(designer.document().weapons.at("SMG").projectile.bounces, 2);
    }

    void spaceTicksAFlagThatTheFinderWentTo() {
        Designer designer{samplePath("breach")};
        designer.window().workbench().goTo({"materials", "concrete"});
        designer.key("Ctrl+K");
        designer.type("destructible");
        designer.key("Space");
        QVERIFY(designer.document().materials.at("concrete").destructible);
    }

    void aClosedPanelComesBackOnReset() {
        Designer designer{samplePath("market")};
        const auto* outline = designer.window().findChild<QDockWidget*>("outline");
        designer.key("Ctrl+K");
        designer.type("outline");
        QVERIFY(!outline->isVisible());
        designer.key("Ctrl+K");
        designer.type("reset the panels");
        QVERIFY(outline->isVisible());
        QCOMPARE(designer.window().size(), QSize(1366, 768));
    }

    void thePanelsAreRememberedFromOneWindowToTheNext() {
        {
            Designer designer{samplePath("market")};
            designer.window().rememberLayout();
            const auto* outline = designer.window().findChild<QDockWidget*>("outline");
            const QPointF edge = outline->geometry().topRight() + QPointF{1, 200};
            designer.drag(designer.window().workbench(), edge, edge + QPointF{90, 0});
            QTRY_COMPARE(outline->width(), 210 + 90);
            designer.key("Ctrl+Q");
        }
        Designer designer;
        designer.window().rememberLayout();
        designer.key("Ctrl+N");
        QCOMPARE(designer.window().findChild<QDockWidget*>("outline")->width(), 210 + 90);
    }

    void longWorkShowsItsProgressAndCanBeCancelled() {
        Designer designer{samplePath("sentry")};
        Document endless = designer.document();
        Scene& scene = endless.scenes.edit("yard");
        scene.duration = 3600;
        scene.tickRate = 1000;
        for (int guard = 0; guard < 100; ++guard)
            scene.actors.push_back(
                {std::to_string(guard), {.position = {guard, 0, 900}, .team = "guards", .machine = "sentry"}});
        designer.window().document().apply("Lengthen", endless);
        QTRY_VERIFY(designer.window().findChild<QProgressBar*>()->isVisible());
        designer.clickButton("Cancel");
        VERIFY_CONTAINS(designer.message(), "Cancelled");
        QCOMPARE(designer.window().workbench().active().playhead()->end(), 8.0); // The earlier run is still shown.
    }

    /// Each deletion leaves references to nothing, which every view must bear.
    void anyThingCanBeDeletedAndBroughtBackInAnyWorkspace() {
        for (const char* sample : {"market", "armoury", "breach", "house", "sentry", "yard"}) {
            Designer designer{samplePath(sample)};
            const Document whole = designer.document();
            for (const Path& thing : namedThings(whole)) {
                designer.window().workbench().goTo(thing);
                designer.key("Del");
                QVERIFY2(!hasThing(designer.document(), thing), thing.text().c_str());
                for (const char* keys : {"Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4", "Ctrl+Z"})
                    designer.key(keys);
                QVERIFY2(designer.document() == whole, thing.text().c_str());
            }
        }
    }
};

const Suite<EditingTest> editingSuite{__FILE__};

} // namespace sightline::test

#include "editing_test.moc"
