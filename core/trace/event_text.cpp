#include "core/trace/event_text.h"

#include "core/base/overloaded.h"
#include "core/base/text.h"

#include <fmt/format.h>

namespace sightline {
namespace {

std::string risingText(const NameTable& names, const RiseEvent& rise) {
    return (rise.isRespawn ? " respawns" : " rises") + (rise.spawn == NameId::None ? "" : " at " + names[rise.spawn]);
}

std::string lookSummary(const NameTable& names, const LookEvent& look) {
    const std::string& actor = names[look.actor];
    const std::string& target = names[look.target];
    switch (look.outcome) {
    case LookOutcome::Seen:
        return fmt::format("{} sees {}", actor, target);
    case LookOutcome::Range:
        return fmt::format("{} is too far for {} to see", target, actor);
    case LookOutcome::Fov:
        return fmt::format("{} is outside {}'s field of view", target, actor);
    case LookOutcome::Blocked:
        return fmt::format("{} hides {} from {}", names[look.hit], target, actor);
    case LookOutcome::Blinded:
        return fmt::format("{} is blinded, and cannot see {}", actor, target);
    }
    return {};
}

std::string noiseName(const NameTable& names, const NoiseEvent& noise) {
    constexpr auto nouns = std::to_array({"noise", "shot", "blast", "footstep", "call"});
    return (noise.actor == NameId::None ? "a " : names[noise.actor] + "'s ") +
           nouns.at(static_cast<std::size_t>(noise.kind));
}

} // namespace

std::string clockText(double time) {
    return time == infinity ? "the end" : fmt::format("{:.3f} s", time);
}

std::string summaryOf(const NameTable& names, const Event& event) {
    // A game's trace may leave any name out.
    const auto name = [&](NameId id) { return id == NameId::None ? "something" : names[id]; };
    const auto sentence = [&](NameId subject, std::string_view verb, NameId object) {
        return fmt::format("{} {} {}", name(subject), verb, name(object));
    };
    return event.visit(Overloaded{
        [&](const ShotEvent& shot) { return sentence(shot.actor, "fired", shot.weapon); },
        [&](const RayEvent& ray) {
            const std::string aim = ray.target == NameId::None ? "from " + name(ray.actor) : "to " + name(ray.target);
            return fmt::format("a ray {} {}", aim, ray.hit == NameId::None ? "met no blocker" : "met " + name(ray.hit));
        },
        [&](const ImpactEvent& impact) {
            constexpr auto verbs = std::to_array({"passed through", "lodged in", "bounced off", "hit", "ignored"});
            return fmt::format("{}'s shot {} {}", name(impact.actor),
                               verbs.at(static_cast<std::size_t>(impact.outcome)), name(impact.target));
        },
        [&](const ExplosionEvent& blast) {
            return name(blast.charge == NameId::None ? blast.explosive : blast.charge) + " went off";
        },
        [&](const DamageEvent& damage) {
            return fmt::format("{} took {}", name(damage.target), formatNumber(damage.amount, 1));
        },
        [&](const ShrapnelEvent& hole) { return "shrapnel went through " + name(hole.target); },
        [&](const BreachEvent& breach) {
            return name(breach.target) + (breach.remains ? " was breached" : " was destroyed");
        },
        [&](const DebrisEvent& piece) { return fmt::format("a piece of {} came loose", name(piece.source)); },
        [&](const BodyEvent& body) { return name(body.target) + " moved"; },
        [&](const BlindedEvent& flash) {
            return fmt::format("{} is blinded for {} s", name(flash.target), formatNumber(flash.duration));
        },
        [&](const DisabledEvent& pulse) {
            return fmt::format("{} is disabled for {} s", name(pulse.target), formatNumber(pulse.duration));
        },
        [&](const DeathEvent& death) { return name(death.target) + " died"; },
        [&](const StateEvent& change) {
            return fmt::format("{}: {} → {}", name(change.actor), name(change.from), name(change.to));
        },
        [&](const LookEvent& look) { return lookSummary(names, look); },
        [&](const NoiseEvent& noise) {
            return fmt::format("{} carries {} m", noiseName(names, noise), formatNumber(noise.radius));
        },
        [&](const ListenEvent& listen) {
            return fmt::format("{} {} {}", name(listen.actor),
                               listen.outcome == ListenOutcome::Heard ? "hears" : "does not hear",
                               noiseName(names, {listen.target, listen.noise}));
        },
        [&](const HoldFireEvent& hold) {
            return hold.hit == hold.actor
                       ? name(hold.actor) + " holds fire: it is within its own blast"
                       : sentence(hold.actor,
                                  hold.isForBlast ? "holds fire: the blast would reach" : "holds fire because of",
                                  hold.hit);
        },
        [&](const AssignEvent& change) {
            return fmt::format("{} to {}", sentence(change.actor, "sets", change.variable), formatNumber(change.value));
        },
        [&](const ChoiceEvent& choice) {
            return sentence(choice.actor, choice.chosen ? "chooses a place for" : "finds no place for", choice.action);
        },
        [&](const RiseEvent& rise) { return name(rise.actor) + risingText(names, rise); },
        [&](const PredictEvent& blood) { return sentence(blood.actor, "sees blood on", blood.target); },
        [&](const ConfirmEvent& marker) {
            return fmt::format("{}'s hit on {} is confirmed", name(marker.actor), name(marker.target));
        },
        [&](const OverflowEvent& overflow) {
            return fmt::format("{}'s {} buffer loses {}", name(overflow.actor),
                               overflow.buffer == RingBuffer::Hit ? "hit" : "projectile", overflow.lost);
        },
        [&](const PostureEvent& change) {
            return name(change.actor) +
                   std::array{" stands", " crouches", " sprints"}.at(static_cast<std::size_t>(change.posture));
        },
        [&](const ReloadEvent& reload) { return sentence(reload.actor, "reloads", reload.weapon); },
        [&](const SwitchEvent& change) { return sentence(change.actor, "switches to", change.weapon); },
        [&](const DropEvent& drop) { return sentence(drop.actor, "drops", drop.weapon); },
        [&](const PickupEvent& pickup) { return sentence(pickup.actor, "picks up", pickup.weapon); },
        [&](const SupplyEvent& supply) { return sentence(supply.actor, "takes", supply.pickup); },
        [&](const RespawnEvent& respawn) { return name(respawn.target) + " comes back"; },
        [&](const LinkEvent& link) { return sentence(link.actor, "takes", link.link); },
        [&](const DoorEvent& door) { return name(door.target) + (door.isOpen ? " opens" : " shuts"); },
        [&](const OpeningEvent& opening) { return "a cell of " + name(opening.target) + " opened"; },
        [&](const PlanEvent& plan) { return name(plan.actor) + (plan.points.empty() ? " stopped" : " set out"); },
        [&](const OtherEvent& other) { return other.summary; },
        [&](const ThinkEvent& thought) { return sentence(thought.actor, "thinks in", thought.state); },
    });
}

std::string describe(const NameTable& names, const Factor& factor) {
    const std::string& subject = names[factor.subject];
    switch (factor.kind) {
    case Factor::Kind::WeaponCurve:
    case Factor::Kind::BlastCurve:
        return fmt::format("damage curve at {} m", formatNumber(factor.distance));
    case Factor::Kind::Flat:
        return subject;
    case Factor::Kind::Pierce:
    case Factor::Kind::Shrapnel:
        return "through " + subject;
    case Factor::Kind::Bounce:
        return "bounce off " + subject;
    case Factor::Kind::Part:
        return "hit on the " + subject;
    case Factor::Kind::Rounding:
        return "rounding";
    case Factor::Kind::Dice:
        return "roll of " + subject;
    case Factor::Kind::Burning:
        return "seconds in the fire";
    }
    return {};
}

} // namespace sightline
