#include "core/sim/initial_state.h"

#include "core/combat/projectile/recorded_flights.h"
#include "core/model/attachments.h"

namespace sightline {

SimulationState initialState(const Document& document, const Scene& scene, std::int64_t seed, const RunOptions& options,
                             EventSink* sink) {
    SimulationState sim{document, scene,
                        WorldState{World::reusing(options.world, scene.objects, document.meshes), document.materials},
                        EventStream{sink}, seed};
    std::map<std::string, std::shared_ptr<const Weapon>> armory;
    const auto issue = [&](const std::string& fitting, const std::string& owner) {
        auto& weapon = armory[fitting];
        if (!weapon)
            weapon = std::make_shared<const Weapon>(*fittedWeapon(document, fitting));
        const NameId name = sim.weaponNames[weapon.get()] = sim.events.name(fitting);
        return CarriedWeapon{name, weapon, ActionCycle{*weapon}, {*weapon, seed, owner}};
    };
    for (const auto& [name, definition] : scene.actors) {
        ActorState& actor = sim.actors.emplace_back(sim.events.name(name), definition,
                                                    document.characters.findOrDefault(definition.character));
        for (const std::string& fitting : definition.weapons)
            actor.firearms.push_back(issue(fitting, name));
    }
    for (std::size_t index = 0; index < scene.pickups.size(); ++index)
        if (const auto& [name, pickup] = scene.pickups[index]; !pickup.weapon.empty())
            sim.loose.push_back(sim.pickups[index].weapon.emplace(
                GroundWeapon{sim.events.name(name), issue(pickup.weapon, name), pickup.position, index}));
    for (std::size_t rank = 0; rank < sim.byName.size(); ++rank)
        sim.actors[sim.byName[rank]].rank = rank;
    sim.actorIndex.gather(sim.actors);
    if (sim.netcode)
        sim.netcode->remember(sim.actors, 0);
    return sim;
}

double longestFlightIn(const SimulationState& sim) {
    double lifetime = 0;
    double latency = 0;
    const auto include = [&](const CarriedWeapon& carried) {
        if (const Projectile& projectile = carried.weapon->projectile; isPredictable(projectile))
            lifetime = std::max(lifetime, projectile.lifetime);
    };
    for (const ActorState& actor : sim.actors) {
        std::ranges::for_each(actor.firearms, include);
        latency = std::max(latency, actor.definition->latency);
    }
    std::ranges::for_each(sim.loose, include, &GroundWeapon::firearm);
    return lifetime + latency;
}

} // namespace sightline
