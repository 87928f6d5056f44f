#pragma once

#include "core/base/math.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace sightline {

/// What thinkers share. They take turns at it by their names, so the order of the scene's list decides nothing.
class Blackboard {
public:
    struct TeamVariable {
        double seen = 0;    ///< By guards, in this tick.
        double written = 0; ///< Assignments read this.
    };
    /// A place that an actor is bound for, or stays near.
    struct Claim {
        Vec3 place{0};
        std::optional<std::size_t> shelter; ///< The object that makes it cover.
        bool isBoundFor = true;
    };

    /// `store` is what `storeOf` gives. The variable lasts as long as the blackboard.
    TeamVariable& teamVariable(const std::string& store) { return m_teamVariables[store]; }
    [[nodiscard]] bool hasTeamVariables() const { return !m_teamVariables.empty(); }
    /// Lets guards see what has been written.
    void publish() {
        for (auto& [store, variable] : m_teamVariables)
            variable.seen = variable.written;
    }

    std::map<std::size_t, Claim> claims; ///< By actor.

private:
    std::map<std::string, TeamVariable> m_teamVariables;
};

} // namespace sightline
