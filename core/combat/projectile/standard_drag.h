#pragma once

#include "core/model/weapon.h"

#include <algorithm>
#include <span>

namespace sightline {

/// The drag of a standard projectile at sea level.
class StandardDrag {
public:
    /// Every row of the standard tables falls on one of these even steps, so resampling loses nothing and saves a
    /// search.
    static constexpr int stepsPerMach = 40;
    static constexpr int lastStep = 200;

    /// The ballistic coefficient is in lb/in².
    StandardDrag(DragModel model, double coefficient);

    /// The k of a = -k |v| v, per metre.
    [[nodiscard]] double at(double airspeed) const {
        constexpr double speedOfSound = 340.294;
        const double place = std::min(double{lastStep}, airspeed * (stepsPerMach / speedOfSound));
        const int step = static_cast<int>(place);
        const auto ends = m_table.subspan(static_cast<std::size_t>(step), 2);
        return ends[0] * m_scale + (ends[1] - ends[0]) * m_scale * (place - step);
    }

private:
    std::span<const double> m_table;
    double m_scale;
};

} // namespace sightline
