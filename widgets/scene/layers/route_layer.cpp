#include "widgets/scene/layers/route_layer.h"

#include "core/analysis/explain/explain_route.h"
#include "widgets/common/text.h"

#include <ranges>

namespace sightline {
namespace {

constexpr Vec3 routeLift = worldUp * 0.12;

/// Returns the point that is halfway along what is walked, so that a label never floats on a teleporter's line.
Vec3 middleOfRoute(const MeasuredRoute& route) {
    std::vector<Ray> pieces;
    double left = 0;
    for (const MeasuredRoute::Leg& leg : route.legs)
        for (std::size_t next = 1; leg.travel == TravelMode::Walk && next < leg.points.size(); ++next)
            left += pieces.emplace_back(Ray::between(leg.points[next - 1], leg.points[next])).length / 2;
    for (const Ray& piece : pieces) {
        if (left <= piece.length)
            return piece.at(left);
        left -= piece.length;
    }
    return route.end();
}

/// Adds an arrowhead every few metres, to show which way a walk goes.
void addChevrons(DrawList& list, const SceneFrame& frame, std::span<const Vec3> line, const LineLook& look) {
    constexpr double spacing = 4;
    constexpr double size = 0.28;
    constexpr int mostOnAPiece = 50;
    double along = spacing / 2;
    for (std::size_t next = 1; next < line.size(); ++next) {
        const Ray piece = Ray::between(line[next - 1], line[next]);
        const Vec3 aside = glm::cross(piece.direction, worldUp) * size * 0.8;
        while (along < piece.length) {
            const Vec3 back = piece.at(along - size);
            addCasedLine(list, frame, std::array{back + aside, piece.at(along), back - aside}, look);
            along += std::max(spacing, piece.length / mostOnAPiece);
        }
        along -= piece.length;
    }
}

void addLegs(DrawList& list, const SceneFrame& frame, const MeasuredRoute& route, const LineLook& look,
             bool hasChevrons) {
    for (const MeasuredRoute::Leg& leg : route.legs) {
        const std::vector<Vec3> line = drawnLineOf(leg);
        addCasedLine(list, frame, line,
                     leg.travel == TravelMode::Teleporter
                         ? LineLook{look.color, look.width / 2, true, look.opacityBehind}
                         : look);
        if (hasChevrons && leg.travel == TravelMode::Walk)
            addChevrons(list, frame, line, look);
        if (leg.travel == TravelMode::Door && frame.opacityAt(line.front().y) > 0)
            list.marks.push_back({line.front(), DrawList::Mark::Sign::Ring, look.color});
    }
}

void addObstacle(DrawList& list, const SceneFrame& frame, const MeasuredRoute& route, const Path& thing, bool isAsked) {
    const Vec3 nearest = route.end() + routeLift;
    addCasedLine(list, frame, std::array{nearest, route.stops[route.obstacle->stop] + routeLift},
                 {theme().harm, 1.6F, true, 0.6F});
    addCasedLine(list, frame, levelRing(nearest, 0.35), {theme().reduced, 2, false, 0.6F});
    list.marks.push_back({route.obstacle->position, DrawList::Mark::Sign::BoldCross, theme().harm});
    if (isAsked)
        list.labels.insert(list.labels.begin(), {route.obstacle->position, qt(route.obstacle->cause).section(';', 0, 0),
                                                 theme().harm, thing});
}

void addRoute(DrawList& list, const SceneFrame& frame, const RouteAnalysis::Entry& entry) {
    const MeasuredRoute& route = *entry.measured;
    const bool isAsked = entry.name == frame.askedRoute;
    const Path thing = frame.scene().routes.find(entry.name) ? frame.pathOf("routes", entry.name) : Path{};
    const RouteAnalysis::Entry* old = frame.routeGhost ? frame.routeGhost->find(entry.name) : nullptr;
    if (old && old->measured && old->measured != entry.measured && old->measured->points() != route.points())
        for (const MeasuredRoute::Leg& leg : old->measured->legs)
            list.addPolyline(drawnLineOf(leg), comparedLook());
    const bool standsBack = !isAsked && !frame.askedRoute.empty();
    addLegs(list, frame, route,
            {faded(theme().reduced, standsBack ? 0.8 : 1),
             isAsked      ? 3.4F
             : standsBack ? 1.4F
                          : 2,
             false, isAsked ? 0.6F : 0.3F},
            isAsked);
    for (const Vec3 stop : route.stops)
        if (frame.opacityAt(stop.y) > 0)
            list.marks.push_back({stop, DrawList::Mark::Sign::Dot, theme().reduced});
    // The bar over the view names the asked route, which leaves its label room for the differences.
    const Vec3 middle = middleOfRoute(route);
    if (isAsked || (!standsBack && frame.opacityAt(middle.y) == 1))
        list.labels.insert(isAsked ? list.labels.begin() : list.labels.end(),
                           {middle,
                            (isAsked ? QString{} : qt(entry.name) + "  ") + routeFigures(entry, frame.routeGhost.get()),
                            route.obstacle ? theme().harm : theme().reduced, thing});
    if (route.obstacle)
        addObstacle(list, frame, route, thing, isAsked);
}

void addArrival(DrawList& list, const SceneFrame& frame, const RouteSearch& search, const RouteSearch::Arrival& arrival,
                LineLook look) {
    look.dashed = arrival.travel != TravelMode::Walk;
    if (arrival.parent != RouteSearch::never)
        addCasedLine(list, frame,
                     std::array{search.arrivals[arrival.parent].position + routeLift, arrival.position + routeLift},
                     look);
}

} // namespace

void addRoutes(DrawList& list, const SceneFrame& frame) {
    if (!frame.routeAnalysis || frame.searchStep)
        return;
    for (const RouteAnalysis::Entry& entry : frame.routeAnalysis->routes)
        if (entry.measured && entry.name != frame.askedRoute && frame.overlays.routes &&
            frame.scene().routes.find(entry.name))
            addRoute(list, frame, entry);
    // The asked one comes last, so that it lies over the others where they share a corridor.
    if (const RouteAnalysis::Entry* asked = frame.routeAnalysis->find(frame.askedRoute); asked && asked->measured)
        addRoute(list, frame, *asked);
}

void addRouteSearch(DrawList& list, const SceneFrame& frame) {
    using enum DrawList::Mark::Sign;
    constexpr int mostLabelled = 4;
    const RouteAnalysis::Entry* asked =
        frame.routeAnalysis && frame.searchStep ? frame.routeAnalysis->find(frame.askedRoute) : nullptr;
    if (!asked || !asked->measured)
        return;
    const RouteSearch& search = asked->measured->search;
    const std::size_t step = std::min(*frame.searchStep, search.closed.size());
    const std::vector<std::size_t> open = openListAfter(search, step);
    for (const std::size_t index : open) {
        addArrival(list, frame, search, search.arrivals[index], {faded(theme().good, 0.4), 1, false, 0.3F});
        list.marks.push_back({search.arrivals[index].position + routeLift, Ring, theme().good});
    }
    for (const std::size_t index : std::span{search.closed}.first(step)) {
        addArrival(list, frame, search, search.arrivals[index], {theme().selection, 1.6F, false, 0.4F});
        list.marks.push_back({search.arrivals[index].position + routeLift, Dot, theme().selection});
    }
    if (open.empty())
        return addRoute(list, frame, *asked);
    for (std::size_t index = open.front(); index != RouteSearch::never; index = search.arrivals[index].parent)
        addArrival(list, frame, search, search.arrivals[index], {theme().reduced, 3, false, 0.6F});
    for (const Vec3 stop : asked->measured->stops)
        addCasedLine(list, frame, levelRing(stop + routeLift, 0.45), {theme().reduced, 2, false, 0.6F});
    std::vector<DrawList::Label> labels;
    for (const std::size_t index : open | std::views::take(mostLabelled)) {
        const RouteSearch::Arrival& arrival = search.arrivals[index];
        labels.push_back(
            {arrival.position,
             QString{"g %1 + h %2 = f %3"}.arg(numberText(arrival.g), numberText(arrival.h), numberText(arrival.f())),
             index == open.front() ? theme().reduced : theme().good});
    }
    list.labels.insert(list.labels.begin(), labels.begin(), labels.end());
}

std::vector<Vec3> drawnLineOf(const MeasuredRoute::Leg& leg) {
    std::vector<Vec3> line = leg.points;
    for (Vec3& point : line)
        point += routeLift;
    return line;
}

QString routeFigures(const RouteAnalysis::Entry& route, const RouteAnalysis* ghost) {
    if (!route.measured || !route.measured->isFound())
        return route.measured ? QObject::tr("no path") : QObject::tr("not measured");
    const MeasuredRoute& now = *route.measured;
    const MeasuredRoute* old = ghost ? ghost->findWay(route.name) : nullptr;
    const MeasuredRoute& before = old ? *old : now;
    return QString{"%1 s%2 · %3 m%4"}.arg(numberText(now.seconds()), differenceText(now.seconds(), before.seconds()),
                                          numberText(now.metres(), 1),
                                          differenceText(now.metres(), before.metres(), 1));
}

} // namespace sightline
