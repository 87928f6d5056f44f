#pragma once

#include "core/analysis/playtest/finding.h"
#include "core/analysis/playtest/player_floor.h"

namespace sightline {

/// What can be said of a level before anyone plays it, and all that findings need to know of it afterwards.
struct LevelSurvey {
    std::vector<Finding> findings; ///< They have no run yet.
    Named<Vec3> spawns;
    Named<Vec3> pickups;
    std::vector<std::string> weapons; ///< That players start with or can pick up.
    std::vector<Vec3> floor;          ///< A square grid of the floor that can be reached.
    double spacing = 1;               ///< Of that grid.
    std::vector<Bounds> objectives;   ///< The zones that a control match is about, where fights belong.

    /// The floor's scene must have its bots as actors.
    static LevelSurvey of(const PlayerFloor& floor);
};

/// Such as "12, 0, -4".
std::string placeText(Vec3 place);

} // namespace sightline
