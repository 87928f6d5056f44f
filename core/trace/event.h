#pragma once

#include "core/base/math.h"
#include "core/model/character.h"
#include "core/model/senses.h"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace sightline {

class Mesh;
struct Ballistics;

/// A text in a NameTable.
enum class NameId : std::uint32_t { None };
/// A place among a Recording's events.
enum class EventId : std::uint32_t { None = UINT32_MAX };

struct ShotEvent {
    static constexpr std::string_view type = "shot";
    NameId actor{};
    NameId weapon{};
    Vec3 from{0};
    Vec3 direction{0};
    Vec2 recoil{0};
    double spread = 0;
    double delay = 0; ///< Until it reaches the server, where it sets out.
    /// With this, no ray of its flight is kept, since they all follow from this and from its impacts.
    std::shared_ptr<const Ballistics> ballistics;
    Vec2 look{0}; ///< In which it left, with its recoil and before its spread.
};

enum class RayPurpose : std::uint8_t { Projectile, Blast, Sight, Camera };

struct Crossing {
    NameId object{};
    double factor = 1;
    double distance = 0; ///< Along the ray, to where it entered.
    /// False if it is not destructible, or is one crossing with the object before it.
    bool counts = true;
};

enum class RayOutcome : std::uint8_t { Reached, Reduced, Stopped };

struct RayEvent {
    static constexpr std::string_view type = "ray";
    RayPurpose purpose{};
    NameId actor{};
    NameId target{};
    NameId hit{}; ///< What stopped it.
    Vec3 from{0};
    Vec3 to{0};
    double reach = 0; ///< How far it got.
    double value = 0;
    std::vector<Crossing> crossed;

    [[nodiscard]] Vec3 end() const { return Ray::between(from, to).at(reach); }
    [[nodiscard]] RayOutcome outcome() const {
        const bool isWeakened =
            purpose == RayPurpose::Projectile
                ? value < 1
                : std::ranges::any_of(crossed, [](const Crossing& each) { return each.factor < 1; });
        if (hit != NameId::None && (purpose == RayPurpose::Blast || purpose == RayPurpose::Sight))
            return RayOutcome::Stopped;
        return isWeakened ? RayOutcome::Reduced : RayOutcome::Reached;
    }
};

enum class ImpactOutcome : std::uint8_t { Pierce, Lodge, Bounce, Stop, Ignore };

struct ImpactEvent {
    static constexpr std::string_view type = "impact";
    NameId actor{};
    NameId target{};
    ImpactOutcome outcome{};
    Vec3 position{0};
    Vec3 normal{0};
    Vec3 exit{0};
    double speed = 0; ///< Infinite for a hitscan.
    double distance = 0;
    double factor = 1; ///< By which a pierce or a bounce multiplies the damage.
    double speedAfter = 0;
    Vec3 heading{0}; ///< In which it goes on.

    [[nodiscard]] bool goesOn() const { return outcome != ImpactOutcome::Lodge && outcome != ImpactOutcome::Stop; }
};

/// A query point of an actor to which no ray was cast.
struct DroppedPoint {
    NameId actor{};
    NameId hiddenBy{}; ///< From the actor's own middle. With none, it is outside the blast's shape.
    Vec3 position{0};
};

struct ExplosionEvent {
    static constexpr std::string_view type = "explosion";
    NameId explosive{};
    NameId charge{};
    NameId actor{};
    Vec3 position{0};
    Vec3 rotation{0};
    std::vector<NameId> candidates;
    std::vector<DroppedPoint> dropped;
};

/// Drawn, and no more.
struct ShrapnelEvent {
    static constexpr std::string_view type = "shrapnel";
    NameId target{};
    Vec3 position{0};
    Vec3 direction{0}; ///< Back at the blast.
};

struct BreachEvent {
    static constexpr std::string_view type = "breach";
    NameId target{};
    std::uint32_t object = 0; ///< The target's index in the scene.
    Vec3 position{0};
    Vec3 direction{0};
    double area = 0;                     ///< That a box lost, debris included.
    std::shared_ptr<const Mesh> remains; ///< In the object's own frame. Null if nothing stands.
};

/// A piece comes loose. It has a name of its own, under which BodyEvents follow it.
struct DebrisEvent {
    static constexpr std::string_view type = "debris";
    NameId target{};
    NameId source{};
    std::shared_ptr<const Mesh> shape;
};

/// Where a rigid body or a piece of debris has moved to.
struct BodyEvent {
    static constexpr std::string_view type = "body";
    NameId target{};
    Vec3 position{0};
    Vec3 rotation{0};
};

struct BlindedEvent {
    static constexpr std::string_view type = "blinded";
    NameId target{};
    double duration = 0;
};

struct DisabledEvent {
    static constexpr std::string_view type = "disabled";
    NameId target{};
    double duration = 0;
};

/// One term of the product that a damage is.
struct Factor {
    enum class Kind : std::uint8_t {
        WeaponCurve,
        BlastCurve,
        Flat,
        Pierce,
        Bounce,
        Shrapnel,
        Part,
        Rounding,
        Dice,
        Burning
    };

    Kind kind{};
    NameId subject{}; ///< The weapon, explosive, object or body part that gave it.
    double value = 1;
    double distance = 0; ///< Where a curve was read.
};

struct DamageEvent {
    static constexpr std::string_view type = "damage";
    NameId target{};
    NameId actor{};
    NameId part{};
    double amount = 0;
    double absorbed = 0; ///< By armour.
    double health = 0;   ///< Afterwards, as is armor.
    double armor = 0;
    std::vector<Factor> factors;
    double shielded = 0; ///< What the shield took.
    double shield = 0;   ///< Afterwards.
};

struct DeathEvent {
    static constexpr std::string_view type = "death";
    NameId target{};
    NameId killer{};
    NameId weapon{}; ///< Or else the explosive, the hazard or whatever did it.
};

struct StateEvent {
    static constexpr std::string_view type = "state";
    NameId actor{};
    NameId from{};
    NameId to{};
    NameId when{};
    std::size_t transition = 0; ///< Among those from any state, and then each active state's, from the outside in.
    bool isRestart = false;     ///< It took no transition: its actor has respawned, and its machine starts again.
};

enum class LookOutcome : std::uint8_t { Seen, Range, Fov, Blocked, Blinded };

struct LookEvent {
    static constexpr std::string_view type = "look";
    NameId actor{};
    NameId target{};
    LookOutcome outcome{};
    NameId hit{};
    double value = 0;
    double limit = 0;
};

struct NoiseEvent {
    static constexpr std::string_view type = "noise";
    enum class Kind : std::uint8_t { Scripted, Shot, Blast, Footstep, Call };
    NameId actor{};
    Kind kind{};
    Vec3 position{0};
    double radius = 0;
};

/// `Blocked` is for a noise that would have been in range, but for the way round `hit`.
enum class ListenOutcome : std::uint8_t { Heard, Range, Blocked };

struct ListenEvent {
    static constexpr std::string_view type = "listen";
    NameId actor{};
    NameId target{}; ///< Who made the noise.
    ListenOutcome outcome{};
    NameId hit{};     ///< What stands in the straight line, if that was looked for.
    double value = 0; ///< The length of the noise's way. Infinite if no way round is within the limit.
    double limit = 0;
    NoiseEvent::Kind noise{};
};

/// A shot that a thinker does not take.
struct HoldFireEvent {
    static constexpr std::string_view type = "hold_fire";
    NameId actor{};
    NameId target{};
    NameId hit{};            ///< The ally or the object in the way.
    bool isForBlast = false; ///< `hit` is an ally, or the shooter itself, whom the blast would reach.
};

struct RiseEvent {
    static constexpr std::string_view type = "rise";
    NameId actor{};
    double health = 0;
    bool isRespawn = false; ///< A match has brought it back, with the armour and the weapons that it started with.
    NameId spawn{};
};

/// The blood that a shooter sees at once, whatever the server will say. Its cause is the shot.
struct PredictEvent {
    static constexpr std::string_view type = "predict";
    NameId actor{};
    NameId target{};
    Vec3 position{0};
};

/// The hit marker reaches the shooter. Its cause is the damage.
struct ConfirmEvent {
    static constexpr std::string_view type = "confirm";
    NameId actor{};
    NameId target{};
    double amount = 0;
};

enum class RingBuffer : std::uint8_t { Projectile, Hit };

struct OverflowEvent {
    static constexpr std::string_view type = "overflow";
    NameId actor{};
    RingBuffer buffer{};
    int lost = 0;
};

struct PostureEvent {
    static constexpr std::string_view type = "posture";
    NameId actor{};
    Posture posture{};
};

struct ReloadEvent {
    static constexpr std::string_view type = "reload";
    NameId actor{};
    NameId weapon{};
};

struct SwitchEvent {
    static constexpr std::string_view type = "switch";
    NameId actor{};
    NameId weapon{};
};

struct DropEvent {
    static constexpr std::string_view type = "drop";
    NameId actor{};
    NameId weapon{};
    NameId pickup{}; ///< What it is called while it lies there.
    Vec3 position{0};
    int rounds = 0;
};

struct PickupEvent {
    static constexpr std::string_view type = "pickup";
    NameId actor{};
    NameId weapon{};
    NameId pickup{};
    int rounds = 0;
};

/// An actor takes health, armour or ammunition from a pickup.
struct SupplyEvent {
    static constexpr std::string_view type = "supply";
    NameId actor{};
    NameId pickup{};
    double health = 0; ///< Afterwards, as is armor.
    double armor = 0;
    int rounds = 0; ///< Gained, over all its weapons.
};

/// A pickup that was taken comes back.
struct RespawnEvent {
    static constexpr std::string_view type = "respawn";
    NameId target{};
};

/// An actor sets out on one of the scene's links.
struct LinkEvent {
    static constexpr std::string_view type = "link";
    NameId actor{};
    NameId link{};
    Vec3 from{0};
    Vec3 to{0};
    double duration = 0;
};

struct DoorEvent {
    static constexpr std::string_view type = "door";
    NameId target{};
    std::uint32_t object = 0; ///< The target's index in the scene.
    bool isOpen = false;
};

/// The way that an actor set out on: where it stood, each corner, and the goal. It is empty once the actor stops.
struct PlanEvent {
    static constexpr std::string_view type = "plan";
    NameId actor{};
    std::vector<Vec3> points;
};

/// A breach has let walkers through a cell of a grid.
struct OpeningEvent {
    static constexpr std::string_view type = "opening";
    NameId target{};
    glm::ivec2 cell{0};
};

/// Recorded with each transition, and when a sense changes that other records do not give. See `sensesAt`.
struct ThinkEvent {
    static constexpr std::string_view type = "think";
    struct Trial {
        NameId to{};
        NameId when{};
        bool held = false;
    };

    /// How one active state stands: the senses that differ between the guards of one state and of another.
    struct Standing {
        double enteredAt = 0;
        bool arrived = false;
        bool noPath = false;
        bool done = false;

        void putInto(Senses& values, double time) const {
            values[Sense::Time] = time - enteredAt;
            values.setFlag(Sense::Arrived, arrived);
            values.setFlag(Sense::NoPath, noPath);
            values.setFlag(Sense::Done, done);
        }
        bool operator==(const Standing&) const = default;
    };
    NameId actor{};
    NameId state{};
    NameId target{};
    Senses senses;
    std::vector<Trial> tried;
    std::vector<Standing> outer; ///< Of the states round the innermost, from the outside in.
    SenseSet unsensed;           ///< Those that nothing asked for. They are 0.
};

/// An assignment has changed a variable.
struct AssignEvent {
    static constexpr std::string_view type = "assign";
    NameId actor{};
    NameId variable{};
    NameId store{};               ///< It names whose variable that is, and which. Events are filed by it.
    std::uint32_t assignment = 0; ///< Its place in the StateChart of the actor's machine.
    double value = 0;
    bool isSeenLater = false; ///< Guards see a team's variable change in the next tick.
};

/// Why a place will not do.
enum class PlaceRefusal : std::uint8_t { None, Seen, Taken, NoView, SameSide, TooNear };

/// A thinker has scored the places round it.
struct ChoiceEvent {
    static constexpr std::string_view type = "choice";
    struct Candidate {
        glm::vec3 position{0};
        float score = 0;
        PlaceRefusal refusal{};
        NameId takenBy{};
    };
    NameId actor{};
    NameId action{};
    std::vector<Candidate> candidates; ///< They are thinned out to about one a square metre.
    std::optional<Candidate> chosen;
};

/// A line of a trace that Sightline draws nothing special for, such as one of a game's own types.
struct OtherEvent {
    std::string type;
    NameId actor{};      ///< Or else its target.
    std::string summary; ///< Its first few fields, as they are.
    std::optional<Vec3> position;
};

/// Gives `Holder` every kind of event.
template <template <class...> class Holder>
using WithEventKinds =
    Holder<ShotEvent, RayEvent, ImpactEvent, ExplosionEvent, DamageEvent, DeathEvent, StateEvent, LookEvent,
           ReloadEvent, SwitchEvent, PlanEvent, OpeningEvent, ThinkEvent, ShrapnelEvent, BreachEvent, DebrisEvent,
           BodyEvent, BlindedEvent, DisabledEvent, DropEvent, PickupEvent, NoiseEvent, ListenEvent, RiseEvent,
           PredictEvent, ConfirmEvent, OverflowEvent, SupplyEvent, RespawnEvent, LinkEvent, DoorEvent, HoldFireEvent,
           AssignEvent, ChoiceEvent, PostureEvent, OtherEvent>;

/// The detail of an event of any kind.
using AnyEvent = WithEventKinds<std::variant>;

/// Rays, plans, thoughts and falling things come by the tick, so lists of events leave them out.
template <class Kind>
concept NotableEvent =
    !(std::same_as<Kind, RayEvent> || std::same_as<Kind, OpeningEvent> || std::same_as<Kind, PlanEvent> ||
      std::same_as<Kind, ThinkEvent> || std::same_as<Kind, DebrisEvent> || std::same_as<Kind, BodyEvent> ||
      std::same_as<Kind, AssignEvent> || std::same_as<Kind, ChoiceEvent>);

/// It only points at its detail, which its recording keeps, so that a small kind does not cost what the largest does.
struct Event {
    template <class... Kinds>
    using PointerToOne = std::variant<const Kinds*...>;
    using Detail = WithEventKinds<PointerToOne>;

    [[no_unique_address]] Detail detail;
    EventId cause = EventId::None;
    double time = 0;

    template <class T>
    [[nodiscard]] const T* as() const {
        const auto* found = std::get_if<const T*>(&detail);
        return found ? *found : nullptr;
    }
    [[nodiscard]] auto visit(const auto& visitor) const {
        return std::visit([&](const auto* each) { return visitor(*each); }, detail);
    }
    [[nodiscard]] std::size_t kind() const { return detail.index(); }
    template <class T>
    static constexpr std::size_t kindOf = Detail{std::in_place_type<const T*>}.index();
    [[nodiscard]] std::string_view type() const;
    /// The actor, charge or object that the event is about.
    [[nodiscard]] NameId subject() const;
    [[nodiscard]] bool isNotable() const;
};

inline Event::Detail detailOf(const AnyEvent& event) {
    return std::visit([](const auto& each) -> Event::Detail { return &each; }, event);
}

} // namespace sightline
