#include "widgets/recoil/hole_tools.h"

#include "core/edit/recoil_edits.h"

#include <ranges>

namespace sightline {
namespace {

Document withGripMoved(const HoleSelection& grip, const CanvasPointer& now, const std::function<Vec2(Vec2)>& place) {
    const HoleDragMode later = now.modifiers.testFlag(Qt::AltModifier) ? HoleDragMode::Stay : HoleDragMode::Follow;
    return withRecoil(grip.before, grip.weapon,
                      withHolesMoved(grip.before.weapons.at(grip.weapon).recoil, grip.holes, place, later));
}

} // namespace

std::optional<std::size_t> holeUnder(const Recoil& recoil, const CanvasPointer& pointer) {
    const std::vector<Vec2> holes = holesOf(recoil);
    const auto pixelsOff = [&](Vec2 hole) { return glm::distance(hole, pointer.at) / pointer.pixel; };
    const auto nearest = std::ranges::min_element(holes | std::views::reverse, {}, pixelsOff);
    if (pixelsOff(*nearest) > holeRadius + 2)
        return std::nullopt;
    return static_cast<std::size_t>(nearest.base() - holes.begin() - 1);
}

CanvasDrag HoleSelection::moving(const CanvasPointer& down) const {
    return {QObject::tr("Move holes"), [grip = *this, down](const CanvasPointer& now) {
                return withGripMoved(grip, now, [&](Vec2 hole) { return hole + now.at - down.at; });
            }};
}

CanvasDrag HoleSelection::scaling(const CanvasPointer& down, Vec2 pivot, Vec2 corner) const {
    return {QObject::tr("Scale holes"), [grip = *this, down, pivot, arm = corner - pivot](const CanvasPointer& now) {
                const Vec2 pulled = arm + now.at - down.at;
                Vec2 scale{1};
                for (int axis = 0; axis < 2; ++axis)
                    if (std::abs(arm[axis]) > down.pixel)
                        scale[axis] = now.modifiers.testFlag(Qt::ShiftModifier)
                                          ? glm::dot(pulled, arm) / glm::dot(arm, arm)
                                          : pulled[axis] / arm[axis];
                return withGripMoved(grip, now, [&](Vec2 hole) { return pivot + (hole - pivot) * scale; });
            }};
}

} // namespace sightline
