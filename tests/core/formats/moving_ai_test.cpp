#include "core/formats/grids/moving_ai.h"
#include "tests/support/helpers.h"

namespace sightline::test {

class MovingAiTest : public QObject {
    Q_OBJECT
private slots:
    void aMapReadsWithABomCarriageReturnsAndBlankLines() {
        const Grid grid = required(
            parseMovingAiMap("\xef\xbb\xbftype octile\r\nHeight 2\r\nwidth 3\r\n\r\nmap\r\n.@T\r\nGOS\r\n\r\n"));
        QVERIFY((grid.rows == SharedList<std::string>{".#T", ".#S"}));
        QVERIFY(grid.legend.at("T").blocked);
        QVERIFY(!grid.legend.at("S").blocked);
        QCOMPARE(required(parseMovingAiMap("height 1\rwidth 2\rmap\r.@\r")).rows[0], ".#");
    }

    void aBadMapNamesItsLine() {
        const auto messageFor = [](std::string_view text) { return parseMovingAiMap(text).error().message(); };
        VERIFY_CONTAINS(messageFor("height 2\nwidth 3\nmap\n...\n.."), "line 5: this row has 2 cells");
        VERIFY_CONTAINS(messageFor("height 2\nwidth 3\nmap\n...\n.x."), "line 5: column 2");
        VERIFY_CONTAINS(messageFor("height 2\nwidth 3\nmap\n..."), "1 row, but the height is 2");
        VERIFY_CONTAINS(messageFor("height 9000\nwidth 3\nmap\n"), "limit of 8192");
    }

    void aScenarioReadsNamesWithSpacesAndDecimalCommas() {
        const auto queries = required(parseMovingAiScenario("version 1\n0\tmy map.map\t9\t9\t1\t2\t3\t4\t2,5\n"));
        QCOMPARE(queries.size(), 1U);
        QVERIFY((queries[0].route == Route{.from = {1, 2}, .to = {3, 4}}));
        QCOMPARE(queries[0].optimalCost, 2.5);
    }
};

const Suite<MovingAiTest> movingAiSuite{__FILE__};

} // namespace sightline::test

#include "moving_ai_test.moc"
