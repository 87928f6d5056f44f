#pragma once

#include "core/analysis/scene_run.h"
#include "core/model/problems.h"

#include <stop_token>

namespace sightline {

class World;

/// A scene run to its end, with the world that it ran in.
struct SceneStudy {
    struct Setup {
        Document document;
        std::string scene;

        bool operator==(const Setup&) const = default;
    };

    std::optional<Problem> stoppedBy; ///< With this, the others are null.
    std::shared_ptr<const SceneRun> run;
    std::shared_ptr<const World> world;

    /// `earlier` may be null. Its world is reused if no object has changed.
    static SceneStudy of(const Setup& setup, const SceneStudy* earlier = nullptr, const std::stop_token& stop = {});
};

} // namespace sightline
