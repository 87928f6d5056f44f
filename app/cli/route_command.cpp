#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/model/limits.h"
#include "core/model/places.h"
#include "core/nav/route.h"

#include <fmt/format.h>

namespace sightline::cli {
namespace {

Result<Value> parsePlace(const Scene& scene, const std::string& text, const char* flag) {
    const auto named = pointOfPlace(scene, text);
    if (named)
        return Value{text};
    const std::vector<std::string_view> parts = split(text, ',');
    if (parts.size() == 1)
        return Error{.place = flag, .cause = named.error().cause};
    Value::List numbers;
    for (const std::string_view part : parts)
        if (const auto number = parseNumber(trimmed(part)); number && std::abs(*number) <= limits::coordinate)
            numbers.emplace_back(*number);
    if (parts.size() != 3 || numbers.size() != 3)
        return Error{.place = flag,
                     .cause = fmt::format(
                         "expected a name, or a point such as 3,0,-4.5 within the limit of {:.0f} m, but found {}",
                         limits::coordinate, quote(text))};
    return Value{numbers};
}

Result<SceneRoute> wantedSceneRoute(const Scene& scene, const RouteRequest& request) {
    if (request.from.empty() && request.to.empty()) {
        if (scene.routes.empty() && request.route.empty())
            return Error{.cause = "the scene has no route; give --from and --to"};
        const auto name = chosen(scene.routes.names(), request.route, "route", "--route");
        return name ? Result<SceneRoute>{scene.routes.at(*name)} : name.error();
    }
    const auto from = parsePlace(scene, request.from, "--from");
    const auto to = parsePlace(scene, request.to, "--to");
    if (!from || !to)
        return from ? to.error() : from.error();
    SceneRoute route{.from = *from, .to = *to};
    for (const std::string& text : request.via) {
        const auto place = parsePlace(scene, text, "--via");
        if (!place)
            return place.error();
        route.via.push_back(*place);
    }
    return route;
}

void addSearchSteps(const RouteSearch& search, CommandOutput& answer) {
    Value::List steps;
    TableRows rows{{"step", "place", "g", "h", "f"}};
    for (const std::size_t index : search.closed) {
        const RouteSearch::Arrival& closed = search.arrivals[index];
        steps.emplace_back(
            Value::Object{{"position", closed.position}, {"g", closed.g}, {"h", closed.h}, {"f", closed.f()}});
        rows.push_back({fmt::to_string(closed.closedAt), positionText(closed.position), formatNumber(closed.g, 3),
                        formatNumber(closed.h, 3), formatNumber(closed.f(), 3)});
    }
    answer.json.push_back({"steps", std::move(steps)});
    answer.text += '\n' + table(rows);
}

CommandOutput answerOf(const MeasuredRoute& route) {
    const std::vector<Vec3> points = route.points();
    Value::List links;
    TableRows rows{{"by", "to", "metres", "seconds"}};
    for (const MeasuredRoute::Leg& leg : route.legs) {
        if (leg.travel != TravelMode::Walk)
            links.emplace_back(nameOf(leg.travel));
        rows.push_back({std::string{nameOf(leg.travel)} + (leg.name.empty() ? "" : " " + quote(leg.name)),
                        positionText(leg.points.back()), formatNumber(leg.metres), formatNumber(leg.seconds)});
    }
    const auto ifFound = [&](double figure) { return route.isFound() ? Value{figure} : Value{}; };
    CommandOutput answer{{{"found", route.isFound()},
                          {"metres", ifFound(route.metres())},
                          {"seconds", ifFound(route.seconds())},
                          {"points", Value::List(points.begin(), points.end())},
                          {"links", std::move(links)}}};
    if (route.isFound()) {
        answer.text =
            fmt::format("{} s, {} m\n{}", formatNumber(route.seconds()), formatNumber(route.metres()), table(rows));
    } else {
        // A start with no floor under it is no place that can be reached.
        const bool hasStarted = !route.legs.empty() || route.obstacle->position != route.end();
        answer.json.insert(answer.json.end(),
                           {{"cause", route.obstacle->cause}, {"nearest", hasStarted ? Value{route.end()} : Value{}}});
        answer.text =
            fmt::format("no path: {}\nThat is at {}.\n", route.obstacle->cause, positionText(route.obstacle->position));
        if (hasStarted)
            answer.text += fmt::format("The nearest place that can be reached is {}.\n", positionText(route.end()));
    }
    return answer;
}

} // namespace

Result<CommandOutput> answer(const Document& document, const RouteRequest& request) {
    const auto scene = chosen(document.scenes.names(), request.scene, "scene", "--scene");
    if (!scene)
        return scene.error();
    auto route = wantedSceneRoute(document.scenes.at(*scene), request);
    if (!route)
        return route.error();
    if (!request.character.empty())
        route->character = request.character;
    Progress progress;
    const auto measured = measureRoute(document, *scene, *route, {.logsSearch = request.steps, .job = progress.job()});
    if (!measured)
        return measured.error();
    CommandOutput result = answerOf(*measured);
    if (request.steps)
        addSearchSteps(measured->search, result);
    return result;
}

} // namespace sightline::cli
