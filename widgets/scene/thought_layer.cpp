#include "widgets/scene/scene_picture.h"
#include "widgets/theme/thing_colors.h"

#include <ranges>

namespace sightline {
namespace {

/// On the floor, as far as the eyes see along each level line.
void addViewCone(DrawList& list, const Stage& stage, const Character& character, const ActorStatus& status) {
    constexpr int raysPerDegree = 2;
    const double fov = std::clamp(character.fov, 0.0, 360.0); // The document may be ahead of its last check.
    const int rays = std::max(static_cast<int>(fov * raysPerDegree), 1);
    std::vector<Vec3> rim;
    for (int index = 0; index <= rays; ++index) {
        const double yaw = status.look.x + fov * (static_cast<double>(index) / rays - 0.5);
        const Ray ray{status.position + worldUp * character.eyeHeight, directionOf({yaw, 0}),
                      std::min(character.sightRange, 1000.0)};
        const auto hit = stage.level->firstBlocker(ray, &Material::blocksSight);
        rim.push_back(status.position + ray.direction * (hit ? hit->distance() : ray.length));
    }
    list.addFan(status.position, rim, faded(theme().sight, 0.2));
}

void addSightRays(DrawList& list, const Stage& stage, NameId actor) {
    const Recording& recording = stage.run->recording;
    for (const Event* event : sightRays(recording, actor, stage.time)) {
        if (!stage.shows(*event))
            continue;
        const RayEvent& ray = *event->as<RayEvent>();
        const bool isStopped = ray.hit != NameId::None;
        list.lines.push_back({ray.from, ray.end(), {theme().sight, 1.5F, isStopped, 0.45F}, recording.idOf(*event)});
        list.marks.push_back({ray.end(), isStopped ? DrawList::Mark::Sign::Cross : DrawList::Mark::Sign::Dot,
                              isStopped ? theme().harm : theme().sight});
    }
}

void addPlan(DrawList& list, const Recording& recording, const ActorStatus& status, double time) {
    const Event* plan = recording.latest<PlanEvent>(status.name, time);
    if (!plan || plan->as<PlanEvent>()->points.empty())
        return;
    const std::vector<Vec3>& points = plan->as<PlanEvent>()->points;
    const auto nearest = std::ranges::min_element(
        points, {}, [&](Vec3 point) { return glm::distance(level(point), level(status.position)); });
    std::vector<Vec3> ahead{status.position};
    ahead.insert(ahead.end(), nearest + 1 == points.end() ? nearest : nearest + 1, points.end());
    list.addPolyline(ahead, {theme().reduced, 2, true, 0.35F});
}

/// The cells that are not plain floor, since those are what a walker goes round.
void addWalkingGrid(DrawList& list, const Grid& grid) {
    constexpr int mostCells = 256 * 256;
    const Vec3 across{grid.cellSize.x, 0, 0};
    const Vec3 down{0, 0, grid.cellSize.y};
    const Vec3 east = across * static_cast<double>(grid.width());
    const Vec3 south = down * static_cast<double>(grid.height());
    list.addPolyline(
        std::array{grid.origin, grid.origin + east, grid.origin + east + south, grid.origin + south, grid.origin},
        {faded(theme().dim, 0.6), 1, true});
    const Named<Terrain> terrains = grid.terrains();
    for (int index = 0; grid.width() * grid.height() <= mostCells && index < grid.width() * grid.height(); ++index) {
        const Cell cell{index % grid.width(), index / grid.width()};
        if (grid.symbolAt(cell) == floorSymbol)
            continue;
        const Vec3 corner = grid.centerOf(cell) - (across + down) / 2.0;
        list.addFan(corner, std::array{corner + across, corner + across + down, corner + down},
                    faded(terrainColor(terrains.findOrDefault(std::string{grid.symbolAt(cell)})), 0.45));
    }
}

/// Each recent noise as a ring that grows to its radius, and a word at each listener that was in range.
void addNoises(DrawList& list, const Stage& stage) {
    constexpr double shownFor = 0.5;
    constexpr std::size_t mostShown = 8;
    const Recording& recording = stage.run->recording;
    const auto recent = [&](std::span<const EventId> ids) {
        return ids | std::views::reverse | std::views::take(mostShown) |
               std::views::take_while([&](EventId id) { return recording[id].time > stage.time - shownFor; });
    };
    for (const EventId id : recent(recording.all<NoiseEvent>(stage.time))) {
        const NoiseEvent& noise = *recording[id].as<NoiseEvent>();
        const double share = std::clamp((stage.time - recording[id].time) / shownFor, 0.0, 1.0);
        list.addPolyline(levelRing(noise.position, noise.radius), {faded(theme().sight, 0.6 * (1 - share)), 1, true});
        list.addPolyline(levelRing(noise.position, noise.radius * share), {faded(theme().sight, 1 - share / 2), 1.6F});
    }
    for (const EventId id : recent(recording.all<ListenEvent>(stage.time))) {
        const ListenEvent& listen = *recording[id].as<ListenEvent>();
        const bool isHeard = listen.outcome == ListenOutcome::Heard;
        if (listen.outcome != ListenOutcome::Range)
            list.labels.push_back({recording.statusAt(listen.actor, stage.time)->position,
                                   isHeard ? QObject::tr("heard") : QObject::tr("not heard"),
                                   isHeard ? theme().sight : theme().dim});
    }
}

/// Whether a thinker's sight is drawn: all are, until one is selected.
bool isWatched(const Stage& stage, const NamedEntry<Actor>& actor) {
    const auto isThinker = [&](const Path& thing) {
        return thing.key(2) == "actors" && !stage.scene().actors.findOrDefault(thing.name()).machine.empty();
    };
    return !actor.value.machine.empty() &&
           (stage.isSelected("actors", actor.name) || std::ranges::none_of(stage.selection, isThinker));
}

} // namespace

void addThoughts(DrawList& list, const Stage& stage) {
    const Scene& scene = stage.scene();
    for (const std::string& name : scene.grids)
        if (const Grid* grid = stage.document.grids.find(name); grid && stage.overlays.grid)
            addWalkingGrid(list, *grid);

    if (stage.run && stage.overlays.sightRays)
        addNoises(list, stage);

    constexpr int mostWatched = 12;
    int watched = 0;
    const std::vector<ActorStatus> statuses = stage.actors();
    for (std::size_t index = 0; index < statuses.size() && watched < mostWatched; ++index) {
        const ActorStatus& status = statuses[index];
        if (status.name == NameId::None || !status.isAlive() || status.position.y >= stage.section)
            continue;
        const bool isShown = isWatched(stage, scene.actors[index]);
        if (stage.overlays.paths && (isShown || scene.actors[index].value.machine.empty()))
            addPlan(list, stage.run->recording, status, stage.time);
        if (!isShown)
            continue;
        ++watched;
        if (stage.overlays.viewCones)
            addViewCone(list, stage, stage.document.characters.findOrDefault(scene.actors[index].value.character),
                        status);
        addSightRays(list, stage, status.name);
    }
}

} // namespace sightline
