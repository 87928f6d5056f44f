#include "core/analysis/playtest/matches.h"
#include "core/analysis/playtest/playtest.h"
#include "tests/support/matches.h"

namespace sightline::test {

class FindingsTest : public QObject {
    Q_OBJECT

    using Changes = std::vector<std::string>;

    static std::vector<Finding> findingsIn(const Changes& changes, Finding::Kind kind) {
        const Playtest playtest = Playtest::of({matchYard(changes), "yard", seedsFrom(1, 16)});
        if (playtest.fault)
            throw std::runtime_error{playtest.fault->message()};
        std::vector<Finding> found = playtest.findings;
        std::erase_if(found, [&](const Finding& each) { return each.kind != kind; });
        return found;
    }

    /// The flaw must be found within a few metres of a place, and no longer once it is mended.
    static void verify(Finding::Kind kind, Changes flaw, const Changes& mend, Vec3 place, double within = 3) {
        const std::vector<Finding> found = findingsIn(flaw, kind);
        QVERIFY(!found.empty());
        QVERIFY2(glm::distance(found.front().place, place) <= within, found.front().text.c_str());
        flaw.insert(flaw.end(), mend.begin(), mend.end());
        const std::vector<Finding> left = findingsIn(flaw, kind);
        QVERIFY2(left.empty(), left.empty() ? "" : left.front().text.c_str());
    }

    static constexpr const char* turret =
        R"(actors.turret={"character": "tank", "position": [12, 0, -10], "machine": "turret", "weapons": ["cannon"]})";

private slots:
    void aSpawnInSightOfARivals() {
        verify(Finding::Kind::ExposedSpawn, {"duration=1", "objects.screen.material=glass"},
               {"objects.screen.material="}, {-2, 0, -8});
    }

    void aSpawnThatATurretCovers() {
        verify(Finding::Kind::SpawnDeaths, {"duration=20", turret},
               {R"(objects.shield={"size": [0.2, 4, 24], "position": [10, 2, 0]})"}, {0, 0, -8});
    }

    void aSideThatIsNearerToThePoint() {
        verify(Finding::Kind::SideWins,
               {"match.mode=control", "match.score=3",
                R"(markers.point={"kind": "objective", "position": [0, 0, -5], "size": [4, 2, 4]})"},
               {"markers.point.position=[11, 0, 0]"}, {0, 0, -8});
    }

    void spawnsThatCannotReachEachOther() {
        verify(Finding::Kind::SpawnsApart, {"duration=1", "objects.screen.size=[30, 4, 0.2]"},
               {"objects.screen.size=[26, 4, 0.2]"}, {0, 0, 8});
    }

    void aPickupOnAPillar() {
        verify(Finding::Kind::UnreachablePlace,
               {"duration=1", R"(objects.pillar={"size": [2, 3, 2], "position": [11, 1.5, 8]})",
                R"(pickups.kit={"health": 50, "position": [11, 3, 8]})"},
               {"pickups.kit.position=[11, 0, 5]"}, {11, 3, 8});
    }

    void aRoomWithNoDoor() {
        verify(Finding::Kind::UnreachableFloor,
               {"duration=1", R"(objects.side={"size": [0.2, 3, 6], "position": [9, 1.5, 9]})",
                R"(objects.front={"size": [6, 3, 0.2], "position": [12, 1.5, 6]})",
                R"(objects.roof={"size": [6, 0.2, 6], "position": [12, 3.1, 9]})"},
               {"objects.front.door=0.5"}, {12, 0, 9});
    }

    void aPitWithNoWayOut() {
        verify(Finding::Kind::Pit, {"duration=1", R"(objects.sump={"size": [4, 1, 4], "position": [17, -2, 0]})"},
               {R"(links.ladder={"kind": "ladder", "from": [16, -1.5, 0], "to": [14, 0, 0]})"}, {17, -1.5, 0});
    }

    void aPickupThatHelpsNobody() {
        verify(Finding::Kind::UnusedPickup, {R"(pickups.box={"ammo": 1, "respawn": 5, "position": [11, 0, 0]})"},
               {"pickups.box.armor=50"}, {11, 0, 0});
    }

    void aWingThatNobodyWalks() {
        verify(Finding::Kind::UnusedFloor,
               {"match.mode=control",
                R"(markers.point={"kind": "objective", "position": [-11, 0, 0], "size": [4, 2, 4]})",
                "objects.floor.size=[30, 1, 18]"},
               {"objects.floor.size=[17, 1, 18]", "objects.floor.position=[-4.5, -0.5, 0]"}, {11, 0, 0}, 6);
    }

    void aSpotThatMakesMostKills() { // The ends of the screen are choke points in both twins, so only the turret's
                                     // corner is asked about.
        const auto isInCorner = [](const Finding& each) { return glm::distance(each.place, Vec3{12, 0, -10}) < 3; };
        QVERIFY(isInCorner(findingsIn({turret}, Finding::Kind::KillSpot).at(0)));
        QVERIFY(std::ranges::none_of(
            findingsIn({turret, R"(objects.shield={"size": [0.2, 4, 24], "position": [10, 2, 0]})"},
                       Finding::Kind::KillSpot),
            isInCorner));
    }

    void aWeaponThatIsFarDeadlier() {
        verify(Finding::Kind::StrongWeapon,
               {R"(pickups.prize={"weapon": "cannon", "respawn": 15, "position": [11, 0, 0]})"},
               {"pickups.prize.weapon=spare"}, {0, 0, 0}, 20);
    }

    void theOnlyWeaponIsNotTooStrongBesideTheUnarmed() {
        QVERIFY(
            findingsIn({"actors.a.position=[-13, 0, 0]", "actors.b.position=[13, 0, 0]"}, Finding::Kind::StrongWeapon)
                .empty());
    }

    void botsWhoShareAZoneAreNotStuck() {
        QVERIFY(findingsIn({"match.mode=control", "match.bots=6",
                            R"(markers.site={"kind": "objective", "position": [11, 0, 0], "size": [4, 2, 4]})"},
                           Finding::Kind::Stuck)
                    .empty());
    }

    void aPlaceWhereAWalkerSticks() {
        verify(Finding::Kind::Stuck,
               {"duration=6", "match.bots=0", "objects.screen.size=[30, 4, 0.2]",
                R"(actors.a={"position": [2, 0, -3], "machine": "courier"})", "actors.b.position=[-9, 0, 9]"},
               {"objects.screen.size=[6, 4, 0.2]"}, {2, 0, 0});
    }

    void aSpawnThatIsNeverFree() {
        verify(Finding::Kind::NoFreeSpawn,
               {"duration=2", "match.bots=0", "actors.a.team=red", "actors.b.team=red", "actors.c.team=red",
                "actors.d.team=blue"},
               {"actors.c.team=blue"}, {0, 0, -8});
    }

    void seedsThatAreAllAlikeAreToldFirst() {
        const Changes still{"duration=2", "match.bots=0", "objects.screen.material=glass",
                            "actors.a.position=[9, 0, 9]", "actors.b.position=[9, 0, -9]"};
        QCOMPARE(Playtest::of({matchYard(still), "yard", seedsFrom(1, 3)}).findings.front().kind,
                 Finding::Kind::SameRun);
        verify(Finding::Kind::SameRun, still, {"match.bots=2"}, {0, 0, 0});
    }
};

const Suite<FindingsTest> findingsSuite{__FILE__};

} // namespace sightline::test

#include "findings_test.moc"
