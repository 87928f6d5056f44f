#include "core/analysis/levels/heat_map.h"

#include "core/analysis/levels/reachable_floor.h"
#include "core/analysis/playtest/arrival_map.h"
#include "core/analysis/playtest/run_maps.h"
#include "core/analysis/weapons/time_to_kill.h"
#include "core/base/text.h"
#include "core/combat/actor_state.h"
#include "core/model/attachments.h"
#include "core/model/limits.h"
#include "core/model/places.h"
#include "core/world/weather.h"

#include <fmt/format.h>

namespace sightline {
namespace {

Vec3 bearing(int index) {
    return directionOf({360.0 * index / HeatMap::directions, 0});
}

/// How far a level ray from inside the bounds goes before it leaves them.
double lengthWithin(const Bounds& bounds, Vec3 from, Vec3 direction) {
    double length = infinity;
    for (const int axis : {0, 2})
        if (std::abs(direction[axis]) > tolerance)
            length = std::min(length,
                              ((direction[axis] > 0 ? bounds.high : bounds.low)[axis] - from[axis]) / direction[axis]);
    return length;
}

double damageThroughWalls(const WorldState& level, const Weapon& weapon, const Ray& ray) {
    double damage = ray.length <= weapon.projectile.range ? weapon.damage.at(ray.length) : 0;
    double power = weapon.projectile.penetration.value_or(infinity);
    for (const ObjectHit& hit : level.allHits(ray)) {
        const Material& material = level.materialOf(hit.object);
        if (!material.blocksShots)
            continue;
        power -=
            material.resistance * (hit.passage.isSheet ? material.sheetThickness : hit.passage.exit - hit.distance());
        damage *=
            power < -tolerance ? 0 : pierceMultiplier(weapon.projectile, level.fieldsOf(hit.object).material, material);
    }
    return damage;
}

class HeatMapper {
public:
    HeatMapper(HeatMap& map, const JobContext& job)
        : m_map(map), m_setup(map.setup), m_run(*m_setup.run), m_job(job),
          m_level(
              levelAt(m_run, {isOfManyRuns(m_setup.heat) || m_setup.heat == HeatKind::Arrival ? -1 : m_setup.time})),
          m_upright(walkerOf(m_run.document, m_run.scene(), m_setup.character)),
          m_body(m_upright.inPosture(m_setup.isCrouched ? Posture::Crouched : Posture::Standing)) {}

    Status survey() {
        for (const std::string& name :
             m_setup.actors.empty() && !m_setup.tally ? m_run.scene().actors.names() : m_setup.actors) {
            const auto status = m_run.recording.statusAt(m_run.recording.idOf(name), m_setup.time);
            if (!status)
                return Error{.cause =
                                 "there is no actor " + quote(name) + didYouMean(name, m_run.scene().actors.names())};
            m_actors.push_back(*status);
        }
        if (Status laid = laySpots(); !laid)
            return laid;
        switch (m_setup.heat) {
        case HeatKind::Exposure:
            return mapExposure();
        case HeatKind::Cover:
            return mapCover();
        case HeatKind::Sightlines:
            return mapSightlines();
        case HeatKind::Wallbang:
            return mapWallbang();
        case HeatKind::Arrival:
            return mapArrival(m_map, *m_reach, m_job.part(0.1, 1));
        case HeatKind::Deaths:
        case HeatKind::Traffic:
        case HeatKind::Kills:
            return mapRuns(m_map, m_job.part(0.1, 1));
        }
        return success;
    }

private:
    Status laySpots() {
        const Bounds& bounds = m_level.world().bounds();
        const Vec3 size = bounds.isEmpty() ? Vec3{0} : bounds.half() * 2.0;
        m_map.cellSize = m_setup.cellSize.value_or(
            std::exp2(std::max(std::round(std::log2(size.x * size.z / HeatMap::usualCells) / 2), -2.0)));
        const Vec3 first = glm::floor(bounds.low / m_map.cellSize);
        const Vec3 count = bounds.isEmpty() ? Vec3{0} : glm::ceil(bounds.high / m_map.cellSize) - first;
        if (count.x * count.z > limits::heatCells)
            return Error{.cause = fmt::format("cells of {} m are past the limit of {} for this level", m_map.cellSize,
                                              limits::heatCells)};
        const auto reach = ReachableFloor::of(m_level, m_run.scene(), Agent::of(m_upright, m_run.scene().gravity),
                                              m_job.part(0, 0.05));
        if (!reach)
            return reach.error();
        m_reach = *reach;
        std::vector<std::vector<FloorSpot>> rows(static_cast<std::size_t>(count.z));
        forEachInParallel(rows.size(), m_job.part(0.05, 0.1), [&](std::size_t row) {
            for (int column = 0; column < count.x; ++column) {
                Vec3 above = (first + Vec3{column + 0.5, 0, static_cast<double>(row) + 0.5}) * m_map.cellSize;
                above.y = bounds.high.y + 1;
                std::ranges::copy_if(floorsOn(m_level, {above, -worldUp, size.y + 2}, *reach),
                                     std::back_inserter(rows[row]),
                                     [&](const FloorSpot& spot) { return !m_level.fieldsOf(spot.object).hidden; });
            }
        });
        for (const auto& row : rows)
            m_map.spots.insert(m_map.spots.end(), row.begin(), row.end());
        if (m_map.spots.empty() && !m_job.stop_requested())
            return Error{.cause = "the scene has no floor to stand on"};
        return success;
    }

    void fill(std::string title, const auto& valueAt) {
        m_map.title = std::move(title) + (m_setup.isCrouched ? ", crouched" : "");
        forEachInParallel(m_map.spots.size(), m_job.part(0.1, 1),
                          [&](std::size_t index) { m_map.spots[index].value = valueAt(m_map.spots[index].position); });
        for (const FloorSpot& spot : m_map.spots)
            m_map.top = std::max(m_map.top, spot.value);
    }

    [[nodiscard]] double sightAlong(const Ray& ray) const {
        const auto hit = m_level.firstBlocker(ray, &Material::blocksSight);
        double reach = hit ? hit->distance() : ray.length;
        for (const auto& weather : m_run.scene().weather)
            reach = std::min(reach, lostInWeather(weather.value, ray).value_or(infinity));
        for (const Solid& cloud : m_smoke)
            if (const auto passage = cloud.passage(ray))
                reach = std::min(reach, std::max(passage->enter, 0.0));
        return reach;
    }

    [[nodiscard]] std::string actorsText() const {
        return m_actors.size() == 1 ? m_run.nameOf(m_actors.front().name) : counted(m_actors.size(), "actor");
    }

    Status mapExposure() {
        std::erase_if(m_actors, std::not_fn(&ActorStatus::isAlive));
        if (m_actors.empty())
            return Error{.cause = "exposure needs a living actor to look"};
        std::vector<std::pair<Vec3, const Character*>> lookers;
        lookers.reserve(m_actors.size());
        for (const ActorStatus& actor : m_actors)
            lookers.emplace_back(actor.position, &m_run.character(actor.name));
        m_map.top = static_cast<double>(lookers.size());
        fill("Seen by " + actorsText(), [&](Vec3 spot) {
            return static_cast<double>(std::ranges::count_if(lookers, [&](const auto& looker) {
                return glm::distance(looker.first, spot) <= looker.second->sightRange &&
                       std::ranges::any_of(sightPointsOf(m_body, spot), [&](Vec3 point) {
                           const Ray ray = Ray::between(looker.first + worldUp * looker.second->eyeHeight, point);
                           return sightAlong(ray) >= ray.length;
                       });
            }));
        });
        return success;
    }

    Status mapCover() {
        const auto isHard = [&](const ObjectHit& hit) { return m_level.materialOf(hit.object).blocksShots; };
        fill("Cover", [&](Vec3 spot) {
            double covered = 0;
            for (int index = 0; index < HeatMap::directions; ++index)
                covered += m_level.closestHit(
                               {spot + worldUp * (m_body.height / 2), bearing(index), HeatMap::coverReach}, isHard)
                               ? 1
                               : 0;
            return covered / HeatMap::directions;
        });
        return success;
    }

    [[nodiscard]] Ray longestViewFrom(Vec3 spot) const {
        Ray longest{.length = 0};
        for (int index = 0; index < HeatMap::directions; ++index) {
            Ray ray{spot + worldUp * m_body.eyeHeight, bearing(index),
                    lengthWithin(m_level.world().bounds(), spot, bearing(index))};
            if (ray.length > longest.length)
                ray.length = sightAlong(ray);
            if (ray.length > longest.length)
                longest = ray;
        }
        return longest;
    }

    Status mapSightlines() {
        constexpr std::size_t mostLines = 3;
        fill("Longest sightline", [&](Vec3 spot) { return longestViewFrom(spot).length; });
        std::vector<FloorSpot> ranked = m_map.spots;
        std::ranges::stable_sort(ranked, std::greater{}, &FloorSpot::value);
        m_map.bottom = ranked.empty() ? 0 : std::min(std::floor(ranked.back().value), m_map.top - 1);
        for (auto spot = ranked.begin();
             spot != ranked.end() && m_map.lines.size() < mostLines && spot->value > m_map.top / 2; ++spot)
            if (std::ranges::none_of(m_map.lines, [&](const Ray& line) {
                    return std::min(glm::distance(line.origin, spot->position),
                                    glm::distance(line.at(line.length), spot->position)) < line.length / 4;
                }))
                m_map.lines.push_back(longestViewFrom(spot->position));
        return success;
    }

    Status mapWallbang() {
        const auto isArmed = [&](const ActorStatus& each) { return !m_run.actor(each.name).weapons.empty(); };
        const auto armed = std::ranges::find_if(m_actors, isArmed);
        if ((m_setup.weapon.empty() && armed == m_actors.end()) || (!m_setup.from && m_actors.empty()))
            return Error{.cause = "damage through walls needs an actor with a weapon"};
        const auto shooter = armed == m_actors.end() ? m_actors.begin() : armed;
        const std::string name = m_setup.weapon.empty() ? m_run.actor(shooter->name).weapons.front() : m_setup.weapon;
        const auto weapon = fittedWeapon(m_run.document, name);
        if (!weapon)
            return weapon.error();
        const Vec3 from = m_setup.from
                              ? *m_setup.from
                              : firePointOf(m_run.character(shooter->name), shooter->position, shooter->look.x);
        const double forPart = partMultiplier(*weapon, m_body.parts, usualPart(m_body));
        fill(m_setup.from ? "Damage of " + name : fmt::format("Damage of {}'s {}", m_run.nameOf(shooter->name), name),
             [&](Vec3 spot) {
                 const Ray ray = Ray::between(from, spot + worldUp * (m_body.height / 2));
                 return rounded(damageThroughWalls(m_level, *weapon, ray) * forPart, weapon->rounding);
             });
        return success;
    }

    HeatMap& m_map;
    const HeatMap::Setup& m_setup;
    const SceneRun& m_run;
    const JobContext& m_job;
    WorldState m_level;
    const Character& m_upright;
    Character m_body;
    std::optional<ReachableFloor> m_reach;
    std::vector<Solid> m_smoke = smokeAt(m_run, m_setup.time);
    std::vector<ActorStatus> m_actors;
};

} // namespace

std::string HeatMap::text(double value) const {
    switch (setup.heat) {
    case HeatKind::Cover:
        return formatNumber(100 * value, 0) + "%";
    case HeatKind::Sightlines:
        return formatNumber(value, 1) + " m";
    case HeatKind::Deaths:
    case HeatKind::Kills:
        return formatNumber(value) + " a run";
    case HeatKind::Arrival:
        return formatNumber(value, 1) + " s";
    case HeatKind::Traffic:
        return formatNumber(value) + " s/m² a run";
    default:
        return formatNumber(value, 1);
    }
}

const FloorSpot* HeatMap::spotAt(Vec3 point) const {
    const auto found = std::ranges::find_if(spots, [&](const FloorSpot& spot) {
        const Vec3 apart = glm::abs(spot.position - point);
        return std::max(apart.x, apart.z) <= cellSize / 2 && apart.y <= cellSize;
    });
    return found == spots.end() ? nullptr : &*found;
}

HeatMap HeatMap::of(const Setup& setup, const HeatMap* /*earlier*/, const JobContext& job) {
    HeatMap map{setup};
    const Status surveyed = HeatMapper{map, job}.survey();
    return surveyed ? map : HeatMap{setup, surveyed.error()};
}

} // namespace sightline
