#include "core/analysis/scene_study.h"

#include "core/sim/simulation.h"
#include "core/world/world.h"

namespace sightline {

SceneStudy SceneStudy::of(const Setup& setup, const SceneStudy* earlier, const std::stop_token& stop) {
    const auto& [document, scene] = setup;
    if (auto problem = problemStopping(document, {"scenes", scene}))
        return {std::move(problem)};
    const auto world = World::reusing(earlier ? earlier->world : nullptr, document.scenes.at(scene).objects);
    auto recording = simulate(document, scene, {.world = world}, stop);
    if (!recording)
        return {Problem{{"scenes", scene}, recording.error().cause}};
    return {.run = std::make_shared<SceneRun>(SceneRun{document, *std::move(recording)}), .world = world};
}

} // namespace sightline
