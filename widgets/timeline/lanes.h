#pragma once

#include "core/analysis/explanation.h"
#include "core/analysis/scene_run.h"

#include <QColor>
#include <QString>

namespace sightline {

/// One actor's or charge's story on the timeline, or under that its part of the script. The scene has a lane for the
/// actions that are nobody's.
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
    bool isScript = false;
    std::vector<Bar> bars;   ///< Its states, or else when it is moving.
    std::vector<Mark> marks; ///< In order of time.
};

/// The name of the actor or charge in whose lane an action goes, or an empty one.
const std::string& ownerOf(const Action& action);

std::vector<Lane> lanesOf(const SceneRun& run);

/// The colour of a notable event, on the timeline and in the list.
Tone toneOf(const Event& event);

} // namespace sightline
