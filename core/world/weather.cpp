#include "core/world/weather.h"

namespace sightline {

Solid boxOf(const Weather& weather) {
    return {.center = weather.position, .half = weather.size / 2.0};
}

Vec3 windAt(const Scene& scene, Vec3 point) {
    const NamedEntry<Weather>* innermost = nullptr;
    const auto orderOf = [](const NamedEntry<Weather>& each) {
        return std::pair<double, const std::string&>{each.value.size.x * each.value.size.y * each.value.size.z,
                                                     each.name};
    };
    for (const auto& each : scene.weather)
        if (each.value.wind && boxOf(each.value).bounds().contains(point) &&
            (!innermost || orderOf(each) < orderOf(*innermost)))
            innermost = &each;
    return innermost ? *innermost->value.wind : scene.wind;
}

bool hasLocalWind(const Scene& scene) {
    return std::ranges::any_of(scene.weather, [](const auto& entry) { return entry.value.wind.has_value(); });
}

std::optional<double> lostInWeather(const Weather& weather, const Ray& ray) {
    const auto passage = weather.visibility ? boxOf(weather).passage(ray) : std::nullopt;
    if (!passage)
        return std::nullopt;
    const double lost = std::max(passage->enter, 0.0) + *weather.visibility;
    return lost < std::min(passage->exit, ray.length) - tolerance ? std::optional{lost} : std::nullopt;
}

Vec3 rainDirection(const Scene& scene, const Weather& weather) {
    constexpr double fallSpeed = 9; // Of a large drop in still air.
    return unitOr(weather.wind.value_or(scene.wind) - worldUp * fallSpeed, -worldUp);
}

} // namespace sightline
