#pragma once

#include "app/workspaces/weapon/weapon_mode.h"

class QLineEdit;

namespace sightline {

class ArsenalTable;
class FigureTable;
class ShotLadder;

/// The table of all weapons, over where each needs how many shots and which is the quickest.
class ArsenalMode final : public WeaponMode {
    Q_OBJECT

public:
    ArsenalMode(WeaponBench& shared, CommandList& commands);

    void draw() override;
    [[nodiscard]] Readout readout() const override;
    [[nodiscard]] std::vector<Page> pages() const override;

signals:
    void importWanted();

private:
    void takeRanges();

    ArsenalTable* m_table;
    ShotLadder* m_ladder;
    FigureTable* m_bands;
    QLineEdit* m_ranges;
};

} // namespace sightline
