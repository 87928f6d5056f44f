#pragma once

#include "app/commands/command_list.h"
#include "app/workspaces/scene/grid_baker.h"
#include "widgets/scene/tools/tools.h"

class QComboBox;

namespace sightline {

class NumberBox;
class ScenePane;
class ScenePlayback;

/// The tools for a scene's walk grids, and the bar that picks a grid, bakes it and extrudes it.
class WalkControl : public QObject {
    Q_OBJECT
public:
    WalkControl(OpenDocument& document, ScenePlayback& player, ScenePane& pane, CommandList& commands);

    void reflect(const SceneFrame& frame);
    [[nodiscard]] QAction* brush() const { return m_brush; }

    /// To float over the view. It shows while the brush is in hand.
    [[nodiscard]] QWidget* bar() const { return m_bar; }

private:
    void fillBar();
    void chooseGrid(const std::string& name);
    void extrude();

    OpenDocument& m_open;
    ScenePlayback& m_player;
    WalkPaint m_choice;
    std::string m_character;
    double m_wallHeight = 3;
    GridBaker m_baker;
    QWidget* m_bar;
    QComboBox* m_grids;
    QComboBox* m_terrains;
    QComboBox* m_characters;
    NumberBox* m_height;
    QAction* m_brush = nullptr;

    QAction* m_bakeNew = nullptr;
    QAction* m_bake = nullptr;
    QAction* m_extrude = nullptr;
};

} // namespace sightline
