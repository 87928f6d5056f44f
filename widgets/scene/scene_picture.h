#pragma once

#include "core/combat/blast/blast_volume.h"
#include "core/edit/grid_edits.h"
#include "widgets/scene/scene_frame.h"
#include "widgets/theme/theme.h"
#include "widgets/viewport/draw_list.h"

/// What a frame looks like. Each function adds one layer.
namespace sightline {

/// The picture of the objects that the run has left alone. It is made again only when one of them looks different.
class Backdrop {
public:
    std::shared_ptr<const DrawList> of(const SceneFrame& frame);

private:
    struct Source {
        std::shared_ptr<const World> world;
        Named<Material> materials;
        std::vector<std::size_t> changedObjects;
        double section = 0;
        ThemeName theme{};
        std::shared_ptr<const Visibility> visibility;
        Storey storey;
        DrawList::Tint tint;
        bool hasSymbols = false;
        std::optional<int> draftingAxis;

        bool operator==(const Source&) const = default;
    };

    Source m_source;
    std::shared_ptr<const DrawList> m_picture;
};

/// Seconds.
inline constexpr double noiseShownFor = 0.5;

DrawList pictureOf(const SceneFrame& frame, Backdrop& backdrop);

/// The objects that have been breached or have moved, their debris and shrapnel holes, and the selected objects' edges.
void addWreckage(DrawList& list, const SceneFrame& frame);
/// Actors with their labels, charges with their reach, and the selected action's point.
void addThings(DrawList& list, const SceneFrame& frame);
/// With them, the things of each kind that is ShownAsMarker.
void addMarkers(DrawList& list, const SceneFrame& frame);
/// The scene's pickups, and the weapons that have been dropped.
void addPickups(DrawList& list, const SceneFrame& frame);
void addBlastMap(DrawList& list, const SceneFrame& frame);
void addHeatMap(DrawList& list, const SceneFrame& frame);
/// For a share of a heat map's top.
QColor heatMapColor(const HeatMap& map, double share);
/// Returns the colour of each team of the frame's heat map, which it must have.
std::vector<QColor> heatTeamColors(const SceneFrame& frame);
/// The ghost's actors, where they stand otherwise than the run's.
void addComparedActors(DrawList& list, const SceneFrame& frame);
/// What a trace has and the scene cannot show: its explosions, sight rays and shots, and events of the game's own.
void addTraceMarks(DrawList& list, const SceneFrame& frame);
/// The picture of the stage of a blast that is being stepped through.
void addBlastStage(DrawList& list, const SceneFrame& frame);
/// Smoke, fire, and what an EMP has disabled.
void addAftermath(DrawList& list, const SceneFrame& frame);
void addWeather(DrawList& list, const SceneFrame& frame);
/// Blast rays and the traces of shots.
void addRays(DrawList& list, const SceneFrame& frame);
/// The scene's grids.
void addWalkways(DrawList& list, const SceneFrame& frame);
/// The floor that can be reached, in a colour for each island, with the drops and jumps between them.
void addNavmesh(DrawList& list, const SceneFrame& frame);
/// Adds a line with a dark edge, which reads on any floor, and fades with its storey.
void addCasedLine(DrawList& list, const SceneFrame& frame, std::span<const Vec3> points, const LineLook& look);
/// The selected actor's points, numbered and joined in their loop.
void addPatrol(DrawList& list, const SceneFrame& frame);
/// What thinkers see and where they mean to walk.
void addThoughts(DrawList& list, const SceneFrame& frame);
/// Solid, with a dot where it ends. One that is stopped is dashed, and ends in a red cross.
void addSightRay(DrawList& list, Vec3 eyes, Vec3 end, bool isStopped, EventId id);

/// Draws the scene's links, each kind in a shape of its own, and their triggers.
void addLinks(DrawList& list, const SceneFrame& frame);

/// Returns the line along which a link carries the scene's player.
std::vector<Vec3> lineOfLink(const SceneFrame& frame, const Link& link);
/// Returns whether the view draws the link.
bool isLinkShown(const SceneFrame& frame, const NamedEntry<Link>& entry);
/// For a selected action that aims something slow at a point: the way that it takes, and the other arc there.
void addThrowArcs(DrawList& list, const SceneFrame& frame);

/// A closed line round cells, in the scene: north-west, north-east, south-east, south-west, north-west.
std::array<Vec3, 5> borderOf(const Grid& grid, CellBox box);
/// The outline of an explosive's shape. Of a sphere, only the level ring unless `inFull`.
void addReach(DrawList& list, const BlastVolume& volume, const LineLook& look, bool inFull);
/// Green until it is weakened, then amber. One that is stopped is red, dashed, and ends in a cross.
void addBlastRay(DrawList& list, const Recording& recording, const Event& event, double opacity, float width = 1.4F);
/// Whether a ray is one of those that go to a wall, to find where it is exposed.
bool seeksBreach(const SceneRun& run, const Event& blastRay);

/// The three colours of a blast map, for the least damage that each stands for.
struct DamageBand {
    double least = 0;
    QColor color;
    QString name;
};
std::array<DamageBand, 3> damageBands(double lethal);

inline LineLook comparedLook() {
    return {.color = faded(theme().text, 0.7), .width = 1.2F, .dashed = true, .opacityBehind = 0.3F};
}

inline LineLook selectedLook() {
    return {.color = theme().selection, .width = 2, .opacityBehind = 0.3F};
}

} // namespace sightline
