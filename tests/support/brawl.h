#pragma once

#include "core/base/random.h"
#include "core/model/document.h"

#include <fmt/format.h>

namespace sightline::test {

/// The scene "brawl": two teams of thinkers among walls, on a grid of `side` × `side` metres. Each roams, chases whom
/// it sees or hears, and shoots. They are too tough to die, so the fight never thins out.
inline Document brawlOf(int thinkers, int side, double seconds) {
    constexpr int plot = 16; // Each has one wall.
    RandomStream dice{1, "brawl", "layout"};
    Scene scene{.duration = seconds, .grids = {"floor"}};
    scene.objects.push_back({"ground", {{.position = {side / 2.0, -0.5, side / 2.0}, .size = {side, 1, side}}}});
    std::vector<std::string> rows(static_cast<std::size_t>(side), std::string(static_cast<std::size_t>(side), '.'));
    const auto symbolAt = [&](Cell cell) -> char& {
        return rows[static_cast<std::size_t>(cell.y)][static_cast<std::size_t>(cell.x)];
    };
    for (int index = 0; index < side / plot * (side / plot); ++index) {
        const Cell size = dice.unit() < 0.5 ? Cell{3 + dice.below(6), 1} : Cell{1, 3 + dice.below(6)};
        const Cell corner =
            Cell{index % (side / plot), index / (side / plot)} * plot + Cell{1 + dice.below(6), 1 + dice.below(6)};
        for (int cell = 0; cell < size.x * size.y; ++cell)
            symbolAt(corner + Cell{cell % size.x, cell / size.x}) = '#';
        const Vec2 middle = Vec2{corner} + Vec2{size} / 2.0;
        scene.objects.push_back(
            {fmt::format("wall {}", index), {{.position = {middle.x, 1.5, middle.y}, .size = {size.x, 3, size.y}}}});
    }
    const auto spotNear = [&](Vec3 point, double reach) {
        for (;;) {
            const Cell cell{point.x + dice.between(-reach, reach), point.z + dice.between(-reach, reach)};
            if (std::min(cell.x, cell.y) > 0 && std::max(cell.x, cell.y) < side - 1 && symbolAt(cell) == '.')
                return Vec3{cell.x + 0.5, 0, cell.y + 0.5};
        }
    };
    for (int index = 0; index < thinkers; ++index) {
        Actor actor{
            .character = "brawler", .position = spotNear(Vec3{side / 2.0}, side / 2.0), .yaw = dice.between(-180, 180)};
        actor.team = index % 2 == 0 ? "red" : "blue";
        actor.weapons = {"gun"};
        actor.machine = "brawl";
        actor.patrol = {spotNear(actor.position, 25), spotNear(actor.position, 25)};
        scene.actors.push_back({fmt::format("brawler {}", index), actor});
    }

    Grid floor;
    for (std::string& row : rows)
        floor.rows.push_back(std::move(row));
    Character brawler{.health = 1e6};
    brawler.forgetTime = 1;
    const Machine machine{
        .states = {
            {"roam",
             {.behavior = Behavior::Patrol, .transitions = {{.to = "chase", .when = "has_target && time > 1"}}}},
            {"chase",
             {.behavior = Behavior::Chase,
              .transitions = {{.to = "shoot", .when = "sees_target && time > 0.5 && random < 0.05"},
                              {.to = "roam", .when = "!has_target"}}}},
            {"shoot",
             {.behavior = Behavior::Shoot,
              .transitions = {{.to = "roam", .when = "done && distance < 15"}, {.to = "chase", .when = "done"}}}}}};
    return {.grids = {{"floor", floor}},
            .weapons = {{"gun", {.spread = {.min = 2}}}},
            .characters = {{"brawler", brawler}},
            .machines = {{"brawl", machine}},
            .scenes = {{"brawl", scene}}};
}

} // namespace sightline::test
