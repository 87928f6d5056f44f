#include "core/formats/grids/moving_ai.h"
#include "tests/app/designer.h"
#include "widgets/grid/grid_view.h"

namespace sightline::test {

class PublicMapsTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() {
        if (!QDir{SIGHTLINE_PUBLIC_DATA "/movingai"}.exists())
            QSKIP("The Moving AI maps are not in " SIGHTLINE_PUBLIC_DATA "/movingai");
    }

    void theEditorOpensEachMapAndStepsItsLongestQuery_data() {
        QTest::addColumn<QString>("path");
        for (const char* name :
             {"brc202d", "Aftershock", "Berlin_0_512", "16room_000", "random512-20-0", "maze512-8-0"})
            QTest::newRow(name) << QString{SIGHTLINE_PUBLIC_DATA "/movingai/%1.map"}.arg(name);
    }

    void theEditorOpensEachMapAndStepsItsLongestQuery() {
        QFETCH(QString, path);
        const ScenarioQuery query = required(parseMovingAiScenario(bytesOf(path + ".scen").toStdString())).back();
        Designer designer{path};
        designer.clickInOutline("across");
        designer.typeInto("Start 1", QString::number(query.route.from.x));
        designer.typeInto("Start 2", QString::number(query.route.from.y));
        designer.typeInto("Goal 1", QString::number(query.route.to.x));
        designer.typeInto("Goal 2", QString::number(query.route.to.y));
        designer.showPage("Routes");
        COMPARE_NEAR(designer.tableText("Routes", 0, 3).section(' ', 0, 0).toDouble(), query.optimalCost, 0.011);

        designer.clickButton("Go to the start");
        QCOMPARE(designer.tableText("Open list", 0, 0),
                 QString{"%1, %2"}.arg(query.route.from.x).arg(query.route.from.y));
        designer.clickButton("Step forward");
        QVERIFY(designer.clock().startsWith("step 1 of"));
    }
};

const Suite<PublicMapsTest> publicMapsSuite{__FILE__};

} // namespace sightline::test

#include "public_maps_test.moc"
