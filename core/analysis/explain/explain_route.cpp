#include "core/analysis/explain/explain_route.h"

#include "core/base/text.h"
#include "core/model/places.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// Words the parts of one route, each with the field that sets its seconds.
class RouteReasons {
public:
    RouteReasons(const RouteAnalysis& analysis, const RouteAnalysis::Entry& entry)
        : m_scene(analysis.setup.document.scenes.at(analysis.setup.scene)), m_route(entry.route),
          m_walker(walkerOf(analysis.setup.document, m_scene, m_route.character)),
          m_scenePath{"scenes", analysis.setup.scene}, m_routePath(m_scenePath / "routes" / entry.name) {}

    [[nodiscard]] const Path& routePath() const { return m_routePath; }

    /// The stock body has no fields to edit, so its lines lead to where a character is chosen.
    [[nodiscard]] Path walkerField(const char* key) const {
        const std::string& name = m_route.character.empty() ? m_scene.player : m_route.character;
        return name.empty() ? m_scenePath / "player" : Path{"characters", name, key};
    }

    [[nodiscard]] Reason ofLeg(const MeasuredRoute::Leg& leg) const {
        const std::string seconds = formatNumber(leg.seconds) + " s";
        const Vec3 span = leg.points.back() - leg.points.front();
        switch (leg.travel) {
        case TravelMode::Walk:
            return {walkText(leg), seconds, Tone::Plain, walkerField("speed")};
        case TravelMode::Drop:
            return {fmt::format("drop {} m at {} m/s²", formatNumber(-span.y, 1), formatNumber(m_scene.gravity)),
                    seconds, Tone::Reduced, m_scenePath / "gravity"};
        case TravelMode::Jump:
            return {fmt::format("jump {} m across and {} m {}", formatNumber(glm::length(level(span)), 1),
                                formatNumber(std::abs(span.y), 1), span.y < 0 ? "down" : "up"),
                    seconds, Tone::Reduced, walkerField("jump_speed")};
        case TravelMode::Door:
            return {"wait for " + leg.name + " to open", seconds, Tone::Reduced,
                    m_scenePath / "objects" / leg.name / "door"};
        default:
            return {linkText(leg), seconds, Tone::Accent, m_scenePath / "links" / leg.name / "time"};
        }
    }

    [[nodiscard]] Reason ofVia(std::size_t index, double elapsed) const {
        const Value& place = m_route.via[index];
        return {"pass " + (place.text() ? *place.text() : fmt::format("via point {}", index + 1)),
                "at " + formatNumber(elapsed) + " s", Tone::Dim, m_routePath / "via" / index};
    }

    [[nodiscard]] std::vector<Reason> ofObstacle(const MeasuredRoute& measured) const {
        const std::size_t stop = measured.obstacle->stop;
        const Path goal = stop > m_route.via.size() ? m_routePath / "to" : m_routePath / "via" / (stop - 1);
        const MeasuredRoute::Obstacle& obstacle = *measured.obstacle;
        return {{obstacle.cause, {}, Tone::Harm, obstacle.field.empty() ? goal : obstacle.field},
                {"the nearest place that it reaches is short by",
                 formatNumber(glm::distance(measured.end(), measured.stops[stop]), 1) + " m", Tone::Reduced, goal}};
    }

private:
    /// No slope slows a walker, so the metres that give its seconds are those seen from above.
    [[nodiscard]] std::string walkText(const MeasuredRoute::Leg& leg) const {
        double metres = 0;
        for (std::size_t next = 1; next < leg.points.size(); ++next)
            metres += glm::length(level(leg.points[next] - leg.points[next - 1]));
        std::string text = fmt::format("walk {} m at {} m/s", formatNumber(metres, 1), formatNumber(m_walker.speed));
        if (const double rise = leg.points.back().y - leg.points.front().y; std::abs(rise) >= 1)
            text += fmt::format(", {} m {}", formatNumber(std::abs(rise), 1), rise > 0 ? "up" : "down");
        return text;
    }

    [[nodiscard]] std::string linkText(const MeasuredRoute::Leg& leg) const {
        const Link& link = m_scene.links.findOrDefault(leg.name);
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

    const Scene& m_scene;
    const SceneRoute& m_route;
    const Character& m_walker;
    Path m_scenePath;
    Path m_routePath;
};

} // namespace

std::string pointText(Vec3 point) {
    return fmt::format("{}, {}, {}", formatNumber(point.x, 1), formatNumber(point.y, 1), formatNumber(point.z, 1));
}

std::string_view travelText(TravelMode travel) {
    return travel == TravelMode::Link ? "link" : nameOf(travel);
}

Explanation explainRoute(const RouteAnalysis& analysis, const RouteAnalysis::Entry& entry) {
    const RouteReasons reasons{analysis, entry};
    if (!entry.measured)
        return {entry.name + " cannot be measured", {{entry.refusal, {}, Tone::Harm, reasons.routePath()}}};
    const MeasuredRoute& measured = *entry.measured;

    Explanation why{fmt::format("{} takes {} s over {} m", entry.name, formatNumber(measured.seconds()),
                                formatNumber(measured.metres(), 1))};
    if (measured.obstacle)
        why = {entry.name + " has no path", reasons.ofObstacle(measured)};
    double elapsed = 0;
    for (std::size_t passed = 0; const MeasuredRoute::Leg& leg : measured.legs) {
        for (; passed + 1 < leg.stop; ++passed)
            why.reasons.push_back(reasons.ofVia(passed, elapsed));
        why.reasons.push_back(reasons.ofLeg(leg));
        elapsed += leg.seconds;
    }
    return why;
}

Explanation explainRouteStep(const RouteAnalysis& analysis, const RouteAnalysis::Entry& entry, std::size_t step) {
    if (!entry.measured || step >= entry.measured->search.closed.size())
        return explainRoute(analysis, entry);
    const RouteReasons reasons{analysis, entry};
    const RouteSearch& search = entry.measured->search;
    const RouteSearch::Arrival& next = search.arrivals[search.closed[step]];
    const Path speed = reasons.walkerField("speed");
    Explanation why{pointText(next.position) + " is next"};
    if (next.parent == RouteSearch::never) {
        why.reasons.push_back(
            {"the search starts here", "g " + formatNumber(next.g), Tone::Dim, reasons.routePath() / "from"});
    } else {
        const RouteSearch::Arrival& parent = search.arrivals[next.parent];
        why.reasons = {{"reached from " + pointText(parent.position), "g " + formatNumber(parent.g), Tone::Dim,
                        reasons.routePath() / "from"},
                       {fmt::format("by a {}, {} m away", travelText(next.travel),
                                    formatNumber(glm::distance(parent.position, next.position), 1)),
                        "+ " + formatNumber(next.g - parent.g), Tone::Plain, speed},
                       {"seconds so far", "g " + formatNumber(next.g), Tone::Plain, speed}};
    }
    why.reasons.push_back(
        {"the least that the rest could take", "h " + formatNumber(next.h), Tone::Dim, reasons.routePath() / "to"});
    why.reasons.push_back({fmt::format("lowest g + h of {}", counted(openListAfter(search, step).size(), "open place")),
                           "f " + formatNumber(next.f()), Tone::Good});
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
