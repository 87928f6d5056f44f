#include "core/analysis/machines/coverage.h"
#include "core/analysis/machines/sense_history.h"
#include "core/analysis/replay/walker_search.h"
#include "core/combat/actor_index.h"
#include "core/io/json.h"
#include "tests/core/recordings.h"
#include "tests/support/brawl.h"

#include <set>
#include <sstream>

namespace sightline::test {

class ActorIndexTest : public QObject {
    Q_OBJECT

private slots:
    void noActorIsMissedOrOfferedTwiceHoweverTheyMove() {
        RandomStream dice{1, "crowd", "moves"};
        const Actor definition;
        const Character character;
        std::vector<ActorState> actors(80, {NameId::None, definition, character});
        for (ActorState& actor : actors)
            actor.position = pointWithin(dice, 12);
        ActorIndex actorIndex;
        int hits = 0;
        for (int round = 0; round < 300; ++round) {
            if (round % 5 == 0)
                actorIndex.gather(actors);
            for (std::size_t index = 0; index < actors.size(); ++index)
                actorIndex.follow(index, actors[index].position += pointWithin(dice, dice.unit() < 0.01 ? 5 : 0.1));
            const Ray ray = Ray::between(pointWithin(dice, 12), pointWithin(dice, 12));
            std::multiset<std::size_t> onRay;
            std::multiset<std::size_t> inBox;
            actorIndex.along(ray, 0.2, [&](std::size_t index) { onRay.insert(index); });
            actorIndex.within(Bounds::around(ray.origin, Vec3{4}), [&](std::size_t index) { inBox.insert(index); });
            for (std::size_t index = 0; index < actors.size(); ++index) {
                const bool isHit = actors[index].hitBy(ray, actors[index].placement(), 0.2).has_value();
                hits += isHit ? 1 : 0;
                QVERIFY(onRay.count(index) == 1 || (!onRay.contains(index) && !isHit));
                QVERIFY(inBox.count(index) == 1 ||
                        (!inBox.contains(index) && glm::distance(actors[index].middle(), ray.origin) > 4));
            }
        }
        QVERIFY(hits > 30);
    }

    void recordingChangesNothingInABrawl() {
        Document document = brawlOf(40, 96, 8);
        Character& brawler = document.characters.edit("brawler");
        brawler.health = 25;
        brawler.sightRange = 20;
        brawler.reactionTime = 0.3;
        const auto endOf = [&](bool record) {
            Simulation simulation = required(Simulation::start(document, "brawl", {.record = record}));
            while (!simulation.isFinished())
                simulation.tick();
            std::vector<std::pair<Vec3, double>> outcome;
            for (const ActorStatus& status : simulation.actors())
                outcome.emplace_back(status.position, status.health);
            return outcome;
        };
        const auto recorded = endOf(true);
        QVERIFY(std::ranges::any_of(recorded, [](const auto& each) { return each.second <= 0; }));
        QVERIFY(recorded == endOf(false));
    }

    void aTraceHasEveryPoseInOrderUnderAnIdOfItsOwn() {
        std::istringstream trace{traceTextOf(required(simulate(brawlOf(3, 32, 1), "brawl")))};
        std::set<double> ids;
        double time = 0;
        int poses = 0;
        std::string line;
        for (std::getline(trace, line); std::getline(trace, line);) {
            const Value event = required(parseJson(line));
            QVERIFY(ids.insert(*event.find("id")->number()).second);
            QVERIFY(std::exchange(time, *event.find("time")->number()) <= *event.find("time")->number());
            poses += *event.find("type")->text() == "pose" ? 1 : 0;
        }
        QCOMPARE(poses, 3 * 61); // Each turns or walks in every tick.
    }

    void theCryptShowsAllEightStates() {
        const Document document = required(loadDocument(samplePath("crypt").toStdString()));
        const Coverage coverage = Coverage::of({document, required(simulate(document, "crypt"))}, "classic");
        QCOMPARE(coverage.states.size(), 8U);
        QVERIFY(std::ranges::count(coverage.states, 0U, &Coverage::Use::count) == 0);
        QVERIFY(coverage.flickers.empty());
    }

    void aChaserFindsTheWayThatABreachOpens() {
        Document document =
            documentWith("\"grids\": {\"floor\": {\"rows\": [\"...\", \"...\", \"###\", \"...\", \"...\"]}},"
                         "\"materials\": {\"wood\": {\"destructible\": true}}, \"explosives\": {\"pack\": {\"damage\": "
                         "0, \"destruction_radius\": 4}}");
        Scene scene{.duration = 4, .grids = {"floor"}};
        scene.objects = {{"fence", {{.position = {1.5, 1, 2.5}, .size = {3, 2, 0.1}}, "wood"}}};
        scene.actors = {{"hound", {.position = {1.5, 0, 0.5}, .machine = "mind"}},
                        {"hare", {.position = {1.5, 0, 4.5}}}};
        scene.charges.edit("pack").explosive = "pack";
        scene.charges.edit("pack").position = {1.5, 1, 2.8};
        scene.charges.edit("pack").time = 1;
        scene.script = {{.verb = Verb::Damage, .actor = "hare", .target = "hound", .amount = 1}};
        document.scenes = {{"yard", scene}};
        document.machines = {{"mind", {.states = {{"hunt", {.behavior = Behavior::Chase}}}}}};
        const SceneRun run = firstSceneRun(document);
        const NameId hound = run.recording.idOf("hound");
        QCOMPARE(sensesAt(run.recording, hound, 0.9).value()[Sense::NoPath], 1.0);
        QVERIFY(run.recording.poseAt(hound, 4).position.z > 3);
        const auto search = WalkerSearch::of(run, run.recording[run.recording.history<PlanEvent>(hound).front()]);
        QVERIFY(std::ranges::count(search.value().opened, Cell{1, 2}) == 1);
    }
};

const Suite<ActorIndexTest> actorIndexSuite{__FILE__};

} // namespace sightline::test

#include "actor_index_test.moc"
