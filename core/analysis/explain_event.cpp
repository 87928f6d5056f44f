#include "core/analysis/explain_event.h"

#include "core/analysis/explain_blast.h"
#include "core/analysis/explain_machine.h"
#include "core/analysis/explain_network.h"
#include "core/analysis/explain_noise.h"
#include "core/analysis/explain_senses.h"
#include "core/analysis/explain_weapon.h"
#include "core/base/text.h"
#include "core/model/attachments.h"
#include "core/trace/event_text.h"

#include <fmt/format.h>

#include <algorithm>

namespace sightline {
namespace {

Reason factorReason(const SceneRun& run, const Event& event, const Factor& factor) {
    using enum Factor::Kind;
    const DamageEvent& damage = *event.as<DamageEvent>();
    const std::string& subject = run.recording.name(factor.subject);
    const Event* shot = run.recording.origin<ShotEvent>(event);
    const Path weapon = shot ? run.weaponPath(shot->as<ShotEvent>()->weapon) : Path{};
    Reason reason{describe(run.recording, factor), "× " + formatNumber(factor.value),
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

/// In third person: what the crosshair was on, and whether the shot could turn to it.
void addCamera(Explanation& why, const SceneRun& run, const Event& event) {
    const ShotEvent& shot = *event.as<ShotEvent>();
    for (const Event& later : run.recording.between(event.time - 2 * tolerance, event.time)) {
        const auto* ray = later.as<RayEvent>();
        if (!ray || ray->purpose != RayPurpose::Camera || ray->actor != shot.actor)
            continue;
        const Path view = run.characterOf(shot.actor) / "third_person";
        const double most = run.character(shot.actor).thirdPerson->maxAngle;
        const double angle = degreesBetween(ray->to - shot.from, ray->to - ray->from);
        why.reasons.push_back({"the crosshair was on",
                               ray->hit == NameId::None ? "nothing" : run.recording.name(ray->hit), Tone::Sight,
                               view / "camera"});
        if (angle > most + tolerance)
            why.reasons.push_back({"too far to turn, so it flew straight",
                                   fmt::format("{}° > {}°", formatNumber(angle, 1), formatNumber(most)), Tone::Reduced,
                                   view / "max_angle"});
        return;
    }
}

void addShot(Explanation& why, const SceneRun& run, const Event& event) {
    const ShotEvent& shot = *event.as<ShotEvent>();
    const Path weapon = run.weaponPath(shot.weapon);
    why.reasons.push_back({summaryOf(run.recording, event), clockText(event.time), Tone::Dim, weapon});
    if (shot.recoil != Vec2{0})
        why.reasons.push_back({"recoil", anglesText(shot.recoil), Tone::Dim, weapon / "recoil"});
    if (shot.spread > 0)
        why.reasons.push_back({"spread", formatNumber(shot.spread) + "°", Tone::Dim, weapon / "spread"});
    addCamera(why, run, event);
}

Explanation explainDamage(const SceneRun& run, const Event& event) {
    const Recording& recording = run.recording;
    const DamageEvent& damage = *event.as<DamageEvent>();
    Explanation why{summaryOf(recording, event)};
    if (const Event* explosion = recording.origin<ExplosionEvent>(event)) {
        const auto rays = blastRays(recording, *explosion, damage.target);
        const auto arrived =
            std::ranges::count(rays, NameId::None, [](const Event* ray) { return ray->as<RayEvent>()->hit; });
        why.reasons.push_back(wentOff(run, *explosion));
        why.reasons.push_back({fmt::format("{} of {} arrived; the best is", arrived, counted(rays.size(), "ray")),
                               formatNumber(damage.factors.front().distance) + " m", Tone::Good,
                               run.pathOf("actors", damage.target) / "position"});
    } else if (const Event* shot = recording.origin<ShotEvent>(event)) {
        addShot(why, run, *shot);
    }
    // A blast's ray tells of more than its factors: it has all that it passed.
    for (const Factor& factor : damage.factors) {
        if (factor.kind != Factor::Kind::Shrapnel)
            why.reasons.push_back(factorReason(run, event, factor));
        if (factor.kind == Factor::Kind::WeaponCurve)
            std::ranges::move(attachmentShares(run.document, recording.name(factor.subject), "",
                                               [&](const Weapon& each) { return each.damage.at(factor.distance); }),
                              std::back_inserter(why.reasons));
    }
    if (const Event* ray = recording.origin<RayEvent>(event);
        ray && damage.factors.front().kind == Factor::Kind::BlastCurve)
        std::ranges::move(passedBy(run, *ray), std::back_inserter(why.reasons));
    if (damage.absorbed > 0)
        why.reasons.push_back(
            {"armour took", formatNumber(damage.absorbed, 1), Tone::Accent, run.characterOf(damage.target) / "armor"});
    const double lost = damage.amount - damage.absorbed;
    why.reasons.push_back(
        {fmt::format("health {} → {}", formatNumber(damage.health + lost, 1), formatNumber(damage.health, 1)),
         formatChange(-lost, 1), Tone::Harm, run.characterOf(damage.target) / "health"});
    return why;
}

/// The arithmetic of bouncing off an object or passing into it, or the field that made it hard.
void addSurface(Explanation& why, const SceneRun& run, const ImpactEvent& impact, NameId fitting) {
    const SceneObject* object = run.scene().objects.find(run.recording.name(impact.target));
    const auto weapon = fittedWeapon(run.document, run.recording.name(fitting));
    if (!object || !weapon)
        return;
    const Material& material = run.document.materials.findOrDefault(object->material);
    const std::optional<double> power = weapon->projectile.penetration;
    const Path projectile = run.weaponPath(fitting) / "projectile";
    if (impact.outcome == ImpactOutcome::Ignore) {
        why.reasons.push_back({"the crosshair was clear of it",
                               {},
                               Tone::Good,
                               run.characterOf(impact.actor) / "third_person" / "corner_margin"});
        return;
    }
    if (impact.outcome == ImpactOutcome::Bounce) {
        if (impact.speed < infinity)
            why.reasons.push_back(
                {fmt::format("restitution {} and friction {}", formatNumber(material.restitution),
                             formatNumber(material.friction)),
                 fmt::format("{} → {} m/s", formatNumber(impact.speed, 1), formatNumber(impact.speedAfter, 1)),
                 Tone::Reduced, run.materialField(impact.target, "restitution")});
        why.reasons.push_back({"its damage from here on", "× " + formatNumber(impact.factor), Tone::Reduced,
                               projectile / "bounce_damage"});
        return;
    }
    if (impact.speed < infinity)
        why.reasons.push_back(
            {"speed at the surface", formatNumber(impact.speed, 1) + " m/s", Tone::Dim, projectile / "speed"});
    if (impact.outcome == ImpactOutcome::Stop && (weapon->projectile.bounces > 0 || weapon->projectile.fuse))
        why.reasons.push_back(
            {weapon->projectile.fuse ? "too steep or too slow to bounce" : "too steep to bounce, or none left",
             {},
             Tone::Harm,
             projectile / "ricochet_angle"});
    if (impact.outcome == ImpactOutcome::Pierce || impact.outcome == ImpactOutcome::Lodge) {
        const double depth = glm::distance(impact.position, impact.exit);
        why.reasons.push_back(
            {fmt::format("{} m inside × resistance {}", formatNumber(depth, 3), formatNumber(material.resistance)),
             formatNumber(depth * material.resistance), Tone::Reduced, run.materialField(impact.target, "resistance")});
    } else if (power != 0) {
        why.reasons.push_back({"this shot cannot pierce", object->material.empty() ? "it" : object->material,
                               Tone::Harm, run.materialField(impact.target, "pierce")});
        return;
    }
    why.reasons.push_back({"the shot's penetration in all", power ? formatNumber(*power) : "unlimited",
                           impact.outcome == ImpactOutcome::Pierce ? Tone::Good : Tone::Harm,
                           projectile / "penetration"});
}

/// The shot, and each surface that it met on the way to `last`.
Explanation explainFlight(const SceneRun& run, const Event& last) {
    std::vector<Reason> surfaces;
    const Event* link = &last;
    for (; !link->as<ShotEvent>() && link->cause != EventId::None; link = &run.recording[link->cause])
        if (const auto* impact = link->as<ImpactEvent>())
            surfaces.push_back(
                {summaryOf(run.recording, *link),
                 formatNumber(impact->distance) + " m" +
                     (impact->factor == 1 || impact->speedAfter == 0 ? "" : ", × " + formatNumber(impact->factor)),
                 impact->outcome == ImpactOutcome::Stop ? Tone::Harm : Tone::Reduced,
                 run.scene().actors.find(run.recording.name(impact->target))
                     ? run.pathOf("actors", impact->target)
                     : run.materialField(impact->target, "pierce")});
    Explanation why{summaryOf(run.recording, last)};
    if (link->as<ShotEvent>())
        addShot(why, run, *link);
    why.reasons.insert(why.reasons.end(), surfaces.rbegin(), surfaces.rend());
    if (last.as<ImpactEvent>() && link->as<ShotEvent>())
        addSurface(why, run, *last.as<ImpactEvent>(), link->as<ShotEvent>()->weapon);
    return why;
}

} // namespace

Explanation explainEvent(const SceneRun& run, const Event& event) {
    if (event.as<DamageEvent>())
        return explainDamage(run, event);
    if (event.as<DeathEvent>() && event.cause != EventId::None)
        return {summaryOf(run.recording, event), explainDamage(run, run.recording[event.cause]).reasons};
    if (event.as<ExplosionEvent>())
        return explainExplosion(run, event);
    if (event.as<BreachEvent>())
        return explainBreach(run, event);
    if (event.as<ShrapnelEvent>() || event.as<BlindedEvent>() || event.as<DisabledEvent>())
        return {summaryOf(run.recording, event), explainBlastRay(run, run.recording[event.cause]).reasons};
    if (event.as<StateEvent>())
        return explainChange(run, event);
    if (event.as<LookEvent>())
        return {summaryOf(run.recording, event), lookReasons(run, event, event.time)};
    if (event.as<ListenEvent>())
        return explainListen(run, event);
    if (event.as<NoiseEvent>())
        return explainNoise(run, event);
    if (event.as<PredictEvent>())
        return explainPrediction(run, event);
    if (event.as<ConfirmEvent>())
        return explainConfirmation(run, event);
    if (event.as<OverflowEvent>())
        return explainOverflow(run, event);
    if (event.as<ShotEvent>() || event.as<ImpactEvent>())
        return explainFlight(run, event);
    return {summaryOf(run.recording, event),
            {{"at", clockText(event.time), Tone::Dim, run.pathOf("actors", event.subject())}}};
}

Explanation explainHealth(const SceneRun& run, NameId actor, double time) {
    const Event* damage = run.recording.latest<DamageEvent>(actor, time);
    const Event* blast = lastBlastNear(run.recording, actor, time);
    if (blast && (!damage || damage->time < blast->time))
        return explainSpared(run, *blast, actor);
    if (!damage)
        return {run.recording.name(actor) + " is unhurt",
                {{"nothing has reached it by", clockText(time), Tone::Good, run.pathOf("actors", actor)}}};

    Explanation why = explainDamage(run, *damage);
    const auto earlier = run.recording.history<DamageEvent>(actor, time);

    if (earlier.size() > 1)
        why.reasons.push_back({fmt::format("all {} hits so far", earlier.size()),
                               formatChange(-damageTaken(run.recording, actor, time), 1), Tone::Harm,
                               run.pathOf("actors", actor)});
    return why;
}

} // namespace sightline
