#include "core/io/json.h"
#include "core/trace/event_text.h"
#include "tests/core/recordings.h"

#include <set>

namespace sightline::test {

class ListOrderTest : public QObject {
    Q_OBJECT

    template <class T>
    static void shuffle(Named<T>& things, RandomStream& dice) {
        std::vector<NamedEntry<T>> all{things.begin(), things.end()};
        things = {};
        while (!all.empty()) {
            const auto next = all.begin() + static_cast<std::ptrdiff_t>(dice.unit() * static_cast<double>(all.size()));
            things.push_back(*next);
            all.erase(next);
        }
    }

    /// All stands on whole metres and happens on whole ticks, so that distances and times often tie.
    static Document melee(RandomStream& dice) {
        const auto whole = [&](int reach) { return std::round(dice.between(-reach, reach)); };
        const auto oneOf = [&](std::initializer_list<const char*> names) -> std::string {
            return *(names.begin() + static_cast<std::ptrdiff_t>(dice.unit() * static_cast<double>(names.size())));
        };
        const auto attacker = [](Behavior attack, const char* when) {
            return Machine{
                .any = {{.to = "dead", .when = "health <= 0"}},
                .states = {
                    {"chase",
                     {.behavior = Behavior::Chase,
                      .transitions = {{.to = "attack", .when = when},
                                      {.to = "heal", .when = "corpse_near && time > 0.3"}}}},
                    {"attack", {.behavior = attack, .transitions = {{.to = "chase", .when = "done"}}}},
                    {"heal", {.behavior = Behavior::Resurrect, .transitions = {{.to = "chase"}}}},
                    {"dead", {.interruptible = false, .transitions = {{.to = "rise", .when = "raised"}}}},
                    {"rise", {.behavior = Behavior::Rise, .interruptible = false, .transitions = {{.to = "chase"}}}}}};
        };
        Character man{.health = 30};
        std::tie(man.fov, man.raisable, man.painChance, man.footsteps) = std::tuple{360, true, 0.5, 6};
        Document document{
            .materials = {{"wood", {.pierce = 0.5, .destructible = true}}, {"steel", {}}},
            .weapons =
                {{"rifle", {.damage = 12, .spread = {.min = 2}}},
                 {"shotgun",
                  {.damage = 4, .pellets = 6, .spread = {.min = 6}, .projectile = {.speed = 60, .bounces = 2}}},
                 {"rocket",
                  {.projectile = {.speed = 20, .gravity = 0, .homing = Homing{.turnRate = 90}, .explosive = "frag"}}}},
            .explosives = {{"frag", {.radius = 3, .destructionRadius = 1, .damage = 20, .impulse = 30}},
                           {"emp", {.effect = BlastEffect::Emp}},
                           {"smoke", {.radius = 2, .effect = BlastEffect::Smoke}}},
            .characters = {{"man", man}},
            .machines = {{"shooter", attacker(Behavior::Shoot, "sees_target")},
                         {"brawler", attacker(Behavior::Melee, "distance <= melee_range")}}};
        Scene& scene = document.scenes.edit("s") = {.duration = 4};
        scene.objects.push_back({"floor", {{.position = {0, -0.5, 0}, .size = {18, 1, 18}}}});
        for (int index = 0; index < 6; ++index)
            scene.objects.push_back({fmt::format("box {}", index),
                                     {{.position = {whole(3) * 2 + 0.5, 1, whole(3) * 2 + 1}, .size = {3, 2, 0.2}},
                                      oneOf({"wood", "steel"})}});
        // One charge breaks both a post and the sign that stands on it.
        scene.objects.push_back({"post", {{.position = {8, 0.4, -8}, .size = {0.2, 0.8, 0.2}}, "wood"}});
        scene.objects.push_back({"sign", {{.position = {8, 1.8, -8}, .size = {1.8, 2, 0.1}}, "wood"}});
        scene.charges.push_back({"sapper", {.explosive = "frag", .position = {8, 0.5, -7.6}, .time = 3.5}});
        for (int index = 0; index < 3; ++index) {
            scene.objects.push_back({fmt::format("crate {}", index),
                                     {{.position = {whole(2), 0.25 + index * 0.6, 7.5}, .size = Vec3{0.5}}}});
            scene.objects.edit(fmt::format("crate {}", index)).mass = 5;
        }
        for (int index = 0; index < 8; ++index)
            scene.actors.push_back({fmt::format("actor {}", index),
                                    {.character = "man",
                                     .position = {index * 2 - 7, 0, whole(3) * 2},
                                     .team = oneOf({"red", "blue", ""}),
                                     .weapons = {oneOf({"rifle", "shotgun", "rocket"})},
                                     .machine = oneOf({"shooter", "brawler"})}});
        for (int index = 0; index < 4; ++index)
            scene.charges.push_back({fmt::format("charge {}", index),
                                     {.explosive = oneOf({"frag", "frag", "emp", "smoke"}),
                                      .position = {whole(3), 0.5, whole(7)},
                                      .time = 2 + whole(1),
                                      .proximity = index == 0}});
        return document;
    }

    /// Returns the notable events and how each actor ended, in an order that does not depend on the lists.
    static std::multiset<std::string> resultsOf(const Recording& recording) {
        std::multiset<std::string> results;
        for (const Event& event : recording.events()) {
            if (!event.isNotable() && !event.as<BodyEvent>())
                continue;
            Value value = eventToValue(recording.names(), 0, {event.detail, EventId::None, event.time});
            for (auto& [key, member] : *value.object())
                if (key == "candidates")
                    std::ranges::sort(*member.list(), {}, &Value::summary);
            results.insert(fmt::format("{:07.4f} {}", event.time, toJson(value)));
        }
        for (const ActorStatus& start : recording.info().actors) {
            const ActorStatus end = recording.statusAt(start, infinity);
            results.insert(toJson(Value::List{recording.name(end.name), end.position, end.look, end.health}));
        }
        return results;
    }

private slots:
    void shufflingTheListsOfASceneChangesNoResult() {
        std::size_t deaths = 0;
        std::size_t bodies = 0;
        for (int seed = 1; seed <= 30; ++seed) {
            RandomStream dice{seed, "order", "scene"};
            Document document = melee(dice);
            const Recording first = required(simulate(document, "s"));
            deaths += eventsOf<DeathEvent>(first).size();
            bodies += eventsOf<BodyEvent>(first).size();
            for (int round = 0; round < 2; ++round) {
                Scene& scene = document.scenes.edit("s");
                shuffle(scene.actors, dice);
                shuffle(scene.objects, dice);
                shuffle(scene.charges, dice);
                const auto expected = resultsOf(first);
                const auto shuffled = resultsOf(required(simulate(document, "s")));
                const auto [one, other] = std::ranges::mismatch(expected, shuffled);
                QVERIFY2(one == expected.end() && other == shuffled.end(),
                         fmt::format("seed {}: {} against {}", seed, one == expected.end() ? "" : *one,
                                     other == shuffled.end() ? "" : *other)
                             .c_str());
            }
        }
        QVERIFY(deaths > 60 && bodies > 0);
    }

    void twoWhoStrikeAtOneInstantBothDie() {
        Character man{.health = 10};
        man.meleeDamage = 10;
        Document document{.characters = {{"man", man}},
                          .machines = {{"m", {.states = {{"hit", {.behavior = Behavior::Melee}}}}}}};
        document.scenes.edit("s") = {.duration = 1};
        document.scenes.edit("s").actors = {{"a", {.character = "man", .position = {0, 0, 1}, .machine = "m"}},
                                            {"b", {.character = "man", .yaw = 180, .machine = "m"}}};
        const Recording run = required(simulate(document, "s"));
        QCOMPARE(healthOf(run, "a"), 0.0);
        QCOMPARE(healthOf(run, "b"), 0.0);
    }

    void anEmpStopsNoChargeThatIsTimedForItsOwnInstant() {
        for (const char* emp : {"a", "z"}) {
            Document document{.explosives = {{"emp", {.effect = BlastEffect::Emp, .duration = 5}}, {"frag", {}}}};
            document.scenes.edit("s").charges = {{emp, {.explosive = "emp", .time = 1}},
                                                 {"together", {.explosive = "frag", .position = {1, 0, 0}, .time = 1}},
                                                 {"later", {.explosive = "frag", .position = {1, 0, 0}, .time = 1.5}}};
            const Recording run = required(simulate(document, "s"));
            QVERIFY(explosionOf(run, "together"));
            QVERIFY(!explosionOf(run, "later"));
        }
    }
};

const Suite<ListOrderTest> listOrderSuite{__FILE__};

} // namespace sightline::test

#include "list_order_test.moc"
