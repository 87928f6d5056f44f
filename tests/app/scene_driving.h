#pragma once

#include "core/combat/projectile/recorded_flights.h"
#include "tests/app/designer.h"
#include "widgets/scene/scene_view.h"

#include <set>

namespace sightline::test {

inline QPointF pixelOf(const SceneView& view, Vec3 point) {
    return view.camera().project(point).value();
}

inline PlacedLabel labelOf(const SceneView& view, const std::string& actor) {
    for (const auto& placed : view.placedLabels())
        if (placed.label.thing.name() == actor)
            return placed;
    throw std::runtime_error{actor + " has no label"};
}

/// The rays of one purpose that the view draws, each once.
inline std::vector<RayEvent> raysShown(const SceneView& view, RayPurpose purpose) {
    std::set<EventId> ids;
    for (const DrawList::Line& line : view.drawList().lines)
        if (line.event != EventId::None)
            ids.insert(line.event);
    std::vector<RayEvent> rays;
    for (const EventId id : ids)
        if (const auto* ray = view.frame().run->recording[id].as<RayEvent>(); ray && ray->purpose == purpose)
            rays.push_back(*ray);
    const Recording& recording = view.frame().run->recording;
    const RecordedFlights flights{recording, 0, view.frame().time};
    for (const EventId shot : purpose == RayPurpose::Projectile ? flights.shots() : std::span<const EventId>{})
        for (auto flight = flights.flightOf(recording[shot]); const auto leg = flight.next();)
            if (std::ranges::count(view.drawList().lines, leg->ray.from, &DrawList::Line::from) > 0 &&
                ids.contains(leg->cause))
                rays.push_back(leg->ray);
    return rays;
}

} // namespace sightline::test
