#include "widgets/scene/picking.h"

#include "core/world/weather.h"

#include <set>

namespace sightline {
namespace {

/// Calls `visit(table, name, solids)` for the actors, charges and pickups.
void forEachProp(const Stage& stage, const auto& visit) {
    const Scene& scene = stage.scene();
    const std::vector<ActorStatus> statuses = stage.actors();
    for (std::size_t index = 0; index < statuses.size(); ++index)
        if (const auto& [name, actor] = scene.actors[index]; statuses[index].position.y < stage.section)
            visit("actors", name, solidsOf(stage.document.characters.findOrDefault(actor.character), statuses[index]));
    for (const auto& [name, charge] : scene.charges)
        if (charge.position.y < stage.section)
            visit("charges", name, std::vector{solidOf(charge)});
    for (const auto& [name, pickup] : scene.pickups)
        if (pickup.position.y < stage.section)
            visit("pickups", name, std::vector{solidOf(pickup)});
}

/// As forEachProp, and for the objects too.
void forEachThing(const Stage& stage, bool withLocked, const auto& visit) {
    for (std::size_t index = 0; const auto& [name, object] : stage.world->objects())
        if (const Solid* solid = stage.level->solid(index++);
            solid && !object.hidden && (withLocked || !object.locked) && solid->bounds().low.y < stage.section)
            visit("objects", name, std::span{solid, 1});
    forEachProp(stage, visit);
}

Bounds boundsOf(std::span<const Solid> solids) {
    Bounds bounds;
    for (const Solid& solid : solids)
        bounds.include(solid.bounds());
    return bounds;
}

std::optional<Pick> pickObject(const Stage& stage, Ray ray, std::span<const std::size_t> ignored) {
    const double toSection = (stage.section - ray.origin.y) / ray.direction.y;
    const bool isAbove = ray.origin.y > stage.section;
    if (isAbove && ray.direction.y >= 0)
        return std::nullopt;
    if (isAbove)
        ray.origin = ray.at(toSection);
    else if (ray.direction.y > 0)
        ray.length = toSection;
    const auto hit = stage.level->closestHit(ray, [&](const ObjectHit& each) {
        return (isAbove || each.passage.enter > 0) && !stage.level->fieldsOf(each.object).hidden &&
               !std::ranges::binary_search(ignored, each.object);
    });
    if (!hit)
        return std::nullopt;
    const Vec3 normal = hit->passage.enter > 0 ? hit->passage.normal : worldUp;
    return Pick{stage.level->fieldsOf(hit->object).locked ? Path{}
                                                          : stage.pathOf("objects", stage.level->nameOf(hit->object)),
                ray.at(hit->distance()), glm::faceforward(normal, ray.direction, normal)};
}

std::optional<Pick> orGround(std::optional<Pick> pick, const Ray& ray) {
    const auto ground = meetPlane(ray, Vec3{0}, worldUp);
    return pick || !ground ? std::move(pick) : Pick{.point = *ground};
}

/// Of a floor far larger than all that stands on it, only the part near those things is worth showing.
void cropFloor(std::vector<Bounds>& boxes) {
    constexpr double margin = 8;
    Bounds& largest = *std::ranges::max_element(boxes, {}, [](const Bounds& box) { return glm::length(box.half()); });
    Bounds rest;
    for (const Bounds& box : boxes)
        if (&box != &largest)
            rest.include(box.grown(margin));
    if (!rest.isEmpty() && largest.half().y < 1)
        largest = {glm::clamp(largest.low, rest.low, rest.high), glm::clamp(largest.high, rest.low, rest.high)};
}

} // namespace

std::optional<Pick> pickThing(const Stage& stage, const Ray& ray) {
    std::optional<Pick> pick = pickObject(stage, ray, {});
    double nearest = pick ? glm::distance(ray.origin, pick->point) : infinity;
    forEachProp(stage, [&](const char* table, const std::string& name, std::span<const Solid> solids) {
        for (const Solid& solid : solids) {
            if (const auto passage = solid.passage(ray); passage && passage->enter > 0 && passage->enter < nearest) {
                nearest = passage->enter;
                pick = {stage.pathOf(table, name), ray.at(nearest), passage->normal};
            }
        }
    });
    return orGround(std::move(pick), ray);
}

std::optional<Pick> pickSurface(const Stage& stage, const Ray& ray, std::span<const std::size_t> ignored) {
    return orGround(pickObject(stage, ray, ignored), ray);
}

std::optional<Pick> pickFooting(const Stage& stage, const Ray& ray) {
    constexpr double steepest = 0.7;
    constexpr double elbowRoom = 0.35;
    auto surface = pickSurface(stage, ray);
    if (surface && surface->normal.y < steepest)
        return pickSurface(stage, {surface->point + surface->normal * elbowRoom, -worldUp});
    return surface;
}

Selection thingsWithin(const Stage& stage, const Camera& camera, const QRectF& area) {
    const auto isInside = [&](const Solid& solid) {
        const Solid box = solid.box();
        return std::ranges::all_of(Bounds{-box.half, box.half}.corners(), [&](Vec3 local) {
            const Vec3 corner = box.toWorld(local);
            const auto pixel = camera.project({corner.x, std::min(corner.y, stage.section), corner.z});
            return pixel && area.contains(*pixel);
        });
    };
    Selection things;
    forEachThing(stage, false, [&](const char* table, const std::string& name, std::span<const Solid> solids) {
        if (std::ranges::all_of(solids, isInside))
            things.push_back(stage.pathOf(table, name));
    });
    return things;
}

std::vector<Vec3> cornersToFrame(const Stage& stage, bool onlySelected) {
    const std::set<Path> selected{stage.selection.begin(), stage.selection.end()};
    std::vector<Bounds> boxes;
    forEachThing(stage, true, [&](const char* table, const std::string& name, std::span<const Solid> solids) {
        if (!solids.empty() && (!onlySelected || selected.contains(stage.pathOf(table, name))))
            boxes.push_back(boundsOf(solids).grown(onlySelected ? 1.5 : 0));
    });
    for (const auto& [name, weather] : stage.scene().weather)
        if (onlySelected && stage.isSelected("weather", name))
            boxes.push_back(boxOf(weather).bounds());
    for (const auto& [name, link] : stage.scene().links)
        if (onlySelected && stage.isSelected("links", name))
            boxes.push_back(Bounds::of(std::array{link.from, link.to}).grown(1.5));
    if (boxes.empty())
        return onlySelected ? cornersToFrame(stage, false) : std::vector<Vec3>{{-8, 0, -8}, {8, 0, 8}};
    if (!onlySelected)
        cropFloor(boxes);
    std::vector<Vec3> corners;
    for (const Bounds& box : boxes)
        std::ranges::copy(box.corners(), std::back_inserter(corners));
    return corners;
}

} // namespace sightline
