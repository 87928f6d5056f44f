#include "core/analysis/explain/explain_route.h"

#include "core/base/text.h"
#include "core/model/places.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// The stock body has no fields to edit, so its lines lead to where a character is chosen.
Path walkerField(const RouteAnalysis::Setup& setup, const SceneRoute& route, const char* key) {
    const std::string& name = walkerNameOf(setup.document.scenes.at(setup.scene), route);
    return name.empty() ? Path{"scenes", setup.scene, "player"} : Path{"characters", name, key};
}

/// No slope slows a walker, so the metres that give its seconds are those seen from above.
std::string walkLegText(const MeasuredRoute::Leg& leg, double speed) {
    double metres = 0;
    for (std::size_t next = 1; next < leg.points.size(); ++next)
        metres += glm::length(level(leg.points[next] - leg.points[next - 1]));
    std::string text = fmt::format("walk {} m at {} m/s", formatNumber(metres, 1), formatNumber(speed));
    if (const double rise = leg.points.back().y - leg.points.front().y; std::abs(rise) >= 1)
        text += fmt::format(", {} m {}", formatNumber(std::abs(rise), 1), rise > 0 ? "up" : "down");
    return text;
}

std::string linkLegText(const MeasuredRoute::Leg& leg, const Link& link) {
    const std::string_view kind = travelText(leg.travel);
    std::string text = "take " + leg.name;
    if (leg.name.find(kind) == std::string::npos)
        text += fmt::format(" ({})", kind);
    if (leg.travel != TravelMode::Teleporter)
        text += fmt::format(", {} m", formatNumber(leg.metres, 1));
    if (!link.time && leg.travel != TravelMode::Teleporter && leg.travel != TravelMode::Pad && leg.seconds > 0)
        text += fmt::format(" at {} m/s", formatNumber(leg.metres / leg.seconds));
    return text;
}

/// Words a leg, with the field that sets its seconds.
Reason legReason(const RouteAnalysis::Setup& setup, const SceneRoute& route, const MeasuredRoute::Leg& leg) {
    const Scene& scene = setup.document.scenes.at(setup.scene);
    const Path path{"scenes", setup.scene};
    const std::string seconds = formatNumber(leg.seconds) + " s";
    const Vec3 span = leg.points.back() - leg.points.front();
    switch (leg.travel) {
    case TravelMode::Walk:
        return {walkLegText(leg, walkerOf(setup.document, scene, route.character).speed), seconds, Tone::Plain,
                walkerField(setup, route, "speed")};
    case TravelMode::Drop:
        return {fmt::format("drop {} m at {} m/s², {} m across", formatNumber(-span.y, 1), formatNumber(scene.gravity),
                            formatNumber(glm::length(level(span)), 1)),
                seconds, Tone::Reduced, path / "gravity"};
    case TravelMode::Jump:
        return {fmt::format("jump {} m across and {} m {}", formatNumber(glm::length(level(span)), 1),
                            formatNumber(std::abs(span.y), 1), span.y < 0 ? "down" : "up"),
                seconds, Tone::Reduced, walkerField(setup, route, "jump_speed")};
    case TravelMode::Door:
        return {"wait for " + leg.name + " to open", seconds, Tone::Reduced, path / "objects" / leg.name / "door"};
    default:
        return {linkLegText(leg, scene.links.findOrDefault(leg.name)), seconds, Tone::Accent,
                path / "links" / leg.name / "time"};
    }
}

} // namespace

std::string pointText(Vec3 point) {
    return fmt::format("{}, {}, {}", formatNumber(point.x, 1), formatNumber(point.y, 1), formatNumber(point.z, 1));
}

std::string_view travelText(TravelMode travel) {
    return travel == TravelMode::Link ? "link" : nameOf(travel);
}

Explanation explainRoute(const RouteAnalysis& analysis, const RouteAnalysis::Entry& entry) {
    const Path path{"scenes", analysis.setup.scene, "routes", entry.name};
    if (!entry.measured)
        return {entry.name + " cannot be measured", {{entry.refusal, {}, Tone::Harm, path}}};
    const MeasuredRoute& measured = *entry.measured;

    Explanation why{fmt::format("{} takes {} s over {} m", entry.name, formatNumber(measured.seconds()),
                                formatNumber(measured.metres(), 1))};
    if (const auto& obstacle = measured.obstacle) {
        const Path goal = obstacle->stop > entry.route.via.size() ? path / "to" : path / "via" / (obstacle->stop - 1);
        const double gap = glm::distance(measured.end(), measured.stops[obstacle->stop]);
        why.title = entry.name + " has no path";
        why.add(obstacle->cause, Tone::Harm, obstacle->field.empty() ? goal : obstacle->field);
        why.add("the nearest place that it reaches is short by", formatNumber(gap, 1) + " m", Tone::Reduced, goal);
    }
    double elapsed = 0;
    for (std::size_t passed = 0; const MeasuredRoute::Leg& leg : measured.legs) {
        for (; passed + 1 < leg.stop; ++passed) {
            const std::string* name = entry.route.via[passed].text();
            why.add("pass " + (name ? *name : fmt::format("via point {}", passed + 1)),
                    "at " + formatNumber(elapsed) + " s", Tone::Dim, path / "via" / passed);
        }
        why.add(legReason(analysis.setup, entry.route, leg));
        elapsed += leg.seconds;
    }
    return why;
}

Explanation explainRouteStep(const RouteAnalysis& analysis, const RouteAnalysis::Entry& entry, std::size_t step) {
    if (!entry.measured || step >= entry.measured->search.closed.size())
        return explainRoute(analysis, entry);
    const Path path{"scenes", analysis.setup.scene, "routes", entry.name};
    const RouteSearch& search = entry.measured->search;
    const RouteSearch::Arrival& next = search.arrivals[search.closed[step]];
    const Path speed = walkerField(analysis.setup, entry.route, "speed");
    Explanation why{pointText(next.position) + " is next"};
    if (next.parent == RouteSearch::never) {
        why.add("the search starts here", "g " + formatNumber(next.g), Tone::Dim, path / "from");
    } else {
        const RouteSearch::Arrival& parent = search.arrivals[next.parent];
        const std::string away = formatNumber(glm::distance(parent.position, next.position), 1);
        why.add("reached from " + pointText(parent.position), "g " + formatNumber(parent.g), Tone::Dim, path / "from");
        why.add(fmt::format("by a {}, {} m away", travelText(next.travel), away),
                "+ " + formatNumber(next.g - parent.g), Tone::Plain, speed);
        why.add("seconds so far", "g " + formatNumber(next.g), Tone::Plain, speed);
    }
    why.add("the least that the rest could take", "h " + formatNumber(next.h), Tone::Dim, path / "to");
    why.add(fmt::format("lowest g + h of {}", counted(openListAfter(search, step).size(), "open place")),
            "f " + formatNumber(next.f()), Tone::Good);
    return why;
}

std::vector<std::size_t> openListAfter(const RouteSearch& search, std::size_t step) {
    if (step >= search.closed.size())
        return {};
    std::vector<std::size_t> open{search.closed[step]};
    for (std::size_t index = 0; index < search.arrivals.size(); ++index)
        if (index != open.front() && search.arrivals[index].isOpenAfter(step))
            open.push_back(index);
    std::ranges::stable_sort(std::span{open}.subspan(1), {},
                             [&](std::size_t index) { return search.arrivals[index].f(); });
    return open;
}

} // namespace sightline
