#pragma once

#include "core/analysis/weapon_study.h"
#include "widgets/common/figure_table.h"

namespace sightline {

/// Every weapon side by side. The quickest kill at each range stands out.
class ArsenalTable : public FigureTable {
    Q_OBJECT
public:
    ArsenalTable();

    /// Either may be null.
    void showStudy(const std::shared_ptr<const WeaponStudy>& study, const std::shared_ptr<const WeaponStudy>& ghost);
    /// The range whose time to kill a column gives, if it gives one.
    static std::optional<double> rangeOf(std::size_t column);
};

/// Each shot of the spray.
class ShotTable : public FigureTable {
    Q_OBJECT
public:
    ShotTable();

    /// `study` may be null.
    void showStudy(const std::shared_ptr<const WeaponStudy>& study, double range);
};

} // namespace sightline
