#include "core/analysis/playtest/timings.h"

#include "core/model/limits.h"
#include "core/model/sides.h"
#include "core/nav/route.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// Returns the markers and the pickups. A zone whose middle is taken, as by a crate, is timed to the floor nearest
/// that.
Named<Vec3> goalsOn(const PlayerFloor& floor) {
    constexpr double mostSpots = 40'000;
    std::vector<PlayerFloor::Spot> spots;
    Named<Vec3> goals;
    for (const auto& entry : floor.scene().markers) {
        const Marker& marker = entry.value;
        Vec3 goal = marker.position;
        if (marker.size && marker.kind != MarkerKind::Hazard && !floor.canReach(goal)) {
            if (spots.empty())
                spots = floor.spotsWithLedges(floor.spacingFor(mostSpots));
            double nearest = infinity;
            for (const PlayerFloor::Spot& spot : spots)
                if (const double metres = glm::distance(spot.feet, marker.position);
                    metres < nearest && marker.holds(spot.feet))
                    std::tie(goal, nearest) = std::tie(spot.feet, metres);
        }
        goals.push_back({entry.name, goal});
    }
    for (const auto& [name, pickup] : floor.scene().pickups)
        goals.push_back({name, pickup.position});
    return goals;
}

Result<std::vector<Timings::Row>> rowsFrom(const NamedEntry<Marker>& spawn, const Named<Vec3>& goals,
                                           const Timings::Setup& setup, const std::stop_token& stop) {
    std::vector<Timings::Row> rows;
    std::vector<SceneRoute> routes;
    for (const auto& [name, place] : goals) {
        if (name == spawn.name)
            continue;
        rows.push_back({spawn.name, name});
        routes.push_back({.from = spawn.value.position, .to = place, .character = setup.character});
    }
    const auto measured = measureRoutes(setup.document, setup.scene, routes,
                                        {.world = setup.world, .job = {stop, {}, 1}, .findsCause = false});
    if (!measured)
        return measured.error();
    for (std::size_t index = 0; index < rows.size(); ++index)
        if (const MeasuredRoute& route = (*measured)[index]; route.isFound())
            std::tie(rows[index].seconds, rows[index].metres) = std::pair{route.seconds(), route.metres()};
    return rows;
}

} // namespace

const Timings::Row* Timings::find(std::string_view from, std::string_view to) const {
    const auto found = std::ranges::find_if(rows, [&](const Row& row) { return row.from == from && row.to == to; });
    return found == rows.end() ? nullptr : &*found;
}

const Contact* Timings::earliest() const {
    const auto found = std::ranges::min_element(contacts, {}, &Contact::seconds);
    return found == contacts.end() || found->seconds == infinity ? nullptr : &*found;
}

Timings Timings::of(const Setup& setup, const Timings* /*earlier*/, const JobContext& job) {
    constexpr std::size_t mostSightlines = 3;
    Timings timings{.setup = setup, .spawns = spawnsOf(setup.document.scenes.findOrDefault(setup.scene))};
    const std::size_t count = timings.spawns.size();
    if (count > limits::timedSpawns)
        return {setup, Error{.place = Path{"scenes", setup.scene, "markers"}.text(),
                             .cause = fmt::format("{} spawns are past the limit of {} for timings", count,
                                                  limits::timedSpawns)}};
    const auto floor = PlayerFloor::of(setup.document, setup.scene, setup.character, setup.world, job.part(0, 0.3));
    if (!floor)
        return {setup, floor.error()};

    const Named<Vec3> goals = goalsOn(*floor);
    Setup shared = setup;
    shared.world = floor->world();
    std::vector<Result<std::vector<Row>>> rows(count, std::vector<Row>{});
    forEachInParallel(count + 1, job.part(0.3, 0.6), [&](std::size_t task) {
        if (task == 0)
            timings.sightlines = longestSightlines(*floor, nullptr, nullptr, mostSightlines, job);
        else
            rows[task - 1] = rowsFrom(timings.spawns[task - 1], goals, shared, job);
    });
    for (const auto& some : rows) {
        if (!some)
            return {setup, some.error()};
        timings.rows.insert(timings.rows.end(), some->begin(), some->end());
    }
    const std::vector<SpawnPair> rivals = rivalsAmong(timings.spawns);
    timings.exposed = exposedAmong(*floor, timings.spawns, rivals);
    timings.contacts = firstContacts(*floor, timings.spawns, rivals, job.part(0.6, 1));
    return timings;
}

} // namespace sightline
