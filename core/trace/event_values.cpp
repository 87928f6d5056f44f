#include "core/trace/event_text.h"
#include "core/trace/event_words.h"

#include <algorithm>

namespace sightline {

namespace {

/// Gives each kind of event its fields.
class FieldLister {
public:
    using Fields = Value::Object;

    explicit FieldLister(const NameTable& names) : m_names(names) {}

    Fields operator()(const ShotEvent& shot) const {
        return {{"actor", name(shot.actor)},   {"weapon", name(shot.weapon)}, {"from", shot.from},
                {"direction", shot.direction}, {"recoil", shot.recoil},       {"spread", shot.spread}};
    }
    Fields operator()(const RayEvent& ray) const {
        const auto crossing = [&](const Crossing& each) {
            return Fields{{"object", name(each.object)}, {"factor", each.factor}, {"distance", each.distance}};
        };
        return {{"purpose", wordFor(ray.purpose)},
                {"actor", name(ray.actor)},
                {"target", name(ray.target)},
                {"from", ray.from},
                {"to", ray.to},
                {"hit", name(ray.hit)},
                {"reach", ray.reach},
                {"crossed", listOf(ray.crossed, crossing)},
                {"value", ray.value}};
    }
    Fields operator()(const ImpactEvent& impact) const {
        const bool entered = impact.outcome == ImpactOutcome::Pierce || impact.outcome == ImpactOutcome::Lodge;
        return {{"actor", name(impact.actor)},
                {"target", name(impact.target)},
                {"position", impact.position},
                {"normal", impact.normal},
                {"speed", impact.speed},
                {"distance", impact.distance},
                {"outcome", wordFor(impact.outcome)},
                {"exit", entered ? Value{impact.exit} : Value{}}};
    }
    Fields operator()(const ExplosionEvent& blast) const {
        return {{"explosive", name(blast.explosive)},
                {"charge", name(blast.charge)},
                {"actor", name(blast.actor)},
                {"position", blast.position},
                {"rotation", blast.rotation},
                {"candidates", listOf(blast.candidates, [&](NameId id) { return name(id); })}};
    }
    Fields operator()(const DamageEvent& damage) const {
        const auto factor = [&](const Factor& each) {
            return Fields{{"what", describe(m_names, each)}, {"value", each.value}};
        };
        return {{"target", name(damage.target)}, {"actor", name(damage.actor)},
                {"part", name(damage.part)},     {"amount", damage.amount},
                {"health", damage.health},       {"armor", damage.armor},
                {"shield", damage.shield},       {"factors", listOf(damage.factors, factor)}};
    }
    Fields operator()(const ShrapnelEvent& hole) const {
        return {{"target", name(hole.target)}, {"position", hole.position}, {"direction", hole.direction}};
    }
    Fields operator()(const BreachEvent& breach) const {
        return {{"target", name(breach.target)},
                {"position", breach.position},
                {"direction", breach.direction},
                {"whole", !breach.remains},
                {"area", breach.area}};
    }
    Fields operator()(const DebrisEvent& piece) const {
        return {{"target", name(piece.target)}, {"source", name(piece.source)}};
    }
    Fields operator()(const BodyEvent& body) const {
        return {{"target", name(body.target)}, {"position", body.position}, {"rotation", body.rotation}};
    }
    Fields operator()(const BlindedEvent& flash) const {
        return {{"target", name(flash.target)}, {"duration", flash.duration}};
    }
    Fields operator()(const DisabledEvent& pulse) const {
        return {{"target", name(pulse.target)}, {"duration", pulse.duration}};
    }
    Fields operator()(const DeathEvent& death) const {
        return {{"target", name(death.target)}, {"killer", name(death.killer)}, {"weapon", name(death.weapon)}};
    }
    Fields operator()(const StateEvent& change) const {
        return {{"actor", name(change.actor)},
                {"from", name(change.from)},
                {"to", name(change.to)},
                {"when", m_names[change.when]}};
    }
    Fields operator()(const LookEvent& look) const {
        Fields fields{{"actor", name(look.actor)}, {"target", name(look.target)}, {"outcome", wordFor(look.outcome)}};
        if (look.outcome == LookOutcome::Blocked)
            fields.push_back({"hit", name(look.hit)});
        else if (look.outcome != LookOutcome::Blinded)
            fields.insert(fields.end(), {{"value", look.value}, {"limit", look.limit}});
        return fields;
    }
    Fields operator()(const NoiseEvent& noise) const {
        return {{"actor", name(noise.actor)},
                {"kind", wordFor(noise.kind)},
                {"position", noise.position},
                {"radius", noise.radius}};
    }
    Fields operator()(const ListenEvent& listen) const {
        return {{"actor", name(listen.actor)}, {"target", name(listen.target)}, {"outcome", wordFor(listen.outcome)},
                {"hit", name(listen.hit)},     {"value", listen.value},         {"limit", listen.limit}};
    }
    Fields operator()(const HoldFireEvent& hold) const {
        return {{"actor", name(hold.actor)}, {"target", name(hold.target)}, {"hit", name(hold.hit)}};
    }
    Fields operator()(const RiseEvent& rise) const {
        Fields fields{{"actor", name(rise.actor)}, {"health", rise.health}};
        if (rise.isRespawn)
            fields.push_back({"spawn", name(rise.spawn)});
        return fields;
    }
    Fields operator()(const PredictEvent& blood) const {
        return {{"actor", name(blood.actor)}, {"target", name(blood.target)}, {"position", blood.position}};
    }
    Fields operator()(const ConfirmEvent& marker) const {
        return {{"actor", name(marker.actor)}, {"target", name(marker.target)}, {"amount", marker.amount}};
    }
    Fields operator()(const OverflowEvent& overflow) const {
        return {{"actor", name(overflow.actor)}, {"buffer", wordFor(overflow.buffer)}, {"lost", overflow.lost}};
    }
    Fields operator()(const PostureEvent& change) const {
        return {{"actor", name(change.actor)}, {"posture", wordFor(change.posture)}};
    }
    Fields operator()(const ReloadEvent& reload) const {
        return {{"actor", name(reload.actor)}, {"weapon", name(reload.weapon)}};
    }
    Fields operator()(const SwitchEvent& change) const {
        return {{"actor", name(change.actor)}, {"weapon", name(change.weapon)}};
    }
    Fields operator()(const DropEvent& drop) const {
        return {{"actor", name(drop.actor)},
                {"weapon", name(drop.weapon)},
                {"pickup", name(drop.pickup)},
                {"position", drop.position},
                {"rounds", drop.rounds}};
    }
    Fields operator()(const PickupEvent& pickup) const {
        return {{"actor", name(pickup.actor)},
                {"weapon", name(pickup.weapon)},
                {"pickup", name(pickup.pickup)},
                {"rounds", pickup.rounds}};
    }
    Fields operator()(const SupplyEvent& supply) const {
        return {{"actor", name(supply.actor)},
                {"pickup", name(supply.pickup)},
                {"health", supply.health},
                {"armor", supply.armor},
                {"rounds", supply.rounds}};
    }
    Fields operator()(const RespawnEvent& respawn) const { return {{"target", name(respawn.target)}}; }
    Fields operator()(const LinkEvent& link) const {
        return {{"actor", name(link.actor)},
                {"link", name(link.link)},
                {"from", link.from},
                {"to", link.to},
                {"duration", link.duration}};
    }
    Fields operator()(const DoorEvent& door) const { return {{"target", name(door.target)}, {"open", door.isOpen}}; }
    Fields operator()(const OpeningEvent& opening) const {
        return {{"target", name(opening.target)}, {"cell", Vec2{opening.cell}}};
    }
    Fields operator()(const PlanEvent& plan) const {
        return {{"actor", name(plan.actor)}, {"points", Value::List(plan.points.begin(), plan.points.end())}};
    }
    Fields operator()(const ThinkEvent& thought) const {
        const auto trial = [&](const ThinkEvent::Trial& each) {
            return Fields{{"to", name(each.to)}, {"when", m_names[each.when]}, {"value", each.held}};
        };
        Fields values;
        for (std::size_t i = 0; i < senseInfos.size(); ++i)
            if (!thought.unsensed[i])
                values.push_back({std::string{senseInfos.at(i).name}, thought.senses[static_cast<Sense>(i)]});
        return {{"actor", name(thought.actor)},
                {"state", name(thought.state)},
                {"target", name(thought.target)},
                {"guards", listOf(thought.tried, trial)},
                {"values", std::move(values)}};
    }

    Fields operator()(const AssignEvent& change) const {
        return {{"actor", name(change.actor)}, {"variable", name(change.variable)}, {"value", change.value}};
    }
    Fields operator()(const ChoiceEvent& choice) const {
        const auto candidate = [](const ChoiceEvent::Candidate& each) {
            return Fields{{"position", Vec3{each.position}},
                          each.refusal == PlaceRefusal::None ? Value::Member{"score", double{each.score}}
                                                             : Value::Member{"refused", wordFor(each.refusal)}};
        };
        return {{"actor", name(choice.actor)},
                {"action", name(choice.action)},
                {"position", choice.chosen ? Value{Vec3{choice.chosen->position}} : Value{}},
                {"candidates", listOf(choice.candidates, candidate)}};
    }
    Fields operator()(const OtherEvent& other) const {
        return {{"actor", name(other.actor)}, {"position", other.position}};
    }

private:
    [[nodiscard]] Value name(NameId id) const { return id == NameId::None ? Value{} : Value{m_names[id]}; }

    static Value listOf(const auto& items, const auto& convert) {
        Value::List list;
        std::ranges::transform(items, std::back_inserter(list), convert);
        return list;
    }

    const NameTable& m_names;
};

} // namespace

Value eventToValue(const NameTable& names, std::uint64_t id, const Event& event) {
    Value::Object fields{{"id", id}, {"time", event.time}, {"type", event.type()}};
    if (event.cause != EventId::None)
        fields.push_back({"cause", static_cast<std::uint32_t>(event.cause)});
    std::ranges::move(event.visit(FieldLister{names}), std::back_inserter(fields));
    return fields;
}

} // namespace sightline
