#include "core/model/edits/recoil_edits.h"

#include <utility>

namespace sightline {
namespace {

std::vector<Vec2> allKicks(const Recoil& recoil) {
    std::vector<Vec2> kicks = recoil.start;
    kicks.insert(kicks.end(), recoil.loop.begin(), recoil.loop.end());
    return kicks;
}

Vec2 tidyKick(Vec2 kick) {
    return glm::clamp(Vec2{snapped(kick.x, 0.01), snapped(kick.y, 0.01)}, -180.0, 180.0);
}

Vec2 unscaled(const Recoil& recoil, Vec2 angles) {
    return recoil.scale > 0 ? angles / recoil.scale : angles;
}

} // namespace

std::vector<Vec2> holesOf(const Recoil& recoil) {
    std::vector<Vec2> holes{Vec2{0}};
    for (const Vec2 kick : allKicks(recoil))
        holes.push_back(holes.back() + kick * recoil.scale);
    return holes;
}

Path kickInto(const Path& weapon, const Recoil& recoil, std::size_t hole) {

    return hole <= recoil.start.size() ? weapon / "recoil" / "start" / (hole - 1)
                                       : weapon / "recoil" / "loop" / (hole - 1 - recoil.start.size());
}

Recoil withHoleMoved(Recoil recoil, std::size_t hole, Vec2 by, LaterHoles later) {
    const auto kick = [&](std::size_t index) -> Vec2& {
        return index < recoil.start.size() ? recoil.start[index] : recoil.loop[index - recoil.start.size()];
    };
    const Vec2 old = std::exchange(kick(hole - 1), tidyKick(kick(hole - 1) + unscaled(recoil, by)));
    if (later == LaterHoles::Stay && hole < recoil.start.size() + recoil.loop.size())
        kick(hole) = tidyKick(kick(hole) + old - kick(hole - 1));
    return recoil;
}

Recoil withHoleAdded(Recoil recoil, Vec2 at) {
    const Vec2 kick = tidyKick(unscaled(recoil, at - holesOf(recoil).back()));
    (recoil.loop.empty() ? recoil.start : recoil.loop).push_back(kick);
    return recoil;
}

Recoil withLoopFrom(Recoil recoil, std::size_t hole) {
    const std::vector<Vec2> kicks = allKicks(recoil);
    const auto split = kicks.begin() + static_cast<std::ptrdiff_t>(std::min(hole, kicks.size()));
    recoil.start.assign(kicks.begin(), split);
    recoil.loop.assign(split, kicks.end());
    return recoil;
}

} // namespace sightline
