#pragma once

#include "core/ai/actions/place_choice.h"

namespace sightline {

/// Walks to a place that is farther from the target, and out of its sight if there is one.
class FleeAction final : public PlaceAction {
public:
    void decide(const ActionContext& context) override;

private:
    std::optional<Vec3> m_threat; ///< The eyes from which it last chose to flee.
    std::optional<Vec3> m_refuge;
};

} // namespace sightline
