#include "core/combat/blast/destruction.h"

#include "core/combat/blast/carved_hole.h"
#include "core/combat/blast/debris.h"
#include "core/combat/blast/supports.h"
#include "core/geometry/loose_parts.h"
#include "core/world/facet.h"

#include <numbers>

namespace sightline {
namespace {

/// A shard reaches this share of the blast's reach from its middle. It goes if its middle is within 86% to 94% of the
/// reach, so the edge stays within 80% to 100%.
constexpr double shardShare = 0.06;
/// A ray goes to every shard. So many of them are recorded for each wall, spread evenly.
constexpr std::size_t mostRaysShown = 16;
/// Roughly. Shards are made larger where a thin or flat shape would need more.
constexpr double mostShardsCut = 3000;

/// What a blast is about to do to one object. All are worked out first, in the level as it was.
struct PendingBreach {
    std::size_t object = 0;
    Vec3 position{0};
    std::optional<Panel> standing; ///< None for what breaks whole.
    std::optional<Panel> blownOut;
    Solid was;                           ///< The object before the blast. A box is whole.
    std::vector<LoosePiece> loose;       ///< These were left standing by the hole, and are held by nothing.
    std::shared_ptr<const Mesh> remains; ///< It is null if nothing stands.
    EventId event = EventId::None;
    std::optional<CarvedHole> hole; ///< In place of the panels, for any other shape than a box.
    double area = 0;                ///< It is what the object loses, with a box's loose pieces.
};

/// The share of the reach at which a hole ends, by the direction from its middle.
class RaggedEdge {
public:
    explicit RaggedEdge(RandomStream& dice) {
        for (double& share : m_spokes)
            share = dice.between(0.8 + shardShare, 1 - shardShare);
    }

    [[nodiscard]] double toward(Vec2 direction) const {
        const double turn = (std::atan2(direction.y, direction.x) / std::numbers::pi + 1) / 2 * spokeCount;
        const auto spoke = static_cast<std::size_t>(turn);
        return std::lerp(m_spokes[spoke % spokeCount], m_spokes[(spoke + 1) % spokeCount], glm::fract(turn));
    }

private:
    static constexpr std::size_t spokeCount = 17;
    std::array<double, spokeCount> m_spokes{};
};

RandomStream diceFor(const Detonation& blast, std::size_t object, std::string_view purpose) {
    // Keyed by the time too, so that a second hole in a wall is not the first one's twin.
    return {blast.sim.seed + std::llround(blast.time * 1000) * 7919, blast.sim.level.nameOf(object), purpose};
}

/// Of the part of a box's face that lies within the bounds of a blast's shape.
double areaNear(const Panel& panel, const Solid& box, const BlastVolume& volume) {
    Bounds reached;
    for (const Vec3 corner : volume.bounds().corners())
        reached.include({box.toLocal(corner), box.toLocal(corner)});
    const Vec2 sides =
        panel.placeOf(glm::max(glm::min(reached.high, box.half) - glm::max(reached.low, -box.half), 0.0));
    return sides.x * sides.y;
}

bool liesWhollyIn(const BlastVolume& volume, const Solid& solid) {
    bool isInside = volume.bounds().contains(solid.farthest(worldUp));
    if (isInside)
        forEachTriangle(solid, solid.bounds().grown(1), [&](const Triangle& triangle) {
            isInside = isInside && std::ranges::all_of(triangle, std::bind_front(&BlastVolume::contains, &volume));
        });
    return isInside;
}

std::optional<PendingBreach> planHole(Detonation& blast, std::size_t object, const BlastVolume& volume) {
    SimulationState& sim = blast.sim;
    const Solid& box = *sim.level.world().solid(object);
    const Vec3 viewpoint = box.toLocal(volume.origin);
    const auto earlier = sim.breached.find(object);
    Panel panel = earlier == sim.breached.end() ? Panel{box.half, viewpoint} : earlier->second;
    const auto pointAt = [&](Vec2 place) { return box.toWorld(panel.pointAt(place, viewpoint)); };

    RandomStream dice = diceFor(blast, object, "breach");
    const RaggedEdge edge{dice};
    const SurfacePoint nearest = box.nearestSurface(volume.origin);
    const double thickness = 2 * glm::dot(box.half, panel.normal());
    // A cone or a box that starts on the wall has no width at its near face, and one that faces away has none inside.
    const Vec3 inward = box.axes * panel.normal() * -std::copysign(1.0, glm::dot(viewpoint, panel.normal()));
    const auto shareAt = [&](Vec2 place) {
        const Vec3 farFace = box.toWorld(panel.pointAt(place, box.toLocal(pointAt(place) + inward * thickness)));
        return std::min(volume.shareAt(pointAt(place) + inward * 1e-6), volume.shareAt(farFace));
    };
    const double width =
        std::max({volume.halfWidthAt(std::abs(nearest.distance) + thickness), volume.reach / 10, 0.01});
    const bool takesAll = liesWhollyIn(volume, box);
    std::vector<BlastRay> rays;
    const Panel::Cutter cutter{
        std::max(shardShare * width, std::sqrt(areaNear(panel, box, volume) / mostShardsCut)),
        [&](Vec2 place, double radius) {
            return volume.mayTouch(pointAt(place), radius + (volume.shape == BlastShape::Sphere ? 0 : thickness));
        },
        [&](Vec2 place) {
            return (takesAll || shareAt(place) <= edge.toward(place - panel.placeOf(viewpoint))) &&
                   !rays.emplace_back(blast.caster.castAtThing(pointAt(place), object)).stoppedBy;
        }};
    Panel blownOut = panel.cut(cutter, dice);

    const std::size_t shown = std::min(rays.size(), mostRaysShown);
    for (std::size_t index = 0; index < shown; ++index)
        blast.record(sim.nameOfObject(object), rays[(2 * index + 1) * rays.size() / (2 * shown)]);
    if (blownOut.pieces().empty())
        return std::nullopt;
    return PendingBreach{.object = object,
                         .position = box.toWorld(blownOut.mesh()->bounds().center()),
                         .standing = std::move(panel),
                         .blownOut = blownOut,
                         .area = blownOut.area()};
}

/// Gives the point that it reached.
std::optional<Vec3> reachWhole(Detonation& blast, std::size_t object, const BlastVolume& volume) {
    const auto point = blast.pointOf(object, volume);
    if (!point)
        return std::nullopt;
    const BlastRay ray = blast.caster.castAtThing(*point, object);
    blast.record(blast.sim.nameOfObject(object), ray);
    return ray.stoppedBy ? std::nullopt : point;
}

std::optional<PendingBreach> planBreach(Detonation& blast, std::size_t object, const BlastVolume& volume) {
    const WorldState& level = blast.sim.level;
    if (volume.reach <= 0 || !level.materialOf(object).destructible || !volume.touches(*level.solid(object)))
        return std::nullopt;
    const bool isFixed = level.fieldsOf(object).mass == 0;
    if (isFixed && level.world().solid(object)->shape == Shape::Box)
        return planHole(blast, object, volume);
    if (isFixed && !liesWhollyIn(volume, *level.solid(object))) {
        const auto hole = carveHole(blast, object, volume, diceFor(blast, object, "breach"));
        return hole ? std::optional{PendingBreach{
                          .object = object, .position = hole->rubble.center, .hole = hole, .area = hole->area}}
                    : std::nullopt;
    }
    const auto point = reachWhole(blast, object, volume);
    return point ? std::optional{PendingBreach{object, *point}} : std::nullopt;
}

void loosenIslands(const Supports& supports, PendingBreach& breach) {
    Panel& panel = *breach.standing;
    const double thickness = 2 * glm::dot(breach.was.half, panel.normal());
    const double shardArea = breach.blownOut->area() / static_cast<double>(breach.blownOut->pieces().size());
    const auto isHeld = [&](const Panel::Piece& piece) {
        return supports.hold(panel.cornersOf(piece), panel.normal());
    };
    std::vector<Panel::Piece> held;
    for (const Panel& island : panel.islands()) {
        if (std::ranges::any_of(island.pieces(), isHeld)) {
            held.insert(held.end(), island.pieces().begin(), island.pieces().end());
        } else {
            breach.loose.push_back({island.mesh(), island.area() * thickness, island.area() > 50 * shardArea});
            breach.area += island.area();
        }
    }
    panel = panel.withPieces(std::move(held));
}

void loosenParts(const Supports& supports, PendingBreach& breach) {
    const Vec3 half = breach.was.box().half;
    const Vec3 through = Mat3{1}[std::ranges::min({0, 1, 2}, {}, [&](int axis) { return half[axis]; })];
    const Solid& rubble = breach.hole->rubble;
    const Bounds hole = Bounds::around((rubble.center - breach.was.center) * breach.was.axes, rubble.half + 1e-4);
    LooseParts split = splitOffLooseParts(breach.hole->remains, hole, [&](const Triangle& triangle) {
        return supports.hold({triangle.begin(), triangle.end()}, through);
    });
    breach.hole->remains = split.rest;
    for (const auto& part : split.parts) {
        // It falls as its hull, which would start inside what stands.
        const Vec3 size = glm::max(2.0 * part->bounds().half(), 0.01);
        breach.loose.push_back({part, part->isClosed() ? volumeOf(part->triangles()) : size.x * size.y * size.z});
    }
}

void leaveStanding(WorldState& level, PendingBreach& breach) {
    breach.remains = breach.hole ? breach.hole->remains : nullptr;
    if (breach.standing && !breach.standing->pieces().empty())
        breach.remains = breach.standing->mesh();
    level.apply(std::array{WorldState::Change{breach.object, remainsOf(breach.was, breach.remains)}});
}

void report(Detonation& blast, PendingBreach& breach) {
    BreachEvent made{blast.sim.nameOfObject(breach.object), static_cast<std::uint32_t>(breach.object), breach.position,
                     blast.directionTo(breach.position)};
    made.remains = breach.remains;
    made.area = breach.area;
    breach.event = blast.sim.events.add(blast.time, blast.event, std::move(made));
}

void dropDebris(Detonation& blast, PendingBreach& breach) {
    DebrisSpawner spawner{blast, breach.object, breach.was, breach.event, diceFor(blast, breach.object, "debris")};
    spawner.drop(std::move(breach.loose));
    if (breach.blownOut)
        return spawner.scatter(*breach.blownOut);
    if (breach.hole)
        spawner.was = breach.hole->rubble;
    spawner.shatter();
}

/// Each step is done for all breaches before the next, so that none depends on its place among them.
void bringDown(Detonation& blast, std::vector<PendingBreach> breaches) {
    SimulationState& sim = blast.sim;
    for (PendingBreach& breach : breaches) {
        breach.was = *(breach.standing ? sim.level.world().solid(breach.object) : sim.level.solid(breach.object));
        leaveStanding(sim.level, breach);
    }
    for (PendingBreach& breach : breaches)
        if (breach.standing || (breach.hole && breach.remains))
            (breach.standing ? loosenIslands : loosenParts)(Supports{sim.level, breach.object}, breach);
    for (PendingBreach& breach : breaches) {
        if (!breach.loose.empty())
            leaveStanding(sim.level, breach);
        report(blast, breach);
        if (breach.standing)
            sim.breached.insert_or_assign(breach.object, *std::move(breach.standing));
        sim.freshBreaches.push_back(breach.object);
    }
    // Bullet's results depend on the order in which its members come and go.
    std::ranges::sort(breaches, {}, [&](const PendingBreach& breach) { return sim.level.nameOf(breach.object); });
    for (PendingBreach& breach : breaches) {
        sim.physics.forget(breach.object);
        if (sim.events.wants<DebrisEvent>()) // Debris is only for the eye.
            dropDebris(blast, breach);
    }
}

void destroy(Detonation& blast, std::span<const std::size_t> candidates) {
    const Explosive& explosive = blast.explosive();
    const BlastVolume breaching = blast.caster.volumeAt(explosive.destructionRadius);
    const bool pushes = explosive.impulse != Curve{0};
    std::vector<PendingBreach> breaches;
    for (const std::size_t object : candidates) {
        if (!blast.sim.level.solid(object)) // Another blast of this instant has taken it.
            continue;
        if (auto breach = planBreach(blast, object, breaching))
            breaches.push_back(*std::move(breach));
        else if (pushes && blast.sim.level.fieldsOf(object).mass > 0)
            if (const auto point = reachWhole(blast, object, blast.caster.volume()))
                blast.sim.physics.push(object, blast.impulseAt(*point), *point);
    }
    bringDown(blast, std::move(breaches));
}

} // namespace

void applyDestruction(SimulationState& sim) {
    for (const auto& [blast, time, event, candidates] : std::exchange(sim.pendingDestruction, {})) {
        Detonation detonation{sim, blast, time, event};
        destroy(detonation, candidates);
    }
}

} // namespace sightline
