#pragma once

#include "app/workspaces/weapon/weapon_mode.h"

class QLineEdit;

namespace sightline {

class ArsenalTable;
class ResultTable;
class ShotsToKillChart;

/// The table of all weapons, over where each needs how many shots and which is the quickest.
class ArsenalMode final : public WeaponMode {
    Q_OBJECT

public:
    ArsenalMode(WeaponSetup& shared, CommandList& commands);

    void draw() override;
    [[nodiscard]] PanelContents contents() const override;
    [[nodiscard]] std::vector<Page> pages() const override;

signals:
    void importWanted();

private:
    void takeRanges();

    ArsenalTable* m_table;
    ShotsToKillChart* m_shotsChart;
    ResultTable* m_bands;
    QLineEdit* m_ranges;
};

} // namespace sightline
