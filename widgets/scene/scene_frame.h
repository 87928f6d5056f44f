#pragma once

#include "core/analysis/explain/explain_blast.h"
#include "core/analysis/levels/blast_map.h"
#include "core/analysis/levels/cutaway/storey.h"
#include "core/model/things/location.h"
#include "widgets/common/edit_sink.h"

namespace sightline {

class Visibility;
struct HeatMap;
struct LevelAnalysis;
struct RouteAnalysis;

/// What a view shows beside the things themselves.
struct Overlays {
    bool blastMap = true;
    bool killMap = false;
    bool viewCones = false;
    bool paths = true;
    bool noise = true;
    bool places = true; ///< Those that a thinker has scored.
    bool aim = true;    ///< Of the selected actor, in third person.
    bool grid = false;
    bool navmesh = false; ///< The walkable floor, its islands, and the drops and jumps between them.
    bool routes = true;
    bool weather = true;
    bool debris = true;

    bool blastRays = true;
    bool shotRays = true;
    bool sightRays = true;
    bool reachedRays = true;
    bool reducedRays = true;
    bool stoppedRays = true;
    bool onlyRaysOfSelected = false;
    bool sensesOfAll = false;  ///< Without it, sight rays and noise rings are drawn only for the selected actors.
    bool pathByDamage = false; ///< A picked projectile's, which is otherwise coloured by speed.
};

/// A scene at one moment. Things stand where the document has them now; the run may be an edit behind.
struct SceneFrame {
    Document document;
    std::string sceneName;
    std::shared_ptr<const SceneRun> run;   ///< Null while the scene cannot run.
    std::shared_ptr<const SceneRun> ghost; ///< From before the last edit, or null.
    double time = 0;
    const Event* blast = nullptr;         ///< The run's explosion that is being looked at, or null.
    std::optional<BlastStage> blastStage; ///< With this, `blast` is not null, and `time` is its time.
    const Event* shot = nullptr;          ///< That of the run's projectile which has been picked, or null.
    std::string viewer;                   ///< The actor through whose eyes or camera it is seen, if any.
    std::string thinker;                  ///< The one whose senses are drawn while no thinker is selected.
    std::string bot; ///< The one that is being watched. It is no thing of the document, so it cannot be selected.
    Selection selection;
    bool isDragging = false;
    std::optional<int> flatAxis; ///< The one that a view without perspective looks along.
    /// The document's objects, as the run has left them by now. See `setWorld`.
    std::shared_ptr<const World> world = std::make_shared<World>(Named<SceneObject>{});
    std::shared_ptr<const WorldState> level = std::make_shared<WorldState>(world);
    std::vector<std::size_t> changedObjects; ///< Those that differ between the two, in order.
    Overlays overlays;
    double section = infinity; ///< The height above which all is cut away.
    Storey storey;             ///< What is below it or above it fades. `section` is no higher than its top.
    std::shared_ptr<const Visibility> visibility; ///< What is left out to show the inside. It is null at first.
    std::shared_ptr<const BlastMap> map;
    std::shared_ptr<const HeatMap> heat;
    std::shared_ptr<const LevelAnalysis> levelAnalysis; ///< It is null at first, and may be an edit behind.
    std::shared_ptr<const RouteAnalysis> routeAnalysis; ///< The same goes for the scene's routes.
    std::shared_ptr<const RouteAnalysis> routeGhost;    ///< It is from before the last edit, or null.
    std::string askedRoute;                             ///< The route that Why explains, if any.
    std::optional<std::size_t> searchStep; ///< With this, that route's search is drawn as it stood after the step.
    bool showsGhostActors = false;         ///< The ghost is another design's run, and is drawn in full.
    bool isReadOnly = false;               ///< Its document is not the open one, so nothing in it can be dragged.

    /// Sets the world, the level and what has changed. `objects` holds the document's.
    void setWorld(std::shared_ptr<const World> objects);

    [[nodiscard]] const Scene& scene() const { return document.scenes.findOrDefault(sceneName); }
    /// Returns the scene's actors, and after them the bots of the run.
    [[nodiscard]] Named<Actor> cast() const;
    [[nodiscard]] bool isBot(const Path& thing) const;
    [[nodiscard]] const Character& characterOf(const Actor& actor) const {
        const bool isStock = run && !actor.character.empty() && !document.characters.find(actor.character);
        return (isStock ? run->document : document).characters.findOrDefault(actor.character);
    }
    /// Returns the document with a change made to the scene.
    [[nodiscard]] Document withScene(const std::function<void(Scene&)>& edit) const;
    [[nodiscard]] bool isTraced() const { return run && run->isTraced(); }
    [[nodiscard]] Path pathOf(const char* table, const std::string& name) const {
        return {"scenes", sceneName, table, name};
    }
    [[nodiscard]] bool isSelected(const char* table, const std::string& name) const;
    /// The name of the one selected thing if it is in that table, or an empty one.
    [[nodiscard]] std::string onlySelected(const char* table) const;
    /// Its place in the script, if it is an action that this scene has. The selection may be of another document.
    [[nodiscard]] std::optional<std::size_t> actionAt(const Path& thing) const;
    /// The same, of the one selected thing.
    [[nodiscard]] std::optional<std::size_t> selectedAction() const;
    /// Returns those of the selection that are in this scene.
    [[nodiscard]] Selection selectedThings() const;
    [[nodiscard]] std::vector<std::size_t> selectedObjects() const;
    /// Returns the objects that are among some things or inside their copies, in order.
    [[nodiscard]] std::vector<std::size_t> objectsAmong(const Selection& things) const;
    /// The points of the one selected actor.
    [[nodiscard]] std::span<const Vec3> selectedPatrol() const;

    /// Returns nothing for a thing of another scene, and for an object, which has its solid instead.
    [[nodiscard]] std::optional<Location> locationOf(const Path& thing) const;
    /// The same, of the one selected thing.
    [[nodiscard]] std::optional<Location> selectedLocation() const;
    /// Returns the scene's markers, and a plain one in place of each thing whose kind is ShownAsMarker.
    [[nodiscard]] std::vector<std::pair<Path, Marker>> markers() const;
    /// Returns 1 on the storey in view, less on the others, and 0 above a section.
    [[nodiscard]] double opacityAt(double height) const;

    /// Until the last stage of a blast, the level is as it was before it.
    [[nodiscard]] WorldSnapshot moment() const;
    /// The playhead, or later if a selected charge has yet to go off: its blast shows while it is being placed.
    [[nodiscard]] double outcomeTime() const;
    /// In the order of the cast, at the playhead.
    [[nodiscard]] std::vector<ActorStatus> actors() const { return actorsSeenBy(viewer); }
    /// The same, but the others stand where one actor's latency shows them.
    [[nodiscard]] std::vector<ActorStatus> actorsSeenBy(const std::string& seer) const;
    /// Whether the filters let a ray of the run be drawn.
    [[nodiscard]] bool shows(const Event& event) const;
};

/// For how much longer something is blinded or disabled.
template <class Spell>
double timeLeftOf(const Recording& recording, NameId target, double time) {
    double left = 0;
    for (const EventId id : recording.history<Spell>(target, time))
        left = std::max(left, recording[id].time + recording[id].template as<Spell>()->duration - time);
    return left;
}

/// The name of the one selected actor, or an empty one.
std::string selectedActor(const Selection& selection);
/// The hitboxes of an actor as it stands, or lies.
std::vector<Solid> solidsOf(const Character& character, const ActorStatus& status);
/// What stands for each in the view.
Solid solidOf(const Charge& charge);
Solid solidOf(const Pickup& pickup);
/// Returns a zone's box, or a small box for a marker that has no size.
Solid solidOf(const Marker& marker);

} // namespace sightline
