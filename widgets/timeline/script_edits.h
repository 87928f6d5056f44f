#pragma once

#include "widgets/common/drag.h"

#include <QPointF>

class QMenu;

/// What the timeline's gestures do to a scene.
namespace sightline {

struct TimePointer {
    QPointF screen;
    double time = 0;
    double step = 0.01; ///< What a time should be a multiple of.
};

/// Slides an action or a charge in time, within its scene's duration.
Drag<TimePointer> retiming(const Document& document, const Path& thing, double from, const TimePointer& down);

/// Lists what the owner of a lane could be scripted to do at a time. `added` is called after each is.
void offerActions(QMenu& menu, EditSink& sink, const Path& owner, double time, const std::function<void(Verb)>& added);

} // namespace sightline
