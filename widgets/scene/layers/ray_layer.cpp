#include "core/combat/projectile/recorded_flights.h"
#include "widgets/scene/scene_picture.h"

#include <ranges>

namespace sightline {
namespace {

using Sign = DrawList::Mark::Sign;

/// Older traces stay this faint, and go after `traceSeconds`, so that a long fight stays readable.
constexpr double freshSeconds = 1;
constexpr double traceSeconds = 10;
constexpr double staleOpacity = 0.35;

void addFlightLeg(DrawList& list, const RayEvent& ray, EventId id, double opacity) {
    list.lines.push_back(
        {ray.from, ray.end(), {faded(ray.value < 1 ? theme().reduced : theme().good, opacity), 1.5F, false, 0.3F}, id});
}

void addCameraRay(DrawList& list, const RayEvent& ray, EventId id, double opacity) {
    const QColor color = faded(theme().sight, opacity);
    list.lines.push_back({ray.from, ray.to, {color, 1.2F, true, 0.3F}, id});
    list.marks.push_back({ray.from, Sign::Dot, color});
    list.marks.push_back({ray.to, Sign::Ring, color});
}

void addImpact(DrawList& list, const ImpactEvent& impact, double opacity) {
    const bool goesOn = impact.goesOn();
    list.marks.push_back(
        {impact.position, goesOn ? Sign::Ring : Sign::Cross, faded(goesOn ? theme().reduced : theme().harm, opacity)});
}

bool isOfSelectedCharge(const SceneFrame& frame, const Recording& recording, const Event& blastRay) {
    const Event* blast = recording.origin<ExplosionEvent>(blastRay);
    return blast && frame.isSelected("charges", recording.name(blast->as<ExplosionEvent>()->charge));
}

/// Calls `visit(event, id, opacity)` for the legs of flight that the recording does not keep. The id is their cause's.
void forEachShownLeg(const SceneFrame& frame, const Recording& recording, const auto& visit) {
    // More would hide the level, and take longer than a frame to work out. The newest flights come first.
    constexpr int mostLegs = 100'000;
    const RecordedFlights flights{recording, frame.time - traceSeconds, frame.time};
    int count = 0;
    for (const EventId shot : flights.shots() | std::views::reverse)
        for (auto flight = flights.flightOf(recording[shot]);
             const auto leg = ++count < mostLegs ? flight.next() : std::nullopt;)
            if (leg->time > frame.time - traceSeconds + tolerance)
                visit(leg->event(), leg->cause, leg->time >= frame.time - freshSeconds ? 1 : staleOpacity);
}

/// The traces up to the playhead, and the blasts up to the frame's outcome.
void forEachShownEvent(const SceneFrame& frame, const SceneRun& run, const auto& visit) {
    const Recording& recording = run.recording;
    const double outcomeTime = frame.outcomeTime();
    for (const Event& event : recording.between(frame.time - traceSeconds, outcomeTime)) {
        const auto* ray = event.as<RayEvent>();
        if (ray && ray->purpose == RayPurpose::Blast) {
            const bool isSelected = isOfSelectedCharge(frame, recording, event);
            if (!seeksBreach(run, event) && (isSelected || event.time <= frame.time + tolerance))
                visit(event, recording.idOf(event),
                      event.time >= frame.time - freshSeconds || isSelected ? 1 : staleOpacity);
        } else if (event.time <= frame.time + tolerance && (!ray || ray->purpose != RayPurpose::Sight))
            visit(event, recording.idOf(event), event.time >= frame.time - freshSeconds ? 1 : staleOpacity);
    }
    forEachShownLeg(frame, recording, visit);
}

void addGhostRays(DrawList& list, const SceneFrame& frame) {
    forEachShownEvent(frame, *frame.ghost, [&](const Event& event, EventId /*id*/, double /*opacity*/) {
        const auto* ray = event.as<RayEvent>();
        if (ray && (ray->purpose == RayPurpose::Blast ? frame.overlays.blastRays : frame.overlays.shotRays))
            list.lines.push_back(
                {ray->from, ray->end(), frame.showsGhostActors ? comparedLook() : LineLook{faded(theme().dim, 0.28)}});
    });
}

} // namespace

void addBlastRay(DrawList& list, const Recording& recording, const Event& event, double opacity, float width) {
    const RayEvent& ray = *event.as<RayEvent>();
    const EventId id = recording.idOf(event);
    const auto look = [&](Tone tone) {
        return LineLook{faded(theme().of(tone), opacity), width, tone == Tone::Harm, 0.45F};
    };
    if (ray.hit != NameId::None) {
        list.lines.push_back({ray.from, ray.end(), look(Tone::Harm), id});
        list.marks.push_back({ray.end(), Sign::Cross, look(Tone::Harm).color});
        return;
    }
    Vec3 from = ray.from;
    Tone tone = Tone::Good;
    for (const Crossing& crossing : ray.crossed) {
        const Vec3 entry = Ray::between(ray.from, ray.to).at(crossing.distance);
        list.lines.push_back({std::exchange(from, entry), entry, look(tone), id});
        tone = crossing.factor < 1 ? Tone::Reduced : tone;
        list.marks.push_back({entry, Sign::Ring, look(tone).color});
    }
    list.lines.push_back({from, ray.to, look(tone), id});
    list.marks.push_back({ray.to, Sign::Dot, look(tone).color});
}

bool seeksBreach(const SceneRun& run, const Event& blastRay) {
    return !run.isTraced() && run.explosiveOf(run.recording[blastRay.cause]).effect == BlastEffect::Damage &&
           !run.scene().actors.find(run.recording.name(blastRay.as<RayEvent>()->target));
}

void addRays(DrawList& list, const SceneFrame& frame) {
    if (frame.ghost && frame.ghost != frame.run)
        addGhostRays(list, frame);
    const Recording& recording = frame.run->recording;
    forEachShownEvent(frame, *frame.run, [&](const Event& event, EventId id, double opacity) {
        const auto* ray = event.as<RayEvent>();
        if (const Event* shot = frame.shot && (!ray || ray->purpose == RayPurpose::Projectile)
                                    ? recording.origin<ShotEvent>(event)
                                    : nullptr) {
            if (shot == frame.shot)
                return; // It has a layer of its own.
            opacity = staleOpacity;
        }
        if (ray && !frame.shows(event))
            return;
        if (ray && ray->purpose == RayPurpose::Blast)
            addBlastRay(list, recording, event, opacity);
        else if (ray && ray->purpose == RayPurpose::Camera)
            addCameraRay(list, *ray, id, opacity);
        else if (ray)
            addFlightLeg(list, *ray, id, opacity);
        else if (const auto* impact = event.as<ImpactEvent>(); impact && frame.overlays.shotRays)
            addImpact(list, *impact, opacity);
    });
}

} // namespace sightline
