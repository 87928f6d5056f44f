#include "core/combat/sight.h"

#include "core/world/weather.h"

namespace sightline {

std::optional<SightBlocker> sightBlocker(Battlefield& field, Ray ray, double time) {
    std::optional<SightBlocker> first;
    const auto stop = [&](NameId name, double distance) {
        ray.length = std::max(distance, 0.0);
        first = {name, ray.length};
    };
    if (const auto hit = field.level.firstBlocker(ray, &Material::blocksSight))
        stop(field.nameOfObject(hit->object), hit->distance());
    for (const auto& [name, cloud, until] : field.smoke)
        if (const auto passage = time < until - tolerance ? cloud.passage(ray) : std::nullopt)
            stop(name, passage->enter);
    for (const auto& [name, weather] : field.scene.weather)
        if (const auto lost = lostInWeather(weather, ray))
            stop(field.recorder.name(name), *lost);
    return first;
}

} // namespace sightline
