#include "core/analysis/replay/scene_analysis.h"

#include "core/analysis/replay/trace_growth.h"
#include "core/analysis/replay/traced_run.h"
#include "core/sim/bots.h"
#include "core/sim/simulation.h"
#include "core/world/world.h"

namespace sightline {

SceneAnalysis SceneAnalysis::of(const Setup& setup, const SceneAnalysis* earlier, const std::stop_token& stop) {
    const Document& document = setup.document;
    const auto world = World::reusing(setup.world, document.scenes.findOrDefault(setup.scene).objects, document.meshes);
    if (setup.trace) {
        const bool mayGrow = earlier && earlier->traced.trace && earlier->traced.document == document &&
                             earlier->traced.scene == setup.scene;
        auto grown = mayGrow ? withGrowth(earlier->run->recording, *earlier->traced.trace, *setup.trace) : std::nullopt;
        return {.run = std::make_shared<SceneRun>(grown ? SceneRun{earlier->run->document, *std::move(grown), world}
                                                        : playedOver(*setup.trace, document, setup.scene, world)),
                .traced = setup};
    }
    const bool isSameScene = earlier && earlier->run && earlier->run->recording.info().scene == setup.scene;
    auto recording = simulate(
        document, setup.scene,
        {.seed = setup.seed, .world = world, .validated = isSameScene ? &earlier->run->document : nullptr}, stop);
    if (!recording)
        return {problemStopping(document, {"scenes", setup.scene})
                    .value_or(Problem{{"scenes", setup.scene}, recording.error().cause})};
    return {.run = std::make_shared<SceneRun>(SceneRun{withBots(document, setup.scene), *std::move(recording), world})};
}

} // namespace sightline
