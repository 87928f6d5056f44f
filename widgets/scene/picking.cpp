#include "widgets/scene/picking.h"

#include "core/analysis/levels/scene_routes.h"
#include "core/edit/prefab_edits.h"
#include "core/model/prefabs/copies.h"
#include "core/world/weather.h"
#include "widgets/scene/layers/object_painter.h"

#include <set>

namespace sightline {
namespace {

/// Calls `visit(table, name, solids)` for the actors, charges and pickups.
void forEachProp(const SceneFrame& frame, const auto& visit) {
    const Scene& scene = frame.scene();
    const std::vector<ActorStatus> statuses = frame.actors();
    const Named<Actor> cast = frame.cast();
    for (std::size_t index = 0; index < statuses.size(); ++index)
        if (const auto& [name, actor] = cast[index]; statuses[index].position.y < frame.section)
            visit("actors", name, solidsOf(frame.characterOf(actor), statuses[index]));
    for (const auto& [name, charge] : scene.charges)
        if (charge.position.y < frame.section)
            visit("charges", name, std::vector{solidOf(charge)});
    for (const auto& [name, pickup] : scene.pickups)
        if (pickup.position.y < frame.section)
            visit("pickups", name, std::vector{solidOf(pickup)});
}

/// As forEachProp, and for the objects too.
void forEachThing(const SceneFrame& frame, bool withLocked, const auto& visit) {
    for (std::size_t index = 0; const auto& [name, object] : frame.world->objects()) {
        const Cutaway::Cut cut = cutOf(frame, index);
        const bool isShown = !object.hidden && (!cut.isLeftOut() || cut.hasFaces || frame.isSelected("objects", name));
        const Solid* solid = object.cuts ? frame.world->uncutSolid(index) : frame.level->solid(index);
        ++index;
        if (solid && isShown && (withLocked || !object.locked) && solid->bounds().low.y < frame.section)
            visit("objects", name, std::span{solid, 1});
    }
    forEachProp(frame, visit);
    for (const auto& [thing, marker] : frame.markers())
        if (marker.position.y < frame.section)
            visit(thing.key(2).c_str(), thing.name(), std::vector{solidOf(marker)});
}

Bounds boundsOf(std::span<const Solid> solids) {
    Bounds bounds;
    for (const Solid& solid : solids)
        bounds.include(solid.bounds());
    return bounds;
}

/// Returns where a ray meets the part of a solid that is under `ceiling`. A ray that starts inside it meets nothing.
std::optional<RayInterval> entryUnder(double ceiling, const RayInterval& passage, const Ray& ray) {
    if (passage.enter > 0 && ray.at(passage.enter).y <= ceiling)
        return passage;
    const double toCeiling = (ceiling - ray.origin.y) / ray.direction.y;
    const bool entersCut = ray.origin.y > ceiling && ray.direction.y < 0 && toCeiling >= passage.enter &&
                           toCeiling <= std::min(passage.exit, ray.length);
    return entersCut ? std::optional{RayInterval{toCeiling, passage.exit, worldUp}} : std::nullopt;
}

std::optional<Visibility::FaceHit> firstInnerFace(const SceneFrame& frame, const Ray& ray,
                                                  const std::function<bool(std::size_t)>& counts) {
    const double toSection = (frame.section - ray.origin.y) / ray.direction.y;
    const bool isAbove = ray.origin.y > frame.section;
    if (!frame.visibility || (isAbove && ray.direction.y >= 0))
        return std::nullopt;
    const double skipped = isAbove ? toSection : 0;
    const double end = ray.direction.y > 0 ? std::min(toSection, ray.length) : ray.length;
    auto hit = frame.visibility->firstFace({ray.at(skipped), ray.direction, end - skipped}, ray.origin, counts);
    if (hit)
        hit->distance += skipped;
    return hit;
}

std::optional<Pick> pickObject(const SceneFrame& frame, const Ray& ray, std::span<const std::size_t> ignored) {
    const auto counts = [&](std::size_t object) {
        return !frame.level->fieldsOf(object).hidden && !std::ranges::binary_search(ignored, object);
    };
    auto first = firstInnerFace(frame, ray, counts);
    // The filter keeps the nearest that is seen, and lets the search end once no nearer one is left.
    std::ignore = frame.level->closestHit(ray, [&](const ObjectHit& hit) {
        const double ceiling = std::min(cutOf(frame, hit.object).ceilingFrom(ray.origin), frame.section);
        const auto entry = counts(hit.object) ? entryUnder(ceiling, hit.passage, ray) : std::nullopt;
        if (entry && (!first || std::pair{entry->enter, hit.object} < std::pair{first->distance, first->object}))
            first = {hit.object, entry->enter, entry->normal};
        return first && hit.distance() >= first->distance;
    });
    if (!first)
        return std::nullopt;
    return Pick{frame.level->fieldsOf(first->object).locked
                    ? Path{}
                    : frame.pathOf("objects", frame.level->nameOf(first->object)),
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
void addSelectedExtents(std::vector<Bounds>& boxes, const SceneFrame& frame) {
    for (const auto& [name, weather] : frame.scene().weather)
        if (frame.isSelected("weather", name))
            boxes.push_back(boxOf(weather).bounds());
    for (const auto& [name, link] : frame.scene().links)
        if (frame.isSelected("links", name))
            boxes.push_back(Bounds::of(std::array{link.from, link.to}).grown(1.5));
    for (const auto& route : frame.scene().routes)
        if (const auto* entry = frame.routeAnalysis ? frame.routeAnalysis->find(route.name) : nullptr;
            entry && entry->measured && frame.isSelected("routes", route.name)) {
            boxes.push_back(Bounds::of(entry->measured->stops).grown(1.5));
            boxes.back().include(Bounds::of(entry->measured->points()).grown(1.5));
        }
}

} // namespace

std::optional<Pick> pickThing(const SceneFrame& frame, const Ray& ray) {
    std::optional<Pick> pick = pickObject(frame, ray, {});
    double nearest = pick ? glm::distance(ray.origin, pick->point) : infinity;
    // A cutter hides no actor, so it does not count as the nearest for those.
    for (double nearestCutter = nearest; const std::size_t cutter : frame.world->cutters()) {
        const auto& [name, fields] = frame.world->objects()[cutter];
        const auto passage =
            fields.hidden || fields.locked ? std::nullopt : frame.world->uncutSolid(cutter)->passage(ray);
        if (const auto entry = passage ? entryUnder(frame.section, *passage, ray) : std::nullopt;
            entry && entry->enter < nearestCutter) {
            nearestCutter = entry->enter;
            pick = {frame.pathOf("objects", name), ray.at(entry->enter), entry->normal};
        }
    }
    forEachProp(frame, [&](const char* table, const std::string& name, std::span<const Solid> solids) {
        for (const Solid& solid : solids) {
            if (const auto passage = solid.passage(ray); passage && passage->enter > 0 && passage->enter < nearest) {
                nearest = passage->enter;
                pick = {frame.pathOf(table, name), ray.at(nearest), passage->normal};
            }
        }
    });
    return orGround(std::move(pick), ray);
}

Path selectableFor(const SceneFrame& frame, const Path& thing) {
    const auto copy = copyHolding(frame.document, thing);
    const bool isOpen =
        copy && !frame.selection.empty() && copyHolding(frame.document, frame.selection.front()) == copy;
    return copy && !isOpen ? *copy : thing;
}

std::optional<Pick> pickSurface(const SceneFrame& frame, const Ray& ray, std::span<const std::size_t> ignored) {
    return orGround(pickObject(frame, ray, ignored), ray);
}

std::optional<Pick> pickGround(const SceneFrame& frame, const Ray& ray) {
    constexpr double steepest = 0.7;
    constexpr double elbowRoom = 0.35;
    auto surface = pickSurface(frame, ray);
    if (surface && surface->normal.y < steepest)
        return pickSurface(frame, {surface->point + surface->normal * elbowRoom, -worldUp});
    return surface;
}

bool isBlocked(const SceneFrame& frame, const Ray& ray) {
    return pickObject(frame, ray, {}).has_value();
}

bool standsOnFloor(const Path& thing) {
    return kindInfoOf(thing).has(ThingKindInfo::StandsOnFloor);
}

Selection thingsWithin(const SceneFrame& frame, const Camera& camera, const QRectF& area) {
    const auto isInside = [&](const Solid& solid) {
        const Solid box = solid.box();
        return std::ranges::all_of(Bounds{-box.half, box.half}.corners(), [&](Vec3 local) {
            const Vec3 corner = box.toWorld(local);
            const auto pixel = camera.project({corner.x, std::min(corner.y, frame.section), corner.z});
            return pixel && area.contains(*pixel);
        });
    };
    Selection things;
    forEachThing(frame, false, [&](const char* table, const std::string& name, std::span<const Solid> solids) {
        if (std::ranges::all_of(solids, isInside))
            things.push_back(frame.pathOf(table, name));
    });
    return outermostOf(frame.document, things);
}

std::vector<Vec3> reachedCorners(const SceneFrame& frame) {
    constexpr double wallHeight = 2.5;
    const auto isMesh = [](const NamedEntry<SceneObject>& object) { return object.value.shape == Shape::Mesh; };
    if (!frame.visibility ||
        (!frame.visibility->cutaway().isEnclosed && std::ranges::none_of(frame.world->objects(), isMesh)))
        return {};
    std::vector<Vec3> corners;
    for (const Triangle& triangle : frame.visibility->cutaway().floor)
        for (const Vec3 corner : triangle)
            if (frame.storey.contains(corner.y))
                corners.insert(corners.end(), {corner, corner + worldUp * wallHeight});
    return corners;
}

Vec2 bestLook(std::span<const Vec3> points, Camera camera) {
    constexpr double pitch = -56;
    constexpr double worthTurning = 0.93; // North stays up, unless another look is clearly better.
    Vec2 best = camera.look;
    double nearest = infinity;
    for (const double yaw : {-18.0, 18.0, -40.0, 40.0, -72.0, 72.0}) {
        camera.look = {yaw, pitch};
        camera.frame(points);
        if (camera.distance < nearest * worthTurning) {
            nearest = camera.distance;
            best = camera.look;
        }
    }
    return best;
}

std::vector<Vec3> cornersToFrame(const SceneFrame& frame, bool onlySelected) {
    if (auto reached = onlySelected ? std::vector<Vec3>{} : reachedCorners(frame);
        !reached.empty() && !frame.visibility->isWhole())
        return reached;
    const std::set<Path> selected{frame.selection.begin(), frame.selection.end()};
    std::vector<Bounds> boxes;
    forEachThing(frame, true, [&](const char* table, const std::string& name, std::span<const Solid> solids) {
        const auto isSelected = [&](const Path& thing) {
            return selected.contains(thing) || selected.contains(selectableFor(frame, thing));
        };
        if (!solids.empty() && (!onlySelected || isSelected(frame.pathOf(table, name))))
            boxes.push_back(boundsOf(solids).grown(onlySelected ? 1.5 : 0));
    });
    if (onlySelected)
        addSelectedExtents(boxes, frame);
    if (boxes.empty())
        return onlySelected ? cornersToFrame(frame, false) : std::vector<Vec3>{{-8, 0, -8}, {8, 0, 8}};
    if (!onlySelected)
        cropFloor(boxes);
    std::vector<Vec3> corners;
    for (const Bounds& box : boxes)
        std::ranges::copy(box.corners(), std::back_inserter(corners));
    return corners;
}

} // namespace sightline
