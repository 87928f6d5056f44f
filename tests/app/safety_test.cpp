#include "app/window/file_bars.h"
#include "core/base/random.h"
#include "tests/app/designer.h"

#include <QLineEdit>
#include <QScopeGuard>
#include <QThread>
#include <sys/resource.h>
#include <unistd.h>

#include <clocale>
#include <csignal>

namespace sightline::test {

class SafetyTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_file = m_folder.filePath("guns.sightline");

    static QByteArray gunAt(double rate) {
        return QByteArray::fromStdString(documentText({.weapons = {{"gun", {.rpm = rate}}}}));
    }
    static double rateIn(Designer& designer) { return designer.document().weapons.at("gun").rpm; }

    static QDir recoveryFolder() { return {qEnvironmentVariable("XDG_DATA_HOME") + "/sightline/recovery"}; }
    static QStringList recoveryCopies() { return recoveryFolder().entryList({"*.recovery"}); }

    /// Returns once it has made its first edit.
    void startAutosaver(QProcess& editor, const char* mode, const QString& data) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        environment.insert("XDG_DATA_HOME", data);
        environment.insert("TMPDIR", m_folder.path()); // It cannot tidy up after itself.
        editor.setProcessEnvironment(environment);
        editor.start(QCoreApplication::applicationFilePath(), {"--scribble", mode, m_file});
        if (!editor.waitForReadyRead(60'000))
            throw std::runtime_error{"the editor did not start: " + editor.readAllStandardError().toStdString()};
    }

    /// Leaves a recovery copy in which the rate is 3.
    void killAnEditorWithUnsavedWork() {
        QProcess editor;
        startAutosaver(editor, "edit", qEnvironmentVariable("XDG_DATA_HOME"));
        const bool isCopied = QTest::qWaitFor([] { return !recoveryCopies().empty(); }, 60'000);
        editor.kill();
        if (!editor.waitForFinished() || !isCopied)
            throw std::runtime_error{"the editor left no copy"};
    }

private slots:
    void init() { written(m_file, gunAt(600)); }

    void aHundredKillsNeverLeaveHalfAFile() {
        Document armoury;
        for (int index = 0; index < 30; ++index)
            armoury.weapons.edit(std::to_string(index)).notes = std::string(4000, 'x');
        RandomStream dice{1, "safety", "kills"};
        for (int kill = 0; kill < 100; ++kill) {
            written(m_file, QByteArray::fromStdString(documentText(armoury)));
            QProcess editor;
            startAutosaver(editor, "save", m_folder.filePath("elsewhere"));
            QThread::usleep(static_cast<unsigned long>(dice.below(40'000)));
            editor.kill();
            QVERIFY(editor.waitForFinished() && editor.exitStatus() == QProcess::CrashExit);
            const double lastSaved = editor.readAllStandardOutput().trimmed().split('\n').back().toDouble();
            const Document found = required(loadDocument(m_file.toStdString()));
            const double rate = found.weapons[0].value.rpm;
            QVERIFY(rate == lastSaved || rate == lastSaved + 1);
            QCOMPARE(std::ranges::count(found.weapons, rate, [](const auto& each) { return each.value.rpm; }), 30);
        }
    }

    void theNextStartOffersWhatAKilledEditorHadNotSaved() {
        QProcess editor;
        startAutosaver(editor, "edit", qEnvironmentVariable("XDG_DATA_HOME"));
        QTRY_COMPARE_WITH_TIMEOUT(recoveryCopies().size(), 1, 30'000);
        QVERIFY(RecoveryCopy::abandoned().empty()); // Its editor still runs.
        editor.kill();
        QVERIFY(editor.waitForFinished());
        QCOMPARE(QDir{m_folder.path()}.entryList(QDir::Files | QDir::Hidden).filter("recovery"), QStringList{});

        Designer designer;
        designer.window().bars().keepWorkSafe();
        designer.settle();
        VERIFY_CONTAINS(designer.message(), "unsaved work on “guns”");
        designer.key("Return"); // The focus is on the button that loses nothing.
        QCOMPARE(rateIn(designer), 3.0);
        QCOMPARE(bytesOf(m_file), gunAt(600));
        designer.key("Ctrl+S");
        QCOMPARE(bytesOf(m_file), gunAt(3));
        QCOMPARE(recoveryCopies(), QStringList{});
        designer.key("Ctrl+Z");
        QCOMPARE(rateIn(designer), 600.0);
    }

    void recoveredWorkDoesNotReplaceAFileThatHasChangedSince() {
        killAnEditorWithUnsavedWork();
        Designer designer;
        designer.window().bars().keepWorkSafe();
        designer.settle();
        written(m_file, gunAt(1000)); // While the offer stands.
        designer.clickButton("Recover it");
        designer.key("Ctrl+S");
        QCOMPARE(bytesOf(m_file), gunAt(1000));
        designer.clickButton("Keep my edits");
        designer.key("Ctrl+S");
        QCOMPARE(bytesOf(m_file), gunAt(3));
    }

    void workIsRecoveredOverAFileThatCannotBeRead() {
        killAnEditorWithUnsavedWork();
        const QByteArray conflicted = "{\n<<<<<<< HEAD\n";
        written(m_file, conflicted);
        Designer designer;
        designer.window().bars().keepWorkSafe();
        designer.settle();
        designer.clickButton("Recover it");
        QCOMPARE(rateIn(designer), 3.0);
        QCOMPARE(recoveryCopies().size(), 1); // This editor's, in place of the old one.
        const QFileInfo copy{recoveryFolder(), recoveryCopies().front()};
        QVERIFY(!copy.permissions().testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
        VERIFY_CONTAINS(designer.message(), "merge-conflict marker");
        designer.key("Ctrl+S");
        QCOMPARE(bytesOf(m_file), conflicted);
        designer.clickButton("Keep what is open here");
        designer.key("Ctrl+S");
        QCOMPARE(bytesOf(m_file), gunAt(3));
    }

    void aFullDiskLeavesTheFileAndTheDocument() {
        Designer designer{m_file};
        designer.typeInto("Fire rate", "450");
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit full{20, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        designer.key("Ctrl+S");
        setrlimit(RLIMIT_FSIZE, &usual);
        VERIFY_CONTAINS(designer.message(), "Could not save");
        QCOMPARE(bytesOf(m_file), gunAt(600));
        QVERIFY(designer.window().isWindowModified());
    }

    void aReadOnlyFolderLeavesTheFileAndTheDocument() {
        Designer designer{m_file};
        designer.typeInto("Fire rate", "450");
        QFile::setPermissions(m_folder.path(), QFile::ReadOwner | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
        const uid_t user = geteuid();
        const bool isBarred = user != 0 || seteuid(65534) == 0; // Nothing is read-only to root.
        const bool isSaved = designer.window().files().save();
        QVERIFY(seteuid(user) == 0 && isBarred);
        QFile::setPermissions(m_folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        QVERIFY(!isSaved && designer.window().isWindowModified());
        VERIFY_CONTAINS(designer.message(), "Could not save");
        QCOMPARE(bytesOf(m_file), gunAt(600));
    }

    void aSaveKeepsPermissionsAndLinks() {
        QFile::setPermissions(m_file, QFile::ReadOwner | QFile::WriteOwner | QFile::ReadGroup | QFile::WriteGroup);
        const QFile::Permissions permissions = QFile::permissions(m_file);
        const QString link = m_folder.filePath("link.sightline");
        QVERIFY(QFile::link(m_file, link));
        Designer designer{link};
        designer.typeInto("Fire rate", "450");
        designer.key("Ctrl+S");
        QVERIFY(QFileInfo{link}.isSymLink());
        QCOMPARE(bytesOf(m_file), gunAt(450));
        QCOMPARE(QFile::permissions(m_file), permissions);
    }

    void aGermanLocaleWritesTheSameBytes() {
        QCOMPARE(QProcess::execute("localedef", {"-i", "de_DE", "-f", "UTF-8", m_folder.filePath("de_DE.UTF-8")}), 0);
        qputenv("LOCPATH", m_folder.path().toLocal8Bit());
        const std::string usual = std::setlocale(LC_ALL, nullptr);
        const auto back = qScopeGuard([&] {
            qunsetenv("LOCPATH");
            std::setlocale(LC_ALL, usual.c_str());
            QLocale::setDefault(QLocale::system());
        });
        QVERIFY(std::setlocale(LC_ALL, "de_DE.UTF-8") && *std::localeconv()->decimal_point == ',');
        QLocale::setDefault(QLocale::German);
        Designer designer{samplePath("armoury")};
        designer.willChooseFile(designer.scratch("german.sightline"));
        designer.key("Ctrl+Shift+S");
        QCOMPARE(bytesOf(designer.scratch("german.sightline")), bytesOf(samplePath("armoury")));
    }

    void aFileChangedOnDiskReloadsAsOneUndoStep() {
        Designer designer{m_file};
        written(m_file, gunAt(1000));
        QTRY_COMPARE(rateIn(designer), 1000.0);
        QVERIFY(designer.undoSteps() == 1 && !designer.window().isWindowModified());
        designer.key("Ctrl+Z");
        QCOMPARE(rateIn(designer), 600.0);
    }

    void withUnsavedEditsItAsksAndHoldsBackTheSave() {
        Designer designer{m_file};
        designer.typeInto("Fire rate", "450");
        written(m_file, gunAt(1000));
        designer.key("Ctrl+S");
        QCOMPARE(bytesOf(m_file), gunAt(1000));
        designer.clickButton("Reload");
        QCOMPARE(rateIn(designer), 1000.0);
        designer.key("Ctrl+Z");
        QCOMPARE(rateIn(designer), 450.0);

        written(m_file, "{\n<<<<<<< HEAD\n");
        QTRY_VERIFY(designer.message().find("line 2: this is a merge-conflict marker") != std::string::npos);
        designer.settle();
        designer.clickButton("Keep what is open here");
        designer.key("Ctrl+S");
        QCOMPARE(bytesOf(m_file), gunAt(450));
    }

    void aFileThatIsSpoiltCountsAsUnsavedUntilItIsMended() {
        Designer designer{m_file};
        written(m_file, "{");
        QTRY_VERIFY(designer.window().isWindowModified());
        written(m_file, gunAt(600));
        QTRY_VERIFY(!designer.window().isWindowModified());
        QCOMPARE(designer.message(), "");
    }

    void aFileThatVanishesCountsAsUnsaved() {
        Designer designer{m_file};
        QFile::remove(m_file);
        QTRY_VERIFY(designer.window().isWindowModified());
        VERIFY_CONTAINS(designer.message(), "no longer on the disk");
    }
};

const Suite<SafetyTest> safetySuite{__FILE__};

} // namespace sightline::test

#include "safety_test.moc"
