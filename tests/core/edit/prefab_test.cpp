#include "core/edit/arranging.h"
#include "core/edit/field_edits.h"
#include "core/edit/groups.h"
#include "core/edit/prefab_edits.h"
#include "core/edit/scene_edits.h"
#include "core/model/problems.h"
#include "core/model/resolve.h"
#include "tests/support/helpers.h"

namespace sightline::test {

class PrefabTest : public QObject {
    Q_OBJECT

    static Document yard();
    static Path at(const char* table, const char* name) { return {"scenes", "s", table, name}; }
    static const Scene& sceneOf(const Document& document) { return document.scenes.at("s"); }

    /// Whatever an edit leaves must be what its file gives.
    static Document settled(const Document& before, Document after, CopyEdits edits = CopyEdits::ToPrefab) {
        after = resolved(before, std::move(after), edits);
        if (required(parseDocument(documentText(after))) != after)
            throw std::runtime_error{"it differs once saved"};
        return after;
    }

    static std::string firstError(const Document& document) {
        const auto problem = problemStopping(document, {"scenes", "s"});
        return problem ? problem->toError().message() : "";
    }

private slots:
    void copiesAreTurnedMirroredAndNested() {
        const Document document = yard();
        const Scene& scene = sceneOf(document);
        QVERIFY(scene.objects.at("plain/block").position == Vec3(2, 1, -5));
        QVERIFY(scene.objects.at("turned/block").position ==
                Vec3(10, 1, -2)); // Mirrored to the west, then turned to the north.
        QCOMPARE(scene.markers.at("turned/start").yaw, 60.0);
        QVERIFY(scene.objects.at("outer/inner/block").position == Vec3(-23, 1, 0));
        QCOMPARE(documentText(document).find("plain/block"), std::string::npos);
        QCOMPARE(firstError(document), "");
    }

    void anEditInAnyCopyReachesAllButWhatTheyOverride() {
        const Document before = yard();
        Document after = settled(
            before, withThingsTransformed(before, "s", std::array{at("objects", "turned/block")}, {{0, 0, -1}}));
        QVERIFY(after.prefabs.at("cover").objects.at("block").position == Vec3(3, 1, 0));
        QVERIFY(sceneOf(after).objects.at("outer/inner/block").position == Vec3(-24, 1, 0));

        after = settled(after, required(withFieldSet(after, at("objects", "plain/block") / "material", "wood")),
                        CopyEdits::ToOverrides);
        after = settled(after, required(withFieldSet(after, at("objects", "turned/block") / "material", "steel")));
        QCOMPARE(sceneOf(after).objects.at("plain/block").material, "wood");
        QCOMPARE(sceneOf(after).objects.at("outer/inner/block").material, "steel");
        QVERIFY(sceneOf(after).copies.at("plain").set == (Named<Value>{{"objects.block.material", "wood"}}));

        after = settled(after, required(renamed(after, at("objects", "turned/block"), "turned/slab")));
        QCOMPARE(sceneOf(after).objects.at("plain/slab").material, "wood");
        after = settled(after, withoutThings(after, {at("objects", "turned/slab")}));
        QCOMPARE(sceneOf(after).objects.size(), 1U);
        QCOMPARE(firstError(after), "");
    }

    void anOverrideInAnInnerCopyLandsWhereItWasPut() {
        const Document after =
            required(withOverride(yard(), "scenes.s.objects.outer/inner/block.position=[-25, 1, 2]"));
        QVERIFY(sceneOf(after).objects.at("outer/inner/block").position == Vec3(-25, 1, 2));
        QVERIFY(after.prefabs == yard().prefabs);
        QCOMPARE(firstError(settled(after, withoutThings(after, {at("objects", "plain/block")}))), "");
    }

    void whatAnInnerCopyOverridesIsNotWrittenToThePrefab() {
        Document before = yard();
        before.prefabs.edit("pair").copies.edit("inner").set.edit("objects.block.position") = Vec3{0, 1, 4};
        before = settled(yard(), before);
        const Document after = settled(
            before, withThingsTransformed(before, "s", std::array{at("objects", "outer/inner/block")}, {{1, 0, 0}}));
        QVERIFY(sceneOf(after).objects.at("outer/inner/block").position == Vec3(-20, 1, 4));
        QVERIFY(after.prefabs == before.prefabs);
    }

    void routesFollowThingsIntoAndOutOfCopies() {
        Document document = yard();
        const auto start = [&] { return *sceneOf(document).routes.at("way").from.text(); };
        document = settled(document, required(renamed(document, at("copies", "plain"), "west")));
        QCOMPARE(start(), "west/start");
        document = settled(document, withCopyDetached(document, at("copies", "west")).document);
        QCOMPARE(start(), "west start");
        QVERIFY(sceneOf(document).objects.at("west block").position == Vec3(2, 1, -5));
        document = settled(document, withPrefabMade(document, "s", membersOf(document, "s", "west")).document);
        QCOMPARE(start(), "west/west start");
        QVERIFY(sceneOf(document).objects.at("west/west block").position == Vec3(2, 1, -5));
        QCOMPARE(firstError(document), "");
    }

    void aMirrorImageIsTheOtherTeams() {
        const Document after = settled(yard(), withMirrorImage(yard(), at("copies", "plain"), 0).document);
        QVERIFY(sceneOf(after).markers.at("cover/start").position == Vec3(5, 0, -5));
        QCOMPARE(sceneOf(after).markers.at("cover/start").team, "blue");

        // A spawn that is made blue on the blue side is red on the other.
        Document edited = after;
        edited.scenes.edit("s").markers.push_back({"cover/late", {.kind = MarkerKind::Spawn, .team = "blue"}});
        QCOMPARE(sceneOf(settled(after, edited)).markers.at("plain/late").team, "red");
        QCOMPARE(sceneOf(settled(after, edited)).markers.at("cover/late").team, "blue");
    }

    void badCopiesAreRefusedByNameAndMakeNothing();
    void aRoomAndAGroupCarryWhatIsInThem();

    void anObjectKeepsItsFloorAndItsSize() {
        Document document = required(withFieldSet(yard(), at("objects", "crate") / "size", Vec3{2, 3, 2}));
        QCOMPARE(sceneOf(document).objects.at("crate").position.y, 1.5);
        document = required(withFieldSet(document, at("objects", "crate") / "shape", "cylinder"));
        QVERIFY(sceneOf(document).objects.at("crate") ==
                (SceneObject{{.shape = Shape::Cylinder, .position = {0, 1.5, 0}, .radius = 1, .height = 3}}));
    }

    void thingsAreArrayedAlignedAndMatched() {
        const Document row =
            required(withThingsDuplicated(yard(), "s", {at("objects", "crate")}, {2, 0, 1}, 3)).document;
        QVERIFY(sceneOf(row).objects.at("crate 4").position == Vec3(6, 0.5, 3));
        const std::vector<Path> crates = thingsLike(row, "s", std::array{at("objects", "crate")});
        QCOMPARE(crates.size(), 4U);
        QVERIFY(sceneOf(withThingsAligned(row, "s", crates, 2, 1)).objects.at("crate").position == Vec3(0, 0.5, 3));
        QVERIFY(sceneOf(withThingsMirrored(row, "s", crates, 0)).objects.at("crate 2").position == Vec3(4, 0.5, 1));
    }
};

Document PrefabTest::yard() {
    return documentWith(R"("prefabs": {
        "cover": {"objects": {"block": {"position": [2, 1, 0], "size": [1, 2, 1]}},
                  "markers": {"start": {"kind": "spawn", "team": "red", "yaw": 30}}},
        "pair": {"copies": {"inner": {"prefab": "cover", "position": [1, 0, 0]}}}},
        "scenes": {"s": {"objects": {"crate": {"position": [0, 0.5, 0]}},
            "routes": {"way": {"from": "plain/start", "to": [0, 0, 0]}},
            "copies": {"plain": {"prefab": "cover", "position": [0, 0, -5]},
                       "turned": {"prefab": "cover", "position": [10, 0, 0], "yaw": 90, "mirror": true},
                       "outer": {"prefab": "pair", "position": [-20, 0, 0], "mirror": true}}}})");
}

void PrefabTest::badCopiesAreRefusedByNameAndMakeNothing() {
    VERIFY_CONTAINS(
        firstError(required(withOverride(yard(), R"(scenes.s.copies.plain.set={"objects.blok.size": [1, 1, 1]})"))),
        "did you mean");
    const Document cycle = required(withOverride(yard(), R"(prefabs.cover.copies.back={"prefab": "pair"})"));
    VERIFY_CONTAINS(firstError(cycle), R"("cover" holds "pair" holds "cover")");
    QCOMPARE(sceneOf(cycle).objects.size(), 1U);
    QVERIFY(required(withOverride(cycle, "prefabs.cover.copies={}")) == yard());

    Document vast{.scenes = {{"s", {.copies = {{"all", {.prefab = "40"}}}}}},
                  .prefabs = {{"0", {.objects = {{"o", {}}}}}}};
    for (int depth = 1; depth <= 40; ++depth) {
        const PrefabCopy half{.prefab = std::to_string(depth - 1)};
        vast.prefabs.push_back({std::to_string(depth), {.copies = {{"a", half}, {"b", half}}}});
    }
    vast = required(parseDocument(documentText(vast)));
    VERIFY_CONTAINS(firstError(vast), "past the limit of 200000");
    QVERIFY(!parseDocument(
        R"({"sightline": 1, "scenes": {"s": {"objects": {"a/b": {}}, "copies": {"a": {"prefab": "p"}}}}})"));
}

void PrefabTest::aRoomAndAGroupCarryWhatIsInThem() {
    const Document house = documentWith(R"("scenes": {"s": {"objects": {
        "ground": {"size": [30, 1, 30], "position": [0, -0.5, 0]},
        "room": {"shape": "room", "size": [8, 3, 6], "position": [0, 1.5, 0]},
        "above": {"shape": "room", "size": [8, 3, 6], "position": [0, 4.5, 0]},
        "door": {"cuts": true, "position": [0, 1, 2.9]}, "table": {"position": [1, 0.7, 0]},
        "post": {"position": [9, 0.5, 0], "group": "gate"}},
        "actors": {"guard": {"position": [2, 0.2, 1], "patrol": [[3, 0.2, 1]]}, "sentry": {"position": [12, 0, 0], "group": "gate"}}}})");
    const std::vector<Path> carried = withCarried(house, "s", {at("objects", "room")});
    QVERIFY(carried ==
            (std::vector{at("objects", "room"), at("objects", "door"), at("objects", "table"), at("actors", "guard")}));
    QVERIFY(sceneOf(withThingsTransformed(house, "s", carried, {{1, 0, 0}})).actors.at("guard").patrol[0] ==
            Vec3(4, 0.2, 1));
    QVERIFY(withCarried(house, "s", {at("objects", "post")}).back() == at("actors", "sentry"));
    // A duplicate that still lies on its original takes none of that one's things.
    const AddedThings twin = required(withThingsDuplicated(house, "s", carried, Vec3{0}));
    QVERIFY(withCarried(twin.document, "s", twin.things) == twin.things);
}

const Suite<PrefabTest> prefabSuite{__FILE__};

} // namespace sightline::test

#include "prefab_test.moc"
