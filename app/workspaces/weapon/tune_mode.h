#pragma once

#include "app/workspaces/weapon/weapon_mode.h"

namespace sightline {

class ArsenalTable;
class ChartPanel;
class CurveEditor;
class ResultTable;
class LinePlot;
class NumberSlider;
class TargetWall;

/// The wall, the damage curve and the time to kill.
class TuneMode final : public WeaponMode {
    Q_OBJECT

public:
    TuneMode(WeaponSetup& shared, CommandList& commands);

    void draw() override;
    void reset() override;
    [[nodiscard]] PanelContents contents() const override;
    [[nodiscard]] std::vector<Page> pages() const override;

private:
    void layOut();
    void addSettings(CommandList& commands);
    void addWallCommands(CommandList& commands);
    void choosePicture();
    void changeSpray(const std::function<void(SprayOptions&)>& change) const;
    void askShot(std::size_t shot);
    void drawWall();
    void drawDamage();
    void listShots();
    [[nodiscard]] std::vector<Arsenal::Row> others() const;

    std::optional<std::size_t> m_askedShot;
    TargetWall* m_wall;
    LinePlot* m_chances;
    CurveEditor* m_damage;
    LinePlot* m_kills;
    ArsenalTable* m_arsenal;
    ResultTable* m_shots;
    NumberSlider* m_control;
    NumberBox* m_seed = nullptr;
    ChartPanel* m_wallPanel = nullptr;
    ChartPanel* m_chancePanel = nullptr;
    ChartPanel* m_killPanel = nullptr;
    QAction* m_trace = nullptr;
};

} // namespace sightline
