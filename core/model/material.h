#pragma once

#include "core/model/noted.h"

namespace sightline {

struct Material : Noted {
    std::string color = "#808a99";
    double pierce = 0;
    double resistance = 0;
    double sheetThickness = 0.1;
    double restitution = 0.4;
    double friction = 0.3;
    bool blocksShots = true;
    bool blocksBlast = true;
    bool destructible = false;
    double shrapnel = 0.7;
    bool blocksSight = true;

    bool operator==(const Material&) const = default;
};

} // namespace sightline
