#pragma once

#include "core/analysis/replay/scene_run.h"
#include "core/io/trace_file.h"
#include "core/world/world.h"
#include "tests/support/runs.h"

#include <sstream>

namespace sightline::test {

inline SceneRun firstSceneRun(const Document& document) {
    const auto& [name, scene] = document.scenes[0];
    return {document, required(simulate(document, name)),
            std::make_shared<const World>(scene.objects, document.meshes)};
}

inline Vec3 positionOf(const Recording& recording, std::string_view actor, double time = infinity) {
    return recording.statusAt(recording.idOf(actor), time).value().position;
}

inline std::string traceTextOf(const Recording& recording) {
    std::ostringstream text;
    writeTrace(text, recording);
    return text.str();
}

} // namespace sightline::test
