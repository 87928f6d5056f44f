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
        double stay = 0; ///< The seconds for which it stands there.
    };

    void decide(const ActionContext& context) override;

private:
    void chooseErrand(const ActionContext& context);
    /// Takes the one that is worth most for its seconds, if that is above `best`. Returns the better of the two
    /// figures.
    double takeBestOf(const ActionContext& context, std::vector<Errand> errands, double best);
    void considerDetour(const ActionContext& context);

    std::optional<Errand> m_errand;
    std::optional<Errand> m_next; ///< It is the zone that it is bound for, while it takes another way there.
    double m_giveUpAt = 0;        ///< With no errand, when it next looks for one.
};

} // namespace sightline
