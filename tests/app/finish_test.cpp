#include "app/document/library.h"
#include "app/window/workbench.h"
#include "tests/app/designer.h"
#include "widgets/timeline/playhead.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QComboBox>
#include <QTableView>
#include <QToolBar>
#include <QToolButton>

namespace sightline::test {

class FinishTest : public QObject {
    Q_OBJECT

    static constexpr int mostStops = 150;

    static bool isTabStop(const QWidget& widget) {
        const bool isPart = qobject_cast<QComboBox*>(widget.parentWidget()) || widget.focusProxy();
        return widget.isVisible() && (widget.focusPolicy() & Qt::TabFocus) != 0 && !isPart;
    }

    /// Presses Tab until the control of this accessible name or caption has the focus.
    static void tabTo(Designer& designer, const QString& name) {
        for (int stop = 0; stop < mostStops; ++stop) {
            designer.key("Tab");
            const QWidget* reached = QApplication::focusWidget();
            if (reached && (reached->accessibleName() == name || reached->property("text") == name))
                return;
        }
        throw std::runtime_error{"Tab does not reach " + name.toStdString()};
    }

    /// Those that could take the focus, but that Tab does not lead to.
    static QStringList controlsThatTabMisses(Designer& designer) {
        QSet<const QWidget*> reached;
        for (int stop = 0; stop < mostStops; ++stop) {
            QTest::keyClick(designer.window().windowHandle(), Qt::Key_Tab);
            reached << QApplication::focusWidget();
        }
        QStringList missed;
        for (const QWidget* widget : designer.window().findChildren<QWidget*>())
            if (isTabStop(*widget) && widget->isEnabled() && !reached.contains(widget))
                missed << QString{"%1 %2"}.arg(widget->metaObject()->className(), widget->accessibleName());
        return missed;
    }

    static QByteArray textOf(const Document& document) { return QByteArray::fromStdString(documentText(document)); }

    /// Those that the keyboard reaches, and of which a screen reader could say nothing.
    static QStringList namelessControls(const QWidget& window) {
        QStringList nameless;
        for (QWidget* widget : window.findChildren<QWidget*>())
            if (isTabStop(*widget) && widget->accessibleName().isEmpty() &&
                QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                nameless << QString{"%1 in %2"}.arg(widget->metaObject()->className(),
                                                    widget->parentWidget()->metaObject()->className());
        return nameless;
    }

    static QStringList commandsOffTheToolBar(const QToolBar& bar) {
        QStringList lost;
        for (QAction* command : bar.actions())
            if (command->isVisible() && !bar.widgetForAction(command)->isVisible())
                lost << command->text();
        return lost;
    }

private slots:
    void everyControlHasANameAndIsReachedAndEveryToolFits() {
        QCOMPARE(namelessControls(Designer{}.window()).join(", "), "");
        Designer designer{samplePath("sentry")};
        designer.willChooseFile(SIGHTLINE_SOURCE_DIR "/samples/breach.jsonl");
        designer.key("Ctrl+O");
        for (const char* keys : {"Ctrl+1", "Ctrl+2", "Alt+2", "Alt+3", "Alt+4", "Alt+5", "Ctrl+3", "Ctrl+4", "Ctrl+5",
                                 "Alt+2", "Alt+3", "Ctrl+6"}) {
            designer.key(keys);
            const QStringList faults = namelessControls(designer.window()) + controlsThatTabMisses(designer) +
                                       commandsOffTheToolBar(*designer.window().workbench().active().toolBar());
            QVERIFY2(faults.empty(), qPrintable(keys + (": " + faults.join(", "))));
            QCOMPARE(designer.window().size(), QSize(1366, 768));
        }
    }

    void theStartPageANoteAndTheTransportWorkFromTheKeyboard() {
        Designer designer;
        tabTo(designer, "Market");
        designer.key("Return");
        QVERIFY(!designer.document().grids.empty() && !designer.message().empty());
        tabTo(designer, "Dismiss");
        designer.key("Space");
        QCOMPARE(designer.message(), "");

        tabTo(designer, "Go to the start");
        designer.key("Return");
        tabTo(designer, "Step forward");
        designer.key("Space", 2);
        QVERIFY(designer.clock().startsWith("step 2 of"));
        QVERIFY(!designer.window().workbench().active().playhead()->isPlaying());
    }

    void whyIsReadFromTheKeyboard() {
        Designer designer;
        designer.key("Ctrl+K");
        QVERIFY(!designer.window().workbench().isVisible());
        designer.type("armoury");
        designer.key("F7");
        QCOMPARE(QApplication::focusWidget()->accessibleName(), "damage curve at 20 m");
    }

    void aQuestionAboutTheFileIsAnsweredFromTheKeyboard() {
        const QTemporaryDir folder;
        const QString file = written(folder.filePath("guns.sightline"), textOf({.weapons = {{"gun", {.rpm = 600}}}}));
        Designer designer{file};
        designer.typeInto("Fire rate", "450");
        written(file, textOf({.weapons = {{"gun", {.rpm = 1000}}}}));
        designer.key("Ctrl+S");
        tabTo(designer, "Keep my edits");
        designer.key("Shift+Backtab"); // To Reload.
        designer.key("Return");
        QCOMPARE(designer.document().weapons.at("gun").rpm, 1000.0);
    }

    void aProblemLeadsToItsFieldFromTheKeyboard() {
        const QTemporaryDir folder;
        Document faulty;
        faulty.scenes.edit("s").actors.edit("a").weapons = {"gnu"};
        Designer designer{written(folder.filePath("faulty.sightline"), textOf(faulty))};
        tabTo(designer, "Problem count");
        designer.key("Return");
        QVERIFY(designer.find<QTableView>("Problems").hasFocus());
        designer.key("Return");
        QVERIFY((designer.selection() == Selection{{"scenes", "s", "actors", "a"}}));
    }

    void aLevelIsImportedFromTheKeyboard() {
        const QTemporaryDir folder;
        Designer designer{written(folder.filePath("deck.obj"), "v 0 0 0\nv 800 0 0\nv 0 0 800\nf 1 3 2\n")};
        tabTo(designer, "Units");
        auto& units = designer.find<QComboBox>("Units");
        designer.key("Down", 2);
        QCOMPARE(units.currentText(), "millimetres");
        tabTo(designer, "Done");
        designer.key("Space");
        QVERIFY(!units.isVisible());
    }

    void eachSampleOpensWithANoteOfWhatToTry() {
        Designer designer;
        for (const Sample& sample : samples()) {
            designer.window().files().openSample(sample);
            designer.settle();
            QVERIFY(sample.document().notes.size() > 40);
            QCOMPARE(designer.message(), sample.document().notes);
            designer.clickButton("Dismiss");
            QCOMPARE(designer.message(), "");
        }
    }
};

const Suite<FinishTest> finishSuite{__FILE__};

} // namespace sightline::test

#include "finish_test.moc"
