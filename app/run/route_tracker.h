#pragma once

#include "app/run/live_result.h"
#include "app/run/why_query.h"
#include "core/analysis/levels/scene_routes.h"
#include "widgets/timeline/playhead.h"

namespace sightline {

/// Keeps a scene's routes measured through every edit, and steps through the search of the one that is asked about.
class RouteTracker : public QObject {
    Q_OBJECT
public:
    explicit RouteTracker(OpenDocument& document);

    /// `world` holds the scene's objects, and `asked` may be null.
    void follow(const std::string& scene, std::shared_ptr<const World> world, const RouteKey* asked);
    /// Stepping ends by itself once no route is asked about.
    void setStepping(bool isStepping);
    /// Gives a frame the routes, their ghost and the step of the search.
    void addTo(SceneFrame& frame) const;

    [[nodiscard]] bool isStepping() const { return m_isStepping; }
    /// Its position is in steps of the search.
    [[nodiscard]] Playhead& playhead() { return m_playhead; }
    /// Each of these may be null.
    [[nodiscard]] const std::shared_ptr<const RouteAnalysis>& analysis() const { return m_analysis.now(); }
    [[nodiscard]] const RouteAnalysis::Entry* asked() const;

signals:
    /// The routes or the step of the search have changed.
    void changed();
    void measured();

private:
    void request();
    void takeAnalysis();

    OpenDocument& m_open;
    std::string m_scene;
    std::shared_ptr<const World> m_world;
    RouteKey m_asked;
    bool m_isStepping = false;
    Playhead m_playhead;
    LiveResult<RouteAnalysis::Setup, RouteAnalysis> m_analysis;
};

} // namespace sightline
