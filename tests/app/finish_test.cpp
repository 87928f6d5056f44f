#include "app/document/library.h"
#include "app/window/workbench.h"
#include "tests/app/designer.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QComboBox>
#include <QToolBar>
#include <QToolButton>

namespace sightline::test {

class FinishTest : public QObject {
    Q_OBJECT

    /// Those that the keyboard reaches, and of which a screen reader could say nothing.
    static QStringList namelessControls(const QWidget& window) {
        QStringList nameless;
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            const bool isPart = qobject_cast<QComboBox*>(widget->parentWidget()) || widget->focusProxy();
            if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && !isPart &&
                widget->accessibleName().isEmpty() &&
                QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                nameless << QString{"%1 in %2"}.arg(widget->metaObject()->className(),
                                                    widget->parentWidget()->metaObject()->className());
        }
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
    void everyControlHasANameAndEveryToolFits() {
        QCOMPARE(namelessControls(Designer{}.window()).join(", "), "");
        Designer designer{samplePath("sentry")};
        designer.willChooseFile(SIGHTLINE_SOURCE_DIR "/samples/breach.jsonl");
        designer.key("Ctrl+O");
        for (const char* keys : {"Ctrl+1", "Ctrl+2", "Alt+2", "Alt+3", "Alt+4", "Alt+5", "Ctrl+3", "Ctrl+4", "Ctrl+5",
                                 "Alt+2", "Alt+3", "Ctrl+6"}) {
            designer.key(keys);
            const QStringList faults = namelessControls(designer.window()) +
                                       commandsOffTheToolBar(*designer.window().workbench().active().toolBar());
            QVERIFY2(faults.empty(), qPrintable(keys + (": " + faults.join(", "))));
            QCOMPARE(designer.window().size(), QSize(1366, 768));
        }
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
