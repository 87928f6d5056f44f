#include "core/formats/open_file.h"
#include "tests/support/floor_points.h"
#include "tests/support/walks.h"

namespace sightline::test {

class PublicRoutesTest : public QObject {
    Q_OBJECT
private slots:
    void routesBetweenRandomPlacesAreKept_data() {
        QTest::addColumn<QString>("file");
        for (const char* name :
             {"dungeon.obj", "nav_test.obj", "truck_town.glb", "lqdm2.map", "lqdm4.map", "lqdm9.map", "old-start.map"})
            QTest::newRow(name) << QString{SIGHTLINE_PUBLIC_DATA "/levels/"} + name;
    }

    void routesBetweenRandomPlacesAreKept() {
        QFETCH(QString, file);
        if (!QFile::exists(file))
            QSKIP("The public levels are absent.");
        MeshCache meshCache;
        const Document document = required(openFile(file.toStdString(), meshCache));
        const auto& [name, scene] = document.scenes[0];
        const auto world = World::reusing(nullptr, scene.objects, document.meshes);
        const FloorPoints floor{LevelAnalysis::of({document, name, world})};
        RandomStream dice{1, "test", "walks"};
        const int walks =
            qEnvironmentVariableIsSet("SIGHTLINE_WALKS") ? qEnvironmentVariableIntValue("SIGHTLINE_WALKS") : 100;
        int found = 0;
        QStringList faults;
        for (int walk = 0; walk < walks; ++walk) {
            const MeasuredRoute route =
                required(measureRoute(document, name, {.from = floor.pick(dice), .to = floor.pick(dice)}, {world}));
            found += route.isFound() ? 1 : 0;
            if (const std::string fault =
                    route.isFound() ? brokenPromiseOf(document, route, walk % 2 == 0 ? 60 : 20, world) : "";
                !fault.empty())
                faults << QString::fromStdString(fault);
        }
        qInfo("%d of %d were found, and %d of those were not kept.", found, walks, static_cast<int>(faults.size()));
        QVERIFY2(faults.empty(), qPrintable(faults.join('\n')));
        QVERIFY(found > walks * 2 / 3); // The rest start in pits, or behind a drop that cannot be climbed back.
    }
};

const Suite<PublicRoutesTest> publicRoutesSuite{__FILE__};

} // namespace sightline::test

#include "public_routes_test.moc"
