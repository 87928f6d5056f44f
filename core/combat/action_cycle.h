#pragma once

#include "core/model/weapon.h"

#include <climits>

namespace sightline {

/// The waits between two shots, counted so that a time is never a running sum.
struct Waits {
    double intervals = 0;
    double pauses = 0;
    double reloads = 0; ///< From empty.
    double lockouts = 0;
    double charges = 0;
    double spinUp = 0; ///< The seconds by which intervals were longer than at the full rate.

    [[nodiscard]] double seconds(const Weapon& weapon) const {
        return intervals * weapon.interval() + pauses * weapon.burstPause + reloads * weapon.timeToLoad(true) +
               (weapon.heat ? lockouts * weapon.heat->lockout : 0) + charges * weapon.chargeTime + spinUp;
    }
    [[nodiscard]] Waits plus(const Waits& more, double times = 1) const;
};

/// The waits up to shot number `shots`, firing as fast as allowed from a full magazine. The fire delay is not among
/// them. For a weapon that heats or spins up, the pace of its first 10,000 shots stands for that of any more.
Waits waitsUntilShot(const Weapon& weapon, double shots);

/// When a weapon fires: its trigger, rate of fire, bursts, heat, magazine and reloads.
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
    /// With no time, it is let go at the last shot.
    void release(double time = -infinity);
    /// False if there is nothing to load, or no room for it.
    bool reload(double time);
    /// Adds rounds to the reserve, up to the weapon's own. Returns how many there was room for.
    int restock(double time, int rounds);
    /// Takes it in hand, which cancels a reload that was under way when it was put away.
    void draw(double time);
    void putAway(double time);
    /// Its holder has ended a sprint at that time.
    void endSprint(double time) { readyNoSoonerThan(time + m_weapon->sprintOut + m_weapon->fireDelay); }

    /// None unless the trigger asks for a shot that there is a round for.
    [[nodiscard]] std::optional<double> nextShotTime() const {
        if (m_shotsWanted <= 0 || (m_rounds == 0 && !m_reload))
            return std::nullopt;
        // The first charge of a pull goes off once it has begun. A later one is lost if the trigger is let go.
        const double commitment = readyTime() + (m_lastShot >= m_pulledAt ? m_weapon->chargeTime : 0);
        return m_firedInBurst > 0 || commitment < m_heldUntil - tolerance ? std::optional{shotTime()} : std::nullopt;
    }
    /// Returns the interval that will follow the next shot, which is longer while it spins up.
    [[nodiscard]] double nextInterval() const { return m_weapon->interval() + nextSpinUp(); }
    /// Fires the shot of nextShotTime. True if that starts a reload.
    bool shoot();
    [[nodiscard]] int roundsAt(double time) const { return m_rounds + loadedBy(time); }
    /// None if it is unlimited.
    [[nodiscard]] std::optional<int> reserveAt(double time) const;
    [[nodiscard]] bool isReloadingAt(double time) const { return m_reload && reloadEnd() > time + tolerance; }
    /// From 0 to 1, which it stays at while it is locked.
    [[nodiscard]] double heatAt(double time) const { return time < m_lockedUntil - tolerance ? 1 : cooledBy(time); }
    [[nodiscard]] double cook() const { return m_cook; }
    [[nodiscard]] double lastShotTime() const { return m_lastShot; }
    [[nodiscard]] bool isWithinBurst() const { return m_firedInBurst > 0; }
    /// Returns those up to the next shot, since the firing was last held up by anything but the weapon itself.
    [[nodiscard]] Waits waits() const { return m_waits.plus({.charges = 1}); }

private:
    struct Reload {
        double firstRoundIn = 0;
        int mostRounds = INT_MAX; ///< A pull cuts short one that goes round by round.
    };

    void beginPull(double time, double cook);
    /// Returns when the round in hand is in, if that is what the pull has to wait for.
    std::optional<double> cutReloadShort(double time);
    void holdUntil(double end);
    [[nodiscard]] double shotTime() const {
        const double charged = readyTime() + m_weapon->chargeTime;
        return m_cook > 0 ? std::max(charged, m_cookingSince + m_cook) : charged;
    }
    [[nodiscard]] double nextSpinUp() const;
    /// Returns the wait that it brings, if it locks the weapon.
    Waits heatUp(double time);
    [[nodiscard]] double cooledBy(double time) const;
    void readyNoSoonerThan(double time);
    [[nodiscard]] double readyTime() const { return m_anchor + m_waits.seconds(*m_weapon); }
    /// It keeps the rounds that are in by then.
    void endReload(double time);
    [[nodiscard]] double reloadEnd() const;
    [[nodiscard]] int loadedBy(double time) const;
    [[nodiscard]] int loadable() const;

    std::shared_ptr<const Weapon> m_weapon;
    double m_anchor = -infinity;
    Waits m_waits;
    double m_lastShot = -infinity;
    int m_rounds;
    std::optional<int> m_reserve;
    std::optional<Reload> m_reload;
    std::int64_t m_shotsWanted = 0;
    double m_pulledAt = 0;
    double m_heldUntil = infinity;
    double m_leastHold = 0; ///< A shorter tap fires all the same.
    double m_cook = 0;
    double m_cookingSince = 0;
    int m_firedInBurst = 0;
    int m_firedInSpin = 0;
    double m_heat = 0;
    double m_coolsFrom = infinity;
    double m_lockedUntil = -infinity;
};

} // namespace sightline
