#pragma once

#include "core/model/material.h"
#include "core/world/world.h"

namespace sightline {

/// A world, with what each of its objects is made of.
class Level {
public:
    Level(std::shared_ptr<const World> world, Named<Material> materials);

    [[nodiscard]] const World& world() const { return *m_world; }
    [[nodiscard]] const std::string& nameOf(std::size_t object) const { return m_world->objects()[object].name; }
    [[nodiscard]] const std::string& materialNameOf(std::size_t object) const {
        return m_world->objects()[object].value.material;
    }
    [[nodiscard]] const Material& materialOf(std::size_t object) const { return *m_materialOf[object]; }

    /// The first object on the ray whose material has a flag, such as &Material::blocksSight.
    [[nodiscard]] std::optional<ObjectHit> firstBlocker(const Ray& ray, bool Material::*blocks) const;

private:
    std::shared_ptr<const World> m_world;
    Named<Material> m_materials;
    std::vector<const Material*> m_materialOf; ///< Into m_materials, whose items stay put when a Level is copied.
};

} // namespace sightline
