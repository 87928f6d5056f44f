#include "tests/support/helpers.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace sightline::test {

/// Whether a source, by its path in the project, may include a header.
bool mayInclude(const QString& source, const QString& header) {
    static const QStringList layers{"core/base/",     "core/geometry/", "core/model/", "core/edit/",
                                    "core/trace/",    "core/world/",    "core/path/",  "core/nav/",
                                    "core/combat/",   "core/ai/",       "core/sim/",   "core/io/",
                                    "core/analysis/", "core/formats/",  "widgets/",    "app/"};
    const auto layerOf = [](const QString& path) {
        return std::ranges::find_if(layers, [&](const QString& layer) { return path.startsWith(layer); });
    };
    const auto isLike = [&](const char* pattern) { return header.contains(QRegularExpression{pattern}); };
    const bool isQtFree = source.startsWith("core/") || source.startsWith("app/cli/");
    if (layerOf(source) == layers.end() || header.contains("..") || header.startsWith("tests/"))
        return false;
    if (isLike("^(Bullet|LinearMath|bt|bullet/|core/world/bullet_)"))
        return source.startsWith("core/world/bullet_") || (source.startsWith("core/world/") && source.endsWith(".cpp"));
    if (isLike("^assimp/"))
        return source.startsWith("core/formats/") && source.endsWith(".cpp");
    if (isLike("^nlohmann/"))
        return source.startsWith("core/io/") && source.endsWith(".cpp");
    if (isLike("^(Q|qcustomplot|widgets/|app/(?!cli/))") && isQtFree)
        return false;
    return !isLike("^(core|widgets|app)/") || layerOf(header) <= layerOf(source);
}

class LayeringTest : public QObject {
    Q_OBJECT
private slots:
    void everyIncludeKeepsToItsLayer() {
        const QDir root{SIGHTLINE_SOURCE_DIR};
        // NOLINTNEXTLINE(modernize-raw-string-literal): moc cannot read the raw form.
        const QRegularExpression include{"#\\s*include\\s*[<\"]([^>\"]+)"};
        QStringList breaches;
        int checked = 0;
        for (const char* folder : {"core", "widgets", "app"}) {
            for (QDirIterator files{root.filePath(folder), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories};
                 files.hasNext();) {
                const QString path = files.next();
                for (const auto& found : include.globalMatch(QString::fromUtf8(bytesOf(path)))) {
                    ++checked;
                    if (!mayInclude(root.relativeFilePath(path), found.captured(1)))
                        breaches << root.relativeFilePath(path) + " includes " + found.captured(1);
                }
            }
        }
        QVERIFY(checked > 500);
        QCOMPARE(breaches.join('\n'), "");
    }

    void theRuleRefusesEachKindOfBreach() {
        QVERIFY(mayInclude("core/sim/a.cpp", "core/path/b.h"));
        QVERIFY(!mayInclude("core/path/a.cpp", "core/sim/b.h"));
        QVERIFY(!mayInclude("core/path/a.cpp", "../sim/b.h"));
        QVERIFY(!mayInclude("core/base/a.cpp", "QString"));
        QVERIFY(!mayInclude("app/cli/a.cpp", "widgets/common/text.h"));
        QVERIFY(!mayInclude("widgets/grid/a.cpp", "app/window/b.h"));
        QVERIFY(!mayInclude("core/combat/a.cpp", "LinearMath/btVector3.h"));
        QVERIFY(!mayInclude("core/world/a.h", "LinearMath/btVector3.h"));
        QVERIFY(!mayInclude("core/world/a.h", "core/world/bullet_member.h"));
        QVERIFY(!mayInclude("core/model/a.cpp", "nlohmann/json.hpp"));
        QVERIFY(!mayInclude("core/io/a.cpp", "core/analysis/b.h"));
        QVERIFY(!mayInclude("core/misc/a.cpp", "vector"));
    }
};

const Suite<LayeringTest> layeringSuite{__FILE__};

} // namespace sightline::test

#include "layering_test.moc"
