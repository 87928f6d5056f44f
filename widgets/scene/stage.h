#pragma once

#include "core/analysis/scene_run.h"
#include "core/world/world.h"
#include "widgets/common/edit_sink.h"

namespace sightline {

struct Overlays {
    bool rays = true;
    bool viewCones = false;
    bool paths = true;
    bool grid = false;
};

/// A scene at one moment. Things stand where the document has them now; the run may be an edit behind.
struct Stage {
    Document document;
    std::string sceneName;
    std::shared_ptr<const SceneRun> run;   ///< Null while the scene cannot run.
    std::shared_ptr<const SceneRun> ghost; ///< From before the last edit, or null.
    std::shared_ptr<const World> world;    ///< The run's.
    double time = 0;
    Selection selection;
    Overlays overlays;

    [[nodiscard]] const Scene& scene() const { return document.scenes.findOrDefault(sceneName); }
    [[nodiscard]] Path pathOf(const char* table, const std::string& name) const {
        return {"scenes", sceneName, table, name};
    }
    [[nodiscard]] bool isSelected(const char* table, const std::string& name) const;

    /// The playhead, or later if a selected charge has yet to go off: its blast shows while it is being placed.
    [[nodiscard]] double outcomeTime() const;
    /// In the scene's order, at the playhead.
    [[nodiscard]] std::vector<ActorStatus> actors() const;
};

/// The hitboxes of an actor as it stands, or lies.
std::vector<Solid> solidsOf(const Character& character, const ActorStatus& status);
/// What stands for a charge in the view.
Solid solidOf(const Charge& charge);

struct Pick {
    Path thing; ///< Empty for the bare ground.
    Vec3 point{0};
    Vec3 normal = worldUp;
};

/// The nearest object, actor or charge on a ray, or else the ground at height 0. Objects count as `document` has them.
std::optional<Pick> pickThing(const Stage& stage, const Ray& ray);
/// The same, but through actors, charges and the things in `ignored`.
std::optional<Pick> pickSurface(const Stage& stage, const Ray& ray, const Selection& ignored = {});

/// The corners of the selected things, or with none selected of the whole scene.
std::vector<Vec3> cornersToFrame(const Stage& stage, const Selection& things);

} // namespace sightline
