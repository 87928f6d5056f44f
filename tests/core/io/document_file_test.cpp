#include "core/model/problems.h"
#include "core/model/schema/access.h"
#include "tests/support/helpers.h"

namespace sightline::test {

class DocumentFileTest : public QObject {
    Q_OBJECT
private slots:
    void badInputNamesThePlaceAndTheCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QStringList>("parts");
        const auto add = [](const char* name, const QByteArray& text, const QStringList& parts) {
            QTest::newRow(name) << text << parts;
        };
        add("truncated", "{\"sightline\": 1,\n \"weapons\": {", {"line 2", "column"});
        add("empty", "", {"empty"});
        add("comment", "{\"sightline\": 1 // why\n}", {"line 1", "notes"});
        add("unknown key", R"({"sightline": 1, "weapons": {"gun": {"rmp": 1}}})", {"weapons.gun", "rmp", "\"rpm\""});
        add("duplicate key", R"({"sightline": 1, "weapons": {"gun": {}, "gun": {}}})", {"gun", "twice"});
        add("wrong kind", R"({"sightline": 1, "weapons": {"gun": {"rpm": "fast"}}})", {"weapons.gun.rpm", "fast"});
        add("bad word", R"({"sightline": 1, "weapons": {"gun": {"damage": [[0, 1, "smooth"]]}}})",
            {"weapons.gun.damage[0]", "linear, step or cubic"});
        add("newer", R"({"sightline": 7})", {"version 7 is newer"});
        add("too deep", R"({"sightline": 1, "extra": )" + QByteArray(100'000, '['), {"limit of 64"});
    }

    void badInputNamesThePlaceAndTheCause() {
        QFETCH(QByteArray, text);
        QFETCH(QStringList, parts);
        const auto document = parseDocument(text.toStdString());
        QVERIFY(!document);
        for (const QString& part : parts)
            VERIFY_CONTAINS(document.error().message(), part.toStdString());
    }

    void aBomAndWindowsLineEndsReadLikeACleanFile() {
        const QByteArray clean = bytesOf(samplePath("breach"));
        const QByteArray saved = "\xef\xbb\xbf" + QByteArray{clean}.replace('\n', "\r\n");
        QVERIFY(required(parseDocument(saved.toStdString())) == required(parseDocument(clean.toStdString())));
    }

    void theSamplesHaveNoProblemsAndSaveToTheSameBytes() {
        for (const QString& path :
             {samplePath("depot"), samplePath("arena"), samplePath("market"), samplePath("armoury"),
              samplePath("breach"), samplePath("house"), samplePath("sentry"), samplePath("yard"), samplePath("duel"),
              samplePath("crypt"), samplePath("stealth"), samplePath("skirmish"),
              QString{SIGHTLINE_SOURCE_DIR "/resources/library.sightline"}}) {
            const Document document = required(parseDocument(bytesOf(path).toStdString()));
            QVERIFY2(findProblems(document).empty(), qPrintable(path));
            QCOMPARE(QByteArray::fromStdString(documentText(document)), bytesOf(path));
        }
    }

    void savingLeavesOutDefaultsAndKeepsNumbersAndExtraAsTheyWere() {
        const std::string text = documentText(
            documentWith(R"("weapons": {"gun": {"rpm": 600, "fire_delay": 0.1, "extra": {"id": 9007199254740993}}})"));
        QVERIFY(text.find("rpm") == std::string::npos);
        VERIFY_CONTAINS(text, "\"fire_delay\": 0.1");
        VERIFY_CONTAINS(text, "9007199254740993"); // 2⁵³ + 1, which no double holds.
    }

    void oneEditChangesOneLine() {
        const QByteArray before = bytesOf(samplePath("armoury"));
        const Document edited =
            required(withOverride(required(parseDocument(before.toStdString())), "weapons.SMG.rpm=900"));
        const QByteArrayList was = before.split('\n');
        const QByteArrayList is = QByteArray::fromStdString(documentText(edited)).split('\n');
        QCOMPARE(is.size(), was.size());
        QCOMPARE(std::inner_product(is.begin(), is.end(), was.begin(), 0, std::plus{}, std::not_equal_to{}), 1);
    }

    void anOverrideOfAnUnknownFieldSuggestsTheNearest() {
        const auto edited = withOverride(documentWith(R"("weapons": {"gun": {}})"), "weapons.gun.magazin=3");
        QVERIFY(!edited);
        VERIFY_CONTAINS(edited.error().message(), "\"magazine\"");
    }
};

const Suite<DocumentFileTest> documentFileSuite{__FILE__};

} // namespace sightline::test

#include "document_file_test.moc"
