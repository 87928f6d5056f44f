#include "core/analysis/diff/rival_study.h"

namespace sightline {

RivalStudy RivalStudy::of(const Setup& setup, const RivalStudy* earlier, const std::stop_token& stop) {
    const std::string& scene = setup.own->recording.info().scene;
    const bool isSame = earlier && earlier->setup.document == setup.document && earlier->setup.seed == setup.seed &&
                        earlier->setup.own->recording.info().scene == scene;
    RivalStudy study{setup,
                     isSame ? earlier->run
                            : SceneStudy::of({setup.document, scene, setup.own->world, setup.seed}, nullptr, stop).run};
    if (study.run)
        study.parting = Parting::of(study.run->recording, setup.own->recording);
    return study;
}

} // namespace sightline
