#pragma once

#include "app/document/open_document.h"

namespace sightline {

class ScenePlayback;

/// Bakes walk grids of the player's scene off the interface thread, each as one undo step.
class GridBaker : public QObject {
    Q_OBJECT
public:
    GridBaker(OpenDocument& document, const ScenePlayback& player);

    void bakeAgain(const std::string& grid, const std::string& character);
    /// Over the whole scene.
    void bakeNew(double height, const std::string& character);

signals:
    void baked(const std::string& grid, bool hasChanged);

private:
    void bake(const std::string& name, Grid grid, const std::string& character);

    OpenDocument& m_open;
    const ScenePlayback& m_player;
    Worker m_worker;
};

/// With the grid among those that the scene's actors walk on.
Document withGridInScene(Document document, const std::string& scene, const std::string& grid);

} // namespace sightline
