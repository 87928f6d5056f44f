#include "core/world/world_state.h"

namespace sightline {
namespace {

/// Ties go to the earlier object, so that the tree's shape decides nothing.
std::pair<double, std::size_t> orderOf(const ObjectHit& hit) {
    return {hit.distance(), hit.object};
}

} // namespace

WorldState::WorldState(std::shared_ptr<const World> world, Named<Material> materials)
    : m_world(std::move(world)), m_materials(std::move(materials)) {
    for (const std::string& name : m_world->materialNames())
        m_usedMaterials.push_back(&m_materials.findOrDefault(name));
    plantBodies();
}

void WorldState::apply(std::span<const Change> changes) {
    if (changes.empty())
        return;
    for (const auto& [object, changed] : changes)
        m_changed[object] = changed;
    ++m_revision;
    plantBodies();
}

void WorldState::setOpen(std::size_t door, bool isOpen) {
    std::erase(m_openDoors, door);
    if (isOpen)
        m_openDoors.insert(std::ranges::lower_bound(m_openDoors, door), door);
    ++m_revision;
}

WorldState WorldState::withDoorsShut() const {
    WorldState shut = *this;
    shut.m_openDoors.clear();
    return shut;
}

const Solid* WorldState::solid(std::size_t object) const {
    if (!m_openDoors.empty() && isOpen(object))
        return nullptr;
    const auto changed = m_changed.empty() ? m_changed.end() : m_changed.find(object);
    if (changed == m_changed.end())
        return m_world->solid(object);
    return changed->second ? &*changed->second : nullptr;
}

/// `visit(hit)` gives the distance up to which more hits are wanted.
void WorldState::forEachHit(const Ray& ray, double radius, const auto& visit) const {
    Ray left = ray;
    const auto tryObject = [&](std::size_t object) {
        if (const Solid* shape = solid(object)) {
            for (auto passage = shape->passage(left, radius); passage;
                 passage = shape->passageAfter(left, *passage, radius)) {
                left.length = std::min(left.length, visit(ObjectHit{object, *passage}));
                if (passage->exit >= left.length)
                    break;
            }
        }
        return left.length;
    };
    m_world->fixedTree().along(ray, tryObject, radius);
    if (!m_world->bodies().empty())
        m_bodyTree.along(
            Ray{left}, [&](std::size_t body) { return tryObject(m_world->bodies()[body]); }, radius);
}

std::optional<ObjectHit> WorldState::closestHit(const Ray& ray, const Filter& counts, double radius) const {
    std::optional<ObjectHit> best;
    forEachHit(ray, radius, [&](const ObjectHit& hit) {
        if ((!best || orderOf(hit) < orderOf(*best)) && (!counts || counts(hit)))
            best = hit;
        return best ? best->distance() : infinity;
    });
    return best;
}

std::optional<ObjectHit> WorldState::firstBlocker(const Ray& ray, bool Material::*blocks) const {
    return closestHit(ray, [this, blocks](const ObjectHit& hit) { return materialOf(hit.object).*blocks; });
}

std::vector<ObjectHit> WorldState::allHits(const Ray& ray) const {
    std::vector<ObjectHit> hits;
    forEachHit(ray, 0, [&](const ObjectHit& hit) {
        hits.push_back(hit);
        return infinity;
    });
    std::ranges::sort(hits, {}, orderOf);
    return hits;
}

std::vector<std::size_t> WorldState::near(const Bounds& bounds) const {
    std::vector<std::size_t> objects;
    const auto tryObject = [&](std::size_t object) {
        if (const Solid* shape = solid(object); shape && shape->bounds().overlaps(bounds))
            objects.push_back(object);
    };
    m_world->fixedTree().within(bounds, tryObject);
    m_bodyTree.within(bounds, [&](std::size_t body) { tryObject(m_world->bodies()[body]); });
    std::ranges::sort(objects);
    return objects;
}

void WorldState::plantBodies() {
    std::vector<Bounds> boxes;
    for (const std::size_t body : m_world->bodies())
        boxes.push_back(solid(body) ? solid(body)->bounds() : Bounds{});
    m_bodyTree = Bvh{boxes};
}

} // namespace sightline
