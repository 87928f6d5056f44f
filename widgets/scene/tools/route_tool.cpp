#include "core/edit/thing_edits.h"
#include "core/model/places.h"
#include "widgets/common/painting.h"
#include "widgets/scene/layers/route_layer.h"
#include "widgets/scene/scene_picture.h"
#include "widgets/scene/tools/handles.h"
#include "widgets/scene/tools/tools.h"

namespace sightline {
namespace {

/// Returns null if the pointer is over neither a thing that a route can name nor any floor.
Value placeUnder(const ScenePointer& pointer) {
    constexpr double onTheSpot = 0.5;
    const SceneFrame& frame = *pointer.frame;
    const Pick pick = pointer.thingIn(frame).value_or(Pick{});
    const std::string& table = pick.thing.key(2);
    // An actor often stands on a spawn, and the spawn is what a route should go on naming.
    for (const auto& [name, marker] : frame.scene().markers)
        if (table == "actors" && glm::distance(level(marker.position), level(pick.point)) < onTheSpot &&
            glm::distance(marker.position, frame.scene().actors.findOrDefault(pick.thing.name()).position) < onTheSpot)
            return name;
    if (table == "markers" || table == "pickups" || table == "actors")
        return pick.thing.name();
    const auto floor = pickGround(frame, pointer.ray);
    return floor ? Value{pointer.roundedPoint(*floor)} : Value{};
}

/// Returns the start, a via place or the goal, by its position among them all.
Value& placeToEdit(SceneRoute& route, std::size_t stop) {
    return stop == 0 ? route.from : stop > route.via.size() ? route.to : route.via[stop - 1];
}

Document withSelectedRoute(const SceneFrame& frame, const SceneRoute& route) {
    return frame.withScene([&](Scene& scene) { scene.routes.edit(frame.selection.front().name()) = route; });
}

/// `route` is the selected one, or an edit of it.
SceneDrag movingPlace(const QString& label, const SceneFrame& frame, SceneRoute route, std::size_t stop) {
    return {label, [frame, route = std::move(route), stop](const ScenePointer& now) mutable {
                if (Value place = placeUnder(now); !place.isNull())
                    placeToEdit(route, stop) = std::move(place);
                return withSelectedRoute(frame, route);
            }};
}

SceneDrag addingVia(const SceneFrame& frame, SceneRoute route, std::size_t stop, Vec3 point) {
    route.via.insert(route.via.begin() + static_cast<std::ptrdiff_t>(stop - 1), point);
    return movingPlace(QObject::tr("Add a via point"), frame, std::move(route), stop);
}

Document withoutVia(const SceneFrame& frame, SceneRoute route, std::size_t stop) {
    route.via.erase(route.via.begin() + static_cast<std::ptrdiff_t>(stop - 1));
    return withSelectedRoute(frame, route);
}

/// The handles draw nothing until the pointer is on one, since the route is drawn already.
void addLineHandles(std::vector<Handle>& handles, const SceneFrame& frame, const Camera& camera,
                    const RouteAnalysis::Entry& entry) {
    for (std::size_t index = 0; index < entry.measured->legs.size(); ++index)
        if (const MeasuredRoute::Leg& leg = entry.measured->legs[index]; leg.travel == TravelMode::Walk)
            handles.push_back({QString{"leg %1"}.arg(index + 1), projected(camera, drawnLineOf(leg)), Qt::transparent,
                               Handle::Tip::None,
                               [frame, route = entry.route, stop = leg.stop, start = leg.points.front()](
                                   const ScenePointer& /*down*/) { return addingVia(frame, route, stop, start); }});
}

std::optional<SceneDrag> addingRoute(const SceneFrame& frame, const ScenePointer& down) {
    const Value start = placeUnder(down);
    if (start.isNull())
        return std::nullopt;
    const std::string name = freeName(frame.document, {"scenes", frame.sceneName, "routes"}, "route");
    const auto draw = [frame, name, route = SceneRoute{.from = start, .to = start}](const ScenePointer& now) mutable {
        if (Value goal = placeUnder(now); !goal.isNull())
            route.to = std::move(goal);
        if (route.to == route.from)
            return Edit{frame.document, Selection{}};
        return Edit{frame.withScene([&](Scene& scene) { scene.routes.edit(name) = route; }),
                    Selection{frame.pathOf("routes", name)}};
    };
    return SceneDrag{QObject::tr("Add a route"), draw};
}

} // namespace

std::vector<Handle> routeHandles(const SceneFrame& frame, const Camera& camera) {
    constexpr QPointF besidePoint{16, 12};
    const std::string name = frame.onlySelected("routes");
    const SceneRoute* route = frame.scene().routes.find(name);
    if (!route)
        return {};
    std::vector<Handle> handles;
    if (const RouteAnalysis::Entry* entry = frame.routeAnalysis ? frame.routeAnalysis->find(name) : nullptr;
        entry && entry->measured && entry->route == *route && !frame.searchStep)
        addLineHandles(handles, frame, camera, *entry);
    const std::vector<Value> places = placesOf(*route);
    for (std::size_t stop = 0; stop < places.size(); ++stop) {
        const auto point = pointOfPlace(frame.scene(), places[stop]);
        if (!point)
            continue;
        const bool isVia = stop > 0 && stop + 1 < places.size();
        const QString handleName = isVia ? QString{"via %1"}.arg(stop) : stop == 0 ? "from" : "to";
        const QString label = isVia ? QObject::tr("Move a via point") : QObject::tr("Move a route's end");
        handles.push_back(Handle::at(handleName, camera, *point, movingPlace(label, frame, *route, stop),
                                     places[stop].text() ? Handle::Tip::Ring : Handle::Tip::Dot));
        if (isVia)
            handles.push_back(handles.back().crossBeside(besidePoint, QObject::tr("Remove a via point"),
                                                         std::bind_front(withoutVia, frame, *route, stop)));
    }
    return handles;
}

Path routeOrLinkAt(const SceneFrame& frame, const Camera& camera, QPointF point) {
    double nearest = 6;
    Path found;
    const auto consider = [&](const char* table, const std::string& name, std::span<const Vec3> line) {
        const QPolygonF pixels = frame.opacityAt(line.front().y) > 0 ? projected(camera, line) : QPolygonF{};
        if (const double distance = pixels.empty() ? infinity : distanceToLine(point, pixels); distance < nearest) {
            nearest = distance;
            found = frame.pathOf(table, name);
        }
    };
    for (const auto& link : frame.scene().links)
        if (isLinkShown(frame, link))
            consider("links", link.name, lineOfLink(frame, link.value));
    for (const auto& route : frame.scene().routes)
        if (const auto* entry =
                frame.routeAnalysis && frame.overlays.routes ? frame.routeAnalysis->find(route.name) : nullptr;
            entry && entry->measured)
            for (const MeasuredRoute::Leg& leg : entry->measured->legs)
                if (!isSceneLink(leg.travel))
                    consider("routes", route.name, drawnLineOf(leg));
    return found;
}

SceneTool routeTool() {
    return {.takesTwoClicks = true, .press = addingRoute};
}

} // namespace sightline
