#pragma once

#include "core/combat/projectile/arc.h"

#include <stop_token>

namespace sightline {

/// A shot to the north, seen from the side.
struct Trajectory {
    static constexpr std::array<double, 3> engineRates{30, 60, 144};

    struct Sighting {
        /// The range at which the shot crosses the level line of sight. With 0, `pitch` is used as it is.
        double zero = 0;
        double sightHeight = 0.06; ///< Above the muzzle. It counts only with a zero.
        double pitch = 0;
        double farthest = 500;

        /// A zero for a bullet, and a lob for what is slow.
        static Sighting suitedTo(const Projectile& projectile);
        [[nodiscard]] double lineHeight() const { return zero > 0 ? sightHeight : 0; }
        bool operator==(const Sighting&) const = default;
    };
    struct Setup {
        Named<Weapon> weapons; ///< Free of errors. The last is the one analysed; each is zeroed for itself.
        Scene air;             ///< Its gravity, wind and ticks count.
        Sighting sighting;

        bool operator==(const Setup&) const = default;
    };

    Setup setup;
    double pitch = 0;
    bool reachesZero = true;
    std::vector<Arc> arcs;   ///< By weapon.
    std::vector<Arc> engine; ///< At the same pitch, by Euler's step at each of engineRates.

    [[nodiscard]] const Weapon& weapon() const { return setup.weapons[setup.weapons.size() - 1].value; }
    /// Above the line of sight. None where the arc falls short.
    [[nodiscard]] std::optional<double> heightOn(const Arc& arc, double range) const;

    static Trajectory of(const Setup& setup, const Trajectory* earlier = nullptr, const std::stop_token& stop = {});
};

/// Only what a scene gives every flight: no place has weather of its own.
Scene airOf(const Scene& scene);

} // namespace sightline
