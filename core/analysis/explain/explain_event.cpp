#include "core/analysis/explain/explain_event.h"

#include "core/analysis/explain/explain_actions.h"
#include "core/analysis/explain/explain_blast.h"
#include "core/analysis/explain/explain_flight.h"
#include "core/analysis/explain/explain_level.h"
#include "core/analysis/explain/explain_machine.h"
#include "core/analysis/explain/explain_network.h"
#include "core/analysis/explain/explain_noise.h"
#include "core/analysis/explain/explain_senses.h"
#include "core/analysis/explain/explain_weapon.h"
#include "core/base/text.h"
#include "core/trace/event_text.h"

#include <fmt/format.h>

namespace sightline {
namespace {

Reason factorReason(const SceneRun& run, const Event& event, const Factor& factor) {
    using enum Factor::Kind;
    const DamageEvent& damage = *event.as<DamageEvent>();
    const std::string& subject = run.nameOf(factor.subject);
    const Event* shot = run.recording.origin<ShotEvent>(event);
    const Path weapon = shot ? run.weaponPath(shot->as<ShotEvent>()->weapon) : Path{};
    Reason reason{describe(run.recording.names(), factor), "× " + formatNumber(factor.value),
                  factor.value == 1 ? Tone::Dim : Tone::Reduced};
    if (factor.kind == WeaponCurve || factor.kind == BlastCurve || factor.kind == Flat)
        reason = {reason.text, formatNumber(factor.value, 1), Tone::Plain};
    if (const std::string& material = run.scene().objects.findOrDefault(subject).material;
        !material.empty() && factor.kind == Pierce)
        reason.text += " (" + material + ")";

    switch (factor.kind) {
    case WeaponCurve:
        reason.field = weapon / "damage";
        break;
    case BlastCurve:
        reason.field = {"explosives", subject, "damage"};
        break;
    case Flat:
        reason.field = subject == "melee" ? run.characterOf(damage.actor) / "melee_damage" : Path{};
        break;
    case Pierce:
        reason.field = run.materialField(factor.subject, "pierce");
        break;
    case Shrapnel:
        break;
    case Bounce:
        reason.field = weapon / "projectile" / "bounce_damage";
        break;
    case Part:
        reason.field = run.characterOf(damage.target) / "parts" / subject / "multiplier";
        break;
    case Rounding:
        reason.field = weapon / "rounding";
        break;
    }
    return reason;
}

Explanation explainDamage(const SceneRun& run, const Event& event) {
    const Recording& recording = run.recording;
    const DamageEvent& damage = *event.as<DamageEvent>();
    Explanation why{run.summaryOf(event)};
    if (const Event* explosion = recording.origin<ExplosionEvent>(event)) {
        const auto rays = blastRays(recording, *explosion, damage.target);
        const auto arrived =
            std::ranges::count(rays, NameId::None, [](const Event* ray) { return ray->as<RayEvent>()->hit; });
        why.add(wentOff(run, *explosion));
        why.add(fmt::format("{} of {} arrived; the best is", arrived, counted(rays.size(), "ray")),
                formatNumber(damage.factors.front().distance) + " m", Tone::Good,
                run.pathOf("actors", damage.target) / "position");
    } else if (const Event* shot = recording.origin<ShotEvent>(event)) {
        addShot(why, run, *shot);
    }
    // A blast's ray tells of more than its factors: it has all that it passed.
    for (const Factor& factor : damage.factors) {
        if (factor.kind != Factor::Kind::Shrapnel)
            why.add(factorReason(run, event, factor));
        if (factor.kind == Factor::Kind::WeaponCurve)
            std::ranges::move(attachmentShares(run.document, recording.name(factor.subject), "",
                                               [&](const Weapon& each) { return each.damage.at(factor.distance); }),
                              std::back_inserter(why.reasons));
    }
    if (const Event* ray = recording.origin<RayEvent>(event);
        ray && damage.factors.front().kind == Factor::Kind::BlastCurve)
        addCrossings(why, run, *ray);
    if (damage.absorbed > 0)
        why.add("armour took", formatNumber(damage.absorbed, 1), Tone::Accent,
                run.characterOf(damage.target) / "armor");
    const double lost = damage.amount - damage.absorbed;
    why.add(fmt::format("health {} → {}", formatNumber(damage.health + lost, 1), formatNumber(damage.health, 1)),
            formatChange(-lost, 1), Tone::Harm, run.characterOf(damage.target) / "health");
    return why;
}

} // namespace

Explanation explainEvent(const SceneRun& run, const Event& event) {
    using Explainer = Explanation (*)(const SceneRun&, const Event&);
    static constexpr auto explainers = std::to_array<std::pair<std::size_t, Explainer>>({
        {Event::kindOf<DamageEvent>, explainDamage},
        {Event::kindOf<ExplosionEvent>, explainExplosion},
        {Event::kindOf<BreachEvent>, explainBreach},
        {Event::kindOf<StateEvent>, explainChange},
        {Event::kindOf<HoldFireEvent>, explainHoldFire},
        {Event::kindOf<ChoiceEvent>, explainChoice},
        {Event::kindOf<ListenEvent>, explainListen},
        {Event::kindOf<NoiseEvent>, explainNoise},
        {Event::kindOf<PredictEvent>, explainPrediction},
        {Event::kindOf<ConfirmEvent>, explainConfirmation},
        {Event::kindOf<OverflowEvent>, explainOverflow},
        {Event::kindOf<SupplyEvent>, explainSupply},
        {Event::kindOf<RespawnEvent>, explainRespawn},
        {Event::kindOf<LinkEvent>, explainLink},
        {Event::kindOf<DoorEvent>, explainDoor},
        {Event::kindOf<ShotEvent>, explainFlight},
        {Event::kindOf<ImpactEvent>, explainFlight},
    });
    for (const auto& [kind, explain] : explainers)
        if (kind == event.kind())
            return explain(run, event);
    if (event.as<DeathEvent>() && event.cause != EventId::None)
        return {run.summaryOf(event), explainDamage(run, run.recording[event.cause]).reasons};
    if (event.as<ShrapnelEvent>() || event.as<BlindedEvent>() || event.as<DisabledEvent>())
        return {run.summaryOf(event), explainBlastRay(run, run.recording[event.cause]).reasons};
    if (event.as<LookEvent>())
        return {run.summaryOf(event), lookReasons(run, event, event.time)};
    return {run.summaryOf(event), {{"at", clockText(event.time), Tone::Dim, run.pathOf("actors", event.subject())}}};
}

Explanation explainHealth(const SceneRun& run, NameId actor, double time) {
    const Event* damage = run.recording.latest<DamageEvent>(actor, time);
    const Event* blast = lastBlastNear(run.recording, actor, time);
    if (blast && (!damage || damage->time < blast->time))
        return explainSpared(run, *blast, actor);
    if (!damage)
        return {run.nameOf(actor) + " is unhurt",
                {{"nothing has reached it by", clockText(time), Tone::Good, run.pathOf("actors", actor)}}};

    Explanation why = explainDamage(run, *damage);
    const auto earlier = run.recording.history<DamageEvent>(actor, time);

    if (earlier.size() > 1)
        why.add(fmt::format("all {} hits so far", earlier.size()),
                formatChange(-damageTaken(run.recording, actor, time), 1), Tone::Harm, run.pathOf("actors", actor));
    return why;
}

} // namespace sightline
