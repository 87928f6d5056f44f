#include "core/analysis/replay/scene_analysis.h"
#include "core/formats/levels/quake/quake_level.h"
#include "core/model/problems.h"
#include "core/world/world_state.h"
#include "tests/support/helpers.h"
#include "tests/support/map_text.h"

#define COMPARE_POINT(actual, ...)                                                                                     \
    QVERIFY2(glm::distance(Vec3{actual}, Vec3{__VA_ARGS__}) < 1e-3, mapPoint(actual).c_str())

namespace sightline::test {

class QuakeLevelTest : public QObject {
    Q_OBJECT

    static ImportedLevel read(const std::string& text, const std::string& game = "") {
        ImportedLevel level = required(parseQuakeLevel((game.empty() ? "" : "// Game: " + game + "\n") + text));
        level.name = "level";
        return level;
    }
    static std::string warningsOf(const ImportedLevel& level) {
        return fmt::format("{}", fmt::join(level.warnings, "\n"));
    }
    static std::string at(std::string_view classname, const std::string& origin,
                          std::map<std::string, std::string> keys = {}) {
        keys["origin"] = origin;
        return mapEntity(classname, keys);
    }
    /// A block 4 m high whose south face is 2 m north of the origin.
    static std::string ledge() { return boxBrush({-256, 64, 0}, {256, 512, 128}); }
    /// A trigger of 2 by 2 m on the floor at the origin.
    static std::string padTrigger() { return boxBrush({-32, -32, 0}, {32, 32, 8}, "trigger"); }

    static bool isInHazard(const Scene& scene, Vec3 point) {
        return std::ranges::any_of(scene.markers, [&](const auto& entry) {
            const Marker& zone = entry.value;
            const Vec3 local = (point - zone.position) * rotationMatrix({zone.yaw, 0, 0});
            return Bounds::around(worldUp * zone.size->y / 2.0, *zone.size / 2.0).contains(local);
        });
    }

private slots:
    void aBoxIsABoxAndAnyOtherBrushAHull() {
        const Scene scene = read(mapWorld(prismBrush({{0, 0}, {64, 0}, {0, 64}}, 0, 32, "stone"))).scene;
        QCOMPARE(scene.objects.at("brush 1").shape, Shape::Box);
        COMPARE_POINT(scene.objects.at("brush 1").size, 64, 0.5, 64);
        QCOMPARE(scene.objects.at("brush 2").shape, Shape::Hull);
        QCOMPARE(scene.objects.at("brush 2").points.size(), 6U);
    }

    void theGameIsToldFromTheFile() {
        const auto playerOf = [](const std::string& text) { return read(text).scene.player; };
        QCOMPARE(playerOf(mapWorld()), "Quake player");
        QCOMPARE(playerOf("// Game: Quake 2\r\n" + mapWorld()), "Quake 2 player");
        QCOMPARE(playerOf(mapWorld({}, "e2u3/floor1_6")), "Quake 2 player");
        QCOMPARE(playerOf(mapWorld({}, "mine/rock") + at("monster_soldier", "0 0 24")), "Quake 2 player");
        QCOMPARE(playerOf(mapWorld({}, "gothic_floor/tile")), "Quake 3 player");
        QCOMPARE(playerOf(mapEntity("worldspawn", {{"wad", "C:\\hl\\valve\\halflife.wad"}})), "Half-Life player");
        QCOMPARE(playerOf(mapWorld() + at("weapon_crossbow", "0 0 0")), "Half-Life player");
    }

    void eachGameBringsItsPlayerAndGravity() {
        const Character quake = read(mapWorld()).characters[0].value;
        QCOMPARE((std::array{quake.speed, quake.radius, quake.height, quake.stepHeight, quake.jumpSpeed}),
                 (std::array{320 / 32.0, 16 / 32.0, 56 / 32.0, 18 / 32.0, 270 / 32.0}));
        QVERIFY(quake.jumps);
        QCOMPARE(read(mapWorld(), "Quake 2").characters[0].value.speed, 300 / 32.0);
        QCOMPARE(read(mapWorld(), "Quake 3").characters[0].value.radius, 15 / 32.0);
        QCOMPARE(read(mapWorld(), "Half-Life").characters[0].value.height, 72 / 32.0);
        QCOMPARE(read(mapWorld()).scene.gravity, 25.0);
        QCOMPARE(read(mapEntity("worldspawn", {{"gravity", "400"}}), "Quake 3").scene.gravity, 12.5);
    }

    void flagsSayWhatALaterGamesBrushHolds() {
        const auto cube = [](std::string_view flags) { return boxBrush(Vec3{0}, Vec3{64}, "e1u1/metal", flags); };
        const std::string valve =
            "{\n" + boxFaces(Vec3{0}, Vec3{64}, "e1u1/metal [ 1 0 0 8 ] [ 0 1 0 8 ] 0 1 1 32 0 0") + "}\n";
        const ImportedLevel level = read(mapWorld(cube("8 0 0") + cube("65536 0 0") + cube("0 256 0") + valve));
        QCOMPARE(level.scene.objects.names(), (std::vector<std::string>{"brush 1", "clip 1"}));
        QVERIFY(!level.materials.at(level.scene.objects.at("clip 1").material).blocksShots);
        QCOMPARE(level.scene.markers.names(), std::vector<std::string>{"lava 1"});
        VERIFY_CONTAINS(warningsOf(level), "1 liquid, 1 tool");
    }

    void aBrushPrimitiveIsABrush() {
        const std::string faces = boxFaces(Vec3{0}, {64, 32, 96}, "( ( 1 0 0 ) ( 0 1 0 ) ) base/wall 0 0 0");
        const Scene scene = read(mapWorld("{\nbrushDef\n{\n" + faces + "}\n}\n")).scene;
        COMPARE_POINT(scene.objects.at("brush 2").size, 2, 3, 1);
    }

    void aPatchIsASolidCurve() {
        // Seen from above it is the parabola y = 256 - x² / 128, which faces south.
        std::string rows;
        for (const Vec2 control : {Vec2{-128, 128}, Vec2{0, 384}, Vec2{128, 128}})
            rows += fmt::format("( ( {0} {1} 0 0 0 ) ( {0} {1} 64 0 0 ) ( {0} {1} 128 0 0 ) )\n", control.x, control.y);
        const std::string patch = "{\npatchDef2\n{\nbase/wall\n( 3 3 0 0 0 )\n(\n" + rows + ")\n}\n}\n";
        const WorldState level{std::make_shared<World>(read(mapWorld(patch)).scene.objects)};
        for (double x = -120; x <= 120; x += 15)
            COMPARE_NEAR(level.closestHit({{x / 32, 1, 0}}).value().distance() * 32, 256 - x * x / 128, 2.01);

        std::string uneven = patch;
        uneven.replace(uneven.find("( 3 3"), 5, "( 3 5");
        VERIFY_CONTAINS(parseQuakeLevel(mapWorld(uneven)).error().message(), "the 3 by 5 points that it states");
    }

    void aValueOverTwoLinesKeepsTheCountOfLines() {
        const auto level = parseQuakeLevel("{\n\"message\" \"Two\nlines\"\n\"wad\" \"C:\\wads\\\"\noops\n}");
        VERIFY_CONTAINS(level.error().message(), "line 5");
    }

    void layersAndGroupsGiveTheirNamesAndMayBeOmitted() {
        const auto mapWith = [](const char* isOmitted) {
            return read(
                mapWorld() +
                mapEntity("func_group",
                          {{"_tb_type", "_tb_layer"},
                           {"_tb_name", "Yard"},
                           {"_tb_id", "1"},
                           {"_tb_layer_omit_from_export", isOmitted}},
                          ledge()) +
                mapEntity("func_group",
                          {{"_tb_type", "_tb_group"}, {"_tb_name", "Shed"}, {"_tb_id", "2"}, {"_tb_layer", "1"}}) +
                mapEntity("func_detail", {{"_tb_group", "2"}}, ledge()) +
                at("item_shells", "0 0 0", {{"_tb_group", "2"}}));
        };
        QCOMPARE(mapWith("0").scene.objects.at("brush 2").group, "Yard");
        QCOMPARE(mapWith("0").scene.objects.at("brush 3").group, "Shed");
        QCOMPARE(mapWith("1").scene.objects.size() + mapWith("1").scene.pickups.size(), 1U);
        VERIFY_CONTAINS(warningsOf(mapWith("1")), "omitted from export: 2 brush, 1 item_shells");
    }

    void thePlayerStartIsAnActorUnlessTheMapIsForDeathmatch() {
        const std::string start = mapWorld() + at("info_player_start", "64 0 24");
        const std::string spawn = at("info_player_deathmatch", "0 32 90", {{"angle", "180"}});
        QCOMPARE(read(start).scene.actors.at("player 1").character, "Quake player");
        const Scene arena = read(start + spawn + at("info_player_team2", "0 0 24")).scene;
        QVERIFY(arena.actors.empty());
        QCOMPARE(arena.markers.at("start 1").kind, MarkerKind::Place);
        COMPARE_POINT(arena.markers.at("spawn 1").position, 0, 0, -1); // It has come down to the floor.
        QCOMPARE(arena.markers.at("spawn 1").yaw, -90.0);
        QCOMPARE(arena.markers.at("spawn 2").team, "blue");
        QCOMPARE(read(start + spawn + at("monster_hell_knight", "0 0 24")).scene.actors.names(),
                 (std::vector<std::string>{"player 1", "hell knight 1"}));
    }

    void whatBelongsToAnotherSkillOrModeIsCounted() {
        const std::string shells = at("item_shells", "0 0 0", {{"spawnflags", "2048"}});
        const ImportedLevel alone = read(mapWorld() + shells + at("monster_dog", "0 0 24", {{"spawnflags", "512"}}) +
                                         at("light", "0 0 99") + at("light", "0 9 99"));
        QCOMPARE(alone.scene.actors.size(), 0U);
        QCOMPARE(alone.scene.pickups.size(), 1U);
        VERIFY_CONTAINS(warningsOf(alone), "game mode: 1 monster_dog");
        VERIFY_CONTAINS(warningsOf(alone), "no counterpart: 2 light");
        QVERIFY(read(mapWorld() + shells + at("info_player_deathmatch", "0 0 24")).scene.pickups.empty());
    }

    void itemsHaveQuakesAmounts() {
        const Scene scene =
            read(mapWorld(ledge()) + at("item_health", "0 0 40") + at("item_health", "0 0 0", {{"spawnflags", "1"}}) +
                 at("item_health", "0 0 0", {{"spawnflags", "2"}}) + at("item_armorInv", "0 56 128") +
                 at("item_spikes", "0 0 0", {{"spawnflags", "1"}}) + at("weapon_lightning", "0 0 0"))
                .scene;
        COMPARE_POINT(scene.pickups.at("health 1").position, 0.5, 0, -0.5); // The box's origin is its corner.
        QCOMPARE(scene.pickups.at("health 1").health, 25.0);
        QCOMPARE(scene.pickups.at("small health 1").health, 15.0);
        QCOMPARE(scene.pickups.at("megahealth 1").health, 100.0);
        QCOMPARE(scene.pickups.at("red armour 1").armor, 200.0);
        QCOMPARE(scene.pickups.at("red armour 1").position.y, 4.0); // The ledge under its rim holds it.
        QCOMPARE(scene.pickups.at("red armour 1").respawn, 20.0);
        QCOMPARE(scene.pickups.at("nails 1").ammo, 2.0);
        QCOMPARE(scene.pickups.at("lightning gun 1").respawn, 30.0);
    }

    void anotherGamesItemsBecomeTheNearestWithAWarning() {
        const ImportedLevel level =
            read(mapWorld() + at("weapon_plasmagun", "0 0 16") + at("item_armor_body", "0 0 16"), "Quake 3");
        QCOMPARE(level.scene.pickups[0].value.weapon, "Quake super nailgun");
        QCOMPARE(level.scene.pickups[0].value.respawn, 5.0);
        QCOMPARE(level.scene.pickups[1].value.respawn, 25.0);
        VERIFY_CONTAINS(warningsOf(level), "nearest of Quake's: 1 item_armor_body, 1 weapon_plasmagun");
    }

    void eachWeaponDoesQuakesDamage_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<double>("damage");
        QTest::newRow("shotgun") << "shotgun" << 6.0 * 4;
        QTest::newRow("super shotgun") << "supershotgun" << 14.0 * 4;
        QTest::newRow("nailgun") << "nailgun" << 9.0;
        QTest::newRow("super nailgun") << "supernailgun" << 18.0;
        QTest::newRow("rocket launcher") << "rocketlauncher" << 120.0;
        QTest::newRow("lightning gun") << "lightning" << 30.0;
    }

    void eachWeaponDoesQuakesDamage() {
        QFETCH(QString, kind);
        QFETCH(double, damage);
        Document document =
            required(withLevel({}, read(mapWorld() + at("weapon_" + kind.toStdString(), "512 0 0")))).document;
        QVERIFY(findProblems(document).empty());
        document.characters.edit("giant") = {.health = 1000, .height = 4, .radius = 1};
        Scene& scene = document.scenes.edit("level");
        scene.duration = 1;
        scene.actors = {{"shooter", {.weapons = {scene.pickups[0].value.weapon}}},
                        {"target", {.character = "giant", .position = {0, 0, -4}}}};
        scene.script = {{.actor = "shooter"}};
        const auto run = SceneAnalysis::of({document, "level"}, nullptr, {}).run;
        COMPARE_NEAR(run->recording.statusAt(run->recording.info().actors[1], infinity).health, 1000 - damage, 1);
    }

    void flagsAndBombSitesAreObjectives() {
        const Scene flags = read(mapWorld() + at("team_CTF_redflag", "64 0 24")).scene;
        QCOMPARE(flags.markers.at("red flag 1").kind, MarkerKind::Objective);
        const Scene bomb =
            read(mapWorld() + mapEntity("func_bomb_target", {}, padTrigger()) + at("info_player_start", "0 0 36") +
                 at("info_player_start", "64 0 36") + at("info_player_deathmatch", "0 640 36"))
                .scene;
        QCOMPARE(bomb.objects.size(), 1U);
        COMPARE_POINT(*bomb.markers.at("bomb site 1").size, 2, 0.25, 2);
        QCOMPARE(bomb.markers.at("spawn 2").team, "counter-terrorists");
        QCOMPARE(bomb.markers.at("spawn 3").team, "terrorists");
    }

    void aTeleporterLeadsFromTheFloorToTheFloor() {
        const std::string trigger = boxBrush({-32, -160, 8}, {32, -96, 96}, "trigger");
        const std::string goal = at("info_teleport_destination", "0 256 152", {{"targetname", "up"}});
        const ImportedLevel level =
            read(mapWorld(ledge()) + mapEntity("trigger_teleport", {{"target", "up"}}, trigger) + goal);
        const Link& link = level.scene.links.at("teleporter 1");
        COMPARE_POINT(link.from, 0, 0, 4);
        COMPARE_POINT(link.to, 0, 4, -8);
        COMPARE_POINT(*link.size, 2, 3, 2);
        QVERIFY(link.oneWay);
        QCOMPARE(warningsOf(level), "");

        const auto faultOf = [&](const std::map<std::string, std::string>& keys) {
            return warningsOf(read(mapWorld(ledge()) + mapEntity("trigger_teleport", keys, trigger) + goal));
        };
        VERIFY_CONTAINS(faultOf({{"target", "down"}}), "its target \"down\" is not a place");
        VERIFY_CONTAINS(faultOf({{"target", "up"}, {"targetname", "later"}}), "it is off until");

        const Scene second = read(mapWorld(ledge()) + at("misc_teleporter", "0 -128 24", {{"target", "up"}}) +
                                      at("misc_teleporter_dest", "0 256 152", {{"targetname", "up"}}),
                                  "Quake 2")
                                 .scene;
        COMPARE_POINT(second.links.at("teleporter 1").from, 0, 0, 4);
        COMPARE_POINT(second.links.at("teleporter 1").to, 0, 4, -8);
    }

    void aQuake3PushLandsPastTheTopOfItsArc() {
        const Scene scene = read(mapWorld() + mapEntity("trigger_push", {{"target", "top"}}, padTrigger()) +
                                 at("target_position", "320 0 404", {{"targetname", "top"}}))
                                .scene;
        // Rising 400 units takes 1 s, in which it goes 10 m east. It comes down in as long, and as far again.
        const Link& pad = scene.links.at("pad 1");
        COMPARE_NEAR(pad.to.x, 20, 0.5);
        COMPARE_NEAR(*pad.time, 2, 0.05);
        QCOMPARE(pad.to.y, 0.0);
    }

    void aPushStraightUpLandsOnTheLedgeBesideIt() {
        const Scene scene =
            read(mapWorld(ledge()) + mapEntity("trigger_push", {{"angle", "-1"}, {"speed", "80"}}, padTrigger())).scene;
        const Link& pad = scene.links.at("pad 1");
        QCOMPARE(pad.to.y, 4.0);
        QVERIFY(pad.to.z <= -2.5 && pad.to.z > -5);
        // At 25 m/s it rises for 1 s to 12.5 m over the trigger, and falls 8.75 m to the ledge.
        COMPARE_NEAR(*pad.time, 1 + std::sqrt(2 * 8.75 / 25), 0.05);
    }

    void aLiftStartsAtTheBottom() {
        const std::string map =
            mapWorld(ledge()) + mapEntity("func_plat", {{"height", "120"}}, boxBrush({-64, -64, 120}, {64, 64, 128}));
        const Scene scene = read(map).scene;
        COMPARE_POINT(scene.objects.at("platform 1").position, 0, 0.125, 0);
        const Link& lift = scene.links.at("lift 1");
        COMPARE_POINT(lift.from, 0, 0.25, 0);
        COMPARE_POINT(lift.to, 0, 4, -2.5); // It is the body's half width in from the edge.
        QCOMPARE(lift.time, 120.0 / 150);
        QCOMPARE(read(map, "Quake 3").scene.links.at("lift 1").time, 120.0 / 200);
        const Scene pillar =
            read(mapWorld(ledge()) + mapEntity("func_plat", {}, boxBrush({-64, -64, 0}, {64, 64, 128}))).scene;
        COMPARE_POINT(pillar.links.at("lift 1").from, 0, 0.25, 0);
    }

    void aLadderJoinsTheFloorsAtItsEnds() {
        const Vec3 low{-16, 60, 0};
        const Vec3 high{16, 64, 128};
        for (const std::string& map :
             {mapWorld(ledge()) + mapEntity("func_ladder", {}, boxBrush(low, high, "AAATRIGGER")),
              mapWorld(ledge() + boxBrush(low, high, "e1u1/clip", "536936448 0 0"))}) {
            const Link ladder = read(map).scene.links.at("ladder 1");
            QCOMPARE(ladder.from.y, 0.0);
            QCOMPARE(ladder.to.y, 4.0);
            QVERIFY(ladder.from.z >= -1.5 && ladder.from.z < -1 && ladder.to.z < -2 && !ladder.oneWay);
        }
    }

    void aDoorTakesItsTravelOverItsSpeed() {
        const auto timeOf = [](const std::map<std::string, std::string>& keys, const std::string& game,
                               const std::string& more = "") {
            return read(mapWorld() + mapEntity("func_door", keys, boxBrush(Vec3{0}, {58, 8, 108})) + more, game)
                .scene.objects.at("door 1")
                .door;
        };
        QCOMPARE(timeOf({}, "Quake"), (58 - 8) / 100.0);
        QCOMPARE(timeOf({{"angle", "-1"}}, "Quake"), (108 - 8) / 100.0);
        QCOMPARE(timeOf({{"angles", "-90 0 0"}, {"lip", "28"}, {"speed", "40"}}, "Quake"), (108 - 28) / 40.0);
        QCOMPARE(timeOf({}, "Quake 2", at("info_player_deathmatch", "0 99 24")), (58 - 8) / 200.0);
        QCOMPARE(timeOf({}, "Quake 3"), (58 - 8) / 400.0);
    }

    void aHazardKeepsInsideItsBrush() {
        const Scene turned =
            read(mapWorld(prismBrush({{0, -128}, {128, 0}, {0, 128}, {-128, 0}}, 0, 32, "*lava1"))).scene;
        QCOMPARE(turned.markers.size(), 1U);
        COMPARE_NEAR(turned.markers[0].value.size->x, 4 * std::sqrt(2), 0.01);

        const Scene wedge = read(mapWorld(prismBrush({{0, 0}, {256, 0}, {0, 256}}, 0, 32, "*slime"))).scene;
        for (double east = -0.95; east < 9; east += 0.3) {
            for (double north = -0.92; north < 9; north += 0.3) {
                const double depth = std::min({east, north, (8 - east - north) / std::sqrt(2)});
                if (depth < 0 || depth > 0.6)
                    QCOMPARE(isInHazard(wedge, {east, 0.5, -north}), depth > 0);
            }
        }

        const Scene bridged =
            read(mapWorld(boxBrush(Vec3{0}, {256, 256, 32}, "*lava1") + boxBrush({96, 0, 16}, {160, 256, 32}))).scene;
        QVERIFY(isInHazard(bridged, {1, 0.5, -4}) && !isInHazard(bridged, {4, 1, -4}));
        const std::string hurt = mapWorld() + mapEntity("trigger_hurt", {{"dmg", "7"}}, padTrigger());
        QCOMPARE(read(hurt).scene.markers.at("hazard 1").damage, 7.0);
        QCOMPARE(read(hurt, "Quake 2").scene.markers.at("hazard 1").damage, 70.0);
    }

    void aScaleAppliesToAllThatTheLevelHas() {
        const ImportedLevel level =
            read(mapWorld(ledge()) + at("info_player_deathmatch", "64 0 24") + at("item_armor1", "96 0 0") +
                 mapEntity("trigger_push", {{"angle", "-1"}}, padTrigger()));
        const Document document = required(withLevel({}, level, {.scale = 2})).document;
        const Scene& scene = document.scenes.at("level");
        COMPARE_POINT(scene.markers.at("spawn 1").position, 4, 0, 0);
        COMPARE_POINT(scene.pickups[0].value.position, 6, 0, 0);
        QCOMPARE(scene.links[0].value.to.y, 8.0);
        QCOMPARE(scene.links[0].value.size->x, 4.0);
        QCOMPARE(scene.gravity, 50.0);
        QCOMPARE(document.characters.at(scene.player).height, 3.5);
    }

    void aStoppedImportIsAnError() {
        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(parseQuakeLevel(mapWorld(), {stop.get_token()}).error().cause, "the import was cancelled");
    }
};

const Suite<QuakeLevelTest> quakeLevelSuite{__FILE__};

} // namespace sightline::test

#include "quake_level_test.moc"
