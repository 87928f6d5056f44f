#pragma once

#include "core/analysis/weapons/duels/duel.h"
#include "core/analysis/weapons/victim.h"
#include "core/combat/hitboxes.h"
#include "core/combat/shooter.h"

namespace sightline {

/// A duel with bullets alone. Nothing in it needs a level, so it is fought without one, a hundred times as fast. It
/// goes tick by tick, by the same Shooter as `fight`.
class Gunfight {
public:
    /// Returns nothing for a duel that has to be run as a scene. `staged` is from `Duel::stagedIn`, and must outlive
    /// it.
    static std::optional<Gunfight> of(const AddedThings& staged);

    [[nodiscard]] Duel::Outcome outcome(std::int64_t seed) const;

private:
    /// What is the same for one side in every seed.
    struct Side {
        std::string name;
        Weapon weapon;
        Hitboxes enemy;
        std::vector<HitDamage> hits; ///< By part.
        Vec2 firstLook{0};
        Vec2 look{0};    ///< That hits, with the drop allowed for.
        Vec3 muzzle{0};  ///< It is lowered by that drop, so that straight lines from it meet the enemy as shots do.
        double pace = 0; ///< The seconds of flight for each metre. It is infinite if the shots fall short.
        double leeway = 0;
        bool usesSights = false;
        bool isHeard = false;
    };
    class Fighter;

    const Character* m_character = nullptr;
    double m_tickRate = 0;
    std::vector<Side> m_sides;
};

} // namespace sightline
