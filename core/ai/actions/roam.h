#pragma once

#include "core/ai/actions/walking_action.h"

namespace sightline {

/// Walks to whatever is most worth the walk: a pickup that it needs, an objective, or a place that it has not seen
/// lately.
class RoamAction final : public WalkingAction {
public:
    struct Errand {
        Vec3 place{0};
        double worth = 0;
        std::optional<std::size_t> pickup;
    };

    void decide(const ActionContext& context) override;

private:
    void chooseErrand(const ActionContext& context);

    std::optional<Errand> m_errand;
    double m_giveUpAt = 0; ///< With no errand, when it next looks for one.
};

} // namespace sightline
