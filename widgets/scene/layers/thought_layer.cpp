#include "core/analysis/explain/explain_actions.h"
#include "core/analysis/machines/sense_history.h"
#include "core/combat/actor_state.h"
#include "widgets/common/text.h"
#include "widgets/scene/scene_picture.h"

#include <map>
#include <ranges>

namespace sightline {
namespace {

/// On the floor, as far as the eyes see along each level line.
void addViewCone(DrawList& list, const SceneFrame& frame, const Character& character, const ActorStatus& status) {
    constexpr int raysPerDegree = 2;
    const double fov = std::clamp(character.fov, 0.0, 360.0); // The document may be ahead of its last check.
    const int rays = std::max(static_cast<int>(fov * raysPerDegree), 1);
    std::vector<Vec3> rim;
    for (int index = 0; index <= rays; ++index) {
        const double yaw = status.look.x + fov * (static_cast<double>(index) / rays - 0.5);
        const Ray ray{status.position + worldUp * character.inPosture(status.posture).eyeHeight, directionOf({yaw, 0}),
                      std::min(character.sightRange, 1000.0)};
        const auto hit = frame.level->firstBlocker(ray, &Material::blocksSight);
        rim.push_back(status.position + ray.direction * (hit ? hit->distance() : ray.length));
    }
    list.addFan(status.position, rim, faded(theme().sight, 0.2));
}

/// Rays are recorded when what stops them changes, so they are drawn between where the two stand now.
void addLook(DrawList& list, const SceneFrame& frame, const Event& look) {
    const SceneRun& run = *frame.run;
    const NameId seen = look.as<LookEvent>()->target;
    const Vec3 eyes = run.recording.poseAt(look.subject(), frame.time).position +
                      worldUp * run.characterAt(look.subject(), frame.time).eyeHeight;
    const auto sightPoints =
        sightPointsOf(run.characterAt(seen, frame.time), run.recording.poseAt(seen, frame.time).position);
    for (std::size_t index = 0; const Event* event : raysOfLook(run.recording, look, frame.time)) {
        Ray ray = Ray::between(eyes, sightPoints.at(index++));
        if (!frame.shows(*event))
            continue;
        const RayEvent& cast = *event->as<RayEvent>();
        const bool isStopped = cast.hit != NameId::None;
        if (const auto wall = isStopped ? frame.level->firstBlocker(ray, &Material::blocksSight) : std::nullopt;
            wall && frame.level->nameOf(wall->object) == run.recording.name(cast.hit))
            ray.length = wall->distance();
        else if (isStopped)
            ray.length = std::min(ray.length, cast.reach);
        addSightRay(list, eyes, ray.at(ray.length), isStopped, run.recording.idOf(*event));
    }
}

void addPlan(DrawList& list, const Recording& recording, const ActorStatus& status, double time) {
    const Event* plan = recording.latest<PlanEvent>(status.name, time);
    if (!plan || plan->as<PlanEvent>()->points.empty())
        return;
    const std::vector<Vec3>& points = plan->as<PlanEvent>()->points;
    const auto detourAt = [&](std::size_t next) {
        const auto apart = [](Vec3 one, Vec3 other) { return glm::length(level(one - other)); };
        return apart(points[next - 1], status.position) + apart(status.position, points[next]) -
               apart(points[next - 1], points[next]);
    };
    Vec3 from = status.position;
    for (std::size_t next = std::ranges::min(std::views::iota(std::size_t{1}, points.size()), {}, detourAt);
         next < points.size(); ++next)
        list.lines.push_back({std::exchange(from, points[next]),
                              points[next],
                              {theme().reduced, 2, true, 0.35F},
                              recording.idOf(*plan)});
}

/// Draws the places that a thinker last scored. The best few have their scores, and a few of the others their reasons.
void addCandidates(DrawList& list, const SceneFrame& frame, NameId actor) {
    using enum DrawList::Mark::Sign;
    constexpr float labelsApart = 2.5F;
    const auto view = ThinkerView::at(*frame.run, actor, frame.time, ThinkerView::Phase::Decided);
    const Event* event = view ? standingChoice(*view) : nullptr;
    if (!event)
        return;
    const ChoiceEvent& choice = *event->as<ChoiceEvent>();
    std::vector<ChoiceEvent::Candidate> candidates = choice.candidates;
    std::ranges::stable_sort(candidates, std::greater{}, [](const ChoiceEvent::Candidate& each) {
        return std::pair{each.refusal == PlaceRefusal::None, each.score};
    });
    if (choice.chosen) {
        candidates.insert(candidates.begin(), *choice.chosen);
        list.marks.push_back({choice.chosen->position, Ring, theme().good});
    }
    std::map<PlaceRefusal, std::vector<glm::vec3>> labelled;
    for (const auto& [position, score, refusal, takenBy] : candidates) {
        const bool isFit = refusal == PlaceRefusal::None;
        const QColor color = isFit ? theme().good : refusal == PlaceRefusal::Taken ? theme().reduced : theme().harm;
        list.marks.push_back({position, Dot, isFit ? color : faded(color, 0.45)});
        std::vector<glm::vec3>& alike = labelled[refusal];
        if (alike.size() < (isFit ? 8U : 1U) && std::ranges::none_of(alike, [&, place = position](glm::vec3 other) {
                return glm::distance(other, place) < labelsApart;
            })) {
            alike.push_back(position);
            list.labels.push_back({position,
                                   isFit ? numberText(score, 1)
                                         : qt(std::string{textOf(refusal)} +
                                              (takenBy == NameId::None ? "" : " by " + frame.run->nameOf(takenBy))),
                                   color});
        }
    }
}

/// Returns whether an actor's senses are drawn: those of the selected ones, or else of the frame's thinker.
bool isWatched(const SceneFrame& frame, const std::string& actor) {
    const auto isThinker = [&](const Path& thing) {
        return isIn(thing, ThingKind::Actor) && !frame.scene().actors.findOrDefault(thing.name()).machine.empty();
    };
    return frame.overlays.sensesOfAll || frame.isSelected("actors", actor) ||
           (!actor.empty() && frame.thinker == actor && std::ranges::none_of(frame.selection, isThinker));
}

/// Draws each recent noise that a watched actor made or listened for, as a ring that grows to its radius.
void addNoises(DrawList& list, const SceneFrame& frame) {
    constexpr std::size_t mostShown = 3;
    const Recording& recording = frame.run->recording;
    std::map<NameId, EventId> shown; // The latest of each source, or a firefight would be all rings.
    const bool isAnyListening = std::ranges::any_of(
        frame.cast(), [&](const auto& actor) { return !actor.value.machine.empty() && isWatched(frame, actor.name); });
    for (const Event& event : recording.between(frame.time - noiseShownFor, frame.time) | std::views::reverse)
        if (event.as<NoiseEvent>() && shown.size() < mostShown &&
            (isAnyListening || isWatched(frame, recording.name(event.subject()))))
            shown.emplace(event.subject(), recording.idOf(event));
    for (const EventId id : shown | std::views::values) {
        const NoiseEvent& noise = *recording[id].as<NoiseEvent>();
        const double share = std::clamp((frame.time - recording[id].time) / noiseShownFor, 0.0, 1.0);
        list.addPolyline(levelRing(noise.position, noise.radius), {faded(theme().sight, 0.6 * (1 - share)), 1, true});
        list.addPolyline(levelRing(noise.position, noise.radius * share), {faded(theme().sight, 1 - share / 2), 1.6F});
    }
}

} // namespace

void addSightRay(DrawList& list, Vec3 eyes, Vec3 end, bool isStopped, EventId id) {
    using enum DrawList::Mark::Sign;
    list.lines.push_back({eyes, end, {theme().sight, 1.5F, isStopped, 0.45F}, id});
    list.marks.push_back({end, isStopped ? Cross : Dot, isStopped ? theme().harm : theme().sight});
}

void addThoughts(DrawList& list, const SceneFrame& frame) {
    const Named<Actor> cast = frame.cast();
    if (frame.run && frame.overlays.noise)
        addNoises(list, frame);

    constexpr int mostWatched = 12;
    int watched = 0;
    const std::vector<ActorStatus> statuses = frame.actors();
    for (std::size_t index = 0; index < statuses.size(); ++index) {
        const ActorStatus& status = statuses[index];
        if (status.name == NameId::None || !status.isAlive() || status.position.y >= frame.section)
            continue;
        if (frame.overlays.paths)
            addPlan(list, frame.run->recording, status, frame.time);
        if (cast[index].value.machine.empty() || !isWatched(frame, cast[index].name) || ++watched > mostWatched)
            continue;
        if (frame.overlays.viewCones)
            addViewCone(list, frame, frame.characterOf(cast[index].value), status);

        if (frame.overlays.places && watched == 1)
            addCandidates(list, frame, status.name);
        constexpr int mostLooks = 8;
        const std::vector<const Event*> looks = standingLooks(frame.run->recording, status.name, frame.time);
        for (const Event* look : looks | std::views::take(mostLooks))
            addLook(list, frame, *look);
    }
}

} // namespace sightline
