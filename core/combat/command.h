#pragma once

#include "core/model/scene.h"
#include "core/nav/nav_path.h"
#include "core/trace/event.h"

#include <variant>

namespace sightline {

/// The orders that a script, a state machine and a player can give.
namespace order {

/// Turns to a point, to an actor as the one who aims sees it, or to angles. Those left out stay as they are.
struct Aim {
    std::optional<double> yaw;
    std::optional<double> pitch;
    std::optional<Vec3> point;
    std::optional<std::size_t> target;
    std::string part;
    Lob arc = Lob::Straight;
};
struct Look {
    Vec2 by{0};
};
/// Turns toward a look, by as much as the character can in one tick.
struct Turn {
    Vec2 toward{0};
};
struct Fire {
    int shots = 1;
    std::optional<double> holdFor;
    double cook = 0;
};
struct CeaseFire {};
/// Tells of a shot that it does not take, because of the ally or the object in the way.
struct HoldFire {
    std::size_t target = 0;
    std::optional<std::size_t> ally;
    std::optional<std::size_t> object;
    bool isForBlast = false;

    bool operator==(const HoldFire&) const = default;
};
/// Aims again, which takes off what is left of the recoil.
struct Steady {};
/// Tells of the places that it has scored.
struct Choose {
    std::string_view action;
    ChoiceEvent choice;
};
/// Shouts, so that the allies who hear it learn of its target.
struct Call {
    double radius = 0;
    std::optional<std::size_t> target;
    Vec3 place{0}; ///< Where that was last known.
};
struct Sights {
    bool on = true;
};
struct Reload {};
struct Switch {
    std::string weapon;
};
struct Drop {};
struct PickUp {};
/// Finds a path, and sets out on it.
struct Move {
    std::optional<Vec3> to;
};
/// Sets out on a path that has been found. With no legs it stops.
struct Follow {
    std::vector<PathLeg> legs;
    Vec3 goal{0};
};
/// Moves the end of its path, for a goal that has moved a little.
struct ShiftGoal {
    Vec3 goal{0};
    Vec3 pathEnd{0};
};
struct Walk {
    Vec2 stride{0};
};
struct Jump {};
/// Takes up a posture. With `on` false, one who is in it stands again.
struct Adopt {
    Posture posture{};
    bool on = true;
};
struct Teleport {
    std::optional<Vec3> to;
};
struct Resurrect {};

// An actor need not be alive to give the rest, and some need no actor at all.
struct Rise {};
/// A blow, which lands if the target is in reach. One who dies at its instant still strikes.
struct Strike {
    std::size_t target = 0;
    double amount = 0;
};
struct Damage {
    std::size_t target = 0;
    double amount = 0;
};
struct MakeNoise {
    std::optional<Vec3> position;
    double radius = 0;
};
struct Detonate {
    std::size_t charge = 0;
};

} // namespace order

using Order =
    std::variant<order::Aim, order::Look, order::Turn, order::Fire, order::CeaseFire, order::HoldFire, order::Steady,
                 order::Choose, order::Call, order::Sights, order::Reload, order::Switch, order::Drop, order::PickUp,
                 order::Move, order::Follow, order::ShiftGoal, order::Walk, order::Jump, order::Adopt, order::Teleport,
                 order::Resurrect, order::Rise, order::Strike, order::Damage, order::MakeNoise, order::Detonate>;

/// Whoever decides gives commands, and changes nothing. The simulation then carries them out together.
struct Command {
    double time = 0;
    std::optional<std::size_t> actor;
    Order order;
    EventId cause = EventId::None;
};

} // namespace sightline
