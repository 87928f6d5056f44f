#pragma once

#include "core/analysis/replay/scene_run.h"
#include "core/trace/trace.h"

namespace sightline {

/// A trace as a run of a scene's level. In the run's document the scene has the trace's actors in place of its own,
/// with the characters and teams of those of the same name, and no script, charges or network. It need not have the
/// scene.
SceneRun playedOver(Trace trace, Document document, const std::string& scene,
                    std::shared_ptr<const World> world = nullptr);

} // namespace sightline
