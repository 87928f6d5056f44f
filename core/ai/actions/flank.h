#pragma once

#include "core/ai/actions/place_choice.h"

namespace sightline {

/// Walks to a place that sees the target from another side than the one on which it set out.
class FlankAction final : public PlaceAction {
public:
    void decide(const ActionContext& context) override;

private:
    std::optional<Vec3> m_start;
    std::optional<Vec3> m_threat; ///< The eyes that it last chose to get round.
    std::optional<Vec3> m_place;
};

} // namespace sightline
