#pragma once

#include "core/model/character.h"
#include "core/world/solid.h"

#include <boost/container/small_vector.hpp>

namespace sightline {

struct PartHit {
    std::size_t part = 0;
    RayInterval passage;
};

/// A character's body parts as solids. Runs, duels and the practical time to kill all find their hits with this.
class Hitboxes {
public:
    /// They are in the character's own frame.
    explicit Hitboxes(const Character& character);

    [[nodiscard]] Hitboxes placed(Vec3 feet, double yaw) const;
    /// By part. One that has no volume has none.
    [[nodiscard]] std::span<const std::optional<Solid>> solids() const { return {m_solids.data(), m_solids.size()}; }
    /// No part is farther from the feet.
    [[nodiscard]] double reach() const { return m_reach; }

    /// Returns the first part that a ray enters, or that a ball of `radius` touches.
    [[nodiscard]] std::optional<PartHit> firstOn(const Ray& ray, double radius) const;

private:
    boost::container::small_vector<std::optional<Solid>, 8> m_solids;
    double m_reach = 0;
};

} // namespace sightline
