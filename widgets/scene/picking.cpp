#include "widgets/scene/picking.h"

#include "core/analysis/levels/scene_routes.h"
#include "core/world/weather.h"
#include "widgets/scene/framing.h"
#include "widgets/scene/layers/object_painter.h"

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
    for (std::size_t index = 0; const auto& [name, object] : stage.world->objects()) {
        const Cutaway::Cut cut = cutOf(stage, index);
        const bool isShown = !object.hidden && (!cut.isLeftOut() || cut.hasFaces || stage.isSelected("objects", name));
        if (const Solid* solid = stage.level->solid(index++);
            solid && isShown && (withLocked || !object.locked) && solid->bounds().low.y < stage.section)
            visit("objects", name, std::span{solid, 1});
    }
    forEachProp(stage, visit);
    for (const auto& [name, marker] : stage.scene().markers)
        if (marker.position.y < stage.section)
            visit("markers", name, std::vector{solidOf(marker)});
}

Bounds boundsOf(std::span<const Solid> solids) {
    Bounds bounds;
    for (const Solid& solid : solids)
        bounds.include(solid.bounds());
    return bounds;
}

/// Returns where a ray meets the part of a solid that is under `ceiling`. A ray that starts inside it meets nothing.
std::optional<Passage> entryUnder(double ceiling, const Passage& passage, const Ray& ray) {
    if (passage.enter > 0 && ray.at(passage.enter).y <= ceiling)
        return passage;
    const double toCeiling = (ceiling - ray.origin.y) / ray.direction.y;
    const bool entersCut = ray.origin.y > ceiling && ray.direction.y < 0 && toCeiling >= passage.enter &&
                           toCeiling <= std::min(passage.exit, ray.length);
    return entersCut ? std::optional{Passage{toCeiling, passage.exit, worldUp}} : std::nullopt;
}

std::optional<Visibility::FaceHit> firstInnerFace(const Stage& stage, const Ray& ray,
                                                  const std::function<bool(std::size_t)>& counts) {
    const double toSection = (stage.section - ray.origin.y) / ray.direction.y;
    const bool isAbove = ray.origin.y > stage.section;
    if (!stage.visibility || (isAbove && ray.direction.y >= 0))
        return std::nullopt;
    const double skipped = isAbove ? toSection : 0;
    const double end = ray.direction.y > 0 ? std::min(toSection, ray.length) : ray.length;
    auto hit = stage.visibility->firstFace({ray.at(skipped), ray.direction, end - skipped}, ray.origin, counts);
    if (hit)
        hit->distance += skipped;
    return hit;
}

std::optional<Pick> pickObject(const Stage& stage, const Ray& ray, std::span<const std::size_t> ignored) {
    const auto counts = [&](std::size_t object) {
        return !stage.level->fieldsOf(object).hidden && !std::ranges::binary_search(ignored, object);
    };
    auto first = firstInnerFace(stage, ray, counts);
    // The filter keeps the nearest that is seen, and lets the search end once no nearer one is left.
    std::ignore = stage.level->closestHit(ray, [&](const ObjectHit& hit) {
        const double ceiling = std::min(cutOf(stage, hit.object).ceilingFrom(ray.origin), stage.section);
        const auto entry = counts(hit.object) ? entryUnder(ceiling, hit.passage, ray) : std::nullopt;
        if (entry && (!first || std::pair{entry->enter, hit.object} < std::pair{first->distance, first->object}))
            first = {hit.object, entry->enter, entry->normal};
        return first && hit.distance() >= first->distance;
    });
    if (!first)
        return std::nullopt;
    return Pick{stage.level->fieldsOf(first->object).locked
                    ? Path{}
                    : stage.pathOf("objects", stage.level->nameOf(first->object)),
                ray.at(first->distance), glm::faceforward(first->normal, ray.direction, first->normal)};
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

/// Weather, links and routes have no solids, and are framed only when they are selected.
void addSelectedExtents(std::vector<Bounds>& boxes, const Stage& stage) {
    for (const auto& [name, weather] : stage.scene().weather)
        if (stage.isSelected("weather", name))
            boxes.push_back(boxOf(weather).bounds());
    for (const auto& [name, link] : stage.scene().links)
        if (stage.isSelected("links", name))
            boxes.push_back(Bounds::of(std::array{link.from, link.to}).grown(1.5));
    for (const auto& route : stage.scene().routes)
        if (const auto* entry = stage.routeStudy ? stage.routeStudy->find(route.name) : nullptr;
            entry && entry->measured && stage.isSelected("routes", route.name)) {
            boxes.push_back(Bounds::of(entry->measured->stops).grown(1.5));
            boxes.back().include(Bounds::of(entry->measured->points()).grown(1.5));
        }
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

bool isBlocked(const Stage& stage, const Ray& ray) {
    return pickObject(stage, ray, {}).has_value();
}

bool standsOnFloor(const Path& thing) {
    return thing.key(2) == "actors" || thing.key(2) == "markers" || thing.key(2) == "pickups";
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
    if (auto reached = onlySelected ? std::vector<Vec3>{} : reachedCorners(stage);
        !reached.empty() && !stage.visibility->isWhole())
        return reached;
    const std::set<Path> selected{stage.selection.begin(), stage.selection.end()};
    std::vector<Bounds> boxes;
    forEachThing(stage, true, [&](const char* table, const std::string& name, std::span<const Solid> solids) {
        if (!solids.empty() && (!onlySelected || selected.contains(stage.pathOf(table, name))))
            boxes.push_back(boundsOf(solids).grown(onlySelected ? 1.5 : 0));
    });
    if (onlySelected)
        addSelectedExtents(boxes, stage);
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
