#include "core/sim/script_commands.h"

#include "core/base/text.h"

namespace sightline {
namespace {

Error unknown(std::string_view noun, const std::string& name, const std::vector<std::string>& known) {
    return {.cause = "there is no " + std::string{noun} + " " + quote(name) + didYouMean(name, known)};
}

Result<Order> orderFor(const Scene& scene, const Action& action) {
    switch (action.verb) {
    case Verb::Aim: {
        const auto target = action.at.text() ? scene.actors.indexOf(*action.at.text()) : std::nullopt;
        if (action.at.text() && !target)
            return unknown("actor", *action.at.text(), scene.actors.names());
        return Order{order::Aim{action.yaw, action.pitch, action.at.point(), target, action.part, action.arc}};
    }
    case Verb::Damage:
        if (const auto target = scene.actors.indexOf(action.target))
            return Order{order::Damage{*target, action.amount}};
        return unknown("actor", action.target, scene.actors.names());
    case Verb::Detonate:
        if (const auto charge = scene.charges.indexOf(action.charge))
            return Order{order::Detonate{*charge}};
        return unknown("charge", action.charge, scene.charges.names());
        // clang-format off
    case Verb::Look: return Order{order::Look{action.by}};
    case Verb::Fire: return Order{order::Fire{action.shots, action.holdFor, action.cook}};
    case Verb::Sights: return Order{order::Sights{action.on}};
    case Verb::Move: return Order{order::Move{action.to}};
    case Verb::Jump: return Order{order::Jump{}};
    case Verb::Reload: return Order{order::Reload{}};
    case Verb::Drop: return Order{order::Drop{}};
    case Verb::Pickup: return Order{order::PickUp{}};
    case Verb::Switch: return Order{order::Switch{action.weapon}};
    case Verb::Teleport: return Order{order::Teleport{action.to}};
    case Verb::Noise: return Order{order::MakeNoise{action.position, action.radius}};
    case Verb::Walk: return Order{order::Walk{action.stride}};
    case Verb::Sprint: return Order{order::Adopt{Posture::Sprinting, action.on}};
    case Verb::Crouch: return Order{order::Adopt{Posture::Crouched, action.on}};
        // clang-format on
    }
    return Error{.cause = "this is not a verb"};
}

} // namespace

Result<Command> commandFor(const Scene& scene, const Action& action) {
    const auto actor = scene.actors.indexOf(action.actor);
    if (!actor && (action.needsActor() || !action.actor.empty()))
        return unknown("actor", action.actor, scene.actors.names());
    auto order = orderFor(scene, action);
    return order ? Result<Command>{{action.time, actor, *std::move(order)}} : order.error();
}

} // namespace sightline
