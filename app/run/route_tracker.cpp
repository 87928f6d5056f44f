#include "app/run/route_tracker.h"

#include "core/edit/thing_edits.h"

namespace sightline {

RouteTracker::RouteTracker(OpenDocument& document)
    : m_open(document), m_analysis(document, &RouteAnalysis::of, [this] { takeAnalysis(); }) {
    connect(&m_playhead, &Playhead::changed, this, &RouteTracker::changed);
}

void RouteTracker::follow(const std::string& scene, std::shared_ptr<const World> world, const RouteKey* asked) {
    if (std::exchange(m_scene, scene) != scene)
        m_analysis.clear();
    m_world = std::move(world);
    m_asked = asked ? *asked : RouteKey{};
    m_isStepping = m_isStepping && asked;
    request();
}

void RouteTracker::setStepping(bool isStepping) {
    if (std::exchange(m_isStepping, isStepping) == isStepping)
        return;
    request();
    m_playhead.seek(0);
}

void RouteTracker::addTo(SceneFrame& frame) const {
    frame.routeAnalysis = m_analysis.now();
    frame.routeGhost = m_analysis.before();
    frame.askedRoute = m_asked.name;
    if (m_isStepping)
        frame.searchStep = m_playhead.tick();
}

const RouteAnalysis::Entry* RouteTracker::asked() const {
    return analysis() ? analysis()->find(m_asked.name) : nullptr;
}

void RouteTracker::request() {
    Document document = m_open.document();
    if (!document.scenes.find(m_scene) || (document.scenes.at(m_scene).routes.empty() && !m_asked.plan))
        return m_analysis.clear();
    document.checks = {};
    if (auto plan = m_asked.plan) {
        // An actor with no character has the stock body, while a route with none has the scene's player.
        if (plan->character.empty() && !document.scenes.at(m_scene).player.empty()) {
            plan->character = freeName(document, {"characters"}, "default");
            document.characters.push_back({plan->character, {}});
        }
        document.scenes.edit(m_scene).routes.edit(m_asked.name) = *std::move(plan);
    }
    m_analysis.request({std::move(document), m_scene, m_world, m_isStepping ? m_asked.name : ""});
}

void RouteTracker::takeAnalysis() {
    constexpr double stepsPerSecond = 4;
    const std::size_t steps = asked() && asked()->measured ? asked()->measured->search.closed.size() : 0;
    m_playhead.setExtent({.end = static_cast<double>(steps), .unitsPerSecond = stepsPerSecond});
    emit changed();
    emit measured();
}

} // namespace sightline
