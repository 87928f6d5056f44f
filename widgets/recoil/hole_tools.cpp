#include "widgets/recoil/hole_tools.h"

#include "core/model/edits/recoil_edits.h"

#include <ranges>

namespace sightline {

std::optional<std::size_t> holeUnder(const Recoil& recoil, const CanvasPointer& pointer) {
    const std::vector<Vec2> holes = holesOf(recoil);
    const auto pixelsOff = [&](Vec2 hole) { return glm::distance(hole, pointer.at) / pointer.pixel; };
    const auto nearest = std::ranges::min_element(holes | std::views::reverse, {}, pixelsOff);
    if (pixelsOff(*nearest) > holeRadius + 2)
        return std::nullopt;
    return static_cast<std::size_t>(nearest.base() - holes.begin() - 1);
}

Document withRecoil(Document document, const std::string& weapon, Recoil recoil) {
    document.weapons.edit(weapon).recoil = std::move(recoil);
    return document;
}

std::optional<CanvasDrag> MoveHoleTool::press(const Document& before, const std::string& weapon,
                                              const CanvasPointer& down) {
    const Recoil& recoil = before.weapons.at(weapon).recoil;
    const std::size_t hole = holeUnder(recoil, down).value_or(0);
    if (hole == 0)
        return std::nullopt;
    return CanvasDrag{QObject::tr("Move hole"), [before, weapon, recoil, hole, down](const CanvasPointer& now) {
                          const LaterHoles later =
                              now.modifiers.testFlag(Qt::AltModifier) ? LaterHoles::Stay : LaterHoles::Follow;
                          return withRecoil(before, weapon, withHoleMoved(recoil, hole, now.at - down.at, later));
                      }};
}

} // namespace sightline
