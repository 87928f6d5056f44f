#include "core/analysis/replay/traced_run.h"
#include "core/formats/export_formats.h"
#include "core/io/json.h"
#include "core/io/trace_reader.h"
#include "tests/support/helpers.h"
#include "tests/support/parsers.h"

#include <QDir>

namespace sightline::test {

class KeptFilesTest : public QObject {
    Q_OBJECT

    static QByteArray keptFile(const QString& name) { return bytesOf(SIGHTLINE_SOURCE_DIR "/tests/formats/1/" + name); }

    /// The first part of `old` that `now` lacks or has otherwise. The version may differ.
    static std::string firstLoss(const Value& old, const Value& now) {
        if (!old.object() || !now.object())
            return old == now ? "" : ": " + toJson(old) + " became " + toJson(now);
        for (const auto& [key, member] : *old.object())
            if (const std::string loss = firstLoss(member, now.find(key) ? *now.find(key) : Value{});
                !loss.empty() && key != "sightline")
                return fmt::format(".{}{}", key, loss);
        return {};
    }

private slots:
    void aDocumentOfVersionOneOpensWhole() {
        for (const char* name : {"every_field.sightline", "house.sightline", "crypt.sightline"}) {
            const std::string text = keptFile(name).toStdString();
            QCOMPARE(
                firstLoss(required(parseJson(text)), required(parseJson(documentText(required(parseDocument(text)))))),
                "");
        }
    }

    /// Files leave defaults out, so a default that changed would change what an old file means.
    void everyFieldOfVersionOneKeepsItsDefault() {
        const Value now = required(parseJson(schemaFiles({}).front().bytes));
        const Value old = required(parseJson(keptFile("defaults.json").toStdString()));
        std::size_t count = 0;
        for (const auto& [pointer, usual] : *old.object()) {
            const Value* field = &now;
            // An actor that leaves its recoil control out has its character's.
            for (const QString& step :
                 QString::fromStdString(pointer)
                     .replace(
                         "scenes/additionalProperties/properties/actors/additionalProperties/properties/recoil_control",
                         "characters/additionalProperties/properties/recoil_control")
                     .split('/'))
                field = !field          ? field
                        : field->list() ? &field->list()->at(step.toUInt())
                                        : field->find(step.toStdString());
            QVERIFY2(field && field->find("default") && *field->find("default") == usual, pointer.c_str());
            ++count;
        }
        QVERIFY(count > 150);
    }

    void aTraceOfVersionOneOpensWhole() {
        const QByteArray text = keptFile("duel.jsonl");
        TraceReader reader{"duel.jsonl"};
        required(reader.feed(text.toStdString()));
        QVERIFY(reader.trace().warnings.empty());
        QCOMPARE(reader.trace().eventCount(), static_cast<std::size_t>(text.count('\n') - 1));
        const Recording recording = playedOver(reader.trace(), {}, "duel").recording;
        QCOMPARE(recording.statusAt(recording.idOf("runner"), infinity)->health, 100.0 - 30);
    }

    void eachParserTakesItsSeedsAndSurvivesWhatTheFuzzerFound() {
        for (const auto& [name, parse] : parsers()) {
            const QFileInfoList inputs =
                QDir{SIGHTLINE_SOURCE_DIR "/tests/fuzz/inputs/" + QString::fromStdString(name)}.entryInfoList(
                    QDir::Files);
            QVERIFY2(!inputs.empty(), name.c_str());
            for (const QFileInfo& input : inputs)
                QVERIFY2(parse(bytesOf(input.filePath()).toStdString()) || !input.fileName().startsWith("seed"),
                         qPrintable(input.filePath()));
        }
    }

    void aMergeConflictIsNamedWithItsLine() {
        const auto read = parseDocument("{\n  \"sightline\": 1,\r\n<<<<<<< HEAD\n  \"notes\": \"a\"\n=======\n  "
                                        "\"notes\": \"b\"\n>>>>>>> theirs\n}\n");
        VERIFY_CONTAINS(read.error().message(), "line 3: this is a merge-conflict marker");
    }

    void theFieldReferenceIsUpToDate() {
        QVERIFY2(bytesOf(SIGHTLINE_SOURCE_DIR "/docs/fields.md").toStdString() == referenceFiles({}).front().bytes,
                 "./run pictures makes it again");
    }
};

const Suite<KeptFilesTest> keptFilesSuite{__FILE__};

} // namespace sightline::test

#include "kept_files_test.moc"
