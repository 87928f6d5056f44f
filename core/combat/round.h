#pragma once

#include "core/combat/battlefield.h"
#include "core/combat/flight.h"

namespace sightline {

/// One projectile on its way. A hitscan is the same, with its whole flight straight and at one instant.
/// Flying and meeting are apart, so that a tick can fly every round first and then resolve the meetings in time order.
class Round {
public:
    Round(const Firearm& firearm, std::size_t shooter, Vec3 from, Vec3 direction, double time, EventId shot);

    /// Flies to `until`, or to the first thing in its way. In that case it gives the time, and `meet` must come next.
    std::optional<double> fly(Battlefield& field, double until);
    /// Hurts, pierces, bounces or stops, by what `fly` ran into.
    void meet(Battlefield& field);
    [[nodiscard]] bool isSpent() const { return m_spent; }

private:
    /// An object, a fighter's body part, or with neither the end of its range or life.
    struct Contact {
        std::optional<std::size_t> object;
        std::optional<std::size_t> fighter;
        std::size_t part = 0;
        Passage passage;
    };

    /// An object that it has gone into. A mesh may have another wall farther on.
    struct Pierced {
        std::size_t object = 0;
        double until = 0; ///< The distance flown at which it is out again.
    };

    [[nodiscard]] const Projectile& projectile() const { return m_weapon->projectile; }
    /// Follows the straight line to `next`. False if it was cut short by a contact.
    bool follow(Battlefield& field, const Motion& next, double nextTime);
    [[nodiscard]] std::optional<Contact> firstContact(const Battlefield& field, const Ray& ray) const;
    [[nodiscard]] bool hasPierced(const ObjectHit& hit) const;
    /// Whether the surface that it flew to has gone since.
    [[nodiscard]] bool isBlownAway(const Level& level) const;
    [[nodiscard]] double pierceMultiplier(const std::string& materialName, const Material& material) const;
    ImpactEvent strike(const Material& material, double pierce, bool canBounce);
    void wound(Battlefield& field, std::size_t victim) const;
    void finish(Battlefield& field);

    const Weapon* m_weapon;
    NameId m_weaponName;
    std::size_t m_shooter;
    Motion m_motion;
    double m_time;
    double m_endTime;
    double m_distance = 0;
    double m_power;
    int m_bounces = 0;
    bool m_spent = false;
    EventId m_cause;
    Contact m_contact;
    std::vector<Factor> m_factors;
    std::vector<Pierced> m_pierced; ///< Since it last bounced.
    std::vector<std::size_t> m_woundedFighters;
};

} // namespace sightline
