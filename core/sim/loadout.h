#pragma once

#include "core/model/weapon.h"
#include "core/trace/event.h"

#include <memory>

namespace sightline {

struct Battlefield;

/// What an actor carries at one moment: all that a player's display needs.
struct Loadout {
    struct Arm {
        std::string name;
        std::shared_ptr<const Weapon> weapon;
        int rounds = 0;
        std::optional<int> reserve; ///< None if it is unlimited.
        bool isReloading = false;
    };

    std::vector<Arm> arms;
    std::size_t inHand = 0;
    double spread = 0; ///< That a shot would have now.
    bool isAiming = false;
    std::optional<Vec3> shortLanding; ///< In third person, where a shot lands that cannot reach the crosshair.
    std::string withinReach;          ///< The weapon that `pickup` would take, if any.

    /// Null if it carries none.
    [[nodiscard]] const Arm* arm() const { return arms.empty() ? nullptr : &arms[inHand]; }
};

Loadout loadoutOf(const Battlefield& field, std::size_t actor, double time);

} // namespace sightline
