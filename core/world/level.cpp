#include "core/world/level.h"

namespace sightline {

Level::Level(std::shared_ptr<const World> world, Named<Material> materials)
    : m_world(std::move(world)), m_materials(std::move(materials)) {
    for (const auto& [name, object] : m_world->objects())
        m_materialOf.push_back(&m_materials.findOrDefault(object.material));
}

std::optional<ObjectHit> Level::firstBlocker(const Ray& ray, bool Material::*blocks) const {
    return m_world->closestHit(ray, [this, blocks](const ObjectHit& hit) { return materialOf(hit.object).*blocks; });
}

} // namespace sightline
