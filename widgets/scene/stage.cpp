#include "widgets/scene/stage.h"

#include "widgets/viewport/camera.h"

#include <ranges>

namespace sightline {
namespace {

/// Calls `visit(table, name, solid)` for each solid of the actors and charges.
void forEachProp(const Stage& stage, const auto& visit) {
    const Scene& scene = stage.scene();
    const std::vector<ActorStatus> statuses = stage.actors();
    for (std::size_t index = 0; index < statuses.size(); ++index)
        for (const Solid& solid :
             solidsOf(stage.document.characters.findOrDefault(scene.actors[index].value.character), statuses[index]))
            visit("actors", scene.actors[index].name, solid);
    for (const auto& [name, charge] : scene.charges)
        visit("charges", name, solidOf(charge));
}

void forEachObject(const Stage& stage, const auto& visit) {
    for (const auto& [name, object] : stage.scene().objects)
        if (const auto solid = Solid::from(object))
            visit("objects", name, *solid);
}

/// Keeps the nearest hit of those that it is shown.
struct NearestPick {
    const Stage& stage;
    Ray ray;
    const Selection& ignored;
    std::optional<Pick> pick;

    void consider(const char* table, const std::string& name, const Solid& solid) {
        const auto passage = solid.passage(ray);
        if (!passage || passage->enter <= 0 || std::ranges::count(ignored, stage.pathOf(table, name)) > 0)
            return;
        pick = {stage.pathOf(table, name), ray.at(passage->enter), passage->normal};
        ray.length = passage->enter;
    }

    [[nodiscard]] std::optional<Pick> orGround() const {
        const auto ground = meetPlane(ray, Vec3{0}, worldUp);
        return pick || !ground ? pick : Pick{.point = *ground};
    }
};

/// Of a floor far larger than all that stands on it, only the part near those things is worth showing.
std::vector<Vec3> withFloorCropped(std::vector<Vec3> corners) {
    constexpr std::size_t perThing = 8;
    constexpr double margin = 8;
    const auto spanOf = [&](std::size_t thing) {
        return glm::distance(corners[thing * perThing], corners[thing * perThing + perThing - 1]);
    };
    const std::size_t largest =
        std::ranges::max(std::views::iota(std::size_t{0}, corners.size() / perThing), {}, spanOf);
    Vec3 low{infinity};
    Vec3 high{-infinity};
    for (std::size_t index = 0; index < corners.size(); ++index) {
        if (index / perThing != largest) {
            low = glm::min(low, corners[index] - margin);
            high = glm::max(high, corners[index] + margin);
        }
    }
    if (corners.size() > perThing)
        for (Vec3& corner : corners)
            corner = glm::clamp(corner, low, high);
    return corners;
}

} // namespace

bool Stage::isSelected(const char* table, const std::string& name) const {
    return std::ranges::any_of(selection, [&](const Path& thing) {
        return thing.key(3) == name && thing.key(2) == table && thing.key(1) == sceneName;
    });
}

double Stage::outcomeTime() const {
    double latest = time;
    for (const Path& thing : selection)
        if (run && thing.key(2) == "charges")
            if (const Event* blast = run->recording.latest<ExplosionEvent>(run->recording.idOf(thing.name()), infinity))
                latest = std::max(latest, blast->time);
    return latest;
}

std::vector<ActorStatus> Stage::actors() const {
    std::vector<ActorStatus> statuses;
    for (const auto& [name, actor] : scene().actors) {
        const std::size_t index = statuses.size();
        if (!run || index >= run->scene().actors.size() || run->scene().actors[index].name != name) {
            statuses.push_back({.position = actor.position, .look = {actor.yaw, actor.pitch}, .health = infinity});
            continue;
        }
        // An actor that is being dragged follows the pointer at once, ahead of the next run.
        statuses.push_back(run->recording.statusAt(run->recording.info().actors[index], time));
        statuses.back().position += actor.position - run->scene().actors[index].value.position;
    }
    return statuses;
}

std::vector<Solid> solidsOf(const Character& character, const ActorStatus& status) {
    const Mat3 frame = rotationMatrix({status.look.x, status.isAlive() ? 0 : 90, 0});
    const Vec3 fallen = worldUp * character.radius * 0.6 - frame[1] * character.height / 2.0;
    std::vector<Solid> solids;
    for (const auto& part : character.hitboxes())
        if (const auto solid = Solid::from(part.value))
            solids.push_back(solid->placed(status.isAlive() ? status.position : status.position + fallen, frame));
    return solids;
}

Solid solidOf(const Charge& charge) {
    return {.shape = Shape::Sphere, .center = charge.position, .half = Vec3{0.16}};
}

std::optional<Pick> pickThing(const Stage& stage, const Ray& ray) {
    const Selection none;
    NearestPick nearest{stage, ray, none};
    forEachObject(stage, std::bind_front(&NearestPick::consider, &nearest));
    forEachProp(stage, std::bind_front(&NearestPick::consider, &nearest));
    return nearest.orGround();
}

std::optional<Pick> pickSurface(const Stage& stage, const Ray& ray, const Selection& ignored) {
    NearestPick nearest{stage, ray, ignored};
    forEachObject(stage, std::bind_front(&NearestPick::consider, &nearest));
    return nearest.orGround();
}

std::vector<Vec3> cornersToFrame(const Stage& stage, const Selection& things) {
    std::vector<Vec3> corners; // Eight for each thing.
    const auto include = [&](const char* table, const std::string& name, const Solid& solid) {
        if (!things.empty() && std::ranges::count(things, stage.pathOf(table, name)) == 0)
            return;
        const Vec3 reach = solid.reach() + (things.empty() ? 0.0 : 1.5);
        for (const double x : {-1, 1})
            for (const double y : {-1, 1})
                for (const double z : {-1, 1})
                    corners.push_back(solid.center + reach * Vec3{x, y, z});
    };
    forEachObject(stage, include);
    forEachProp(stage, include);
    if (corners.empty())
        return things.empty() ? std::vector<Vec3>{{-8, 0, -8}, {8, 0, 8}} : cornersToFrame(stage, {});
    return things.empty() ? withFloorCropped(std::move(corners)) : corners;
}

} // namespace sightline
