#include "core/edit/grid_edits.h"
#include "core/edit/thing_edits.h"
#include "core/io/document_file.h"
#include "core/model/problems.h"
#include "core/model/schema/access.h"
#include "core/model/schema/properties.h"
#include "core/model/things/thing_kind.h"
#include "core/model/variants.h"
#include "tests/support/helpers.h"

namespace sightline::test {

class ThingsTest : public QObject {
    Q_OBJECT

    static Document arena() {
        return documentWith(R"(
            "materials": {"wood": {}},
            "weapons": {"gun": {"rpm": 300, "projectile": {"piercing": {"wood": 0.5}}}, "short": {"based_on": "gun", "magazine": 5}},
            "attachments": {"grip": {}},
            "machines": {"mind": {"initial": "wait", "states": {"wait": {"transitions": [{"to": "go"}]}, "go": {}}}},
            "scenes": {"a": {"objects": {"door": {"material": "wood"}},
                             "actors": {"p": {"weapons": ["gun+grip"]}, "q": {}},
                             "script": [{"do": "aim", "actor": "p", "at": "q"}]},
                       "b": {"actors": {"q": {}}, "script": [{"do": "reload", "actor": "q"}]}})");
    }

private slots:
    void anOverrideThatEqualsTheParentIsKept() {
        const auto edited = [](const Document& before, const char* assignment) {
            return required(withOverride(before, assignment));
        };
        const Document start = required(
            parseDocument(R"({"sightline": 1, "weapons": {"a": {"rpm": 700}, "b": {"based_on": "a", "rpm": 700}}})"));
        Document document = required(parseDocument(documentText(edited(start, "weapons.b.recoil.scale=1"))));
        for (const char* change : {"weapons.a.rpm=900", "weapons.a.recoil.scale=2", "weapons.a.magazine=12"})
            document = edited(document, change);
        QCOMPARE(document.weapons.at("b").rpm, 700.0);
        QCOMPARE(document.weapons.at("b").recoil.scale, 1.0);
        QCOMPARE(document.weapons.at("b").magazine, 12);

        document =
            edited(withVariantsUpdated(document, withDefault(document, {"weapons", "b", "rpm"})), "weapons.a.rpm=300");
        QCOMPARE(document.weapons.at("b").rpm, 300.0);
    }

    void everyTableOfThingsHasAKind() {
        for (const ThingKindInfo& info : thingKinds()) {
            Document document;
            Path table;
            for (const std::string_view key : info.table) {
                table.push(std::string{key});
                document = key == "*" ? withEntry(document, table) : document;
            }
            const auto property = propertyAt(document, table);
            QVERIFY2(property && property->kind > Kind::Record, table.text().c_str());
            QVERIFY(kindOf(property->kind == Kind::List ? table / std::size_t{0} : table / "x") == info.kind);
        }
        QVERIFY(isIn({"scenes", "s", "actors", "a", "position"}, ThingKind::Actor));
        QVERIFY(!isIn({"grids", "g", "routes", "r"}, ThingKind::SceneRoute));
    }
    void aRenameReachesEveryKindOfReference() {
        Document document = required(renamed(arena(), {"weapons", "gun"}, "rifle"));
        document = required(renamed(document, {"materials", "wood"}, "oak"));
        document = required(renamed(document, {"scenes", "a", "actors", "q"}, "r"));
        document = required(renamed(document, {"machines", "mind", "states", "wait"}, "idle"));
        const Scene& scene = document.scenes.at("a");
        QCOMPARE(scene.actors.at("p").weapons[0], "rifle+grip");
        QCOMPARE(document.weapons.at("short").basedOn, "rifle");
        QCOMPARE(scene.objects.at("door").material, "oak");
        QCOMPARE(document.weapons.at("rifle").projectile.piercing[0].name, "oak");
        QVERIFY(scene.script[0].at == Value{"r"});
        QCOMPARE(document.scenes.at("b").script[0].actor, "q"); // Another scene's actor of the same name.
        QCOMPARE(document.machines.at("mind").initial, "idle");
        QCOMPARE(document.weapons[0].name, "rifle");
    }

    void aRenameRefusesAnEmptyOrTakenName() {
        QVERIFY(!renamed(arena(), {"weapons", "gun"}, ""));
        QVERIFY(!renamed(arena(), {"weapons", "gun"}, "short"));
        QVERIFY(!renamed(arena(), {"scenes", "a", "actors", "p"}, "door"));
    }

    void aRenameThatWouldDoubleAKeyIsRefused() {
        Document document = arena();
        document.weapons.edit("gun").projectile.piercing.edit("oak") = 0.2;
        VERIFY_CONTAINS(renamed(document, {"materials", "wood"}, "oak").error().cause, "piercing");
    }

    void guardsFollowAVariableAndChecksAState() {
        Document document = arena();
        document.characters.edit("imp").variables = {{"far", 9}, {"farther", 12}};
        document.machines.edit("mind").any = {{.to = "go", .when = "distance > ( far ) && far < farther"}};
        document.scenes.edit("a").actors.edit("p").machine = "mind";
        document.checks.edit("goes") = {.measure = Measure::State, .scene = "a", .of = "p", .equals = "go"};
        document = required(renamed(document, {"characters", "imp", "variables", "far"}, "reach"));
        document = required(renamed(document, {"machines", "mind", "states", "go"}, "run"));
        QCOMPARE(document.machines.at("mind").any[0].when, "distance > ( reach ) && reach < farther");
        QVERIFY(document.checks.at("goes").equals == Value{"run"});
        QVERIFY(withoutThings(document, {{"machines", "mind", "states", "run"}}).checks.find("goes"));
    }

    void aCopyOfTheWallIsBlocked() {
        const Document document{.grids = {{"g", {.rows = {"#."}}}}};
        const std::vector<Path> wall{{"grids", "g", "legend", "#"}};
        QVERIFY(required(pasted(document, copied(document, wall), {})).document.grids.at("g").legend.at("~").blocked);
    }

    void pastedThingsGetFreeNamesAndKeepPointingAtEachOther() {
        const std::vector<Path> states{{"machines", "mind", "states", "wait"}, {"machines", "mind", "states", "go"}};
        const std::vector<Path> hosts{{"machines", "mind"}};
        const Machine machine = required(pasted(arena(), copied(arena(), states), hosts)).document.machines.at("mind");
        QCOMPARE(machine.states.at("wait 2").transitions[0].to, "go 2");
        QCOMPARE(machine.states.at("wait").transitions[0].to, "go");
    }

    void aThingPastedElsewhereBringsWhatItNeeds() {
        const std::vector<Path> actor{{"scenes", "a", "actors", "p"}};
        const std::vector<Path> hosts{{"scenes", "other"}};
        const Document document = required(pasted({.scenes = {{"other"}}}, copied(arena(), actor), hosts)).document;
        QVERIFY(document.weapons.names() == std::vector<std::string>{"gun"});
        QVERIFY(document.attachments.find("grip"));
        QVERIFY(document.materials.find("wood")); // Which the gun names.
    }

    void aDuplicatedEntryGoesAfterItsOriginal() {
        const Document document{.weapons = {{"gun", {.recoil = {.start = {{1, 0}, {2, 0}}}}}}};
        const std::vector<Path> first{{"weapons", "gun", "recoil", "start", std::size_t{0}}};
        const Weapon weapon = required(pasted(document, copied(document, first), {})).document.weapons.at("gun");
        QVERIFY((weapon.recoil.start == std::vector<Vec2>{{1, 0}, {1, 0}, {2, 0}}));
    }

    void aReferenceToNothingStopsOnlyWhatDependsOnIt() {
        const Document document = withoutThings(arena(), {{"materials", "wood"}});
        QVERIFY(problemStopping(document, {"scenes", "a"}));
        QVERIFY(!problemStopping(document, {"scenes", "b"}));
        QVERIFY(std::ranges::count(findProblems(document), Path{"scenes", "a", "objects", "door", "material"},
                                   &Problem::path) == 1);
    }

    void aFieldThatAnotherLeavesIdleIsOnlyAWarning() {
        const Document document = documentWith(R"("weapons": {"gun": {"projectile": {"gravity": 2}}})");
        const std::vector<Problem> problems = findProblems(document);
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].path.text(), "weapons.gun.projectile.gravity");
        VERIFY_CONTAINS(problems[0].cause, "speed");
        QVERIFY(!problemStopping(document, {"weapons", "gun"}));
    }

    void aVariantFollowsItsParentExceptWhereItDiffers() {
        Document edited = arena();
        edited.weapons.edit("gun").rpm = 450;
        edited.weapons.edit("gun").magazine = 50;
        const Weapon variant = withVariantsUpdated(arena(), edited).weapons.at("short");
        QCOMPARE(variant.rpm, 450.0);
        QCOMPARE(variant.magazine, 5);
    }

    void aFillStopsAtOtherTerrainAndDoesNotCrossCorners() {
        const Grid filled = withFill({.rows = {".#.", "#..", "..."}}, {2, 2}, {'~'});
        QVERIFY((filled.rows == SharedList<std::string>{".#~", "#~~", "~~~"}));
    }

    void shrinkingAGridKeepsItsRoutesOnIt() {
        const Grid small = resized({.rows = {"#..", "..."}, .routes = {{"r", {.to = {2, 1}}}}}, {2, 3});
        QVERIFY((small.rows == SharedList<std::string>{"#.", "..", ".."}));
        QVERIFY(small.routes.at("r").to == Cell(1, 1));
    }
};

const Suite<ThingsTest> thingsSuite{__FILE__};

} // namespace sightline::test

#include "things_test.moc"
