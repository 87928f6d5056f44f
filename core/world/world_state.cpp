#include "core/world/world_state.h"

namespace sightline {

WorldState::WorldState(std::shared_ptr<const World> world, Named<Material> materials)
    : m_world(std::move(world)), m_materials(std::move(materials)) {
    for (const std::string& name : m_world->materialNames())
        m_usedMaterials.push_back(&m_materials.findOrDefault(name));
    rebuildBodyTree();
}

void WorldState::apply(std::span<const Change> changes) {
    if (changes.empty())
        return;
    for (const auto& [object, changed] : changes)
        m_changed[object] = changed;
    ++m_revision;
    rebuildBodyTree();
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
void WorldState::forEachHit(const std::span<const std::uint32_t>* fixed, const Ray& ray, double radius,
                            const auto& visit) const {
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
    if (fixed)
        std::ranges::for_each(*fixed, tryObject);
    else
        m_world->fixedTree().along(ray, tryObject, radius);
    if (!m_world->bodies().empty())
        m_bodyTree.along(
            Ray{left}, [&](std::size_t body) { return tryObject(m_world->bodies()[body]); }, radius);
}

std::optional<ObjectHit> WorldState::closestHit(const Ray& ray, const Filter& counts, double radius) const {
    return closestOf(nullptr, ray, counts, radius);
}

std::optional<ObjectHit> WorldState::closestHitAmong(std::span<const std::uint32_t> fixed, const Ray& ray,
                                                     const Filter& counts, double radius) const {
    return closestOf(&fixed, ray, counts, radius);
}

std::optional<ObjectHit> WorldState::closestOf(const std::span<const std::uint32_t>* fixed, const Ray& ray,
                                               const Filter& counts, double radius) const {
    std::optional<ObjectHit> best;
    forEachHit(fixed, ray, radius, [&](const ObjectHit& hit) {
        if ((!best || isNearer(hit, *best)) && (!counts || counts(hit)))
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
    forEachHit(nullptr, ray, 0, [&](const ObjectHit& hit) {
        hits.push_back(hit);
        return infinity;
    });
    std::ranges::sort(hits, [this](const ObjectHit& a, const ObjectHit& b) { return isNearer(a, b); });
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

bool WorldState::isNearer(const ObjectHit& a, const ObjectHit& b) const {
    return a.distance() != b.distance() ? a.distance() < b.distance() : nameOf(a.object) < nameOf(b.object);
}

void WorldState::sortByName(std::vector<std::size_t>& objects) const {
    std::ranges::sort(objects, {}, [this](std::size_t object) -> const std::string& { return nameOf(object); });
}

void WorldState::rebuildBodyTree() {
    std::vector<Bounds> boxes;
    for (const std::size_t body : m_world->bodies())
        boxes.push_back(solid(body) ? solid(body)->bounds() : Bounds{});
    m_bodyTree = Bvh{boxes};
}

} // namespace sightline
