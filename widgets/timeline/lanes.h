#pragma once

#include "core/analysis/explanation.h"
#include "core/analysis/scene_run.h"

#include <QColor>
#include <QString>

namespace sightline {

/// One actor's or charge's story on the timeline.
struct Lane {
    struct Bar {
        double from = 0;
        double to = 0;
        QString label;
        QColor color;
    };
    struct Mark {
        double time = 0;
        EventId event{};
        Tone tone = Tone::Plain;
    };

    Path thing;
    std::vector<Bar> bars;   ///< Its states, or else what the script has it do.
    std::vector<Mark> marks; ///< In order of time.
};

std::vector<Lane> lanesOf(const SceneRun& run);

/// The colour of a notable event, on the timeline and in the list.
Tone toneOf(const Event& event);

} // namespace sightline
