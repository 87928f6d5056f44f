#include "widgets/scene/tools/route_tool.h"

#include "core/edit/things.h"
#include "core/model/places.h"
#include "widgets/common/painting.h"
#include "widgets/scene/layers/link_layer.h"
#include "widgets/scene/layers/route_layer.h"

namespace sightline {
namespace {

/// Returns null if the pointer is over neither a thing that a route can name nor any floor.
Value placeUnder(const ScenePointer& pointer) {
    constexpr double onTheSpot = 0.5;
    const Stage& stage = *pointer.stage;
    const Pick pick = pointer.thingIn(stage).value_or(Pick{});
    const std::string& table = pick.thing.key(2);
    // An actor often stands on a spawn, and the spawn is what a route should go on naming.
    for (const auto& [name, marker] : stage.scene().markers)
        if (table == "actors" && glm::distance(level(marker.position), level(pick.point)) < onTheSpot &&
            glm::distance(marker.position, stage.scene().actors.findOrDefault(pick.thing.name()).position) < onTheSpot)
            return name;
    if (table == "markers" || table == "pickups" || table == "actors")
        return pick.thing.name();
    const auto floor = pickFooting(stage, pointer.ray);
    return floor ? Value{pointer.roundedPoint(*floor)} : Value{};
}

/// Returns the start, a via place or the goal, by its position among them all.
Value& placeToEdit(SceneRoute& route, std::size_t stop) {
    return stop == 0 ? route.from : stop > route.via.size() ? route.to : route.via[stop - 1];
}

/// `route` is the selected one, or an edit of it.
SceneDrag movingPlace(const QString& label, const Stage& stage, SceneRoute route, std::size_t stop) {
    return {label, [before = stage.document, thing = stage.selection.front(), route = std::move(route),
                    stop](const ScenePointer& now) mutable {
                if (Value place = placeUnder(now); !place.isNull())
                    placeToEdit(route, stop) = std::move(place);
                Document document = before;
                document.scenes.edit(thing.key(1)).routes.edit(thing.name()) = route;
                return document;
            }};
}

SceneDrag addingVia(const Stage& stage, SceneRoute route, std::size_t stop, Vec3 point) {
    route.via.insert(route.via.begin() + static_cast<std::ptrdiff_t>(stop - 1), point);
    return movingPlace(QObject::tr("Add a via point"), stage, std::move(route), stop);
}

SceneDrag removingVia(const Stage& stage, std::size_t index) {
    Document document = stage.document;
    std::vector<Value>& via = document.scenes.edit(stage.sceneName).routes.edit(stage.selection.front().name()).via;
    via.erase(via.begin() + static_cast<std::ptrdiff_t>(index));
    return {QObject::tr("Remove a via point"), [document](const ScenePointer& /*now*/) { return document; }, true};
}

/// The handles draw nothing until the pointer is on one, since the route is drawn already.
void addLineHandles(std::vector<Handle>& handles, const Stage& stage, const Camera& camera,
                    const RouteStudy::Entry& entry) {
    for (std::size_t index = 0; index < entry.measured->legs.size(); ++index)
        if (const MeasuredRoute::Leg& leg = entry.measured->legs[index]; leg.travel == Travel::Walk)
            handles.push_back({QString{"leg %1"}.arg(index + 1), projected(camera, drawnLineOf(leg)), Qt::transparent,
                               Handle::Tip::None,
                               [stage, route = entry.route, stop = leg.stop, start = leg.points.front()](
                                   const ScenePointer& /*down*/) { return addingVia(stage, route, stop, start); }});
}

} // namespace

std::optional<SceneDrag> RouteTool::press(const Stage& stage, const ScenePointer& down) const {
    const Value start = placeUnder(down);
    if (start.isNull())
        return std::nullopt;
    const auto draw = [before = stage.document, table = Path{"scenes", stage.sceneName, "routes"},
                       route = SceneRoute{.from = start, .to = start}](const ScenePointer& now) mutable {
        if (Value goal = placeUnder(now); !goal.isNull())
            route.to = std::move(goal);
        if (route.to == route.from)
            return Edit{before, Selection{}};

        const std::string name = freeName(before, table, "route");
        Document document = before;
        document.scenes.edit(table.key(1)).routes.edit(name) = route;
        return Edit{std::move(document), Selection{table / name}};
    };
    return SceneDrag{QObject::tr("Add a route"), draw};
}

std::vector<Handle> routeHandles(const Stage& stage, const Camera& camera) {
    constexpr QPointF besidePoint{16, 12};
    const std::string name = stage.onlySelected("routes");
    const SceneRoute* route = stage.scene().routes.find(name);
    if (!route)
        return {};
    std::vector<Handle> handles;
    if (const RouteStudy::Entry* entry = stage.routeStudy ? stage.routeStudy->find(name) : nullptr;
        entry && entry->measured && entry->route == *route && !stage.searchStep)
        addLineHandles(handles, stage, camera, *entry);
    const std::vector<Value> places = placesOf(*route);
    for (std::size_t stop = 0; stop < places.size(); ++stop) {
        const auto point = pointOfPlace(stage.scene(), places[stop]);
        if (!point)
            continue;
        const bool isVia = stop > 0 && stop + 1 < places.size();
        const QString handleName = isVia ? QString{"via %1"}.arg(stop) : stop == 0 ? "from" : "to";
        const QPolygonF pixel = projected(camera, std::array{*point});
        handles.push_back(
            {handleName, pixel, theme().selection, places[stop].text() ? Handle::Tip::Ring : Handle::Tip::Dot,
             [stage, route = *route, stop, isVia](const ScenePointer& /*down*/) {
                 return movingPlace(isVia ? QObject::tr("Move a via point") : QObject::tr("Move a route's end"), stage,
                                    route, stop);
             }});
        if (isVia)
            handles.push_back({"remove " + handleName, pixel.translated(besidePoint), theme().harm, Handle::Tip::Cross,
                               [stage, stop](const ScenePointer& /*down*/) { return removingVia(stage, stop - 1); }});
    }
    return handles;
}

Path routeOrLinkAt(const Stage& stage, const Camera& camera, QPointF point) {
    double nearest = 6;
    Path found;
    const auto consider = [&](const char* table, const std::string& name, std::span<const Vec3> line) {
        const QPolygonF pixels = stage.opacityAt(line.front().y) > 0 ? projected(camera, line) : QPolygonF{};
        if (const double distance = pixels.empty() ? infinity : distanceToLine(point, pixels); distance < nearest) {
            nearest = distance;
            found = stage.pathOf(table, name);
        }
    };
    for (const auto& link : stage.scene().links)
        if (isLinkShown(stage, link))
            consider("links", link.name, lineOfLink(stage, link.value));
    for (const auto& route : stage.scene().routes)
        if (const auto* entry =
                stage.routeStudy && stage.overlays.routes ? stage.routeStudy->find(route.name) : nullptr;
            entry && entry->measured)
            for (const MeasuredRoute::Leg& leg : entry->measured->legs)
                if (!isSceneLink(leg.travel))
                    consider("routes", route.name, drawnLineOf(leg));
    return found;
}

} // namespace sightline
