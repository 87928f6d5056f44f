#include "widgets/diagram/state_boxes.h"

#include "core/base/text.h"
#include "core/model/behavior_info.h"
#include "widgets/common/painting.h"

namespace sightline {

QRectF boxOfState(std::string_view name, const State& state) {
    const double title = 8.2 * static_cast<double>(characterCount(name));
    const double subtitle = 6 * static_cast<double>(textOf(state.behavior).size());
    if (!isOpen(state))
        return centeredOn({},
                          {std::clamp(std::max(title, subtitle) + (state.states.empty() ? 32 : 56), 104.0, 190.0), 46});
    QRectF inside;
    for (const auto& [innerName, inner] : state.states) {
        const Vec2 place = inner.position.value_or(Vec2{0});
        inside |= boxOfState(innerName, inner).translated(place.x, place.y);
    }
    const double margin = std::max(30.0, (std::min(title + subtitle + 64, 300.0) - inside.width()) / 2);
    return inside.adjusted(-margin, -stateHeaderHeight - 12, margin, 18);
}

} // namespace sightline
