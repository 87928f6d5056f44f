#pragma once

#include "app/scene/staged_workspace.h"

namespace sightline {

/// Place things in a scene, and see its blasts and shots.
class SceneWorkspace final : public StagedWorkspace {
    Q_OBJECT
public:
    SceneWorkspace(OpenDocument& document, ScenePlayer& player);

    [[nodiscard]] bool shows(const Path& thing) const override;
    [[nodiscard]] Selection subjects() const override;
    [[nodiscard]] std::vector<OutlineRow> outline() const override;
    [[nodiscard]] Readout readout() const override;

private:
    struct Prefab {
        Path thing;
        QAction* tool = nullptr;
    };

    void refresh() override;

    void addCreators();
    void listScene(OutlineRows& rows) const;

    std::vector<Prefab> m_prefabs;
    QAction* m_addScene = nullptr;
    QAction* m_addAction = nullptr;
    QAction* m_addExplosive = nullptr;
    QAction* m_addMaterial = nullptr;
};

} // namespace sightline
