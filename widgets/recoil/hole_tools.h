#pragma once

#include "widgets/common/canvas.h"

namespace sightline {

inline constexpr double holeRadius = 10; ///< In pixels.

/// The hole under the pointer. Of two that overlap it is the later, which is drawn on top.
std::optional<std::size_t> holeUnder(const Recoil& recoil, const CanvasPointer& pointer);

/// Some holes of one weapon, and the drags that move them. Later holes follow, unless Alt is down.
struct HoleSelection {
    Document before;
    std::string weapon;
    std::vector<std::size_t> holes;

    [[nodiscard]] CanvasDrag moving(const CanvasPointer& down) const;
    /// About `pivot`, by as much as takes `corner` with the pointer. With Shift, by as much both ways.
    [[nodiscard]] CanvasDrag scaling(const CanvasPointer& down, Vec2 pivot, Vec2 corner) const;
};

} // namespace sightline
