#include "core/combat/action_cycle.h"

#include <algorithm>
#include <cmath>

namespace sightline {
namespace {

/// From a magazine's last shot to the next one's first. A reload ends a burst, and overlaps its pause.
Waits reloadWait(const Weapon& weapon) {
    const Waits cadence{.intervals = 1, .pauses = weapon.mode == FireMode::Burst ? 1.0 : 0.0};
    return weapon.reloadTime > cadence.seconds(weapon) ? Waits{.reloads = 1} : cadence;
}

Waits plus(Waits sum, const Waits& more, double times = 1) {
    return {sum.intervals + more.intervals * times, sum.pauses + more.pauses * times,
            sum.reloads + more.reloads * times};
}

} // namespace

Waits waitsUntilShot(const Weapon& weapon, double shots) {
    const auto withinMagazine = [&](double gaps) {
        return Waits{.intervals = gaps, .pauses = weapon.mode == FireMode::Burst ? std::floor(gaps / weapon.burst) : 0};
    };
    const double emptied = std::floor((shots - 1) / weapon.magazine);
    const Waits wholeMagazine = plus(withinMagazine(weapon.magazine - 1), reloadWait(weapon));
    return plus(withinMagazine(shots - 1 - emptied * weapon.magazine), wholeMagazine, emptied);
}

ActionCycle::ActionCycle(const Weapon& weapon)
    : m_weapon(std::make_shared<const Weapon>(weapon)), m_rounds(weapon.magazine), m_reserve(weapon.reserve) {}

void ActionCycle::fire(double time, int shots, double cook) {
    if (!nextShotTime() || m_heldUntil < infinity || cook > 0 || m_cook > 0)
        beginPull(time, cook);
    m_shotsWanted += shots;
}

void ActionCycle::hold(double time, double end, double cook) {
    beginPull(time, cook);
    m_shotsWanted = m_weapon->mode == FireMode::Semi ? 1 : INT64_MAX;
    holdUntil(end);
}

void ActionCycle::letGoAfter(double seconds) {
    if (m_cook > 0)
        m_cook = seconds;
    else if (m_heldUntil < infinity)
        holdUntil(m_pulledAt + seconds);
}

void ActionCycle::release() {
    m_shotsWanted = 0;
    m_heldUntil = infinity;
    m_cook = 0;
    m_firedInBurst = 0;
}

bool ActionCycle::reload(double time) {
    finishReloadBy(time);
    if (m_reloadEnd || loadable() == 0)
        return false;
    m_reloadEnd = time + m_weapon->reloadTime;
    m_firedInBurst = 0;
    readyNoSoonerThan(*m_reloadEnd);
    return true;
}

int ActionCycle::restock(double time, int rounds) {
    finishReloadBy(time);
    if (!m_reserve)
        return 0;
    const int added = std::clamp(*m_weapon->reserve - *m_reserve, 0, rounds);
    *m_reserve += added;
    return added;
}

void ActionCycle::draw(double time) {
    m_anchor = std::max(time + m_weapon->switchTime, m_lastShot + m_weapon->interval());
    m_waits = {};
    if (m_rounds == 0)
        reload(time + m_weapon->switchTime);
}

void ActionCycle::putAway(double time) {
    finishReloadBy(time);
    m_reloadEnd.reset();
    release();
}

std::optional<double> ActionCycle::nextShotTime() const {
    const bool triggered = m_shotsWanted > 0 && (m_firedInBurst > 0 || readyTime() < m_heldUntil - tolerance);
    return triggered && (m_rounds > 0 || m_reloadEnd) ? std::optional{shotTime()} : std::nullopt;
}

bool ActionCycle::shoot() {
    const double time = shotTime();
    m_cookingSince = m_lastShot = time;
    readyNoSoonerThan(time);
    finishReloadBy(time);
    --m_rounds;
    --m_shotsWanted;
    if (m_rounds == 0 && loadable() > 0) {
        m_reloadEnd = time + m_weapon->reloadTime;
        m_firedInBurst = 0;
        m_waits = plus(m_waits, reloadWait(*m_weapon));
        return true;
    }
    ++m_waits.intervals;
    if (m_weapon->mode == FireMode::Burst && ++m_firedInBurst == m_weapon->burst) {
        m_firedInBurst = 0;
        ++m_waits.pauses;
    }
    return false;
}

int ActionCycle::roundsAt(double time) const {
    return m_rounds + (m_reloadEnd && *m_reloadEnd <= time + tolerance ? loadable() : 0);
}

std::optional<int> ActionCycle::reserveAt(double time) const {
    return m_reserve ? std::optional{*m_reserve - (roundsAt(time) - m_rounds)} : std::nullopt;
}

void ActionCycle::beginPull(double time, double cook) {
    release();
    m_pulledAt = time;
    m_cook = cook;
    m_cookingSince = time + m_weapon->fireDelay;
    readyNoSoonerThan(m_cookingSince);
}

void ActionCycle::holdUntil(double end) {
    // A tap shorter than the fire delay still fires.
    m_heldUntil = end > m_pulledAt ? std::max(end, m_pulledAt + m_weapon->fireDelay + 2 * tolerance) : end;
}

void ActionCycle::readyNoSoonerThan(double time) {
    if (time > readyTime()) {
        m_anchor = time;
        m_waits = {};
    }
}

void ActionCycle::finishReloadBy(double time) {
    const int loaded = roundsAt(time) - m_rounds;
    if (loaded == 0)
        return;
    m_rounds += loaded;
    if (m_reserve)
        *m_reserve -= loaded;
    m_reloadEnd.reset();
}

int ActionCycle::loadable() const {
    const int room = m_weapon->magazine - m_rounds;
    return std::min(room, m_reserve.value_or(room));
}

} // namespace sightline
