#pragma once

#include "app/workspaces/scene/blast_commands.h"
#include "app/workspaces/scene/heat_control.h"
#include "app/workspaces/scene/route_control.h"
#include "app/workspaces/scene/scene_view_workspace.h"
#include "app/workspaces/scene/section_control.h"
#include "app/workspaces/scene/walk_control.h"

namespace sightline {

/// Place things in a scene, and see its blasts and shots.
class SceneWorkspace final : public SceneViewWorkspace {
    Q_OBJECT
public:
    SceneWorkspace(OpenDocument& document, ScenePlayback& player);

    [[nodiscard]] bool shows(const Path& thing) const override;
    [[nodiscard]] Selection subjects() const override;
    [[nodiscard]] QString manualPage() const override;
    [[nodiscard]] std::vector<OutlineRow> outline() const override;
    [[nodiscard]] PanelContents contents() const override;
    [[nodiscard]] std::vector<Page> pages() const override;
    [[nodiscard]] Playhead* playhead() override;
    [[nodiscard]] std::vector<Check> results() const override;
    bool putToolDown() override;
    [[nodiscard]] QList<QAction*> palette() const override { return m_palette; }

private:
    void refresh() override;
    void draw() override;
    void reset() override;
    void rest() override;

    void addCreators();
    /// Returns whether nothing in the scene runs: it has no script, charge or thinker, and its run has no event.
    [[nodiscard]] bool isStill() const;
    /// Returns the outline's folder for a thing in a long table, or nothing if its kind has no folders.
    static QString folderOf(const Scene& scene, ThingKind kind, std::size_t index);
    void listScene(OutlineRows& rows) const;

    std::unique_ptr<SectionControl> m_section;
    std::unique_ptr<RouteControl> m_routes;
    std::unique_ptr<WalkControl> m_walk;
    std::unique_ptr<BlastCommands> m_blast;
    std::unique_ptr<HeatControl> m_heat;
    QList<QAction*> m_palette;
    QAction* m_addScene = nullptr;
    QAction* m_addAction = nullptr;
    QAction* m_addExplosive = nullptr;
    QAction* m_addMaterial = nullptr;
};

} // namespace sightline
