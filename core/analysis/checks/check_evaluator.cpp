#include "core/analysis/checks/check_evaluator.h"

#include "core/analysis/levels/route_analysis.h"
#include "core/analysis/replay/scene_run.h"
#include "core/analysis/weapons/time_to_kill.h"
#include "core/model/attachments.h"
#include "core/model/places.h"
#include "core/model/validate/check_rules.h"
#include "core/path/pathfinder.h"
#include "core/sim/simulation.h"
#include "core/world/world.h"

#include <map>

namespace sightline {
namespace {

Value weaponValue(const Document& document, const Check& check) {
    const Character& target = document.characters.at(check.of);
    const NamedEntry<BodyPart> part =
        check.part.empty() ? usualPart(target) : NamedEntry<BodyPart>{check.part, target.hitboxes().at(check.part)};
    const Kill kill = killAt(*fittedWeapon(document, check.weapon), target, part, check.distance);
    if (check.measure == Measure::ShotDamage)
        return kill.damage;
    return check.measure == Measure::TimeToKill ? kill.time : kill.shots;
}

Value routeValue(const Document& document, const Check& check, const std::stop_token& stop) {
    const Grid& grid = document.grids.at(check.grid);
    const Route& route = grid.routes.at(check.of);
    const WalkMap map{grid, route.size};
    const PathResult path = Pathfinder{}.find(map, route.from, route.to, stop);
    return path.found() ? Value{path.cost} : Value{};
}

Measurement sceneRouteMeasurement(const Document& document, const Check& check, const RouteOptions& options) {
    const auto route =
        measureRoute(document, check.scene, document.scenes.at(check.scene).routes.at(check.of), options);
    if (!route)
        return {.refusal = route.error().cause};
    if (!route->isFound())
        return {};
    return {check.measure == Measure::RouteTime ? route->seconds() : route->metres()};
}

Status checkPlaces(const Document& document, const Check& check) {
    const Scene& scene = document.scenes.at(check.scene);
    for (const Value& place : placesOf(scene.routes.at(check.of)))
        if (const auto point = pointOfPlace(scene, place); !point)
            return Error{.place = thingMeasuredBy(check).text(), .cause = point.error().cause};
    return success;
}

/// That of the hit which first took the value past the check's bounds, or else of the last hit.
double decidingHit(const Recording& recording, const Check& check, NameId actor, double at) {
    const bool isHealth = check.measure == Measure::Health;
    double taken = 0;
    for (const EventId id : recording.history<DamageEvent>(actor, at)) {
        const DamageEvent& damage = *recording[id].as<DamageEvent>();
        taken += damage.amount;
        if (isHealth ? sideOf(check, damage.health) == BoundSide::Below : sideOf(check, taken) == BoundSide::Above)
            return recording[id].time;
    }
    const Event* last = recording.latest<DamageEvent>(actor, at);
    return last ? last->time : at;
}

} // namespace

Measurement measurementOf(const Recording& recording, const Check& check) {
    const double at = std::min(check.at.value_or(infinity), recording.info().duration);
    const NameId actor = recording.idOf(check.of);
    if (check.measure == Measure::TimeOfDeath) {
        const auto deaths = recording.history<DeathEvent>(actor, at);
        return deaths.empty() ? Measurement{{}, at}
                              : Measurement{recording[deaths.front()].time, recording[deaths.front()].time};
    }
    const ActorStatus status = *recording.statusAt(actor, at);
    if (check.measure == Measure::State)
        return {recording.name(status.state), at};
    return {check.measure == Measure::Health ? status.health : damageTaken(recording, actor, at),
            decidingHit(recording, check, actor, at)};
}

BoundSide sideOf(const Check& check, const Value& value) {
    if (!check.isOfNumber())
        return check.equals.isNull() || check.equals == value ? BoundSide::Within : BoundSide::Below;
    if (check.equals.text())
        return value.isNull() ? BoundSide::Within : BoundSide::Below;
    if (value.isNull())
        return check.max || !check.equals.isNull() || check.needsPath() ? BoundSide::Above : BoundSide::Within;
    const double* exact = check.equals.number();
    if (*value.number() < std::max(check.min.value_or(-infinity), exact ? *exact : -infinity) - tolerance)
        return BoundSide::Below;
    return *value.number() > std::min(check.max.value_or(infinity), exact ? *exact : infinity) + tolerance
               ? BoundSide::Above
               : BoundSide::Within;
}

CheckEvaluator::CheckEvaluator(Document document, std::vector<Check> checks, std::shared_ptr<const World> world)
    : m_document(std::move(document)), m_checks(std::move(checks)) {
    for (Check& check : m_checks)
        if (check = completed(m_document, check); check.namesScene())
            m_scene = check.scene;
    if (!m_scene.empty())
        m_world = World::reusing(std::move(world), m_document.scenes.at(m_scene).objects, m_document.meshes);
}

Status CheckEvaluator::faultOf(Document document, const NamedEntry<Check>& check) {
    const Check whole = completed(document, check.value);
    document.checks = {{check.name, whole}};
    if (const auto problem = problemStopping(document, {"checks", check.name}))
        return problem->toError();
    if (whole.isOfSceneRoute())
        return checkPlaces(document, whole);
    if (!whole.isOfRoute())
        return success;
    const Grid& grid = document.grids.at(whole.grid);
    const Status route = checkRoute(grid, grid.routes.at(whole.of));
    return route ? route : Error{.place = thingMeasuredBy(whole).text(), .cause = route.error().cause};
}

std::vector<Measurement> CheckEvaluator::measure(int run, const std::stop_token& stop) const {
    std::vector<Measurement> measurements(m_checks.size());
    for (std::size_t index = 0; index < m_checks.size(); ++index) {
        if (m_checks[index].isOfWeapon())
            measurements[index].value = weaponValue(m_document, m_checks[index]);
        else if (m_checks[index].isOfRoute())
            measurements[index].value = routeValue(m_document, m_checks[index], stop);
        else if (m_checks[index].isOfSceneRoute())
            measurements[index] =
                sceneRouteMeasurement(m_document, m_checks[index], {.world = m_world, .job = {stop, {}, 1}});
    }
    if (std::ranges::any_of(m_checks, &Check::isOfScene))
        measureScene(run, measurements, stop);
    return measurements;
}

std::int64_t CheckEvaluator::seedOf(int run) const {
    return m_document.scenes.findOrDefault(m_scene).seed + run;
}

void CheckEvaluator::measureScene(int run, std::vector<Measurement>& measurements, const std::stop_token& stop) const {
    const Scene& scene = m_document.scenes.at(m_scene);
    const auto timeOf = [&](const Check& check) { return std::min(check.at.value_or(infinity), scene.duration); };
    std::multimap<double, std::size_t> due;
    for (std::size_t index = 0; index < m_checks.size(); ++index)
        if (m_checks[index].isOfScene())
            due.emplace(timeOf(m_checks[index]), index);

    Simulation simulation = *Simulation::start(
        m_document, m_scene,
        {.seed = seedOf(run), .threads = 1, .world = m_world, .validated = &m_document, .stop = stop});
    const auto runWhile = [&](const auto& goesOn) {
        while (!simulation.isFinished() && !stop.stop_requested() && goesOn())
            simulation.tick();
    };
    for (const auto& entry : due) {
        runWhile([&] { return simulation.nextTime() <= entry.first + tolerance; });
        // Sight is asked of the run as it goes, since a recording has only the looks of thinkers.
        if (const Check& check = m_checks[entry.second]; check.measure == Measure::Sees)
            measurements[entry.second] = {
                simulation.sees(*scene.actors.indexOf(check.of), *scene.actors.indexOf(check.target)), entry.first};
    }
    runWhile([&] { return simulation.time() < due.rbegin()->first - tolerance; });
    const auto refusal = simulation.refusal();
    const Recording recording = std::move(simulation).finish();
    for (const auto& [time, index] : due)
        if (refusal)
            measurements[index] = {.refusal = refusal->cause};
        else if (m_checks[index].measure != Measure::Sees)
            measurements[index] = measurementOf(recording, m_checks[index]);
}

} // namespace sightline
