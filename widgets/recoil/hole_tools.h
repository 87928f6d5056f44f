#pragma once

#include "widgets/common/canvas.h"

namespace sightline {

inline constexpr double holeRadius = 10; ///< In pixels.

/// The hole under the pointer. Of two that overlap it is the later, which is drawn on top.
std::optional<std::size_t> holeUnder(const Recoil& recoil, const CanvasPointer& pointer);

Document withRecoil(Document document, const std::string& weapon, Recoil recoil);

/// Later holes follow, unless Alt is down.
class MoveHoleTool {
public:
    [[nodiscard]] static std::optional<CanvasDrag> press(const Document& before, const std::string& weapon,
                                                         const CanvasPointer& down);
};

} // namespace sightline
