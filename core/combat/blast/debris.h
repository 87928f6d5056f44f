#pragma once

#include "core/combat/blast/detonation.h"

namespace sightline {

/// Turns what a blast took from one object into debris, which falls and stops no ray.
struct DebrisSpawner {
    Detonation& blast;
    std::size_t object = 0;
    Solid was;
    EventId breach = EventId::None;
    RandomStream dice;

    /// The largest of the `loose` islands fall, and a few of the shards fly.
    void dropPieces(const Panel& shards, std::vector<Panel> loose);
    /// For an object that broke whole, or the rubble of a carved hole.
    void shatter();

private:
    /// `shape` is in the object's own frame.
    void release(std::shared_ptr<const Mesh> shape, double volume, bool meetsObject);
};

} // namespace sightline
