#pragma once

#include "core/base/curve.h"
#include "core/model/noted.h"

#include <algorithm>
#include <cstdint>

namespace sightline {

enum class BlastShape : std::uint8_t { Sphere, Cone, Box };
enum class BlastEffect : std::uint8_t { Damage, Emp, Flash, Smoke, Fire };

struct Explosive : Noted {
    BlastShape shape = BlastShape::Sphere;
    double radius = 5;
    double destructionRadius = 0;
    BlastEffect effect = BlastEffect::Damage;
    Curve damage{100};
    Curve duration{3};
    double angle = 45;
    double width = 2;
    double height = 2;
    double loudness = 60;
    Curve impulse{0};

    [[nodiscard]] bool harms() const { return effect == BlastEffect::Damage || effect == BlastEffect::Fire; }
    /// The greater of its radii. Only damage breaches.
    [[nodiscard]] double farthestReach() const {
        return effect == BlastEffect::Damage ? std::max(radius, destructionRadius) : radius;
    }

    bool operator==(const Explosive&) const = default;
};

} // namespace sightline
