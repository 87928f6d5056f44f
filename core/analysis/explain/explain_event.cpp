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
#include "core/model/attachments.h"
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
    case Dice:
        reason.field = weapon / "dice";
        break;
    case Burning:
        reason = {reason.text, "× " + formatNumber(factor.value, 3), Tone::Dim, {"explosives", subject, "duration"}};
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
    const Event* explosion = recording.origin<ExplosionEvent>(event);
    const bool isBurning = explosion && run.explosiveOf(*explosion).effect == BlastEffect::Fire;
    if (isBurning) {
        why.add(wentOff(run, *explosion));
    } else if (explosion) {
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
        if (factor.kind != Factor::Kind::Shrapnel || isBurning)
            why.add(factorReason(run, event, factor));
        if (factor.kind == Factor::Kind::WeaponCurve)
            std::ranges::move(attachmentShares(run.document, recording.name(factor.subject), "",
                                               [&](const Weapon& each) { return each.damage.at(factor.distance); }),
                              std::back_inserter(why.reasons));
    }
    if (const Event* ray = recording.origin<RayEvent>(event);
        ray && damage.factors.front().kind == Factor::Kind::BlastCurve)
        addCrossings(why, run, *ray);
    const Path victim = run.characterOf(damage.target);
    if (damage.shielded > 0)
        why.add("the shield took", formatNumber(damage.shielded, 1), Tone::Accent, victim / "shield");
    if (const std::string& part = run.nameOf(damage.part); damage.absorbed > 0) {
        const bool isParts = run.character(damage.target).parts.findOrDefault(part).armor.has_value();
        why.add(isParts ? fmt::format("the {}'s armour took", part) : "armour took", formatNumber(damage.absorbed, 1),
                Tone::Accent, (isParts ? victim / "parts" / part : victim) / "armor");
        const Event* shot = explosion ? nullptr : recording.origin<ShotEvent>(event);
        if (const auto share =
                shot ? fittedWeapon(run.document, run.nameOf(shot->as<ShotEvent>()->weapon))->armorPenetration
                     : std::nullopt)
            why.add("armour penetration", formatNumber(*share * 100, 1) + "%", Tone::Dim,
                    run.weaponPath(shot->as<ShotEvent>()->weapon) / "armor_penetration");
    }
    const double lost = damage.amount - damage.absorbed - damage.shielded;
    why.add(fmt::format("health {} → {}", formatNumber(damage.health + lost, 1), formatNumber(damage.health, 1)),
            formatChange(-lost, 1), Tone::Harm, run.characterOf(damage.target) / "health");
    return why;
}

Explanation explainReload(const SceneRun& run, const Event& event) {
    const NameId fitting = event.as<ReloadEvent>()->weapon;
    const Weapon weapon = *fittedWeapon(run.document, run.nameOf(fitting));
    const Path path = run.weaponPath(fitting);
    Explanation why{run.summaryOf(event),
                    {{"at", clockText(event.time), Tone::Dim, run.pathOf("actors", event.subject())}}};
    why.add(weapon.reloadEach ? "to begin takes" : "it takes", formatNumber(weapon.reloadTime) + " s", Tone::Plain,
            path / "reload_time");
    if (weapon.emptyReloadTime)
        why.add("or from empty", formatNumber(*weapon.emptyReloadTime) + " s", Tone::Plain, path / "empty_reload_time");
    if (weapon.reloadEach)
        why.add("each round, until a pull", formatNumber(*weapon.reloadEach) + " s", Tone::Plain, path / "reload_each");
    why.add("the magazine holds", fmt::format("{}{}", weapon.magazine, weapon.chamber ? " + 1 in the chamber" : ""),
            Tone::Dim, path / (weapon.chamber ? "chamber" : "magazine"));
    return why;
}

Explanation explainPosture(const SceneRun& run, const Event& event) {
    const auto [actor, posture] = *event.as<PostureEvent>();
    const Character& character = run.character(actor);
    const Path path = run.characterOf(actor);
    const char* speed = std::array{"speed", "crouch_speed", "sprint_speed"}.at(static_cast<std::size_t>(posture));
    return {run.summaryOf(event),
            {{"it moves at", formatNumber(character.speedIn(posture)) + " m/s", Tone::Plain, path / speed},
             {"its height is", formatNumber(character.inPosture(posture).height) + " m", Tone::Plain,
              path / (posture == Posture::Crouched ? "crouch_height" : "height")}}};
}

} // namespace

Explanation explainEvent(const SceneRun& run, const Event& event) {
    using Explainer = Explanation (*)(const SceneRun&, const Event&);
    static constexpr auto explainers = std::to_array<std::pair<std::size_t, Explainer>>({
        {Event::kindOf<DamageEvent>, explainDamage},      {Event::kindOf<ExplosionEvent>, explainExplosion},
        {Event::kindOf<BreachEvent>, explainBreach},      {Event::kindOf<StateEvent>, explainChange},
        {Event::kindOf<HoldFireEvent>, explainHoldFire},  {Event::kindOf<ChoiceEvent>, explainChoice},
        {Event::kindOf<ListenEvent>, explainListen},      {Event::kindOf<NoiseEvent>, explainNoise},
        {Event::kindOf<PredictEvent>, explainPrediction}, {Event::kindOf<ConfirmEvent>, explainConfirmation},
        {Event::kindOf<OverflowEvent>, explainOverflow},  {Event::kindOf<SupplyEvent>, explainSupply},
        {Event::kindOf<RespawnEvent>, explainRespawn},    {Event::kindOf<LinkEvent>, explainLink},
        {Event::kindOf<DoorEvent>, explainDoor},          {Event::kindOf<ReloadEvent>, explainReload},
        {Event::kindOf<PostureEvent>, explainPosture},    {Event::kindOf<ShotEvent>, explainFlight},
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
    if (const Event* rise = run.recording.latest<RiseEvent>(actor, time);
        rise && rise->as<RiseEvent>()->isRespawn && (!damage || damage < rise))
        return {run.nameOf(actor) + " is unhurt",
                {{"it respawned at", clockText(rise->time), Tone::Good,
                  Path{"scenes", run.recording.info().scene, "match", "respawn"}}}};
    if (!damage)
        return {run.nameOf(actor) + " is unhurt",
                {{"nothing has reached it by", clockText(time), Tone::Good, run.pathOf("actors", actor)}}};

    Explanation why = explainDamage(run, *damage);
    const auto earlier = run.recording.history<DamageEvent>(actor, time);
    const ActorStatus now = *run.recording.statusAt(actor, time);
    if (const double gain = now.shield - damage->as<DamageEvent>()->shield; gain > 0)
        why.add("its shield has refilled by", formatChange(gain, 1), Tone::Good, run.characterOf(actor) / "shield");
    if (const double gain = now.health - damage->as<DamageEvent>()->health; gain > 0 && now.healthRefill.rate > 0)
        why.add("its health has come back by", formatChange(gain, 1), Tone::Good,
                run.characterOf(actor) / "regeneration");

    if (earlier.size() > 1)
        why.add(fmt::format("all {} hits so far", earlier.size()),
                formatChange(-damageTaken(run.recording, actor, time), 1), Tone::Harm, run.pathOf("actors", actor));
    return why;
}

} // namespace sightline
