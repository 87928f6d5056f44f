#include "core/analysis/levels/blast_map.h"

#include "core/analysis/levels/reachable_floor.h"
#include "core/combat/actor_state.h"
#include "core/combat/blast/blast_rays.h"

namespace sightline {
namespace {

/// Its radius, or less if its curve ends at nothing before that.
double harmfulReach(const Explosive& explosive) {
    double reach = explosive.radius;
    for (auto key = explosive.damage.keys.rbegin(); key != explosive.damage.keys.rend() && key->y <= 0; ++key)
        reach = std::min(reach, key->x);
    return reach;
}

} // namespace

BlastMap BlastMap::of(const Request& request, const BlastMap* /*earlier*/, const std::stop_token& stop) {
    const Setup& setup = request.setup;
    const Document& document = setup.run->document;
    const Explosive& explosive = document.explosives.at(setup.explosive);
    const Character& character = document.characters.findOrDefault(setup.character);
    const BlastRule rule = setup.run->scene().blastRule;
    const WorldState level = levelAt(*setup.run, setup.moment);
    const BlastCaster placed{level, explosive, rule, setup.center, rotationMatrix(setup.rotation)};
    const Solid victim = capsuleOf(character, setup.center, setup.rotation.x);
    const auto damageAt = [&](Vec3 spot) {
        if (!setup.isReverse)
            return placed.damageTo(capsuleOf(character, spot));
        // A cone or a box is turned to face the actor.
        const Vec3 origin = spot + worldUp * chargeHeight;
        const Mat3 axes = rotationMatrix({lookAlong(victim.center - origin), 0});
        return BlastCaster{level, explosive, rule, origin, axes}.damageTo(victim);
    };

    const double reach = harmfulReach(explosive);
    Bounds reached =
        setup.isReverse ? victim.bounds().grown(reach) : placed.volumeAt(reach).bounds().grown(character.radius);
    reached = {glm::max(reached.low, level.world().bounds().low),
               glm::min(reached.high, level.world().bounds().high + worldUp * character.height)};
    if (reached.low.x >= reached.high.x || reached.low.z >= reached.high.z)
        return {request};
    const double top = reached.high.y + character.height;
    const double depth = top - (reached.low.y - character.height);
    BlastMap map{request, 2 * std::max(reached.half().x, reached.half().z) / request.cells};
    // A charge can go where nobody can stand. A level that is past the navmesh's limit still gets its map.
    const Scene& scene = setup.run->scene();
    const auto walkable = setup.isReverse
                              ? Result<ReachableFloor>{Error{}}
                              : ReachableFloor::of(level, scene, Agent::of(character, scene.gravity), {stop});
    const double headroom = setup.isReverse ? 2 * chargeHeight : character.height;
    // Cells keep to the world's grid, so that the map does not swim as the charge moves.
    const Vec3 first = glm::floor(reached.low / map.cellSize) + 0.5;
    for (int row = 0; row <= request.cells && !stop.stop_requested(); ++row) {
        for (int column = 0; column <= request.cells; ++column) {
            const Vec3 above{(first.x + column) * map.cellSize, top, (first.z + row) * map.cellSize};
            const Ray down{above, -worldUp, depth};
            for (FloorSpot spot : walkable ? floorsOn(level, down, *walkable) : floorsOn(level, down, headroom))
                if (spot.value = damageAt(spot.position); spot.value > 0)
                    map.spots.push_back(spot);
        }
    }
    return map;
}

} // namespace sightline
