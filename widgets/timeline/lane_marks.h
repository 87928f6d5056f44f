#pragma once

#include "core/analysis/explain/explanation.h"
#include "core/analysis/replay/scene_run.h"

#include <QColor>
#include <QRectF>
#include <QString>

class QPainter;

namespace sightline {

/// The stretch of time that is in view.
struct TimeWindow {
    double from = 0;
    double to = 0;
    double pixelsPerSecond = 1;
    bool operator==(const TimeWindow&) const = default;
};

/// What happens to one actor or charge in a window, thinned to what its pixels can show. So its cost goes with the
/// window's width, and not with the number of events.
struct LaneMarks {
    struct Bar {
        double from = 0;
        double to = 0;
        QString label;
        QColor color;
        std::vector<QColor> outer; ///< Of the states round this one, from the outside in.
        QString chain;             ///< The label with their names before it.
    };
    struct Mark {
        /// A ring is a predicted hit, and a cross one that the server denied. A notch is for what matters least.
        enum class Sign : std::uint8_t { Notch, Diamond, Ring, Cross };
        double time = 0;
        EventId event{};
        Tone tone = Tone::Plain;
        Sign sign = Sign::Diamond;
        double since = 0; ///< For a confirmed hit, when its shot was fired. Otherwise `time`.
    };

    TimeWindow window;
    std::vector<Bar> bars;   ///< Its states, or else when it is moving.
    std::vector<Mark> marks; ///< In order of time.

    static LaneMarks of(const SceneRun& run, NameId subject, const TimeWindow& window);
    /// The left of `lane` is the start of the window.
    void draw(QPainter& painter, const QRectF& lane) const;
};

} // namespace sightline
