#include "core/base/random.h"
#include "core/world/weather.h"
#include "widgets/common/text.h"
#include "widgets/scene/scene_picture.h"

namespace sightline {
namespace {

/// A drop for each cell of the box's floor. What it lands on is drawn wet, so the dry places stand out.
void addRain(DrawList& list, const SceneFrame& frame, const Weather& weather) {
    constexpr double mostCells = 56;
    constexpr double fallSpeed = 9;
    const Bounds box = boxOf(weather).bounds();
    const Vec3 direction = rainDirection(frame.scene(), weather);
    const double cell = std::max(weather.size.x, weather.size.z) / mostCells;
    const double sky = std::max(box.high.y, frame.world->bounds().high.y) + 1;
    const double fall = (sky - box.low.y) / std::max(-direction.y, 0.05);
    RandomStream dice{1, "rain", "drops"};
    for (int row = 0; (row + 0.5) * cell < weather.size.z; ++row) {
        for (int column = 0; (column + 0.5) * cell < weather.size.x; ++column) {
            const Vec3 end = box.low + Vec3{column + 0.5, 0, row + 0.5} * cell;
            Ray drop{end - direction * fall, direction, fall + 0.01};
            const auto hit = frame.level->firstBlocker(drop, &Material::blocksShots);
            drop.length = hit ? hit->distance() : fall;
            const Vec3 landing = drop.at(drop.length);
            if (hit && hit->passage.normal.y > 0.5 && landing.y < frame.section && box.grown(0.01).contains(landing) &&
                !frame.level->fieldsOf(hit->object).hidden)
                list.addTile(landing, hit->passage.normal, cell, faded(theme().selection, 0.2));

            const double phase = dice.unit();
            const auto inside = boxOf(weather).passage(drop);
            if (dice.unit() > weather.rain / 4 || !inside)
                continue;
            const double head = inside->enter + glm::fract(phase + frame.time * fallSpeed / weather.size.y) *
                                                    (inside->exit - inside->enter);
            if (head < drop.length)
                list.lines.push_back(
                    {drop.at(std::max(head - 0.35, inside->enter)), drop.at(head), {faded(theme().selection, 0.55)}});
        }
    }
}

} // namespace

void addWeather(DrawList& list, const SceneFrame& frame) {
    for (const auto& [name, weather] : frame.scene().weather) {
        const bool isSelected = frame.isSelected("weather", name);
        if ((!frame.overlays.weather && !isSelected) || std::min({weather.size.x, weather.size.y, weather.size.z}) <= 0)
            continue;
        const Solid box = boxOf(weather);
        list.addOutline(box, isSelected ? selectedLook() : LineLook{faded(theme().dim, 0.6), 1, true});
        if (weather.visibility)
            list.bodies.push_back({box, faded(theme().dim, 0.14)});
        if (weather.rain > 0)
            addRain(list, frame, weather);
        list.labels.push_back(
            {box.center + box.half * Vec3{-1, 1, -1}, qt(name).left(32), theme().dim, frame.pathOf("weather", name)});
    }
}

} // namespace sightline
