#pragma once

#include "app/run/live_result.h"
#include "app/workspaces/scene/grid_baker.h"
#include "core/analysis/levels/path_through_wall.h"
#include "widgets/common/notice.h"

namespace sightline {

struct SceneFrame;

/// Says, over a view, why an actor will not walk as it was meant to, and has the button that mends it.
class WalkAdvice : public QFrame {
    Q_OBJECT

public:
    WalkAdvice(OpenDocument& document, ScenePlayback& player);

    /// It hides while there is nothing to say.
    void reflect(const SceneFrame& frame);

signals:
    void patrolToolWanted();

private:
    /// About the selected actor.
    [[nodiscard]] std::optional<Message> aboutPatrol(const SceneFrame& frame);
    [[nodiscard]] std::optional<Message> aboutGrid();

    OpenDocument& m_open;
    GridBaker m_baker;
    LiveResult<std::shared_ptr<const SceneRun>, std::optional<PathThroughWall>> m_blindWalk;
    std::string m_sceneName;
    QLabel* m_text;
    QPushButton* m_remedy;
    Message m_message;
};

} // namespace sightline
