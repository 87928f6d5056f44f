#include "core/combat/sight.h"

#include "core/base/overloaded.h"
#include "core/world/weather.h"

namespace sightline {
namespace {

/// Calls `stop(name, distance)` for ever nearer blockers. A name is a text, or for smoke an id.
void forEachSightBlocker(const SimulationState& sim, Ray ray, double time, const auto& stop) {
    const auto cut = [&](const auto& name, double distance) { stop(name, ray.length = std::max(distance, 0.0)); };
    if (const auto hit = sim.level.firstBlocker(ray, &Material::blocksSight))
        cut(sim.level.nameOf(hit->object), hit->distance());
    for (const auto& [name, cloud, until] : sim.smoke)
        if (const auto passage = time < until - tolerance ? cloud.passage(ray) : std::nullopt)
            cut(name, passage->enter);
    for (const auto& [name, weather] : sim.scene.weather)
        if (const auto lost = lostInWeather(weather, ray))
            cut(name, *lost);
}

} // namespace

std::optional<SightBlocker> sightBlocker(SimulationState& sim, Ray ray, double time) {
    std::optional<SightBlocker> first;
    forEachSightBlocker(sim, ray, time,
                        Overloaded{[&](NameId name, double distance) {
                                       first = {name, distance};
                                   },
                                   [&](const std::string& name, double distance) {
                                       first = {sim.events.name(name), distance};
                                   }});
    return first;
}

bool isInSight(const SimulationState& sim, const Ray& ray, double time) {
    bool isClear = true;
    forEachSightBlocker(sim, ray, time, [&](const auto& /*name*/, double /*distance*/) { isClear = false; });
    return isClear;
}

bool mayBlockSight(const SimulationState& sim, const Bounds& box, double time) {
    const auto isOpaque = [&](std::size_t object) { return sim.level.materialOf(object).blocksSight; };
    const auto isThick = [&](const Smoke& smoke) { return time < smoke.until && smoke.cloud.bounds().overlaps(box); };
    const auto isFog = [&](const auto& entry) {
        return entry.value.visibility && boxOf(entry.value).bounds().overlaps(box);
    };
    return std::ranges::any_of(sim.smoke, isThick) || std::ranges::any_of(sim.scene.weather, isFog) ||
           std::ranges::any_of(sim.level.near(box), isOpaque);
}

} // namespace sightline
