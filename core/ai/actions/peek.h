#pragma once

#include "core/ai/actions/place_choice.h"

namespace sightline {

/// Steps to the nearest place that sees where the target was, stays a moment, and steps back.
class PeekAction final : public PlaceAction {
public:
    void decide(const ActionContext& context) override;

private:
    std::optional<Vec3> m_cover;
    std::optional<Vec3> m_view;
    double m_backAt = infinity;
};

} // namespace sightline
