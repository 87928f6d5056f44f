#pragma once

#include "core/analysis/diff/difference.h"
#include "core/analysis/replay/scene_analysis.h"

namespace sightline {

/// A scene as another document has it, run beside the open one's run.
struct ComparedScene {
    struct Setup {
        Document document;
        std::shared_ptr<const SceneRun> own; ///< It gives the scene's name.
        std::optional<std::int64_t> seed;

        bool operator==(const Setup&) const = default;
    };

    Setup setup;
    std::shared_ptr<const SceneRun> run; ///< Null if the document lacks the scene, or cannot run it.
    std::optional<Divergence> divergence;

    /// `earlier` may be null. Its run is kept if only the open document has changed.
    static ComparedScene of(const Setup& setup, const ComparedScene* earlier = nullptr,
                            const std::stop_token& stop = {});
};

} // namespace sightline
