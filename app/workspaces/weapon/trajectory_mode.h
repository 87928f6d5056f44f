#pragma once

#include "app/workspaces/weapon/weapon_mode.h"
#include "core/analysis/weapons/trajectory.h"

class QComboBox;

namespace sightline {

class ChartPanel;
class ResultTable;
class LinePlot;

/// A shot from the side, with its drop table, and what an engine's Euler step does to it.
class TrajectoryMode final : public WeaponMode {
    Q_OBJECT

public:
    TrajectoryMode(WeaponSetup& shared, CommandList& commands);

    void refresh() override;
    void draw() override;
    void reset() override;
    [[nodiscard]] PanelContents contents() const override;
    [[nodiscard]] std::vector<Page> pages() const override;

private:
    void addSettings();
    void listDrops();
    void ask(double range);
    [[nodiscard]] Trajectory::Sighting sighting() const;
    [[nodiscard]] double askedRange() const;

    std::optional<Trajectory::Sighting> m_sighting; ///< With none it suits the weapon.
    std::optional<double> m_askedRange;
    std::string m_scene; ///< Whose air it flies in, if any.
    LiveResult<Trajectory::Setup, Trajectory> m_trajectory;
    LinePlot* m_heights;
    LinePlot* m_errors;
    ResultTable* m_drops;
    QComboBox* m_air;
    ChartPanel* m_heightPanel = nullptr;
    NumberBox* m_zero = nullptr;
    NumberBox* m_pitch = nullptr;
    NumberBox* m_sightHeight = nullptr;
    NumberBox* m_farthest = nullptr;
};

} // namespace sightline
