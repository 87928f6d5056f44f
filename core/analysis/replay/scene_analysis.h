#pragma once

#include "core/analysis/replay/scene_run.h"
#include "core/model/problems.h"

#include <stop_token>

namespace sightline {

struct Trace;

/// A scene run to its end.
struct SceneAnalysis {
    struct Setup {
        Document document;
        std::string scene;
        std::shared_ptr<const World> world; ///< Used if it holds the scene's objects.
        std::optional<std::int64_t> seed;   ///< In place of the scene's.
        std::shared_ptr<const Trace> trace; ///< With this, it is played over the scene, and nothing is simulated.

        bool operator==(const Setup&) const = default;
    };

    std::optional<Problem> stoppedBy; ///< With this, the run is null.
    std::shared_ptr<const SceneRun> run;
    Setup traced; ///< What a trace's run was made from, so that it can grow with the trace.

    /// `earlier` may be null. The objects that it ran with are not checked again.
    static SceneAnalysis of(const Setup& setup, const SceneAnalysis* earlier = nullptr,
                            const std::stop_token& stop = {});
};

} // namespace sightline
