#include "core/combat/action_cycle.h"

#include <algorithm>
#include <cmath>

namespace sightline {
namespace {

Waits longerOf(const Weapon& weapon, const Waits& usual, const Waits& other) {
    return other.seconds(weapon) > usual.seconds(weapon) ? other : usual;
}

/// Returns when the rate of fire, summed over time, reaches a number of shots.
double timeToSpin(const Weapon& weapon, double shots) {
    const double from = weapon.spinUp->from / 60;
    const double to = weapon.rpm / 60;
    const double time = weapon.spinUp->time;
    if (const double whileRising = (from + to) / 2 * time; shots >= whileRising)
        return time + (shots - whileRising) / to;
    return shots == 0 ? 0 : 2 * shots / (from + std::sqrt(from * from + 2 * (to - from) / time * shots));
}

Waits waitsByFiring(Weapon weapon, double shots) {
    constexpr double mostFired = 10'000;
    weapon.reserve.reset();
    ActionCycle cycle{weapon};
    cycle.fire(0, INT_MAX);
    const double fired = std::min(shots, mostFired);
    for (int shot = 1; shot < fired; ++shot)
        cycle.shoot();
    return Waits{}.plus(cycle.waits(), shots / fired);
}

} // namespace

Waits Waits::plus(const Waits& more, double times) const {
    return {intervals + more.intervals * times, pauses + more.pauses * times,   reloads + more.reloads * times,
            lockouts + more.lockouts * times,   charges + more.charges * times, spinUp + more.spinUp * times};
}

Waits waitsUntilShot(const Weapon& weapon, double shots) {
    if (weapon.heat || weapon.spinUp)
        return waitsByFiring(weapon, shots);
    const double pause = weapon.mode == FireMode::Burst ? 1 : 0;
    const auto withinMagazine = [&](double gaps) {
        return Waits{.intervals = gaps, .pauses = pause * std::floor(gaps / weapon.burst)};
    };
    // A reload ends a burst, and overlaps its pause.
    const Waits reload = longerOf(weapon, {.intervals = 1, .pauses = pause}, {.reloads = 1});
    const Waits charges{.charges = shots};
    // A trigger that asks for more takes each round as soon as it is in.
    if (weapon.reloadEach && shots > weapon.magazine)
        return withinMagazine(weapon.magazine - 1).plus(reload, shots - weapon.magazine).plus(charges);
    const double emptied = std::floor((shots - 1) / weapon.magazine);
    return withinMagazine(shots - 1 - emptied * weapon.magazine)
        .plus(withinMagazine(weapon.magazine - 1).plus(reload), emptied)
        .plus(charges);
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

void ActionCycle::release(double time) {
    m_shotsWanted = 0;
    m_heldUntil = infinity;
    m_cook = 0;
    m_firedInBurst = m_firedInSpin = 0;
    m_coolsFrom = std::min(m_coolsFrom, std::max({time, m_lastShot, m_pulledAt}));
}

bool ActionCycle::reload(double time) {
    if (isReloadingAt(time))
        return false;
    endReload(time);
    if (loadable() == 0)
        return false;
    m_reload = {time + m_weapon->timeToLoad(m_rounds == 0)};
    m_firedInBurst = m_firedInSpin = 0;
    readyNoSoonerThan(m_reload->firstRoundIn);
    return true;
}

int ActionCycle::restock(double time, int rounds) {
    if (!isReloadingAt(time))
        endReload(time);
    if (!m_reserve)
        return 0;
    const int added = std::clamp(*m_weapon->reserve - *reserveAt(time), 0, rounds);
    *m_reserve += added;
    return added;
}

void ActionCycle::draw(double time) {
    m_anchor = std::max({time + m_weapon->switchTime, m_lastShot + m_weapon->interval(), m_lockedUntil});
    m_waits = {};
    if (m_rounds == 0)
        reload(time + m_weapon->switchTime);
}

void ActionCycle::putAway(double time) {
    endReload(time);
    release(time);
}

bool ActionCycle::shoot() {
    const Weapon& weapon = *m_weapon;
    const double time = shotTime();
    m_cookingSince = m_lastShot = time;
    m_waits = waits();
    if (m_cook > 0)
        readyNoSoonerThan(time);
    endReload(time);
    --m_rounds;
    --m_shotsWanted;
    const bool reloads = m_rounds == 0 && loadable() > 0;
    const bool endsBurst = weapon.mode == FireMode::Burst && (++m_firedInBurst == weapon.burst || reloads);
    Waits wait{.intervals = 1, .pauses = endsBurst ? 1.0 : 0.0, .spinUp = nextSpinUp()};
    ++m_firedInSpin;
    if (reloads) {
        m_reload = {time + weapon.timeToLoad(true)};
        wait = longerOf(weapon, wait, {.reloads = 1});
    }
    const Waits lockout = weapon.heat ? heatUp(time) : Waits{};
    if (reloads || lockout.lockouts > 0)
        m_firedInSpin = 0;
    if (endsBurst || lockout.lockouts > 0)
        m_firedInBurst = 0;
    m_waits = m_waits.plus(lockout.lockouts > 0 ? longerOf(weapon, wait, lockout) : wait);
    return reloads;
}

std::optional<int> ActionCycle::reserveAt(double time) const {
    return m_reserve ? std::optional{*m_reserve - loadedBy(time)} : std::nullopt;
}

void ActionCycle::beginPull(double time, double cook) {
    release(time);
    m_heat = cooledBy(time);
    m_coolsFrom = infinity;
    m_pulledAt = time;
    m_cook = cook;
    m_cookingSince = time + m_weapon->fireDelay;
    readyNoSoonerThan(m_cookingSince);
    m_leastHold = m_cookingSince;
    if (const auto roundIn = cutReloadShort(time)) {
        readyNoSoonerThan(*roundIn);
        m_leastHold = readyTime();
    }
}

std::optional<double> ActionCycle::cutReloadShort(double time) {
    if (!m_weapon->reloadEach || !isReloadingAt(time))
        return std::nullopt;
    const double later = std::max(std::ceil((time - tolerance - m_reload->firstRoundIn) / *m_weapon->reloadEach), 0.0);
    m_reload->mostRounds = static_cast<int>(later) + 1;
    return reloadEnd();
}

void ActionCycle::holdUntil(double end) {
    m_heldUntil = end > m_pulledAt ? std::max(end, m_leastHold + 2 * tolerance) : end;
    m_coolsFrom = std::max(end, m_lastShot);
}

double ActionCycle::nextSpinUp() const {
    if (!m_weapon->spinUp || m_weapon->mode == FireMode::Semi)
        return 0;
    const double more =
        timeToSpin(*m_weapon, m_firedInSpin + 1) - timeToSpin(*m_weapon, m_firedInSpin) - m_weapon->interval();
    return std::abs(more) < 1e-12 ? 0 : more;
}

Waits ActionCycle::heatUp(double time) {
    m_heat = cooledBy(time) + m_weapon->heat->perShot;
    // Each shot of a semi-automatic is a pull of its own.
    const bool isLetGo = m_heldUntil == infinity && (m_shotsWanted == 0 || m_weapon->mode == FireMode::Semi);
    m_coolsFrom = isLetGo ? time : std::max(m_coolsFrom, time);
    if (m_heat < 1 - tolerance)
        return {};
    m_heat = 0;
    m_lockedUntil = time + m_weapon->heat->lockout;
    return {.lockouts = 1};
}

double ActionCycle::cooledBy(double time) const {
    return m_heat > 0 && time > m_coolsFrom ? std::max(m_heat - m_weapon->heat->cooling * (time - m_coolsFrom), 0.0)
                                            : m_heat;
}

void ActionCycle::readyNoSoonerThan(double time) {
    if (time > readyTime()) {
        m_anchor = time;
        m_waits = {};
    }
}

void ActionCycle::endReload(double time) {
    const int loaded = loadedBy(time);
    m_rounds += loaded;
    if (m_reserve)
        *m_reserve -= loaded;
    m_reload.reset();
}

double ActionCycle::reloadEnd() const {
    return m_reload->firstRoundIn + m_weapon->reloadEach.value_or(0) * (std::min(loadable(), m_reload->mostRounds) - 1);
}

int ActionCycle::loadedBy(double time) const {
    if (!m_reload || time + tolerance < m_reload->firstRoundIn)
        return 0;
    const double inByThen = m_weapon->reloadEach
                                ? std::floor((time + tolerance - m_reload->firstRoundIn) / *m_weapon->reloadEach) + 1
                                : infinity;
    return static_cast<int>(std::min<double>(std::min(loadable(), m_reload->mostRounds), inByThen));
}

int ActionCycle::loadable() const {
    const int room = m_weapon->magazine - m_rounds + (m_weapon->chamber && m_rounds > 0 ? 1 : 0);
    return std::min(room, m_reserve.value_or(room));
}

} // namespace sightline
