#pragma once

#include "core/base/math.h"

#include <QColor>
#include <QString>

#include <vector>

namespace sightline {

/// A line of a plot. A y that is not a number leaves a gap.
struct PlotTrace {
    enum class Look : std::uint8_t { Main, Other, Dashed, Ghost };

    QString name; ///< Written on the line, unless it is empty.
    QColor color;
    std::vector<Vec2> points;
    Look look = Look::Other;
};

} // namespace sightline
