#pragma once

#include "core/model/weapon.h"

namespace sightline {

/// The waits between two shots, counted so that a time is never a running sum.
struct Waits {
    double intervals = 0;
    double pauses = 0;
    double reloads = 0;

    [[nodiscard]] double seconds(const Weapon& weapon) const {
        return intervals * weapon.interval() + pauses * weapon.burstPause + reloads * weapon.reloadTime;
    }
};

/// The waits from the first shot to shot number `shots`, firing as fast as allowed from a full magazine.
Waits waitsUntilShot(const Weapon& weapon, double shots);

/// When a weapon fires: its trigger, rate of fire, bursts, magazine and reloads.
class ActionCycle {
public:
    /// It keeps a copy of the weapon.
    explicit ActionCycle(const Weapon& weapon);

    /// Pulls the trigger as often as it takes to fire that many more shots.
    /// Each is held back for `cook` seconds.
    void fire(double time, int shots, double cook = 0);
    /// One pull, held until `end`. A burst that has begun is finished.
    void hold(double time, double end, double cook = 0);
    /// Makes the last pull one that was held, or cooked, for only this long. That moment must be yet to come.
    void letGoAfter(double seconds);
    void release();
    /// False if there is nothing to load, or no room for it.
    bool reload(double time);
    /// Adds rounds to the reserve, up to the weapon's own. Returns how many there was room for.
    int restock(double time, int rounds);
    /// Takes it in hand, which cancels a reload that was under way when it was put away.
    void draw(double time);
    void putAway(double time);

    /// None unless the trigger asks for a shot that there is a round for.
    [[nodiscard]] std::optional<double> nextShotTime() const;
    /// Fires the shot of nextShotTime. True if that starts a reload.
    bool shoot();
    [[nodiscard]] int roundsAt(double time) const;
    /// None if it is unlimited.
    [[nodiscard]] std::optional<int> reserveAt(double time) const;
    [[nodiscard]] bool isReloadingAt(double time) const { return m_reloadEnd && *m_reloadEnd > time + tolerance; }
    [[nodiscard]] double cook() const { return m_cook; }
    [[nodiscard]] double lastShotTime() const { return m_lastShot; }
    [[nodiscard]] bool isWithinBurst() const { return m_firedInBurst > 0; }

private:
    void beginPull(double time, double cook);
    void holdUntil(double end);
    [[nodiscard]] double shotTime() const {
        return m_cook > 0 ? std::max(readyTime(), m_cookingSince + m_cook) : readyTime();
    }
    void readyNoSoonerThan(double time);
    void finishReloadBy(double time);
    [[nodiscard]] double readyTime() const { return m_anchor + m_waits.seconds(*m_weapon); }
    [[nodiscard]] int loadable() const;

    std::shared_ptr<const Weapon> m_weapon;
    double m_anchor = -infinity;
    Waits m_waits;
    double m_lastShot = -infinity;
    int m_rounds;
    std::optional<int> m_reserve;
    std::optional<double> m_reloadEnd;
    std::int64_t m_shotsWanted = 0;
    double m_pulledAt = 0;
    double m_heldUntil = infinity;
    double m_cook = 0;
    double m_cookingSince = 0;
    int m_firedInBurst = 0;
};

} // namespace sightline
