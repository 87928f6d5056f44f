#include "core/combat/blast/debris.h"

#include "core/geometry/hull.h"

#include <fmt/format.h>

#include <ranges>

namespace sightline {
namespace {

// Each piece costs Bullet's time on every edit.
constexpr std::size_t mostIslands = 12;
constexpr std::size_t mostShards = 6;

/// Of timber, in kg/m³, since materials have none.
constexpr double debrisDensity = 600;
/// A splinter would otherwise leave the level.
constexpr double fastestDebris = 6;

} // namespace

void DebrisSpawner::drop(std::vector<LoosePiece> loose) {
    std::ranges::stable_sort(loose, std::greater{}, &LoosePiece::volume);
    for (const LoosePiece& piece : loose | std::views::take(mostIslands))
        release(piece);
}

void DebrisSpawner::scatter(const Panel& shards) {
    const double thickness = 2 * glm::dot(was.half, shards.normal());
    const std::size_t count = std::min(shards.pieces().size(), mostShards);
    for (std::size_t index = 0; index < count; ++index) {
        const Panel shard =
            shards.withPieces({shards.pieces()[(2 * index + 1) * shards.pieces().size() / (2 * count)]});
        release({shard.mesh(), shard.area() * thickness});
    }
}

void DebrisSpawner::shatter() {
    const Vec3 half = was.box().half;
    const Vec3 middle = was.toLocal(was.box().center) * was.scale;
    const Vec3 size = glm::min(half * 0.4, 0.3);
    const auto within = [&](Vec3 reach) {
        return reach * Vec3{dice.between(-1, 1), dice.between(-1, 1), dice.between(-1, 1)};
    };
    for (std::size_t index = 0; index < mostShards; ++index) {
        const Vec3 place = middle + within(half * 0.55);
        std::array<Vec3, 8> corners = Bounds::around(place, size * 0.7).corners();
        for (Vec3& corner : corners)
            corner += within(size * 0.3);
        if (auto shape = convexHull(corners))
            release({std::move(shape), 4 * size.x * size.y * size.z});
    }
}

void DebrisSpawner::release(const LoosePiece& loose) {
    const auto& [shape, volume, meetsObject] = loose;
    SimulationState& sim = blast.sim;
    const Solid piece = *remainsOf(was, shape);
    const Vec3 middle = piece.box().center;
    Vec3 velocity =
        blast.caster.volume().contains(middle) ? blast.impulseAt(middle) / (volume * debrisDensity) : Vec3{0};
    velocity *= std::min(1.0, fastestDebris * dice.between(0.4, 1) / std::max(glm::length(velocity), tolerance));
    // A little spin, or a slab would land on its edge and stand there.
    const Vec3 spin =
        Vec3{dice.between(-1, 1), dice.between(-1, 1), dice.between(-1, 1)} * (0.7 + glm::length(velocity));
    sim.physics.addDebris(piece, velocity, spin, meetsObject ? std::nullopt : std::optional{object});

    const NameId name = sim.events.name(fmt::format("{} (debris {})", sim.level.nameOf(object), sim.debris.size() + 1));
    sim.debris.push_back(name);
    sim.events.add(blast.time, breach, DebrisEvent{name, sim.nameOfObject(object), shape});
    sim.recordBody(blast.time, name, piece);
}

} // namespace sightline
