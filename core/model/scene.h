#pragma once

#include "core/base/named.h"
#include "core/model/form.h"

#include <cstdint>

namespace sightline {

enum class Integrator : std::uint8_t { Rk4, Euler };
enum class BlastRule : std::uint8_t { Shrapnel, Legacy };
enum class Verb : std::uint8_t {
    Aim,
    Look,
    Fire,
    Sights,
    Move,
    Jump,
    Reload,
    Drop,
    Pickup,
    Switch,
    Teleport,
    Damage,
    Noise,
    Detonate,
    Walk,
    Sprint,
    Crouch
};
/// Which way a shot takes to the point that it is aimed at.
enum class Lob : std::uint8_t { Straight, Low, High };
enum class LinkKind : std::uint8_t { Walk, Ladder, Lift, Pad, Teleporter };
enum class MarkerKind : std::uint8_t { Place, Spawn, Objective, Hazard };
enum class MatchMode : std::uint8_t { Deathmatch, Elimination, Control };
enum class Skill : std::uint8_t { Novice, Average, Expert };

struct SceneObject : Form {
    std::string material;
    std::string group;
    bool electronic = false;
    double mass = 0;
    bool hidden = false;
    bool locked = false;
    std::optional<double> door; ///< The seconds that it takes to open, if it is a door.
    bool cuts = false;          ///< It is not solid, and takes its volume out of the objects that it overlaps.
    bool uncut = false;         ///< Cutters leave it whole.

    [[nodiscard]] bool canBeCut() const { return mass == 0 && !door && !cuts && !uncut; }
    bool operator==(const SceneObject&) const = default;
};

struct Actor : Noted {
    std::string character;
    Vec3 position{0};
    double yaw = 0;
    double pitch = 0;
    std::string team;
    std::vector<std::string> weapons;
    std::optional<double> health;
    std::optional<double> recoilControl; ///< With none, it is its character's.
    double latency = 0;
    std::string machine;
    std::vector<Vec3> patrol;
    bool ambush = false;
    std::string group;

    bool operator==(const Actor&) const = default;
};

struct Charge : Noted {
    std::string explosive;
    Vec3 position{0};
    Vec3 rotation{0};
    std::string team;
    std::string owner;
    std::optional<double> time;
    bool proximity = false;
    std::string group;

    bool operator==(const Charge&) const = default;
};

struct Pickup : Noted {
    std::string weapon;
    Vec3 position{0};
    double health = 0;
    double armor = 0;
    double ammo = 0; ///< In magazines, for every weapon carried.
    std::optional<double> respawn;
    std::string group;

    bool operator==(const Pickup&) const = default;
};

struct Weather : Noted {
    Vec3 position{0};
    Vec3 size{1};
    std::optional<Vec3> wind;
    std::optional<double> visibility;
    double rain = 0;

    bool operator==(const Weather&) const = default;
};

struct Link : Noted {
    Vec3 from{0};
    Vec3 to{0};
    bool oneWay = false;
    LinkKind kind = LinkKind::Walk;
    std::optional<double> time;
    std::optional<Vec3> size; ///< Of a box that stands on `from`.

    /// Returns whether it takes whoever enters its box.
    [[nodiscard]] bool hasTrigger() const { return size && (kind == LinkKind::Pad || kind == LinkKind::Teleporter); }
    [[nodiscard]] double secondsAt(double speed) const {
        const double pace = kind == LinkKind::Ladder || kind == LinkKind::Lift ? speed / 2 : speed;
        return time.value_or(kind == LinkKind::Teleporter || from == to ? 0 : glm::distance(from, to) / pace);
    }
    bool operator==(const Link&) const = default;
};

/// A named place. Nothing sees or shoots it.
struct Marker : Noted {
    MarkerKind kind = MarkerKind::Place;
    Vec3 position{0};
    double yaw = 0;
    std::string team;
    std::optional<Vec3> size; ///< Of a box that stands on the position, which makes the marker a zone.
    double damage = 100;      ///< What a hazard does in a second.
    std::string group;

    /// Returns whether a point is in its zone. One that is a little under the zone counts, as feet on a slope are.
    [[nodiscard]] bool holds(Vec3 feet) const {
        constexpr double below = 0.5;
        const Vec3 local = (feet - position) * rotationMatrix({yaw, 0, 0});
        return size && std::abs(local.x) <= size->x / 2 + tolerance && std::abs(local.z) <= size->z / 2 + tolerance &&
               local.y >= -below && local.y <= size->y;
    }
    [[nodiscard]] bool isObjectiveZone() const { return kind == MarkerKind::Objective && size; }
    [[nodiscard]] bool isSpawnFor(const std::string& side) const {
        return kind == MarkerKind::Spawn && (team.empty() || team == side);
    }
    bool operator==(const Marker&) const = default;
};

/// A way through a scene that is kept measured. Each place is a point, or the name of a marker, pickup or actor.
struct SceneRoute : Noted {
    Value from;
    Value to;
    std::vector<Value> via;
    std::string character;

    bool operator==(const SceneRoute&) const = default;
};

/// The file that a scene was imported from, and how, so that the scene can follow it.
struct LevelSource : Noted {
    std::string file;
    double scale = 1;
    bool isZUp = false;
    Named<std::string> materials; ///< For a material of the file, the one of the document that stands in for it.
    Value imported;               ///< What the file last gave, by which its changes are told from the designer's.

    bool operator==(const LevelSource&) const = default;
};

/// One entry of a scene's script. The verb decides which other fields count.
struct Action : Noted {
    double time = 0;
    Verb verb = Verb::Fire;
    std::string actor;
    Value at; ///< A point, or an actor's name.
    std::string part;
    Lob arc = Lob::Straight;
    std::optional<double> yaw;
    std::optional<double> pitch;
    Vec2 by{0};
    Vec2 stride{0}; ///< To the right and forward.
    int shots = 1;
    std::optional<double> holdFor;
    double cook = 0;
    bool on = true;
    std::optional<Vec3> to;
    std::string weapon;
    std::string target;
    double amount = 0;
    std::optional<Vec3> position;
    double radius = 0;
    std::string charge;

    /// Damage, noise and detonation are the scene's doing, and an actor only gets the blame.
    [[nodiscard]] bool needsActor() const {
        return verb != Verb::Damage && verb != Verb::Noise && verb != Verb::Detonate;
    }
    bool operator==(const Action&) const = default;
};

struct Network : Noted {
    bool lagCompensation = true;
    double maxRewind = 1;
    double interpolation = 0;
    std::optional<double> sendRate;
    int projectileBuffer = 25;
    int hitBuffer = 8;

    /// How long ago the others were where an actor of this latency sees them.
    [[nodiscard]] double ageOfView(double latency) const { return latency + interpolation; }
    [[nodiscard]] double nextSnapshot(double time, double tickRate) const {
        const double rate = sendRate.value_or(tickRate);
        return std::max(std::ceil((time - tolerance) * rate), 0.0) / rate;
    }
    /// How far back from a shot's arrival the server tests it.
    [[nodiscard]] double rewindFor(double latency) const {
        return lagCompensation ? std::min(latency + ageOfView(latency), maxRewind) : 0;
    }

    bool operator==(const Network&) const = default;
};

/// The rules by which a scene's actors, and any bots, play against each other.
struct Match : Noted {
    MatchMode mode = MatchMode::Deathmatch;
    double respawn = 2;
    std::optional<double> score;
    int bots = 0;
    Skill skill = Skill::Average;
    std::string machine; ///< The bots'. With none, it is the library's.

    bool operator==(const Match&) const = default;
};

/// A prefab, put in a scene or in another prefab.
struct PrefabCopy : Noted {
    std::string prefab;
    Vec3 position{0};
    double yaw = 0;
    bool mirror = false;     ///< The prefab's x is reversed.
    bool swapsTeams = false; ///< What is red in the prefab is blue here, and the reverse.
    Named<Value> set;        ///< What this copy alone changes, by fields such as "objects.block.size".

    bool operator==(const PrefabCopy&) const = default;
};

/// Things that are placed as one, in their own frame.
struct Prefab : Noted {
    Named<SceneObject> objects;
    Named<Marker> markers;
    Named<Pickup> pickups;
    Named<Charge> charges;
    Named<Link> links;
    Named<PrefabCopy> copies;

    bool operator==(const Prefab&) const = default;
};

/// After its own things, each table holds those of its copies, under names such as "left/block". Those are worked out
/// when a document is read, and are not saved.
struct Scene : Noted {
    double duration = 10;
    double tickRate = 60;
    std::int64_t seed = 1;
    double gravity = 9.81;
    Vec3 wind{0};
    Integrator integrator = Integrator::Rk4;
    int raysPerStep = 1;
    BlastRule blastRule = BlastRule::Shrapnel;
    std::vector<std::string> grids;
    Named<Link> links;
    Named<SceneObject> objects;
    Named<Actor> actors;
    Named<Charge> charges;
    Named<Pickup> pickups;
    Named<Weather> weather;
    SharedList<Action> script;
    std::optional<Network> network;
    std::string player;
    Named<Marker> markers;
    Named<SceneRoute> routes;
    std::optional<LevelSource> source;
    std::optional<Match> match;
    Named<PrefabCopy> copies;

    [[nodiscard]] bool isControlMatch() const { return match && match->mode == MatchMode::Control; }
    bool operator==(const Scene&) const = default;
};

} // namespace sightline
