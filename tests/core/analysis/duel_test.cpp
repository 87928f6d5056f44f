#include "core/analysis/replay/miss.h"
#include "core/analysis/replay/shot_log.h"
#include "core/analysis/weapons/duels/duel_table.h"
#include "core/analysis/weapons/duels/gunfight.h"
#include "core/io/files.h"
#include "tests/core/shooting.h"

namespace sightline::test {

class DuelTest : public QObject {
    Q_OBJECT

    static DuelTable::Row fought(std::string_view members, int runs) {
        return DuelTable::of({documentWith(members), {{{"a", "b"}, "man", 10}}, runs}).rows.at(0);
    }
    static Miss firstMiss(const SceneRun& run) {
        return Miss::of(run, *eventsOf<ShotEvent>(run.recording).at(0)).value();
    }

private slots:
    void aLeadOfOneDeviationWinsThreeInFour() {
        // The difference of two reactions has a deviation of 0.1 × √2, and the normal distribution at 1 / √2 is 0.76.
        const auto row = fought(R"("weapons": {"a": {"damage": 34}, "b": {"damage": 25}},
                                   "characters": {"man": {"reaction_time": 1, "reaction_spread": 0.1}})",
                                2000);
        COMPARE_NEAR(row.shareOf(Duel::Outcome::First) + row.shareOf(Duel::Outcome::Both) / 2, 0.76, 0.04);
        QCOMPARE(row.reversed().shareOf(Duel::Outcome::Second), row.shareOf(Duel::Outcome::First));
    }

    void theRestOfASprayThatHasKilledMissesNobody() {
        const SceneRun run =
            firstSceneRun(documentWith(R"("weapons": {"a": {"damage": 100}}, "scenes": {"s": {"duration": 1,
            "actors": {"man": {"weapons": ["a"]}, "near": {"position": [0, 0, -10]}, "aside": {"position": [4, 0, -10]}},
            "script": [{"time": 0, "do": "fire", "actor": "man"}, {"time": 0.5, "do": "fire", "actor": "man"}]}})"));
        QCOMPARE(eventsOf<DeathEvent>(run.recording).size(), 1U);
        QVERIFY(!Miss::of(run, *eventsOf<ShotEvent>(run.recording).at(1)));
    }

    void aProjectileInTheAirStillCounts() {
        QCOMPARE(fought(R"("characters": {"man": {}}, "weapons": {"a": {"damage": 50},
                           "b": {"damage": 100, "projectile": {"speed": 20, "gravity": 0}}})",
                        3)
                     .shareOf(Duel::Outcome::Both),
                 1.0);
        QCOMPARE(fought(R"("characters": {"man": {}}, "weapons": {"a": {"damage": 0}, "b": {"damage": 0}})", 3)
                     .shareOf(Duel::Outcome::Neither),
                 1.0);
    }

    void aGunfightEndsAsItsSceneDoes() {
        constexpr int seeds = 25;
        const Document armoury = required(parseFile(samplePath("armoury").toStdString(), parseDocument));
        int agreeing = 0;
        const auto duels = std::to_array<Duel>({{{"rifle", "SMG"}, "soldier", 12},
                                                {{"burst rifle", "sniper rifle"}, "soldier", 45},
                                                {{"shotgun", "pistol"}, "soldier", 6},
                                                {{"rifle+grip", "pistol"}, "heavy", 25}});
        for (const Duel& duel : duels) {
            const AddedThings staged = duel.stagedIn(armoury, 1);
            const Gunfight quick = Gunfight::of(staged).value();
            for (int seed = 1; seed <= seeds; ++seed)
                agreeing += quick.outcome(seed) == Duel::fight(staged, seed).first ? 1 : 0;
        }
        QCOMPARE_GE(agreeing, seeds * std::ssize(duels) * 95 / 100);
    }

    void aMissGivesItsDistanceAndItsCauses() {
        // Its drop keeps it level with the body, and it passes 0.8 m from the target's axis.
        Document document =
            shootingWith(R"({"projectile": {"speed": 20, "gravity": 0.4}})", R"([{"do": "fire", "actor": "a"}])");
        document.scenes.edit("s").actors.edit("b").position.x = 0.8;
        const SceneRun run = firstSceneRun(document);
        const Miss miss = firstMiss(run);
        COMPARE_NEAR(miss.by, 0.8 - 0.3, 0.005);
        COMPARE_NEAR(miss.shares.value().aim, 0.8, 0.02);
        COMPARE_NEAR(miss.shares.value().spread, 0, 1e-9);
    }

    void aTargetThatWalksOnIsMissedByItsMovement() {
        // It walks 2 m in the half second of flight.
        const SceneRun run = firstSceneRun(
            shootingWith(R"({"projectile": {"speed": 20, "gravity": 0}})",
                         R"([{"do": "fire", "actor": "a"}, {"do": "move", "actor": "b", "to": [30, 0, -10]}])"));
        const Miss miss = firstMiss(run);
        COMPARE_NEAR(miss.by, 2 - 0.3, 0.08);
        COMPARE_NEAR(miss.shares.value().movement, 2, 0.12);
    }

    void theLogCountsHitsAndTimesEachKill() {
        // The kick after the fourth shot sends the fifth over the target.
        const Recording run =
            required(simulate(shootingWith(R"({"damage": 25, "recoil": {"start": [[0, 0], [0, 0], [0, 0], [0, 30]]}})",
                                           R"([{"do": "fire", "actor": "a", "shots": 5}])"),
                              "s"));
        const ShotLog log = ShotLog::of(run, run.idOf("a"), 3);
        QCOMPARE(log.accuracy(), 0.8);
        COMPARE_NEAR(log.shots.at(3).timeToKill.value(), 0.3, 1e-9);
    }
};

const Suite<DuelTest> duelSuite{__FILE__};

} // namespace sightline::test

#include "duel_test.moc"
