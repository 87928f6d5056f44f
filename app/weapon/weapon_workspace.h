#pragma once

#include "app/document/live.h"
#include "app/workspace/current.h"
#include "app/workspace/workspace.h"
#include "core/analysis/weapon_study.h"

class QLabel;

namespace sightline {

class ArsenalTable;
class CurveEditor;
class KillPlot;
class NumberBox;
class NumberSlider;
class ShotTable;
class TargetWall;

/// Tune one weapon's recoil, spread and damage against one target.
class WeaponWorkspace final : public Workspace {
    Q_OBJECT
public:
    explicit WeaponWorkspace(OpenDocument& document);

    [[nodiscard]] bool shows(const Path& thing) const override;
    [[nodiscard]] Selection subjects() const override { return {weaponPath()}; }
    [[nodiscard]] std::vector<OutlineRow> outline() const override;
    [[nodiscard]] Readout readout() const override;
    [[nodiscard]] std::vector<Page> pages() const override;

private:
    void refresh() override;
    void draw() override;
    void reset() override;

    void layOut();
    void addSettings();
    void addSeed();
    void setRange(double range);
    void askShot(std::size_t shot);
    void drawWall();
    void drawPlots();
    [[nodiscard]] std::vector<std::string> comparedWeapons() const;
    [[nodiscard]] Path weaponPath() const { return {"weapons", m_weapon.name()}; }
    [[nodiscard]] const Weapon& weapon() const { return document().weapons.findOrDefault(m_weapon.name()); }
    /// Each is null unless it has results.
    [[nodiscard]] const WeaponStudy* study() const;
    [[nodiscard]] const WeaponStudy* ghost() const;

    Current m_weapon;
    Current m_target;
    SprayOptions m_spray;
    double m_range = 20;
    double m_farthest = 100;
    std::optional<std::size_t> m_askedShot;
    Live<WeaponStudy::Setup, WeaponStudy> m_study;

    TargetWall* m_wall;
    CurveEditor* m_damage;
    KillPlot* m_kills;
    QLabel* m_wallTitle;
    QLabel* m_killsTitle;
    ArsenalTable* m_arsenal;
    ShotTable* m_shots;
    NumberSlider* m_rangeSlider;
    NumberSlider* m_controlSlider;
    NumberBox* m_seed;
    QAction* m_addWeapon = nullptr;
    QAction* m_addCharacter = nullptr;
};

} // namespace sightline
