#pragma once

#include "core/combat/fighter.h"
#include "core/model/document.h"
#include "core/trace/recorder.h"
#include "core/world/level.h"

namespace sightline {

struct Hit {
    std::size_t target = 0;
    std::optional<std::size_t> instigator;
    std::vector<Factor> factors; ///< Their product is the damage.
    NameId part{};
};

/// What shots, blasts and thinkers all act on: the level, those in it, and the record.
struct Battlefield {
    const Document& document;
    const Scene& scene;
    Level level;
    Recorder recorder;
    std::vector<Fighter> fighters;

    /// The dead take no damage.
    void hurt(double time, EventId cause, Hit hit);
    /// Sends a fighter along waypoints, or with none stops it.
    void walk(double time, Fighter& fighter, std::vector<Vec3> waypoints);

    [[nodiscard]] NameId nameOf(std::optional<std::size_t> fighter) const {
        return fighter ? fighters[*fighter].name : NameId::None;
    }
    NameId nameOfObject(std::size_t object) { return recorder.name(level.nameOf(object)); }
};

double productOf(std::span<const Factor> factors);

} // namespace sightline
