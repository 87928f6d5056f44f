#include "core/analysis/explain/explain_blast.h"

#include "core/base/text.h"
#include "core/model/schema/enum_words.h"
#include "core/trace/event_text.h"
#include "core/world/world.h"

#include <fmt/format.h>

#include <map>
#include <set>

namespace sightline {
namespace {

std::string metres(double length) {
    return formatNumber(length) + " m";
}

std::string withMaterial(const SceneRun& run, NameId object) {
    const std::string& name = run.nameOf(object);
    const std::string& material = run.scene().objects.findOrDefault(name).material;
    return material.empty() ? name : fmt::format("{} ({})", name, material);
}

Reason breachReach(const SceneRun& run, const Event& explosion) {
    const Path fields = run.explosivePath(explosion);
    return {fields.name() + " breaches to", metres(run.explosiveOf(explosion).destructionRadius), Tone::Dim,
            fields / "destruction_radius"};
}

Reason stoppedBy(const SceneRun& run, const Event& explosion, NameId stopper, const std::string& rays) {
    const std::string& name = run.nameOf(stopper);
    if (run.explosiveOf(explosion).effect == BlastEffect::Flash)
        return {rays + " stopped by", name, Tone::Harm, run.sightField(stopper)};
    const Path field = run.materialField(stopper, "blocks_blast");
    if (run.document.materials.findOrDefault(field.key(1)).blocksBlast)
        return {rays + " stopped by", name, Tone::Harm, field};
    return {rays + " fell short behind", name, Tone::Harm, run.explosivePath(explosion) / "destruction_radius"};
}

/// Those that it cast rays at, or would have, each once.
std::vector<NameId> targetsOf(const SceneRun& run, const Event& explosion) {
    std::vector<NameId> targets;
    for (const NameId candidate : explosion.as<ExplosionEvent>()->candidates)
        if (run.recording.statusAt(candidate, 0) && run.explosiveOf(explosion).effect != BlastEffect::Emp)
            targets.push_back(candidate);
    for (const Event* ray : blastRays(run.recording, explosion))
        if (std::ranges::count(targets, ray->as<RayEvent>()->target) == 0)
            targets.push_back(ray->as<RayEvent>()->target);
    return targets;
}

void addCandidates(Explanation& why, const SceneRun& run, const Event& explosion) {
    constexpr std::size_t mostListed = 30;
    const std::vector<NameId>& candidates = explosion.as<ExplosionEvent>()->candidates;
    const Explosive& explosive = run.explosiveOf(explosion);
    why.add(fmt::format("{} in a {} of", counted(candidates.size(), "thing"), wordFor(explosive.shape)),
            metres(explosive.farthestReach()), Tone::Accent, run.explosivePath(explosion) / "radius");
    for (const NameId candidate : std::span{candidates}.first(std::min(candidates.size(), mostListed))) {
        const Path thing = run.thingNamed(candidate);
        why.add(thing.name(), thing.key(2).substr(0, thing.key(2).size() - 1), Tone::Dim, thing);
    }
}

void addPoints(Explanation& why, const SceneRun& run, const Event& explosion) {
    for (const NameId target : targetsOf(run, explosion)) {
        why.add(run.nameOf(target), counted(blastRays(run.recording, explosion, target).size(), "point"), Tone::Accent,
                run.thingNamed(target));
        std::map<NameId, std::size_t> dropped;
        for (const DroppedPoint& point : explosion.as<ExplosionEvent>()->dropped)
            if (point.actor == target)
                ++dropped[point.hiddenBy];
        for (const auto& [hider, count] : dropped) {
            if (hider == NameId::None)
                why.add(fmt::format("{} more outside the shape", count), Tone::Dim,
                        run.explosivePath(explosion) / "radius");
            else
                why.add(fmt::format("{} more poking through", count), run.nameOf(hider), Tone::Dim,
                        run.materialField(hider, "blocks_blast"));
        }
    }
}

void addRayCounts(Explanation& why, const SceneRun& run, const Event& explosion) {
    constexpr auto tones = std::to_array({Tone::Good, Tone::Reduced, Tone::Harm});
    constexpr auto outcomes = std::to_array({"reached", "reduced", "stopped"});
    for (const NameId target : targetsOf(run, explosion)) {
        std::map<std::size_t, int> counts;
        for (const Event* ray : blastRays(run.recording, explosion, target))
            ++counts[static_cast<std::size_t>(ray->as<RayEvent>()->outcome())];
        std::vector<std::string> parts;
        parts.reserve(counts.size());
        for (const auto& [outcome, count] : counts)
            parts.push_back(fmt::format("{} {}", count, outcomes.at(outcome)));
        if (!counts.empty())
            why.add(run.nameOf(target), fmt::to_string(fmt::join(parts, ", ")), tones.at(counts.begin()->first),
                    run.thingNamed(target));
    }
}

void addEffects(Explanation& why, const SceneRun& run, const Event& explosion) {
    const Explosive& explosive = run.explosiveOf(explosion);
    if (explosive.effect == BlastEffect::Smoke) {
        why.add("its smoke stops sight for", formatNumber(explosive.duration.at(0)) + " s", Tone::Sight,
                run.explosivePath(explosion) / "duration");
        return;
    }
    const bool hurts = explosive.harms();
    if (explosive.effect == BlastEffect::Fire)
        why.add("it does this in each second, for", formatNumber(explosive.duration.at(0)) + " s", Tone::Harm,
                run.explosivePath(explosion) / "duration");
    for (const NameId target : targetsOf(run, explosion)) {
        if (hurts && !run.recording.statusAt(target, 0))
            continue;
        double best = 0;
        for (const Event* ray : blastRays(run.recording, explosion, target))
            best = std::max(best, ray->as<RayEvent>()->value);
        const char* state = explosive.effect == BlastEffect::Emp ? "disabled" : "blinded";
        why.add(run.nameOf(target),
                hurts      ? formatChange(-best, 1)
                : best > 0 ? fmt::format("{} {} s", state, formatNumber(best))
                           : "spared",
                best > 0 ? Tone::Harm : Tone::Good, run.thingNamed(target));
    }
}

Reason lossOf(const SceneRun& run, const BreachEvent& breach) {
    return {withMaterial(run, breach.target),
            breach.remains ? fmt::format("−{} m²", formatNumber(breach.area)) : "destroyed", Tone::Reduced,
            run.materialField(breach.target, "destructible")};
}

/// Why a wall near the blast still stands. None for the floor under it, or what it is too far from to be asked about.
std::optional<Reason> standing(const SceneRun& run, const Event& explosion, NameId name) {
    const auto index = run.world->objects().indexOf(run.nameOf(name));
    if (!index || !run.world->solid(*index) || run.world->objects()[*index].value.mass > 0)
        return std::nullopt;
    const double reach = run.explosiveOf(explosion).destructionRadius;
    const SurfacePoint nearest =
        run.world->solid(*index)->nearestSurface(explosion.as<ExplosionEvent>()->position, 2 * reach);
    const Path field = run.materialField(name, "destructible");
    const bool breaks = run.document.materials.findOrDefault(field.key(1)).destructible;
    if (!breaks && nearest.distance < reach && nearest.normal.y < 0.7)
        return Reason{withMaterial(run, name), "not destructible", Tone::Dim, field};
    if (breaks && nearest.distance > reach && nearest.distance < 2 * reach)
        return Reason{withMaterial(run, name) + " is too far, at", metres(nearest.distance), Tone::Dim,
                      run.explosivePath(explosion) / "destruction_radius"};
    return std::nullopt;
}

void addBreaches(Explanation& why, const SceneRun& run, const Event& explosion) {
    for (const EventId id : run.recording.all<BreachEvent>(explosion.time))
        if (run.recording[id].cause == run.recording.idOf(explosion))
            why.add(lossOf(run, *run.recording[id].as<BreachEvent>()));
    constexpr std::size_t mostStanding = 4;
    const std::size_t most = why.reasons.size() + mostStanding;
    for (const NameId candidate : explosion.as<ExplosionEvent>()->candidates)
        if (auto reason = why.reasons.size() < most ? standing(run, explosion, candidate) : std::nullopt)
            why.add(*std::move(reason));
}

Reason crossingReason(const SceneRun& run, const Crossing& crossing) {
    const std::string text = "through " + withMaterial(run, crossing.object);
    const Path letsBy = run.materialField(crossing.object, "blocks_blast");
    if (!crossing.counts)
        return {text,
                run.document.materials.findOrDefault(letsBy.key(1)).destructible ? "same crossing" : "does not block",
                Tone::Dim, letsBy};
    if (run.scene().blastRule == BlastRule::Legacy)
        return {text, "legacy: × 1", Tone::Dim, {"scenes", run.recording.info().scene, "blast_rule"}};
    if (crossing.factor == 1)
        return {text, "does not block", Tone::Dim, letsBy};
    return {text, "× " + formatNumber(crossing.factor), Tone::Reduced, run.materialField(crossing.object, "shrapnel")};
}

} // namespace

Explanation explainExplosion(const SceneRun& run, const Event& explosion) {
    const Path fields = run.explosivePath(explosion);
    Explanation why{run.summaryOf(explosion)};
    why.add(fields.name() + " reaches", metres(run.explosiveOf(explosion).radius), Tone::Dim, fields / "radius");
    addEffects(why, run, explosion);
    addBreaches(why, run, explosion);
    return why;
}

Explanation explainStage(const SceneRun& run, const Event& explosion, BlastStage stage) {
    constexpr auto titles = std::to_array({"What touches the shape", "Where the rays go", "Which rays arrive",
                                           "What the best rays do", "What is destroyed"});
    constexpr auto adders = std::to_array({&addCandidates, &addPoints, &addRayCounts, &addEffects, &addBreaches});
    Explanation why{titles.at(static_cast<std::size_t>(stage)), {wentOff(run, explosion)}};
    if (stage == BlastStage::Destruction)
        why.add(breachReach(run, explosion));
    const std::size_t opening = why.reasons.size();
    adders.at(static_cast<std::size_t>(stage))(why, run, explosion);
    if (why.reasons.size() == opening)
        why.add(stage == BlastStage::Destruction ? "nothing: only objects whose material is destructible break"
                                                 : "nothing, at this stage",
                Tone::Dim, run.explosivePath(explosion));
    return why;
}

Explanation explainSpared(const SceneRun& run, const Event& explosion, NameId actor) {
    const Explosive& explosive = run.explosiveOf(explosion);
    const auto rays = blastRays(run.recording, explosion, actor);
    if (explosive.effect == BlastEffect::Flash && !rays.empty())
        return explainBlastRay(run, *rays.front());
    Explanation why{run.nameOf(actor) + " took no damage", {wentOff(run, explosion)}};
    if (!explosive.harms())
        why.add("its effect is", std::string{wordFor(explosive.effect)}, Tone::Good,
                run.explosivePath(explosion) / "effect");
    else if (rays.empty())
        why.add("no point of it is in the blast's shape and exposed", Tone::Good,
                run.explosivePath(explosion) / "shape");
    std::map<NameId, int> stoppers;
    for (const Event* ray : rays)
        ++stoppers[ray->as<RayEvent>()->hit];
    for (const auto& [stopper, count] : stoppers) {
        const std::string some = fmt::format("{} of {}", count, counted(rays.size(), "ray"));
        if (stopper == NameId::None)
            why.add(some + " arrived, worth", "0", Tone::Good, run.explosivePath(explosion) / "damage");
        else
            why.add(stoppedBy(run, explosion, stopper, some));
    }
    return why;
}

Explanation explainBlastRay(const SceneRun& run, const Event& event) {
    const RayEvent& ray = *event.as<RayEvent>();
    const Event& explosion = run.recording[event.cause];
    const Explosive& explosive = run.explosiveOf(explosion);
    const Path fields = run.explosivePath(explosion);
    const bool arrived = ray.hit == NameId::None;
    const bool wounds = explosive.harms() && run.recording.statusAt(ray.target, 0);
    Explanation why{fmt::format("This ray {} {}", arrived ? "reached" : "did not reach", run.nameOf(ray.target)),
                    {wentOff(run, explosion)}};
    if (arrived && wounds)
        why.add("damage curve at " + metres(ray.reach), formatNumber(explosive.damage.at(ray.reach), 1), Tone::Plain,
                fields / "damage");
    addCrossings(why, run, event);
    if (!arrived)
        why.add(stoppedBy(run, explosion, ray.hit, "at " + metres(ray.reach) + ","));
    else if (wounds)
        why.add("it is worth", formatNumber(ray.value, 1), Tone::Harm, run.thingNamed(ray.target));
    else if (explosive.effect == BlastEffect::Damage)
        why.add("the point is exposed, at", metres(ray.reach), Tone::Good, fields / "destruction_radius");
    else if (explosive.effect == BlastEffect::Flash && ray.value == 0 && explosive.duration.at(ray.reach) > 0)
        why.add("it looked away by more than", formatNumber(explosive.angle) + "°", Tone::Good, fields / "angle");
    else
        why.add("duration curve at " + metres(ray.reach), formatNumber(ray.value) + " s", Tone::Harm,
                fields / "duration");
    return why;
}

Explanation explainBreach(const SceneRun& run, const Event& breach) {
    const Event& explosion = run.recording[breach.cause];
    Explanation why{run.summaryOf(breach),
                    {wentOff(run, explosion), breachReach(run, explosion), lossOf(run, *breach.as<BreachEvent>())}};
    if (breach.as<BreachEvent>()->remains)
        why.add("the edge comes from seed", fmt::to_string(run.recording.info().seed), Tone::Dim,
                {"scenes", run.recording.info().scene, "seed"});
    return why;
}

Reason wentOff(const SceneRun& run, const Event& explosion) {
    const NameId charge = explosion.as<ExplosionEvent>()->charge;
    const Charge& placed = run.scene().charges.findOrDefault(run.nameOf(charge));
    const bool wasTripped = placed.proximity && placed.time != explosion.time;
    return {run.summaryOf(explosion), clockText(explosion.time), Tone::Dim,
            charge == NameId::None ? run.explosivePath(explosion)
                                   : run.pathOf("charges", charge) / (wasTripped ? "proximity" : "time")};
}

void addCrossings(Explanation& why, const SceneRun& run, const Event& event) {
    const RayEvent& ray = *event.as<RayEvent>();
    std::multimap<double, Reason> passed;
    std::set<NameId> named{ray.hit, ray.target};
    for (const Crossing& crossing : ray.crossed) {
        passed.emplace(crossing.distance, crossingReason(run, crossing));
        named.insert(crossing.object);
    }
    for (const EventId id : run.recording.all<BreachEvent>(event.time)) {
        const BreachEvent& breach = *run.recording[id].as<BreachEvent>();
        const auto passage = run.world->solid(breach.object)->passage(Ray::between(ray.from, ray.end()));
        if (passage && id < event.cause && named.insert(breach.target).second)
            passed.emplace(passage->enter, Reason{(breach.remains ? "through the hole in " : "past the wreck of ") +
                                                      withMaterial(run, breach.target),
                                                  clockText(run.recording[id].time), Tone::Reduced,
                                                  run.materialField(breach.target, "destructible")});
    }
    for (auto& [distance, reason] : passed)
        why.add(std::move(reason));
}

} // namespace sightline
