#pragma once

#include "core/ai/actions/walking_action.h"

namespace sightline {

/// Walks to the nearest place that the target cannot see.
class TakeCoverAction final : public WalkingAction {
public:
    void decide(const ActionContext& context) override;

private:
    std::optional<Vec3> m_threat; ///< The eyes from which it last sought cover.
    std::optional<Vec3> m_cover;
};

} // namespace sightline
