#include "core/ai/actions/roam.h"

#include "core/ai/actions/place_choice.h"
#include "core/ai/walking.h"

namespace sightline {
namespace {

constexpr double patchSide = 4;

/// It rises from 0 to 1 over the half minute after the thinker was last at a place.
double noveltyOf(const ActionContext& context, Vec3 place) {
    constexpr double memory = 30;
    const auto visit = context.memory.visits.find(patchOf(place, patchSide));
    return visit == context.memory.visits.end() ? 1 : std::min((context.time - visit->second) / memory, 1.0);
}

/// It is from 0 to 1.
double needFor(const ActionContext& context, const Pickup& pickup) {
    const ActorState& self = context.self();
    const auto gainOf = [](double now, double gain, double most) {
        return most > 0 ? std::clamp(most - now, 0.0, gain) / most : 0;
    };
    double need = 2 * gainOf(self.vitals.health, pickup.health, self.character->health) +
                  gainOf(self.vitals.armor, pickup.armor, std::max(self.character->armor, pickup.armor)) / 2;
    bool hasWeapon = pickup.weapon.empty();
    for (const CarriedWeapon& firearm : self.firearms) {
        hasWeapon = hasWeapon || context.sim.events.names()[firearm.name] == pickup.weapon;
        if (const auto most = firearm.weapon->reserve)
            need += gainOf(*firearm.cycle.reserveAt(context.time), pickup.ammo * firearm.weapon->magazine, *most);
    }
    // Walking over a weapon that it already has gives it nothing.
    return pickup.weapon.empty() ? std::min(need, 1.0)
           : hasWeapon           ? 0
                                 : 1.0 / static_cast<double>(std::max<std::size_t>(self.firearms.size(), 1));
}

std::vector<RoamAction::Errand> errandsFor(const ActionContext& context) {
    constexpr double worthOfNeed = 12;
    constexpr double worthOfObjective = 5;
    constexpr double worthOfLandmark = 2;
    constexpr double strollingReach = 20;
    const SimulationState& sim = context.sim;
    std::vector<RoamAction::Errand> errands;
    for (const std::size_t index : sim.pickupsByName) {
        const Pickup& pickup = sim.scene.pickups[index].value;
        const double need = sim.pickups[index].backAt ? 0 : needFor(context, pickup);
        errands.push_back({pickup.position, worthOfNeed * need + worthOfLandmark * noveltyOf(context, pickup.position),
                           need > 0 ? std::optional{index} : std::nullopt});
    }
    for (const std::size_t index : orderByName(sim.scene.markers))
        if (const Marker& marker = sim.scene.markers[index].value; marker.kind != MarkerKind::Hazard)
            errands.push_back(
                {marker.position, (marker.kind == MarkerKind::Objective ? worthOfObjective : worthOfLandmark) *
                                      noveltyOf(context, marker.position)});
    SpotThinning thinning{1.5 * patchSide};
    context.space().visitSpots(context.self().position, strollingReach, [&](Vec3 spot, double metres) {
        if (thinning.admits(spot) && metres >= patchSide / 2)
            errands.push_back({spot, 0.01 + noveltyOf(context, spot) * metres / strollingReach});
        return true;
    });
    return errands;
}

} // namespace

void RoamAction::decide(const ActionContext& context) {
    constexpr double inPassing = 1;
    context.memory.visits[patchOf(context.self().position, patchSide)] = context.time;
    const bool isGone = m_errand && m_errand->pickup && context.sim.pickups[*m_errand->pickup].backAt;
    if (context.time >= m_giveUpAt || isGone || (m_errand && (progress.arrived || progress.noPath)))
        chooseErrand(context);
    if (!m_errand)
        return giveUp(context);
    const bool isWeapon = m_errand->pickup && !context.sim.scene.pickups[*m_errand->pickup].value.weapon.empty();
    walkTo(context, m_errand->place, m_errand->pickup && !isWeapon ? arrivalMargin : inPassing);
    if (progress.arrived && isWeapon)
        context.give(order::PickUp{});
}

void RoamAction::chooseErrand(const ActionContext& context) {
    constexpr double overhead = 4; // Seconds, so that what lies at its feet is not worth everything.
    constexpr int mostRoutes = 8;
    constexpr double shunned = 10;
    const ActorState& self = context.self();
    const auto shun = [&](Vec3 place) { context.memory.shunned[patchOf(place, 1)] = context.time + shunned; };
    if (m_errand) {
        context.memory.visits[patchOf(m_errand->place, patchSide)] = context.time;
        shun(m_errand->place);
    }
    std::vector<Errand> errands = errandsFor(context);
    for (Errand& errand : errands) {
        const auto until = context.memory.shunned.find(patchOf(errand.place, 1));
        errand.worth *= until != context.memory.shunned.end() && until->second > context.time
                            ? 0
                            : context.memory.walkDice.between(0.6, 1.4);
    }
    const auto hopeOf = [&](const Errand& errand) {
        return errand.worth / (overhead + walkBetween(self.position, errand.place, self.character->speed).seconds);
    };
    std::ranges::stable_sort(errands, std::greater{}, hopeOf);

    m_errand.reset();
    m_giveUpAt = context.time + 1;
    double best = 0;
    for (int routes = 0; const Errand& errand : errands) {
        if (hopeOf(errand) <= best || ++routes > mostRoutes)
            break;
        const NavPath path = pathFor(context.space(), self, errand.place);
        if (!path.reachesGoal) {
            shun(errand.place);
        } else if (const double gain = errand.worth / (overhead + path.seconds()); gain > best) {
            std::tie(best, m_errand) = std::pair{gain, errand};
            m_giveUpAt = context.time + overhead + 1.5 * path.seconds();
        }
    }
}

} // namespace sightline
