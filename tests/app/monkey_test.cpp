#include "core/base/random.h"
#include "tests/app/designer.h"

#include <QApplication>
#include <QDrag>
#include <QWindow>

namespace sightline::test {

/// Counts the mouse and key events that reach a window.
class InputCounter final : public QObject {
public:
    int count = 0;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        count += event->type() >= QEvent::MouseButtonPress && event->type() <= QEvent::KeyRelease ? 1 : 0;
        return false;
    }
};

class MonkeyTest : public QObject {
    Q_OBJECT

    static constexpr std::array sampleNames{"market", "armoury", "breach",   "house", "sentry", "yard",
                                            "duel",   "stealth", "skirmish", "crypt", "arena",  "depot"};

    static void sendRandomEvent(Designer& designer, RandomStream& dice) {
        static const QStringList keys =
            QString{"Ctrl+1 Ctrl+2 Ctrl+3 Ctrl+4 Ctrl+5 Ctrl+6 Ctrl+7 Alt+1 Alt+2 Alt+3 Alt+4 "
                    "Ctrl+Z Ctrl+Y Ctrl+C Ctrl+X Ctrl+V Ctrl+D Shift+Q Shift+Y "
                    "Ctrl+G Ctrl+P Del Esc F2 F5 F8 F9 Tab Up Down Return Space End . , ] "
                    "[ - 0 1 5 7 A B C E F G H J K L M N O Q R T U V W X Y"}
                .split(' ');
        const auto anyKey = [&] { designer.key(keys[dice.below(static_cast<int>(keys.size()))]); };
        QWidget& window = designer.window();
        const QPointF at{dice.between(1, 1364), dice.between(40, 740)}; // Below the menus, which could quit.
        designer.setHasty(dice.below(8) > 0);
        switch (dice.below(6)) {
        case 0:
            designer.press(window, at, {}, dice.below(5) == 0 ? Qt::RightButton : Qt::LeftButton);
            designer.moveTo({std::clamp(at.x() + dice.between(-60, 60), 1.0, 1364.0), at.y() + dice.between(-20, 20)});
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

    /// Each edit plays a hundred matches again, so long ones would take nearly all of the time.
    static QString withShortMatches(const QString& sample, const QTemporaryDir& folder) {
        Document document = required(loadDocument(samplePath(sample).toStdU16String()));
        if (document.scenes.empty() || !document.scenes[0].value.match)
            return samplePath(sample);
        document.scenes.edit(std::string{document.scenes[0].name}).duration = 3;
        return written(folder.filePath("short.sightline"), QByteArray::fromStdString(documentText(document)));
    }

    /// Where its pictures are on disk is no part of a file.
    static Document asSaved(Document document) {
        document.pictures = {};
        return document;
    }

    static void closePopup() {
        QDrag::cancel();
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
    }

private slots:
    void whateverIsDoneCanBeSavedAndUndone_data() {
        QTest::addColumn<QString>("sample");
        for (const char* sample : sampleNames)
            QTest::newRow(sample) << sample;
    }

    void whateverIsDoneCanBeSavedAndUndone() {
        QFETCH(QString, sample);
        const QTemporaryDir folder;
        Designer designer{withShortMatches(sample, folder)};
        const Document original = designer.document();
        QTimer menuWatch; // A context menu, or a drag of selected text, does not return until it is ended.
        menuWatch.callOnTimeout(&closePopup);
        menuWatch.start(std::chrono::milliseconds{20});
        RandomStream dice{qEnvironmentVariableIntValue("SIGHTLINE_SEED"), sample.toStdString(), "fumbling"};
        if (sample == "breach")
            designer.window().files().open(SIGHTLINE_SOURCE_DIR "/samples/breach.jsonl");
        InputCounter inputs;
        designer.window().windowHandle()->installEventFilter(&inputs);
        const int wanted =
            qEnvironmentVariableIsSet("SIGHTLINE_EVENTS") ? qEnvironmentVariableIntValue("SIGHTLINE_EVENTS") : 6000;
        const QUndoStack& history = designer.window().document().history();
        // A run that edits nothing would show nothing, so it goes on until it has.
        for (Document checked; inputs.count * std::ssize(sampleNames) < wanted || history.count() == 0;) {
            sendRandomEvent(designer, dice);
            if (std::exchange(checked, designer.document()) != checked)
                QVERIFY2(required(parseDocument(documentText(checked))) == asSaved(checked),
                         qPrintable(QString::number(inputs.count)));
        }
        menuWatch.stop();
        designer.setHasty(false);
        designer.willChooseFile(designer.scratch("last.sightline"));
        QVERIFY(designer.window().files().askToSave());
        QVERIFY(asSaved(required(loadDocument(designer.scratch("last.sightline").toStdString()))) ==
                asSaved(designer.document()));

        designer.window().document().history().setIndex(0);
        QVERIFY(designer.document() == original);
    }
};

const Suite<MonkeyTest> monkeySuite{__FILE__};

} // namespace sightline::test

#include "monkey_test.moc"
