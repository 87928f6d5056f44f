#pragma once

#include "core/combat/actor_index.h"
#include "core/combat/actor_state.h"
#include "core/combat/netcode.h"
#include "core/combat/scoreboard.h"
#include "core/geometry/panel.h"
#include "core/model/document.h"
#include "core/trace/event_stream.h"
#include "core/world/physics.h"
#include "core/world/weather.h"

#include <numeric>

namespace sightline {

struct Hit {
    std::size_t target = 0;
    std::optional<std::size_t> instigator;
    std::vector<Factor> factors; ///< Their product is the damage.
    NameId part{};
    std::optional<double> amount;      ///< With this, the factors are only for the record.
    std::optional<std::size_t> hitbox; ///< The part's place among the target's.
    std::optional<double> armorPenetration;
    const Weapon* weapon = nullptr; ///< That was fired, if one was.
};

/// A weapon that lies on the ground.
struct GroundWeapon {
    NameId name{};
    CarriedWeapon firearm;
    Vec3 position{0};
    std::optional<std::size_t> pickup; ///< Its place among the scene's, unless it was dropped.
};

/// One of the scene's pickups during a run.
struct PickupStatus {
    std::optional<double> backAt;       ///< It is set while the pickup is away, and infinite if that is for good.
    std::optional<GroundWeapon> weapon; ///< As it lies when it is new.
};

struct Smoke {
    NameId name{};
    Solid cloud;
    double until = 0;
};

struct Noise {
    std::optional<std::size_t> source;
    NoiseEvent::Kind kind{};
    Vec3 position{0};
    double radius = 0;
    EventId event = EventId::None;
    std::optional<std::size_t> target; ///< Whom a call tells of.
    Vec3 place{0};                     ///< Where that was last known.
    double time = 0;
};

/// An explosive going off somewhere.
struct Blast {
    const NamedEntry<Explosive>* explosive = nullptr;
    Vec3 origin{0};
    Mat3 axes{1};
    NameId charge{};
    std::optional<std::size_t> owner;
    const Weapon* weapon = nullptr; ///< That fired it, if one did.
};

/// A blast that has done its damage. It destroys nothing until the others of its instant have done theirs.
struct PendingDestruction {
    Blast blast;
    double time = 0;
    EventId event = EventId::None;
    std::vector<std::size_t> candidates;
};

/// A blast that goes on hurting.
struct Fire {
    Blast blast;
    double burntUntil = 0;
    double until = 0;
    EventId event = EventId::None;
};

struct ChargeStatus {
    bool isSpent = false;
    double disabledFrom = 0;
    double disabledUntil = 0;
};

template <class T>
std::vector<std::size_t> orderByName(const Named<T>& things) {
    std::vector<std::size_t> order(things.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t index) -> const std::string& { return things[index].name; });
    return order;
}

/// What shots, blasts and thinkers all act on: the level, those in it, and the events.
struct SimulationState {
    const Document& document;
    const Scene& scene;
    WorldState level;
    EventStream events;
    std::int64_t seed = scene.seed;
    std::vector<ActorState> actors;
    /// The actors, the charges and the pickups in the order of their names. Work that depends on its order takes
    /// these, so that the order of the scene's lists decides nothing.
    std::vector<std::size_t> byName = orderByName(scene.actors);
    std::vector<std::size_t> chargesByName = orderByName(scene.charges);
    std::vector<std::size_t> pickupsByName = orderByName(scene.pickups);
    ActorIndex actorIndex;
    Scoreboard scoreboard{scene};
    std::unordered_map<const Weapon*, NameId> weaponNames;
    std::vector<ChargeStatus> charges = std::vector<ChargeStatus>(scene.charges.size());
    std::vector<GroundWeapon> loose;
    std::vector<PickupStatus> pickups = std::vector<PickupStatus>(scene.pickups.size());
    std::vector<Smoke> smoke;
    std::vector<Fire> fires;
    std::unordered_map<std::size_t, RandomStream> damageDice; ///< By shooter, for those who have rolled any.
    std::vector<PendingDestruction> pendingDestruction;
    std::unordered_map<std::size_t, Panel> breached; ///< What stands of each box that has a hole.
    std::vector<std::size_t> freshBreaches;          ///< The objects that walkers have yet to learn about.
    Physics physics{level, scene.gravity};
    std::vector<NameId> debris;
    std::optional<Netcode> netcode = scene.network ? std::optional{Netcode{scene}} : std::nullopt;
    /// The corners that each of the third-person shots which have any may pass. The first is for those with none.
    std::vector<std::vector<std::size_t>> ignoredCorners{{}};
    std::vector<NameId> objectNames = std::vector<NameId>(scene.objects.size()); ///< Those that events have named.
    bool isAirStill = scene.wind == Vec3{0} && !hasLocalWind(scene);
    bool hasListeners = false;
    std::vector<Noise> noises; ///< Since the thinkers last listened.

    /// The dead take no damage.
    void hurt(double time, EventId cause, Hit hit);
    /// With none to hear it, only a scripted one is recorded.
    void makeNoise(double time, EventId cause, Noise noise);
    /// Brings a dead actor back at full health.
    void revive(double time, EventId cause, ActorState& actor);
    /// Sends an actor along a way, or with no legs stops it.
    void walk(double time, ActorState& actor, const std::vector<PathLeg>& legs);
    /// Kills those whom an actor overlaps where it has just appeared.
    void telefrag(double time, EventId cause, std::size_t traveller);
    /// Lets rigid bodies and debris fall for the `seconds` up to `time`. Returns whether a rigid body moved.
    bool settle(double time, double seconds);
    void recordBody(double time, NameId name, const Solid& solid);

    /// Where an actor stood `age` seconds before `time`, which only a scene with a network remembers.
    [[nodiscard]] ActorPlacement placementOf(std::size_t actor, double time, double age) const {
        return age > 0 ? netcode->placementOf(actor, time - age) : actors[actor].placement();
    }
    [[nodiscard]] double ageOfView(const ActorState& viewer) const { return netcode ? netcode->ageOfView(viewer) : 0; }
    [[nodiscard]] NameId nameOf(std::optional<std::size_t> actor) const {
        return actor ? actors[*actor].name : NameId::None;
    }
    NameId nameOfObject(std::size_t object);
};

double productOf(std::span<const Factor> factors);

} // namespace sightline
