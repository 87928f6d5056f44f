#include "core/edit/recoil_edits.h"

#include <algorithm>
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

Recoil withHolesMoved(Recoil recoil, std::span<const std::size_t> holes, const std::function<Vec2(Vec2)>& place,
                      HoleDragMode later) {
    const std::vector<Vec2> before = holesOf(recoil);
    Vec2 shift{0}; // Of the hole before.
    for (std::size_t hole = 1; hole < before.size(); ++hole) {
        const bool isMoved = std::ranges::count(holes, hole) > 0;
        const Vec2 wanted = isMoved                         ? place(before[hole]) - before[hole]
                            : later == HoleDragMode::Follow ? shift
                                                            : Vec2{0};
        if (glm::distance(wanted, shift) < tolerance)
            continue;
        Vec2& kick = hole <= recoil.start.size() ? recoil.start[hole - 1] : recoil.loop[hole - 1 - recoil.start.size()];
        const Vec2 old = std::exchange(kick, tidyKick(kick + unscaled(recoil, wanted - shift)));
        shift += (kick - old) * recoil.scale;
    }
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

Document withRecoil(Document document, const std::string& weapon, Recoil recoil) {
    document.weapons.edit(weapon).recoil = std::move(recoil);
    return document;
}

} // namespace sightline
