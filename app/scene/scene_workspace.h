#pragma once

#include "app/scene/scene_pane.h"
#include "app/workspace/workspace.h"

namespace sightline {

/// Place things in a scene, and see its blasts and shots.
class SceneWorkspace final : public Workspace {
    Q_OBJECT
public:
    SceneWorkspace(OpenDocument& document, ScenePlayer& player);

    [[nodiscard]] bool shows(const Path& thing) const override;
    [[nodiscard]] Selection subjects() const override;
    [[nodiscard]] std::vector<OutlineRow> outline() const override;
    [[nodiscard]] Readout readout() const override;
    [[nodiscard]] std::vector<Page> pages() const override;
    [[nodiscard]] Playhead* playhead() override;
    bool putToolDown() override { return m_pane.putToolDown(); }

private:
    struct Prefab {
        Path thing;
        QAction* tool = nullptr;
    };

    void refresh() override;
    void draw() override;
    void reset() override { m_pane.reset(); }

    void addCreators();
    void listScene(OutlineRows& rows) const;

    ScenePlayer& m_player;
    ScenePane m_pane;
    std::vector<Prefab> m_prefabs;
    QAction* m_addScene = nullptr;
    QAction* m_addAction = nullptr;
    QAction* m_addExplosive = nullptr;
    QAction* m_addMaterial = nullptr;
};

} // namespace sightline
