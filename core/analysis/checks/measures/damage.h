#pragma once

#include "core/analysis/checks/measures/measure.h"

namespace sightline {

/// Remembers the hit that first took a value past a check's bounds, or else the last hit.
class DecidingHit {
public:
    void note(double time, bool isPast) {
        if (!m_isFinal)
            std::tie(m_time, m_isFinal) = std::pair{time, isPast};
    }
    [[nodiscard]] double timeOr(double at) const { return m_time.value_or(at); }

private:
    std::optional<double> m_time;
    bool m_isFinal = false;
};

class HealthFold final : public MeasureFold {
public:
    HealthFold(const Check& check, const ActorStatus& start)
        : m_check(check), m_refill(start.healthRefill), m_health(start.health) {}

    void take(const Event& event) override {
        if (const auto* damage = event.as<DamageEvent>()) {
            m_health = damage->health;
            m_knownAt = m_lastHit = event.time;
            m_deciding.note(event.time, sideOf(m_check, m_health) == BoundSide::Below);
        } else if (const auto* rise = event.as<RiseEvent>()) {
            std::tie(m_health, m_knownAt) = std::pair{rise->health, event.time};
        } else if (const auto* supply = event.as<SupplyEvent>()) {
            std::tie(m_health, m_knownAt) = std::pair{supply->health, event.time};
        }
    }
    [[nodiscard]] Measurement result(const NameTable& /*names*/, double at) const override {
        return {m_health > tolerance ? m_refill.after(m_health, m_knownAt, at, m_lastHit) : m_health,
                m_deciding.timeOr(at)};
    }

private:
    const Check& m_check;
    Refill m_refill;
    double m_health;
    double m_knownAt = 0;
    double m_lastHit = -infinity;
    DecidingHit m_deciding;
};

/// It counts from when the actor last rose.
class DamageTakenFold final : public MeasureFold {
public:
    DamageTakenFold(const Check& check, const ActorStatus& /*start*/) : m_check(check) {}

    void take(const Event& event) override {
        if (const auto* damage = event.as<DamageEvent>()) {
            m_taken += damage->amount;
            m_deciding.note(event.time, sideOf(m_check, m_taken) == BoundSide::Above);
        } else if (event.as<RiseEvent>()) {
            m_taken = 0;
            m_deciding = {};
        }
    }
    [[nodiscard]] Measurement result(const NameTable& /*names*/, double at) const override {
        return {m_taken, m_deciding.timeOr(at)};
    }

private:
    const Check& m_check;
    double m_taken = 0;
    DecidingHit m_deciding;
};

} // namespace sightline
