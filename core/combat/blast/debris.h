#pragma once

#include "core/combat/blast/detonation.h"

namespace sightline {

struct LoosePiece {
    std::shared_ptr<const Mesh> shape; ///< It is in its object's own frame.
    double volume = 0;
    bool meetsObject = false; ///< It collides with what stands of that object.
};

/// Turns what a blast took from one object into debris, which falls and stops no ray.
struct DebrisSpawner {
    Detonation& blast;
    std::size_t object = 0;
    Solid was;
    EventId breach = EventId::None;
    RandomStream dice;

    /// Lets the largest fall.
    void drop(std::vector<LoosePiece> loose);
    /// Lets a few of a box's shards fly.
    void scatter(const Panel& shards);
    /// For an object that broke whole, or the rubble of a carved hole.
    void shatter();

private:
    void release(const LoosePiece& loose);
};

} // namespace sightline
