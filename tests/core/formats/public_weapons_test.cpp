#include "core/analysis/weapons/time_to_kill.h"
#include "core/base/text.h"
#include "core/edit/recoil_edits.h"
#include "core/formats/open_file.h"
#include "core/formats/tables/sheet.h"
#include "core/io/files.h"
#include "tests/support/helpers.h"

namespace sightline::test {

/// The expected figures are those published with the tables.
class PublicWeaponsTest : public QObject {
    Q_OBJECT

    static std::filesystem::path pathOf(const char* name) {
        return std::filesystem::path{SIGHTLINE_PUBLIC_DATA} / "weapons" / name;
    }
    static Named<Weapon> weaponsOf(const char* name) {
        MeshCache meshCache;
        return required(openFile(pathOf(name), meshCache)).weapons;
    }

private slots:
    void initTestCase() {
        if (!std::filesystem::exists(pathOf("")))
            QSKIP("The public weapon tables are absent.");
    }

    void siegesImportedWeaponsGiveEveryPublishedKill() {
        const Named<Weapon> weapons = weaponsOf("siege_weapons.csv");
        const Sheet kills = required(parseFile(pathOf("siege_kills.csv"), parseSheet));
        QCOMPARE(weapons.size(), 106U);
        QCOMPARE(kills.rows.size(), 1908U);
        for (const Sheet::Row& row : kills.rows) {
            const auto number = [&](std::size_t column) { return parseNumber(row.cells.at(column)).value(); };
            const Character target{.health = number(1)};
            const Kill kill = killAt(weapons.at(row.cells[0]), {}, target, usualPart(target), number(2));
            QCOMPARE(kill.shots.value(), number(3));
            COMPARE_NEAR(kill.time.value() * 1000, number(4), 0.501);
        }
    }

    void valorantsPartsKillInThePublishedShots() {
        const Weapon vandal = weaponsOf("valorant_weapons.csv").at("Vandal");
        for (const auto& [part, shots, time] :
             {std::tuple{"head", 1.0, 0.0}, {"body", 4.0, 0.324}, {"leg", 5.0, 0.432}}) {
            const Kill kill = killAt(vandal, {}, {.health = 150}, {part, {}}, 10);
            QCOMPARE(kill.shots.value(), shots);
            COMPARE_NEAR(kill.time.value(), time, 1e-3);
        }
    }

    void apexsPatternsEndWhereTheyWereMeasured() {
        const Named<Weapon> weapons = weaponsOf("apex_recoil.csv");
        for (const auto& [name, shots, last] : {std::tuple{"r99", 30U, Vec2{0.5852, 12.7094}},
                                                {"r301", 31U, {1.6632, 6.479}},
                                                {"flatline", 29U, {-1.6522, 7.8298}}}) {
            const std::vector<Vec2> holes = holesOf(weapons.at(name).recoil);
            QCOMPARE(holes.size(), shots);
            COMPARE_NEAR(glm::distance(holes.back(), last), 0, 1e-6);
        }
    }
};

const Suite<PublicWeaponsTest> publicWeaponsSuite{__FILE__};

} // namespace sightline::test

#include "public_weapons_test.moc"
