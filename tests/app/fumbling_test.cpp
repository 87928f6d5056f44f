#include "core/base/random.h"
#include "tests/app/designer.h"

#include <QApplication>
#include <QDrag>

namespace sightline::test {

class FumblingTest : public QObject {
    Q_OBJECT

    static void fumble(Designer& designer, RandomStream& dice) {
        static const QStringList keys = QString{"Ctrl+1 Ctrl+2 Ctrl+3 Ctrl+4 Ctrl+5 Ctrl+6 Ctrl+Z Ctrl+Y Ctrl+C Ctrl+X "
                                                "Ctrl+V Ctrl+D Del Esc F2 Tab Down Return "
                                                ". , ] [ End F B E R G W M T C 0 5 - A H K L N O U V X 7 Ctrl+G"}
                                            .split(' ');
        const auto anyKey = [&] { designer.key(keys[dice.below(static_cast<int>(keys.size()))]); };
        QWidget& window = designer.window();
        const QPointF at{dice.between(1, 1364), dice.between(40, 740)}; // Below the menus, which could quit.
        switch (dice.below(6)) {
        case 0:
            designer.press(window, at, {}, dice.below(5) == 0 ? Qt::RightButton : Qt::LeftButton);
            designer.moveTo(at + QPointF{dice.between(-60, 60), dice.between(-20, 20)});
            if (dice.below(3) == 0)
                anyKey();
            designer.release();
            break;
        case 1:
            designer.doubleClick(window, at);
            break;
        case 2:
            designer.click(window, at);
            break;
        case 3:
            designer.click(window, {at.x() / 7, at.y()}); // In the outline.
            break;
        default:
            anyKey();
        }
        closePopup();
    }

    static void closePopup() {
        QDrag::cancel();
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
    }

private slots:
    void whateverIsDoneCanBeSavedAndUndone_data() {
        QTest::addColumn<QString>("sample");
        for (const char* sample : {"market", "armoury", "breach", "house", "sentry", "yard", "duel", "crypt"})
            QTest::newRow(sample) << sample;
    }

    void whateverIsDoneCanBeSavedAndUndone() {
        QFETCH(QString, sample);
        Designer designer{samplePath(sample)};
        const Document original = designer.document();
        QTimer menuWatch; // A context menu, or a drag of selected text, does not return until it is ended.
        menuWatch.callOnTimeout(&closePopup);
        menuWatch.start(std::chrono::milliseconds{20});
        RandomStream dice{qEnvironmentVariableIntValue("SIGHTLINE_SEED"), sample.toStdString(), "fumbling"};
        for (int action = 0; action < 300; ++action) {
            fumble(designer, dice);
            QVERIFY2(required(parseDocument(documentText(designer.document()))) == designer.document(),
                     qPrintable(QString::number(action)));
        }
        QVERIFY(designer.window().document().history().count() > 0);
        designer.window().document().history().setIndex(0);
        QVERIFY(designer.document() == original);
    }
};

const Suite<FumblingTest> fumblingSuite{__FILE__};

} // namespace sightline::test

#include "fumbling_test.moc"
