#include "core/analysis/explain/explain_flight.h"

#include "core/analysis/explain/explain_weapon.h"
#include "core/analysis/replay/event_times.h"
#include "core/analysis/replay/miss.h"
#include "core/base/text.h"
#include "core/combat/muzzle.h"
#include "core/model/attachments.h"
#include "core/trace/event_text.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// In third person: what the crosshair was on, and whether the shot could turn to it.
void addCamera(Explanation& why, const SceneRun& run, const Event& event) {
    const ShotEvent& shot = *event.as<ShotEvent>();
    for (const Event& later : eventsAt(run.recording, event.time)) {
        const auto* ray = later.as<RayEvent>();
        if (!ray || ray->purpose != RayPurpose::Camera || ray->actor != shot.actor)
            continue;
        const Path view = run.characterOf(shot.actor) / "third_person";
        const ThirdPerson& thirdPerson = *run.character(shot.actor).thirdPerson;
        const double angle = degreesBetween(ray->to - shot.from, ray->to - ray->from);
        why.add("the crosshair was on", ray->hit == NameId::None ? "nothing" : run.nameOf(ray->hit), Tone::Sight,
                view / "camera");
        if (isTooFarToTurn(thirdPerson, angle))
            why.add("too far to turn, so it flew straight",
                    fmt::format("{}° > {}°", formatNumber(angle, 1), formatNumber(thirdPerson.maxAngle)), Tone::Reduced,
                    view / "max_angle");
        return;
    }
}

/// The arithmetic of bouncing off an object or passing into it, or the field that made it hard.
void addSurface(Explanation& why, const SceneRun& run, const ImpactEvent& impact, NameId fitting) {
    const SceneObject* object = run.scene().objects.find(run.nameOf(impact.target));
    const auto weapon = fittedWeapon(run.document, run.nameOf(fitting));
    if (!object || !weapon)
        return;
    const Material& material = run.document.materials.findOrDefault(object->material);
    const std::optional<double> power = weapon->projectile.penetration;
    const Path projectile = run.weaponPath(fitting) / "projectile";
    if (impact.outcome == ImpactOutcome::Ignore) {
        why.add("the crosshair was clear of it", Tone::Good,
                run.characterOf(impact.actor) / "third_person" / "corner_margin");
        return;
    }
    if (impact.outcome == ImpactOutcome::Bounce) {
        if (impact.speed < infinity)
            why.add(fmt::format("restitution {} and friction {}", formatNumber(material.restitution),
                                formatNumber(material.friction)),
                    fmt::format("{} → {} m/s", formatNumber(impact.speed, 1), formatNumber(impact.speedAfter, 1)),
                    Tone::Reduced, run.materialField(impact.target, "restitution"));
        why.add("its damage from here on", "× " + formatNumber(impact.factor), Tone::Reduced,
                projectile / "bounce_damage");
        return;
    }
    if (impact.speed < infinity)
        why.add("speed at the surface", formatNumber(impact.speed, 1) + " m/s", Tone::Dim, projectile / "speed");
    if (impact.outcome == ImpactOutcome::Stop && (weapon->projectile.bounces > 0 || weapon->projectile.fuse))
        why.add(weapon->projectile.fuse ? "too steep or too slow to bounce" : "too steep to bounce, or none left",
                Tone::Harm, projectile / "ricochet_angle");
    if (impact.outcome == ImpactOutcome::Pierce || impact.outcome == ImpactOutcome::Lodge) {
        const double depth = glm::distance(impact.position, impact.exit);
        why.add(fmt::format("{} m inside × resistance {}", formatNumber(depth, 3), formatNumber(material.resistance)),
                formatNumber(depth * material.resistance), Tone::Reduced,
                run.materialField(impact.target, "resistance"));
    } else if (power != 0) {
        why.add("this shot cannot pierce", object->material.empty() ? "it" : object->material, Tone::Harm,
                run.materialField(impact.target, "pierce"));
        return;
    }
    why.add("the shot's penetration in all", power ? formatNumber(*power) : "unlimited",
            impact.outcome == ImpactOutcome::Pierce ? Tone::Good : Tone::Harm, projectile / "penetration");
}

void addMiss(Explanation& why, const SceneRun& run, const ShotEvent& shot, const Miss& miss) {
    const auto centimetres = [](double metres) { return formatChange(metres * 100, 0) + " cm"; };
    const std::string& target = run.nameOf(miss.target.name);
    const Path weapon = run.weaponPath(shot.weapon);
    why.title = fmt::format("{} missed {} by {}", run.nameOf(shot.actor), target,
                            miss.by < 2 ? formatNumber(miss.by * 100, 0) + " cm" : formatNumber(miss.by, 1) + " m");
    if (miss.obstacle)
        why.add(miss.shares ? "it never got there" : "it was on its way to a hit",
                run.nameOf(miss.obstacle->as<ImpactEvent>()->target), Tone::Harm,
                run.thingNamed(miss.obstacle->as<ImpactEvent>()->target));
    if (!miss.shares)
        return;
    const auto& [aim, recoil, spread, drop, wind, movement, latency, girth] = *miss.shares;
    const auto add = [&](const std::string& cause, double metres, const Path& field) {
        if (std::abs(metres) >= 0.005)
            why.add(cause, centimetres(metres), metres > 0 ? Tone::Harm : Tone::Good, field);
    };
    add("aim", aim, run.characterOf(shot.actor) / "aim_error");
    add("recoil", recoil, weapon / "recoil");
    add("spread", spread, weapon / "spread");
    add("drop", drop, weapon / "projectile" / "gravity");
    add("wind", wind, {"scenes", run.recording.info().scene, "wind"});
    add(target + "'s movement", movement, weapon / "projectile" / "speed");
    add("latency", latency, run.pathOf("actors", shot.actor) / "latency");
    why.add(miss.obstacle ? "less the half-width of the target"
                          : fmt::format("less the half-width of the {}", miss.part),
            centimetres(-girth), Tone::Dim, run.characterOf(miss.target.name) / "parts");
}

} // namespace

void addShot(Explanation& why, const SceneRun& run, const Event& event) {
    const ShotEvent& shot = *event.as<ShotEvent>();
    const Path weapon = run.weaponPath(shot.weapon);
    why.add(run.summaryOf(event), clockText(event.time), Tone::Dim, weapon);
    if (shot.recoil != Vec2{0})
        why.add("recoil", anglesText(shot.recoil), Tone::Dim, weapon / "recoil");
    if (shot.spread > 0)
        why.add("spread", formatNumber(shot.spread) + "°", Tone::Dim, weapon / "spread");
    addCamera(why, run, event);
}

Explanation explainFlight(const SceneRun& run, const Event& last) {
    std::vector<Reason> surfaces;
    const Event* link = &last;
    for (; !link->as<ShotEvent>() && link->cause != EventId::None; link = &run.recording[link->cause])
        if (const auto* impact = link->as<ImpactEvent>())
            surfaces.push_back(
                {run.summaryOf(*link),
                 formatNumber(impact->distance) + " m" +
                     (impact->factor == 1 || impact->speedAfter == 0 ? "" : ", × " + formatNumber(impact->factor)),
                 impact->outcome == ImpactOutcome::Stop ? Tone::Harm : Tone::Reduced,
                 run.scene().actors.find(run.nameOf(impact->target)) ? run.pathOf("actors", impact->target)
                                                                     : run.materialField(impact->target, "pierce")});
    Explanation why{run.summaryOf(last)};
    // A click on an impact on the way asks about that impact.
    const bool isOfWholeShot =
        link->as<ShotEvent>() && (&last == link || !last.as<ImpactEvent>() || !last.as<ImpactEvent>()->goesOn());
    const auto miss = isOfWholeShot ? Miss::of(run, *link) : std::nullopt;
    if (miss && &last == link) {
        why.add(run.summaryOf(last), clockText(last.time), Tone::Dim, run.weaponPath(last.as<ShotEvent>()->weapon));
        addCamera(why, run, last);
        addMiss(why, run, *last.as<ShotEvent>(), *miss);
        return why;
    }
    if (link->as<ShotEvent>())
        addShot(why, run, *link);
    why.reasons.insert(why.reasons.end(), surfaces.rbegin(), surfaces.rend());
    if (last.as<ImpactEvent>() && link->as<ShotEvent>())
        addSurface(why, run, *last.as<ImpactEvent>(), link->as<ShotEvent>()->weapon);
    if (miss) {
        Explanation missed;
        addMiss(missed, run, *link->as<ShotEvent>(), *miss);
        why.add(missed.title, Tone::Accent, run.pathOf("actors", miss->target.name));
        why.addAll(missed.reasons);
    }
    return why;
}

} // namespace sightline
