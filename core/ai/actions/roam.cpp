#include "core/ai/actions/roam.h"

#include "core/ai/actions/place_choice.h"
#include "core/ai/walking.h"

namespace sightline {
namespace {

constexpr double patchSide = 4;
/// Seconds that any errand is taken to cost, so that what lies at its feet is not worth everything.
constexpr double errandOverhead = 4;
/// An errand's worth is changed at random by up to this share, so that two roamers part.
constexpr double whim = 0.4;

void shun(const ActionContext& context, Vec3 place) {
    constexpr double seconds = 10;
    context.memory.shunned[patchOf(place, 1)] = context.time + seconds;
}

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
    // A weapon that it already has is not worth a walk.
    return pickup.weapon.empty() ? std::min(need, 1.0)
           : hasWeapon           ? 0
                                 : 1.0 / static_cast<double>(std::max<std::size_t>(self.firearms.size(), 1));
}

/// Offers a few places in a zone that its match is about. One that an ally holds, or is bound for, is worth less.
void addPlacesToHold(const ActionContext& context, const Marker& zone, std::vector<RoamAction::Errand>& errands) {
    constexpr double worthOfZone = 40;
    constexpr int places = 3;
    const ActorState& self = context.self();
    const auto allies = std::ranges::count_if(context.sim.actors, [&](const ActorState& other) {
        return &other != &self && other.isAlive() && !self.isEnemyOf(other) &&
               zone.holds(other.legs.empty() ? other.position : other.goal);
    });
    RandomStream& dice = context.memory.walkDice;
    for (int place = 0; place < places; ++place) {
        const Vec3 share{dice.between(-0.35, 0.35), 0, dice.between(-0.35, 0.35)};
        errands.push_back({zone.position + rotationMatrix({zone.yaw, 0, 0}) * (share * *zone.size),
                           worthOfZone / static_cast<double>(1 + 3 * allies), std::nullopt, dice.between(1, 3)});
    }
}

std::vector<RoamAction::Errand> errandsFor(const ActionContext& context) {
    constexpr double worthOfNeed = 12;
    constexpr double worthOfObjective = 5;
    constexpr double worthOfLandmark = 2;
    const SimulationState& sim = context.sim;
    std::vector<RoamAction::Errand> errands;
    for (const std::size_t index : sim.pickupsByName) {
        const Pickup& pickup = sim.scene.pickups[index].value;
        const double need = sim.pickups[index].backAt ? 0 : needFor(context, pickup);
        errands.push_back({pickup.position, worthOfNeed * need + worthOfLandmark * noveltyOf(context, pickup.position),
                           need > 0 ? std::optional{index} : std::nullopt});
    }
    for (const std::size_t index : orderByName(sim.scene.markers))
        if (const Marker& marker = sim.scene.markers[index].value;
            marker.isObjectiveZone() && sim.scene.isControlMatch())
            addPlacesToHold(context, marker, errands);
        else if (marker.kind != MarkerKind::Hazard)
            errands.push_back(
                {marker.position, (marker.kind == MarkerKind::Objective ? worthOfObjective : worthOfLandmark) *
                                      noveltyOf(context, marker.position)});
    return errands;
}

/// No stroll is worth more than this.
constexpr double worthOfStroll = 1.01;

std::vector<RoamAction::Errand> strollsFor(const ActionContext& context) {
    constexpr double strollingReach = 20;
    std::vector<RoamAction::Errand> errands;
    SpotThinning thinning{1.5 * patchSide};
    context.space().visitSpots(context.self().position, strollingReach, [&](Vec3 spot, double metres) {
        if (thinning.admits(spot) && metres >= patchSide / 2)
            errands.push_back({spot, worthOfStroll - 1 + noveltyOf(context, spot) * metres / strollingReach});
        return true;
    });
    return errands;
}

} // namespace

void RoamAction::decide(const ActionContext& context) {
    constexpr double inPassing = 1;
    context.memory.visits[patchOf(context.self().position, patchSide)] = context.time;
    const bool isGone = m_errand && m_errand->pickup && context.sim.pickups[*m_errand->pickup].backAt;
    if (m_errand && progress.arrived)
        m_giveUpAt = std::min(m_giveUpAt, context.time + m_errand->stay);
    if (context.time >= m_giveUpAt || isGone || (m_errand && progress.noPath))
        chooseErrand(context);
    if (!m_errand)
        return giveUp(context);
    const Scene& scene = context.sim.scene;
    const bool mustBePicked =
        m_errand->pickup && !scene.match && !scene.pickups[*m_errand->pickup].value.weapon.empty();
    // A place in a zone may be taken, by an ally or by a crate, and anywhere near it in the zone is as good.
    const auto holdsIt = [&](const auto& marker) {
        return marker.value.isObjectiveZone() && marker.value.holds(context.self().position);
    };
    const bool isInZone = m_errand->stay > 0 && std::ranges::any_of(scene.markers, holdsIt);
    const bool isExact = (m_errand->pickup && !mustBePicked) || m_errand->stay > 0;
    walkTo(context, m_errand->place, isInZone ? 1.5 * inPassing : isExact ? arrivalMargin : inPassing);
    if (progress.arrived && mustBePicked)
        context.give(order::PickUp{});
}

void RoamAction::chooseErrand(const ActionContext& context) {
    if (m_errand) {
        context.memory.visits[patchOf(m_errand->place, patchSide)] = context.time;
        shun(context, m_errand->place);
    }
    m_errand = std::exchange(m_next, std::nullopt);
    if (m_errand) {
        m_giveUpAt =
            context.time + errandOverhead + 1.5 * pathFor(context.space(), context.self(), m_errand->place).seconds();
        return;
    }
    m_giveUpAt = context.time + 1;
    // Places to stroll to are slow to find, so it looks for them only if one could be the best.
    if (const double best = takeBestOf(context, errandsFor(context), 0);
        best < worthOfStroll * (1 + whim) / errandOverhead)
        takeBestOf(context, strollsFor(context), best);
    if (m_errand && m_errand->stay > 0)
        considerDetour(context);
}

double RoamAction::takeBestOf(const ActionContext& context, std::vector<Errand> errands, double best) {
    constexpr int mostRoutes = 8;
    const ActorState& self = context.self();
    for (Errand& errand : errands) {
        const auto until = context.memory.shunned.find(patchOf(errand.place, 1));
        errand.worth *= until != context.memory.shunned.end() && until->second > context.time
                            ? 0
                            : context.memory.walkDice.between(1 - whim, 1 + whim);
    }
    const auto hopeOf = [&](const Errand& errand) {
        return errand.worth /
               (errandOverhead + walkBetween(self.position, errand.place, self.character->speed).seconds);
    };
    std::ranges::stable_sort(errands, std::greater{}, hopeOf);
    for (int routes = 0; const Errand& errand : errands) {
        if (hopeOf(errand) <= best || ++routes > mostRoutes)
            break;
        const NavPath path = pathFor(context.space(), self, errand.place);
        if (!path.reachesGoal) {
            shun(context, errand.place);
        } else if (const double gain = errand.worth / (errandOverhead + path.seconds()); gain > best) {
            std::tie(best, m_errand) = std::pair{gain, errand};
            m_giveUpAt = context.time + errandOverhead + 1.5 * path.seconds();
        }
    }
    return best;
}

/// Players do not always come the same way. About half the time it goes by a pickup or a place that is not far off.
void RoamAction::considerDetour(const ActionContext& context) {
    constexpr double leastMetres = 12;
    constexpr double longest = 1.5; // Times the shortest way.
    constexpr int mostTried = 6;
    const ActorState& self = context.self();
    const Vec3 zone = m_errand->place;
    const double direct = glm::distance(self.position, zone);
    if (direct < leastMetres || context.memory.walkDice.unit() < 0.5)
        return;
    std::vector<Errand> errands = strollsFor(context);
    std::ranges::move(errandsFor(context), std::back_inserter(errands));
    std::multimap<double, Errand, std::greater<>> vias;
    for (const Errand& via : errands)
        if (const double out = glm::distance(self.position, via.place);
            via.stay == 0 && out > direct / 4 && out + glm::distance(via.place, zone) < longest * direct)
            vias.emplace(via.worth * context.memory.walkDice.unit(), via);
    const double limit = longest * pathFor(context.space(), self, zone).seconds();
    for (const Errand& via : vias | std::views::values | std::views::take(mostTried)) {
        const NavPath there = pathFor(context.space(), self, via.place);
        const NavPath onward = context.space().route(via.place, zone, nullptr);
        if (there.reachesGoal && onward.reachesGoal && there.seconds() + onward.seconds() <= limit) {
            m_next = std::exchange(m_errand, via);
            return;
        }
    }
}

} // namespace sightline
