#include "tests/app/designer.h"
#include "widgets/grid/grid_view.h"

#include <QLabel>
#include <QSlider>

namespace sightline::test {

class GridJobTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_file = written(m_folder.filePath("field.sightline"), R"({"sightline": 1, "grids": {"field": {
        "rows": [".......", ".......", ".......", ".......", "......."],
        "legend": {"~": {"name": "mud", "cost": 3}}, "costs": {"diagonal": 1.5},
        "routes": {"r": {"from": [0, 0], "to": [6, 0]}}}}})");

    static QPointF at(Designer& designer, Cell cell) { return designer.find<GridView>().toScreen(Vec2{cell} + 0.5); }

    static void stroke(Designer& designer, Cell from, Cell to) {
        designer.drag(designer.find<GridView>(), at(designer, from), at(designer, to));
    }

    static bool hasRows(Designer& designer, std::initializer_list<std::string> rows) {
        return designer.document().grids.at("field").rows == SharedList<std::string>{rows};
    }

private slots:
    void paintMoveSlideAndStep() {
        Designer designer{m_file};
        auto& view = designer.find<GridView>();
        QCOMPARE(designer.why().title, "The path costs 6");

        designer.press(view, at(designer, {3, 0}));
        designer.moveTo(at(designer, {3, 3}));
        // Before the release. Each way: two diagonals and two steps down to row 4, and one step into the gap.
        QCOMPARE(designer.why().title, "The path costs 12");
        designer.release();

        designer.clickInOutline("mud");
        designer.click(view, at(designer, {3, 4}));
        QVERIFY(hasRows(designer, {"...#...", "...#...", "...#...", "...#...", "...~..."}));
        QCOMPARE(designer.why().title, "The path costs 14");

        stroke(designer, {0, 0}, {0, 2});
        stroke(designer, {6, 0}, {6, 4});
        QCOMPARE(designer.why().title, "The path costs 9"); // 1.5 + 1.5, the mud, and three more.

        auto& slider = designer.find<QSlider>("Diagonal cost");
        designer.drag(slider, slider.rect().center(), {slider.width() + 20.0, 10});
        QCOMPARE(designer.document().grids.at("field").costs.diagonal, 4.0);
        QCOMPARE(designer.why().title, "The path costs 10"); // Four straight steps in place of the diagonals.
        QCOMPARE(designer.undoSteps(), 5);

        designer.key("Ctrl+Home");
        designer.key(".", 2);
        QVERIFY(designer.clock().startsWith("step 2 of"));
        QCOMPARE(designer.tableText("Open list", 0, 0), "2, 2"); // East wins each tie.
        designer.key(",");
        QCOMPARE(designer.tableText("Open list", 0, 0), "1, 2");
        designer.click(view, at(designer, {1, 3}), Qt::ControlModifier);
        QCOMPARE(designer.whyValue("cost so far"), "g 4");
        QCOMPARE(designer.whyValue("estimate"), "h 6");

        designer.verifyUndoSaveAndReopen();
    }

    void eachToolHasItsKey() {
        Designer designer{m_file};
        designer.key("R");
        stroke(designer, {1, 1}, {2, 2});
        designer.key("L");
        stroke(designer, {4, 1}, {6, 3});
        designer.key("E");
        stroke(designer, {1, 1}, {1, 1});
        designer.key("G");
        designer.clickInOutline("mud");
        stroke(designer, {2, 2}, {2, 2});
        QVERIFY(hasRows(designer, {".......", "..~.#..", ".~~..#.", "......#", "......."}));
    }

    void aWideBrushPaintsItsMirrorImageToo() {
        Designer designer{m_file};
        designer.clickUnderButton("1 wide", "3 wide");
        designer.clickUnderButton("No mirror", "Half turn");
        stroke(designer, {0, 4}, {1, 4});
        QVERIFY(hasRows(designer, {"....###", "....###", ".......", "###....", "###...."}));
        QCOMPARE(designer.undoSteps(), 1);
    }

    void cellsArePickedMovedAndPasted() {
        Designer designer{m_file};
        designer.clickInOutline("mud");
        stroke(designer, {1, 1}, {1, 1});
        designer.clickInOutline("wall");
        stroke(designer, {2, 1}, {2, 1});
        designer.key("I");
        stroke(designer, {1, 1}, {1, 1});
        stroke(designer, {1, 2}, {1, 2});
        designer.key("S");
        stroke(designer, {1, 1}, {2, 2});
        stroke(designer, {1, 1}, {1, 3});
        QVERIFY(hasRows(designer, {".......", ".......", ".......", ".~#....", ".~....."}));
        designer.key("Ctrl+C");
        stroke(designer, {4, 1}, {4, 1});
        designer.key("Ctrl+V");
        QVERIFY(hasRows(designer, {".......", "....~#.", "....~..", ".~#....", ".~....."}));
        designer.key("Del");
        QVERIFY(hasRows(designer, {".......", ".......", ".......", ".~#....", ".~....."}));
        designer.verifyUndoSaveAndReopen();
    }

    void theRulerGivesMetresAndSeconds() {
        Designer designer{m_file};
        designer.key("U");
        stroke(designer, {0, 1}, {5, 4});
        QCOMPARE(designer.why().title, "6.24 m from 0, 1 to 5, 4"); // Three diagonals and two steps.
        QCOMPARE(designer.whyValue("at 4 m/s"), "1.56 s");
        QCOMPARE(designer.undoSteps(), 0);
    }

    void twoSettingsAreSteppedSideBySide() {
        Designer designer{m_file};
        stroke(designer, {6, 0}, {2, 2});
        designer.key("V");
        designer.choose("Other heuristic", "tight");
        designer.choose("Other diagonal rule", "never");
        QStringList totals;
        for (const QLabel* label : designer.window().findChildren<QLabel*>())
            if (label->accessibleName() == "Totals")
                totals << label->text();
        QCOMPARE(totals.at(0), "cost 3 (−3)  ·  3 cells expanded  ·  0 turns");
        QCOMPARE(totals.at(1), "cost 4 (+1)  ·  5 cells expanded  ·  1 turn");
        designer.key("Ctrl+Home");
        designer.key(".", 2);
        QCOMPARE(designer.find<GridView>("Grid with the other settings").picture().step, 2U);
        designer.clickButton("Use these");
        designer.key("Ctrl+End");
        QCOMPARE(designer.why().title, "The path costs 4");
    }

    void aWalledOffGoalGetsAdviceAndAnOverlayFollowsTheStroke() {
        Designer designer{m_file};
        designer.clickUnderButton("No overlay", "Unreachable");
        stroke(designer, {3, 0}, {3, 4});
        QCOMPARE(designer.whyValue("nearest cell"), "2, 0");
        QVERIFY(designer.whyValue("1 cell opened").starts_with("3, "));
        QCOMPARE(designer.find<GridView>().picture().overlay->valueAt({5, 2}).value(), 1.0);
        designer.key("Ctrl+Z");
        QCOMPARE(designer.find<GridView>().picture().overlay->valueAt({5, 2}).value(), 0.0);
    }

    void aHeavyHeuristicIsShownWhatItMissed() {
        Designer designer{m_file};
        designer.clickInOutline("mud");
        stroke(designer, {3, 0}, {3, 0});
        designer.clickInOutline("field");
        designer.typeInto("Weight", "10");
        QCOMPARE(designer.why().title, "The path costs 8");
        QCOMPARE(designer.whyValue("true optimum"), "7");
    }

    void theSearchRunsUntilACellOpens() {
        Designer designer{samplePath("market")};
        designer.clickInOutline("long cells");
        auto& view = designer.find<GridView>();
        QCOMPARE(cellBox(view, {0, 0}).width(), 2 * cellBox(view, {0, 0}).height());
        designer.click(view, at(designer, {6, 1}), Qt::ControlModifier);
        designer.key("F5");
        QCOMPARE(designer.clock(), "step 3 of 11"); // It goes north first.
    }

    void escapeCancelsAStrokeAndLeavesNoUndoStep() {
        Designer designer{m_file};
        const Document before = designer.document();
        designer.press(designer.find<GridView>(), at(designer, {3, 0}));
        designer.moveTo(at(designer, {3, 2}));
        QVERIFY(designer.document() != before);
        designer.key("Esc");
        designer.moveTo(at(designer, {3, 4}));
        designer.release();
        QVERIFY(designer.document() == before);
        QCOMPARE(designer.undoSteps(), 0);
    }

    void anEditLeavesThePlayheadAndShowsTheDifference() {
        Designer designer{m_file};
        designer.key("Ctrl+Home");
        designer.key(".", 3);
        stroke(designer, {3, 0}, {3, 0});
        QVERIFY(designer.clock().startsWith("step 3 of"));
        designer.showPage("Routes");
        QCOMPARE(designer.tableText("Routes", 0, 3), "7 (+1)"); // Two diagonals for two straight steps.
    }
};

const Suite<GridJobTest> gridJobSuite{__FILE__};

} // namespace sightline::test

#include "grid_job_test.moc"
