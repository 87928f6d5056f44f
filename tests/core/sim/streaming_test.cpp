#include "core/analysis/checks/check_evaluator.h"
#include "core/analysis/replay/trace_growth.h"
#include "core/analysis/replay/traced_run.h"
#include "core/combat/flight.h"
#include "core/io/json.h"
#include "core/io/trace_reader.h"
#include "core/io/trace_writer.h"
#include "core/trace/event_text.h"
#include "core/trace/recorder.h"
#include "tests/core/recordings.h"
#include "tests/support/brawl.h"

namespace sightline::test {

class StreamingTest : public QObject {
    Q_OBJECT

    /// Pellets bounce among boxes, go through some, and hit a target.
    static Document hall(int seed) {
        RandomStream dice{seed, "hall", "boxes"};
        Scene scene{.duration = 1.5, .seed = seed};
        for (int wall = 0; wall < 6; ++wall) {
            Form form{.size = Vec3{42}};
            form.size[wall / 2] = 2;
            form.position[wall / 2] = wall % 2 == 0 ? 21 : -21;
            scene.objects.push_back({fmt::format("wall {}", wall), {form, "rubber"}});
        }
        for (int box = 0; box < 150; ++box)
            if (const Vec3 place = pointWithin(dice, 19); glm::length(place) > 6)
                scene.objects.push_back(
                    {fmt::format("box {}", box),
                     {{.position = place, .rotation = pointWithin(dice, 90), .size = Vec3{2, 3, 0.3}},
                      box % 3 == 0 ? "wood" : "rubber"}});
        scene.actors = {{"gun", {.weapons = {"hail"}}}, {"target", {.position = {0, 0, -1.5}, .health = 1e6}}};
        scene.script = {{.time = 0.004, .actor = "gun"}};
        return {.materials = {{"rubber", {.restitution = 0.9, .friction = 0.1}},
                              {"wood", {.pierce = 0.8, .destructible = true}}},
                .weapons =
                    {{"hail",
                      {.damage = 0.01,
                       .pellets = 700,
                       .spread = {.min = 180},
                       .projectile = {.speed = 120, .drag = 0.002, .radius = seed % 2 == 0 ? 0.05 : 0, .bounces = 6}}}},
                .scenes = {{"hall", scene}}};
    }

    static std::vector<std::string> linesOf(const Recording& recording) {
        std::vector<std::string> lines;
        for (const Event& event : recording.events())
            lines.push_back(toJson(eventToValue(recording.names(), 0, event)));
        return lines;
    }

    static std::vector<std::pair<Vec3, Vec3>> legsIn(const std::string& trace) {
        std::vector<std::pair<Vec3, Vec3>> legs;
        std::istringstream lines{trace};
        for (std::string line; std::getline(lines, line);)
            if (const Value event = required(parseJson(line)); event.find("purpose"))
                legs.emplace_back(*event.find("from")->point(), *event.find("to")->point());
        return legs;
    }

private slots:
    void projectilesSteppedTogetherEndWhereTheyWouldAlone() {
        RandomStream dice{1, "flight", "lanes"};
        const Scene windy{.wind = {3, 0, -1}};
        for (const Projectile& projectile : {Projectile{}, Projectile{.drag = 0.002}, Projectile{.drag = 0.05},
                                             Projectile{.dragModel = DragModel::G1, .ballisticCoefficient = 0.3}}) {
            std::vector<Motion> motions(19);
            for (Motion& motion : motions)
                motion = {pointWithin(dice, 50), pointWithin(dice, 600)};
            std::vector<Motion> alone = motions;
            for (Motion& motion : alone)
                motion = flown(motion, projectile, windy, 1.0 / 60);
            flyTogether(motions, projectile, windy, 1.0 / 60);
            QVERIFY(motions == alone);
        }
    }

    /// A wind far away turns off the look ahead and the stepping together, and a command in each tick the contacts on
    /// other threads. Neither changes a flight.
    void shortCutsChangeNoFlight() {
        for (int seed = 1; seed <= 4; ++seed) {
            const Document quick = hall(seed);
            Document plain = quick;
            Scene& scene = plain.scenes.edit("hall");
            scene.weather.push_back({"far", {.position = {900, 0, 0}, .wind = Vec3{1, 0, 0}}});
            for (int tick = 1; tick <= 90; ++tick)
                scene.script.push_back({.time = tick / 60.0, .verb = Verb::Look, .actor = "target"});
            const Recording expected = required(simulate(plain, "hall", {.threads = 1}));
            QVERIFY(eventsOf<ImpactEvent>(expected).size() > 2000 && eventsOf<DamageEvent>(expected).size() > 5);
            for (const int threads : {1, 4})
                QVERIFY(linesOf(required(simulate(quick, "hall", {.threads = threads}))) == linesOf(expected));
        }
    }

    void aRecordingKeepsNoTicksOfAFlightAndGivesThemAllBack() {
        for (const int rays : {1, 3}) {
            Document document = hall(1);
            document.scenes.edit("hall").raysPerStep = rays;
            document.weapons.edit("hail").pellets = 40;
            document.weapons.edit("hail").projectile.range = 70;
            const Recording recording = required(simulate(document, "hall"));
            QVERIFY(eventsOf<RayEvent>(recording).empty());

            std::ostringstream live;
            TraceWriter writer{live};
            required(simulate(document, "hall", {.sink = &writer}));
            const auto flown = legsIn(live.str());
            const auto workedOut = legsIn(traceTextOf(recording));
            QVERIFY(flown.size() > 1000);
            QCOMPARE(workedOut.size(), flown.size());
            for (const auto& leg : flown)
                QVERIFY(std::ranges::any_of(workedOut, [&](const auto& other) {
                    return glm::distance(leg.first, other.first) + glm::distance(leg.second, other.second) < 1e-4;
                }));
        }
    }

    void aCheckSeesWhatComesAfterARecordingWouldBeFull() {
        Document document = hall(1);
        document.scenes.edit("hall").script.push_back(
            {.time = 1.4, .verb = Verb::Damage, .target = "target", .amount = 1e7});
        Recorder small{100'000};
        QVERIFY(required(simulate(document, "hall", {.sink = &small})).info().duration < 1.4);
        QVERIFY(
            CheckEvaluator(document, {{.measure = Measure::TimeOfDeath, .of = "target"}}).measure(0).front().value ==
            Value{1.4});
    }

    void aLiveRecordingSharesWhatItHadAndEndsAsTheWholeRun() {
        const Document document = brawlOf(6, 32, 4);
        Simulation live = required(Simulation::start(document, "brawl"));
        int moves = 0;
        for (Recording last; !live.isFinished(); last = live.recordingSoFar()) {
            live.tick();
            moves += live.recordingSoFar().events().data() != last.events().data() ? 1 : 0;
        }
        QVERIFY(moves < 16); // The events move only when their room has run out, and that grows by half each time.
        QVERIFY(linesOf(live.recordingSoFar()) == linesOf(required(simulate(document, "brawl"))));
    }

    void aFollowedTraceGrowsIntoWhatReadingItWholeGives() {
        Document document = brawlOf(4, 32, 20);
        document.characters.edit("brawler").health = 400;
        // Without its health, each damage has to be filled in.
        const std::string text = QString::fromStdString(traceTextOf(required(simulate(document, "brawl"))))
                                     .replace("\"health\"", "\"unknown\"")
                                     .toStdString();
        TraceReader reader{"unused"};
        Trace before;
        Recording played;
        int grown = 0;
        constexpr std::size_t pieces = 200;
        for (std::size_t piece = 0; piece < pieces; ++piece) {
            const std::size_t from = text.size() * piece / pieces;
            required(reader.feed(std::string_view{text}.substr(from, text.size() * (piece + 1) / pieces - from)));
            const Trace now = reader.trace();
            const Recording whole = playedOver(now, document, "brawl").recording;
            const auto more = withGrowth(played, std::exchange(before, now), now);
            grown += more ? 1 : 0;
            played = more.value_or(whole);
            if (piece % 20 == 19)
                QCOMPARE(traceTextOf(played), traceTextOf(whole));
        }
        QVERIFY(grown > 170 && eventsOf<DamageEvent>(played).size() > 10);

        required(reader.feed("{\"time\": 1, \"type\": \"late\"}\n"));
        QVERIFY(!withGrowth(played, before, reader.trace()));
    }
};

const Suite<StreamingTest> streamingSuite{__FILE__};

} // namespace sightline::test

#include "streaming_test.moc"
