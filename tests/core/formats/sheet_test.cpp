#include "core/base/text.h"
#include "core/formats/grids/csv_map.h"
#include "core/formats/tables/arsenal_sheet.h"
#include "core/formats/tables/weapon_cells.h"
#include "core/formats/tables/weapon_import.h"
#include "core/io/document_file.h"
#include "tests/support/helpers.h"

namespace sightline::test {

class SheetTest : public QObject {
    Q_OBJECT

    static Result<ImportedWeapons> imported(std::string_view text, const Document& into = {}) {
        const auto sheet = parseSheet(text);
        return sheet ? withSheet(into, *sheet, guessedMapping(*sheet, "gun")) : sheet.error();
    }
    static Named<Weapon> weaponsIn(std::string_view text) { return required(imported(text)).added.document.weapons; }

private slots:
    void aVariantGetsItsRowsValuesAndSetsOnlyThoseThatItsParentLacks() {
        const Document before = required(parseDocument(R"({"sightline": 1, "weapons": {"rifle": {"rpm": 600},
            "stays": {"based_on": "rifle"}, "follows": {"based_on": "rifle"}, "below": {"based_on": "stays"}}})"));
        for (const char* text : {"name,rpm\nrifle,300\nstays,600\nfollows,300\nbelow,600",
                                 "name,rpm\nbelow,600\nfollows,300\nstays,600\nrifle,300"}) {
            Document after = required(imported(text, before)).added.document;
            const auto rpmOf = [&](const char* weapon) { return after.weapons.at(weapon).rpm; };
            QCOMPARE(rpmOf("stays"), 600.0);
            QCOMPARE(rpmOf("follows"), 300.0);
            QCOMPARE(rpmOf("below"), 600.0);
            after =
                required(withOverride(required(withOverride(after, "weapons.rifle.rpm=100")), "weapons.stays.rpm=200"));
            QCOMPARE(rpmOf("follows"), 100.0);
            QCOMPARE(rpmOf("below"), 200.0);
        }
    }

    void anExportedArsenalComesBackWithItsOwnColumnsAndNoWarning() {
        const Document before =
            required(
                imported("name,class,damage,rpm,Price,notes\nVandal,rifle,40,585,2900,=loud\nStinger,SMG,27,960,,"))
                .added.document;
        QCOMPARE(before.weapons.at("Vandal").columns.at("Price"), "2900");
        const auto rows = arsenalRows(Arsenal::of({.document = before, .ranges = {10}}));
        const auto time = std::ranges::find(rows[0], "time_to_kill_10m") - rows[0].begin();
        COMPARE_NEAR(parseNumber(rows[2].at(static_cast<std::size_t>(time))).value(), 3 / 16.0, 1e-6);
        const ImportedWeapons again = required(imported(sheetText(rows, ',')));
        QVERIFY(again.warnings.empty());
        QVERIFY(again.added.document.weapons == before.weapons);
    }

    void aLoadoutStillFollowsItsBaseAfterARoundTrip() {
        const Document before = documentWith(R"("attachments": {"can": {"range_scale": 0.7, "scale": {"damage": 0.9}}},
            "weapons": {"gun": {"damage": [[23, 30], [60, 18]]}, "quiet": {"based_on": "gun+can"}})");
        const auto rows = arsenalRows(Arsenal::of({.document = before, .ranges = {10, 40}}));
        QVERIFY(required(imported(sheetText(rows, ','), before)).added.document == before);
    }

    void anEditedRangeOfAnExportLeavesTheLevelStretches() {
        const Document before{.weapons = {{"gun", {.damage = Curve{{{20, 30}, {60, 18}}}}}}};
        const auto edited =
            imported("name,damage,damage_10m,damage_40m,damage_80m\ngun,30 @ 20 | 18 @ 60,30,28,18", before);
        QVERIFY(required(edited).added.document.weapons[0].value.damage == (Curve{{{20, 30}, {40, 28}, {60, 18}}}));
    }

    void aTableWithBothDecimalMarksLeavesThousandsInDoubt() {
        VERIFY_CONTAINS(imported("name;damage;reload_time;rpm\na;2,5;0.5;1.000").error().cause, "may be a decimal one");
    }

    void aTitleAndAnEmptyRowDoNotMakeATableAMap() {
        QVERIFY(!isCsvMap("Pass 3,,,\n,,,\nname,damage,rpm,magazine\na,20,600,30"));
    }

    void aCellTakesAChangeAsWellAsAValue() {
        const Document before{.weapons = {{"gun", {.damage = Curve{{{10, 30}, {50, 20}}}}}}};
        const auto changed = [&](const char* key, const char* typed) {
            return required(withCellChanged(before, "gun", *weaponField(key), typed).value()).weapons.at("gun");
        };
        QCOMPARE(changed("damage", "*1.1").damage.at(50), 22.0);
        QCOMPARE(changed("rpm", "+10%").rpm, 660.0);
        QCOMPARE(changed("magazine", "-2").magazine, 28);
        QVERIFY(!withCellChanged(before, "gun", *weaponField("rpm"), "700"));
    }

    void aTableAsPeopleSaveItReadsLikeACleanOne() {
        const Named<Weapon> expected{{"Löwe", {.damage = 27.5, .rpm = 1200, .mode = FireMode::Semi}},
                                     {"a, b", {.damage = 9, .rpm = 450}}};
        for (const char* text :
             {"name,damage,rpm,mode\nLöwe,27.5,1200,semi\n\"a, b\",9,450,auto",
              "\uFEFFname,damage,rpm,mode\r\nLöwe,27.5,1200,semi\r\n\"a, b\",9,450,\r\n",
              "Name;Damage;RPM;Mode\nLöwe;27,5;1.200;SEMI\n;;;\n\na, b;9;450;Auto\n",
              "Pass 3,,,\n\nWeapon , DMG , Rate of fire , Fire mode,\nLöwe, 27.5 ,\"1,200\",semi,\n\"a, b\",9,450,,\n",
              "name;damage;rpm;mode\nRifles\nLöwe;27,5;1\u202F200;semi\na, b;9;450\nTotal;36,5;1650\n* provisional",
              "name,damage,rpm,mode,,\nLöwe,27.5,1200,semi,too strong,ask why\n\"a, b\",9,450,auto,,",
              "Weapon,Harm,Handling,\nname,damage,rpm,mode\nLöwe,27.5,1200,semi\n\"a, b\",9,450,auto",
              "sep=;\nname;damage;rpm;mode\nLöwe;27,5;1200;semi\na, b;9;450;auto\n",
              "name\tdamage\trpm\tmode\rLöwe\t27,5\t1200\tsemi\ra, b\t9\t450\r"})
            QVERIFY2(weaponsIn(text) == expected, text);
    }

    void aBadCellIsNamedByRowAndColumn() {
        for (const auto& [text, place] : {std::pair{"name,rpm\na,600\n\nb,fast", "row 4, column B"},
                                          {"name,rpm\na,-5", "row 2, column B"},
                                          {"name,rpm,magazine\na,600,2.5", "row 2, column C"},
                                          {"name,mode\na,laser", "row 2, column B"},
                                          {"name,rpm\n,600", "row 2, column A"},
                                          {"name,rpm\na,\"1,200\"", "row 2, column B"},
                                          {"name,rpm\nL\xf6we,600", "row 2, column A"},
                                          {"name,rpm\na,600\na,700", "row 3, column B"},
                                          {"name,rpm\na,\"600", "row 2, column B"},
                                          {"name;rpm\na;1.200", "row 2, column B"},
                                          {"name,rpm\na,nan", "row 2, column B"}}) {
            const auto result = imported(text);
            QVERIFY2(!result, text);
            VERIFY_CONTAINS(result.error().message(), place);
        }
    }

    void aNameThatLooksLikeAFormulaStaysText() {
        const Document document{.weapons = {{"=1+1", {}}, {"@home", {}}, {"'=x", {}}, {"-5", {}}}};
        const std::string text = sheetText(weaponRows(document));
        VERIFY_CONTAINS(text, "\n'=1+1,");
        VERIFY_CONTAINS(text, "\n'@home,");
        QVERIFY(weaponsIn(text) == document.weapons);
    }

    void theSampleArsenalComesBackFromItsOwnExport() {
        Document document = required(parseDocument(bytesOf(samplePath("armoury")).toStdString()));
        const std::string text = sheetText(weaponRows(document));
        const Named<Weapon> weapons = std::exchange(document.weapons, {});
        QVERIFY(required(imported(text, document)).added.document.weapons == weapons);
    }

    void anEmptyCellKeepsTheDamageAtItsDistance() {
        const Document before{.weapons = {{"gun", {.damage = Curve{{{20, 30}, {60, 18}}}}}}};
        const auto after = required(imported("name,damage_20m,damage_60m\ngun,,15", before));
        QVERIFY((after.added.document.weapons.at("gun").damage == Curve{{{20, 30}, {60, 15}}}));
    }

    void whatIsDoubtfulGivesAWarning() {
        QCOMPARE(weaponsIn("name,damage,Headshot multiplier\na,30,2x").at("a").partMultipliers.at("head"), 2.0);
        QCOMPARE(weaponsIn("name,damage,head\na,30,2").at("a").partMultipliers.at("head"), 2.0);
        for (const auto& [text, words] :
             {std::pair{"name,based_on\na,nope", "nope"}, {"name,rpm\na,600\nAverage,600", "row 3"}})
            VERIFY_CONTAINS(required(imported(text)).warnings.at(0), words);
    }

    void aPatternIsKicksOrPositions() {
        const std::vector<Vec2> kicks{{0, 1}, {0.5, 1}};
        QVERIFY(weaponsIn("0,1\n0.5,1").at("gun").recoil.start == kicks);
        QVERIFY(weaponsIn("shot,x,y\n1,0,0\n3,0.5,2\n2,0,1").at("gun").recoil.start == kicks);
    }
};

const Suite<SheetTest> sheetSuite{__FILE__};

} // namespace sightline::test

#include "sheet_test.moc"
