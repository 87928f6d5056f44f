#pragma once

#include "core/ai/actions/place_choice.h"

namespace sightline {

/// Walks to the nearest free place that the target cannot see.
class TakeCoverAction final : public PlaceAction {
public:
    void decide(const ActionContext& context) override;

private:
    void findCover(const ActionContext& context);

    double m_nextSearch = 0;      ///< It keeps to a choice for a moment, or a running target would make it dither.
    std::optional<Vec3> m_threat; ///< The eyes from which it last sought cover.
    std::optional<Vec3> m_cover;
};

} // namespace sightline
