#pragma once

#include "core/ai/actions/machine_action.h"
#include "core/ai/throw_search.h"

namespace sightline {

/// Draws a grenade, throws it so that it bursts where the target was last known, and takes up its own weapon again.
/// With no grenade, or no throw that is both near and safe, it is done at once and has no path.
class ThrowAction final : public MachineAction {
public:
    void decide(const ActionContext& context) override;
    void end(const ActionContext& context) override;

private:
    /// Returns whether there is a throw worth making.
    bool plan(const ActionContext& context, const Weapon& weapon);

    std::optional<NameId> m_putAway;
    std::optional<Throw> m_throw;
    std::pair<Vec3, Vec3> m_plannedFor; ///< Where it stood, and the point.
};

} // namespace sightline
