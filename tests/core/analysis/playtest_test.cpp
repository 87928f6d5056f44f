#include "core/analysis/checks/check_results.h"
#include "core/analysis/diff/difference.h"
#include "core/analysis/levels/heat_map.h"
#include "core/analysis/playtest/matches.h"
#include "core/analysis/replay/scene_analysis.h"
#include "core/formats/report/playtest_shard.h"
#include "core/io/trace_file.h"
#include "core/sim/simulation.h"
#include "tests/support/matches.h"
#include "tests/support/runs.h"

#include <QTemporaryDir>

namespace sightline::test {

class PlaytestTest : public QObject {
    Q_OBJECT

    static constexpr const char* point =
        R"(markers.point={"kind": "objective", "position": [0, 0, -5], "size": [4, 2, 4]})";

    QString saved(const Document& document) {
        return written(m_folder.filePath("yard.sightline"), QByteArray::fromStdString(documentText(document)));
    }

    QTemporaryDir m_folder;

private slots:
    void theScoresAreThoseOfTheRecordedRuns() {
        const Document document =
            matchYard({"duration=30", R"(pickups.vest={"armor": 50, "respawn": 5, "position": [11, 0, 0]})"});
        const Playtest playtest =
            Playtest::of({.document = document, .scene = "yard", .seeds = {3, 4}, .keepsDeaths = true});
        double kills = 0;
        double shots = 0;
        double taken = 0;
        for (const std::int64_t seed : {3, 4}) {
            const Recording run = required(simulate(document, "yard", {.seed = seed}));
            for (const Event* death : eventsOf<DeathEvent>(run)) {
                kills += run.name(death->as<DeathEvent>()->killer) == "bot 1" ? 1 : 0;
                const Moment moment{seed, death->time, run.statusAt(death->subject(), death->time + 0.1)->position};
                QVERIFY(std::ranges::any_of(playtest.tally->deaths, [&](const Tally::Death& each) {
                    return each.moment.time == moment.time && glm::distance(each.moment.place, moment.place) < 0.1;
                }));
            }
            shots += static_cast<double>(run.history<ShotEvent>(run.idOf("bot 1")).size());
            taken += static_cast<double>(eventsOf<SupplyEvent>(run).size());
        }
        QVERIFY(kills > 0 && taken > 0);
        QCOMPARE(playtest.scores.players.at("bot 1").kills, kills / 2);
        QCOMPARE(playtest.scores.players.at("bot 1").shots, shots / 2);
        QCOMPARE(playtest.scores.pickups.at("vest"), taken / 2);
    }

    void botsGoRoundGlassThatTheyCannotShootThrough() {
        const Playtest playtest =
            Playtest::of({matchYard({"duration=30", "objects.screen.material=glass"}), "yard", seedsFrom(1, 4)});
        QVERIFY(std::ranges::min(playtest.tally->outcomes, {}, &Tally::Outcome::kills).kills >= 2);
    }

    void neitherThreadsNorBatchesChangeAResult() {
        const Playtest::Setup whole{matchYard({"duration=15"}), "yard", seedsFrom(1, 6)};
        Playtest::Setup start = whole;
        start.seeds.resize(2);
        const Playtest first = Playtest::of(start);
        QVERIFY(*Playtest::of(whole, &first).tally == *Playtest::of(whole, nullptr, {.threads = 1}).tally);
    }

    void shardsJoinToTheByteAndAMissingOneIsRefused() {
        const QStringList playtest{"playtest", saved(matchYard({"duration=15"})), "--runs", "5", "--json"};
        QStringList shards;
        for (const QString shard : {"1/3", "2/3", "3/3"})
            shards << written(m_folder.filePath(shard.left(1) + ".json"),
                              QByteArray::fromStdString(
                                  runProgram("sightline-cli", playtest + QStringList{"--shard", shard}).output));
        QCOMPARE(runProgram("sightline-cli", QStringList{"merge", "--json"} + shards).output,
                 runProgram("sightline-cli", playtest).output);
        VERIFY_CONTAINS(runProgram("sightline-cli", {"merge", shards[0], shards[2]}).errors, "a shard is missing");
        VERIFY_CONTAINS(runProgram("sightline-cli", {"merge", shards[0], shards[0]}).errors,
                        "seed 1 is in an earlier file too");
        QVERIFY(!PlaytestShard::from(Value::List{"x", 1, Value::List{}, Value::List{}}));
    }

    void theBoundsOfWinsHoldForTheMean() {
        Document document = matchYard({"match.mode=elimination"});
        const Scores::Side red = Playtest::of({document, "yard", seedsFrom(1, 20)}).scores.sides.at("red");
        QVERIFY(red.wins > 0 && red.wins < 1);
        document.checks = {
            {"fair",
             {.measure = Measure::Wins, .of = "red", .min = red.wins - 0.01, .max = red.wins + 0.01, .runs = 20}},
            {"strong", {.measure = Measure::Wins, .of = "red", .min = red.wins + 0.01, .runs = 20}},
            {"mortal", {.measure = Measure::Deaths, .of = "bot 1", .max = 1, .runs = 20}},
            {"nobody's", {.measure = Measure::Kills, .of = "green", .max = 1}}};
        const CheckResults results = CheckResults::of(document);
        QVERIFY(results.all[0].passed() && !results.all[1].passed() && results.all[2].passed());
        COMPARE_NEAR(results.all[0].statistics.confidence(results.all[0].check).x, red.band.x, 1e-9);
        VERIFY_CONTAINS(results.all[3].fault->cause, "there is no side or player \"green\"");
    }

    void mapsAddUpAndCanBeCutDown() {
        const auto run =
            SceneAnalysis::of(
                {matchYard(
                     {"duration=5", "match.bots=0",
                      R"(actors.a={"position": [6.25, 0, 3.25], "yaw": 180, "machine": "turret", "weapons": ["cannon"]})",
                      "actors.b.position=[6.25, 0, 9.25]"}),
                 "yard"})
                .run;
        const auto mapOf = [&](HeatKind heat, const std::vector<std::string>& sides, const std::string& weapon = {}) {
            return HeatMap::of(
                {.run = run, .heat = heat, .weapon = weapon, .cellSize = 0.5, .runs = 2, .sides = sides});
        };
        QCOMPARE(mapOf(HeatKind::Kills, {}).spotAt({6.25, 0, 3.25})->value, 3.0);
        QCOMPARE(mapOf(HeatKind::Deaths, {"b"}, "cannon").spotAt({6.25, 0, 9.25})->value, 3.0);
        QCOMPARE(mapOf(HeatKind::Deaths, {}, "gun").spotAt({6.25, 0, 9.25})->value, 0.0);
        double seconds = 0;
        for (const FloorSpot& spot : mapOf(HeatKind::Traffic, {"a"}).spots)
            seconds += spot.value * 0.5 * 0.5;
        COMPARE_NEAR(seconds, 5, 0.11);
        VERIFY_CONTAINS(mapOf(HeatKind::Kills, {"c"}).fault->cause, "there is no side \"c\"");
    }

    void tracesOfTheBotsGiveTheBotsScores() {
        const Document document =
            matchYard({"duration=30", R"(pickups.vest={"armor": 50, "respawn": 5, "position": [11, 0, 0]})"});
        std::vector<std::filesystem::path> files;
        for (const std::int64_t seed : {1, 2})
            required(writeTrace(files.emplace_back(m_folder.filePath(QString::number(seed) + ".jsonl").toStdString()),
                                required(simulate(document, "yard", {.seed = seed}))));
        const Scores bots = Playtest::of({document, "yard", {1, 2}}).scores;
        const Scores traced = Playtest::of({document, "yard", {}, files}).scores;
        for (const auto& [name, player] : bots.players) {
            const Scores::Player& other = traced.players.at(name);
            QCOMPARE(std::tie(other.side, other.kills, other.deaths, other.shots, other.hits),
                     std::tie(player.side, player.kills, player.deaths, player.shots, player.hits));
        }
        QCOMPARE(traced.sides.at("red").wins, bots.sides.at("red").wins);
        QVERIFY(traced.pickups == bots.pickups && traced.weapons == bots.weapons);
    }

    void aGamesTraceNeedsNoKillerOnItsDeaths() {
        const QString file = written(
            m_folder.filePath("game.jsonl"),
            R"({"sightline_trace": 1, "actors": {"ann": {"team": "red", "position": [5, 0, 5]}, "bo": {"team": "blue", "position": [5, 0, 9]}}}
            {"time": 1, "type": "shot", "actor": "ann", "weapon": "bow", "from": [5, 1, 5], "to": [5, 1, 9]}
            {"time": 1, "type": "damage", "actor": "ann", "target": "bo", "amount": 100}
            {"time": 1, "type": "death", "target": "bo"}
            not a line
)");
        const Playtest playtest = Playtest::of({matchYard(), "yard", {}, {file.toStdString()}});
        QCOMPARE(playtest.scores.weapons.at("bow"), 1.0);
        QCOMPARE(playtest.scores.sides.at("red").wins, 1.0);
        VERIFY_CONTAINS(playtest.tally->outcomes.front().warning, "line 5");
    }

    void aDiffTellsARealChangeFromChance() {
        const std::vector<std::string> control{"match.mode=control", "match.score=3", point};
        const auto changeIn = [&](const std::string& edit, const std::string& what) {
            std::vector<std::string> edited = control;
            edited.push_back(edit);
            const auto changes = Difference::of({matchYard(control), matchYard(edited), 12}).playtests;
            const auto found = std::ranges::find(changes, what, &PlaytestChange::what);
            return found == changes.end() ? std::nullopt : std::optional{*found};
        };
        const char* moved = "markers.point.position=[0, 0, 5]";
        QCOMPARE(changeIn(moved, "matches won by blue")->certainty, PlaytestChange::Certainty::MoreThanChance);
        COMPARE_NEAR(*changeIn(moved, "time from blue 1 to point")->after, std::hypot(2, 3) / 4, 0.02);
        QCOMPARE(changeIn("seed=50", "matches won by blue")->certainty, PlaytestChange::Certainty::WithinChance);
        QVERIFY(changeIn("seed=50", "the map of traffic"));
        QVERIFY(!changeIn("seed=50", "time from blue 1 to point"));
    }

    void theReportHasTheMapsAndTheFindings() {
        const QString page = m_folder.filePath("report.html");
        QCOMPARE(runProgram("sightline-cli",
                            {"report", saved(matchYard({"duration=3", "objects.screen.material=glass"})), "-o", page})
                     .code,
                 0);
        VERIFY_CONTAINS(bytesOf(page).toStdString(), "red 1 is in sight of blue 1 and blue 2");
        VERIFY_CONTAINS(bytesOf(page).toStdString(), "Traffic of 4 actors in 100 runs");
    }

    void theArenaHasOneFlawAndAScreenMendsIt() {
        Document arena = required(parseDocument(bytesOf(samplePath("arena")).toStdString()));
        const std::vector<Finding> findings = Playtest::of({arena, "arena", seedsFrom(1, 6)}).findings;
        QCOMPARE(findings.size(), 1U);
        QCOMPARE(findings.front().text, "spawn 3 is in sight of spawn 5");
        arena.scenes.edit("arena").objects.edit("mend") = {{.position = {14, 1.2, 1}, .size = {0.4, 2.4, 3}}};
        QVERIFY(Playtest::of({arena, "arena", seedsFrom(1, 6)}).findings.empty());
    }
};

const Suite<PlaytestTest> playtestSuite{__FILE__};

} // namespace sightline::test

#include "playtest_test.moc"
