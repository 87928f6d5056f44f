#include "core/analysis/diff/compared_scene.h"

namespace sightline {

ComparedScene ComparedScene::of(const Setup& setup, const ComparedScene* earlier, const std::stop_token& stop) {
    const std::string& scene = setup.own->recording.info().scene;
    const bool isSame = earlier && earlier->setup.document == setup.document && earlier->setup.seed == setup.seed &&
                        earlier->setup.own->recording.info().scene == scene;
    ComparedScene analysis{
        setup, isSame ? earlier->run
                      : SceneAnalysis::of({setup.document, scene, setup.own->world, setup.seed}, nullptr, stop).run};
    if (analysis.run)
        analysis.divergence = Divergence::of(analysis.run->recording, setup.own->recording);
    return analysis;
}

} // namespace sightline
