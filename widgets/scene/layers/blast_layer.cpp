#include "core/combat/actor_state.h"
#include "widgets/common/text.h"
#include "widgets/scene/scene_picture.h"

#include <set>

namespace sightline {
namespace {

using Sign = DrawList::Mark::Sign;

BlastVolume volumeOf(const SceneFrame& frame, double reach) {
    const ExplosionEvent& explosion = *frame.blast->as<ExplosionEvent>();
    return BlastVolume::of(frame.run->explosiveOf(*frame.blast), explosion.position, rotationMatrix(explosion.rotation),
                           reach);
}

void addCandidates(DrawList& list, const SceneFrame& frame) {
    const LineLook look{theme().reduced, 1.4F, false, 0.15F};
    std::set<std::string_view> names;
    for (const NameId candidate : frame.blast->as<ExplosionEvent>()->candidates)
        names.insert(frame.run->recording.name(candidate));
    const BlastVolume volume = volumeOf(frame, frame.run->explosiveOf(*frame.blast).farthestReach());
    for (const std::size_t object : frame.level->near(volume.bounds()))
        if (names.contains(frame.level->nameOf(object)) && !frame.level->fieldsOf(object).hidden)
            list.addOutline(frame.level->fieldsOf(object).mass > 0 ? *frame.level->solid(object)
                                                                   : *frame.world->solid(object),
                            look, frame.section);
    const std::vector<ActorStatus> statuses = frame.actors();
    const Named<Actor> cast = frame.cast();
    for (std::size_t index = 0; index < statuses.size(); ++index)
        if (const auto& [name, actor] = cast[index]; names.contains(name))
            list.addOutline(
                capsuleOf(frame.characterOf(actor).inPosture(statuses[index].posture), statuses[index].position).box(),
                look);
    for (const auto& [name, charge] : frame.scene().charges)
        if (names.contains(name))
            list.addOutline(solidOf(charge).box(), look);
    if (volume.shape == BlastShape::Sphere)
        list.bodies.push_back({{.shape = Shape::Sphere, .center = volume.origin, .half = Vec3{volume.reach}},
                               faded(theme().selection, 0.16)});
}

void addQueryPoints(DrawList& list, const SceneFrame& frame, std::span<const Event* const> rays) {
    for (const Event* ray : rays)
        list.marks.push_back(
            {ray->as<RayEvent>()->to, seeksBreach(*frame.run, *ray) ? Sign::Ring : Sign::Dot, theme().text});
    for (const DroppedPoint& point : frame.blast->as<ExplosionEvent>()->dropped)
        list.marks.push_back({point.position, Sign::Cross, theme().dim});
}

/// The one ray that counts for each target stands out from the rest.
void addBestRays(DrawList& list, const SceneFrame& frame, std::span<const Event* const> rays) {
    const std::vector<const Event*> best = bestRays(*frame.run, *frame.blast);
    for (const Event* ray : rays)
        if (const bool counts = std::ranges::count(best, ray) > 0; !seeksBreach(*frame.run, *ray))
            addBlastRay(list, frame.run->recording, *ray, counts ? 1 : 0.25, counts ? 2.6F : 1);
}

void addLosses(DrawList& list, const SceneFrame& frame, std::span<const Event* const> rays) {
    const Recording& recording = frame.run->recording;
    for (const Event* ray : rays)
        if (seeksBreach(*frame.run, *ray))
            addBlastRay(list, recording, *ray, 0.5, 1);
    for (const EventId id : recording.all<BreachEvent>(frame.time))
        if (const BreachEvent& breach = *recording[id].as<BreachEvent>();
            &recording[recording[id].cause] == frame.blast)
            list.labels.push_back(
                {breach.position,
                 qt(recording.name(breach.target)).left(32) +
                     (breach.remains ? QString{"  −%1 m²"}.arg(numberText(breach.area)) : QObject::tr(" · destroyed")),
                 theme().reduced, frame.run->pathOf("objects", breach.target)});
}

} // namespace

void addReach(DrawList& list, const BlastVolume& volume, const LineLook& look, bool inFull) {
    const auto& [shape, origin, axes, reach, angle, halfSection] = volume;
    if (shape == BlastShape::Sphere) {
        const Mat3 arms{reach};
        for (int axis = 0; axis < 3; ++axis)
            if (inFull || axis == 1)
                list.addPolyline(ringOf(origin, arms[(axis + 1) % 3], arms[(axis + 2) % 3]), look);
    } else if (shape == BlastShape::Box) {
        list.addOutline(Solid{.center = {0, 0, -reach / 2}, .half = {halfSection, reach / 2}}.placed(origin, axes),
                        look);
    } else {
        constexpr int arcSteps = 16;
        const Vec3 edge = directionOf({angle, 0}) * reach;
        list.addPolyline(ringOf(origin + axes[2] * edge.z, axes[0] * edge.x, axes[1] * edge.x), look);
        for (const Mat3& plane : {axes, axes * rotationMatrix({0, 0, 90})}) {
            std::vector<Vec3> sector{origin};
            for (int step = -arcSteps; step <= arcSteps; ++step)
                sector.push_back(origin + plane * directionOf({angle * step / arcSteps, 0}) * reach);
            sector.push_back(origin);
            list.addPolyline(sector, look);
        }
    }
}

void addBlastStage(DrawList& list, const SceneFrame& frame) {
    const Explosive& explosive = frame.run->explosiveOf(*frame.blast);
    std::vector<const Event*> rays = blastRays(frame.run->recording, *frame.blast);
    std::erase_if(rays, [&](const Event* ray) { return !frame.shows(*ray); });
    const LineLook look{theme().selection, 1.2F, true, 0.3F};
    switch (*frame.blastStage) {
    case BlastStage::Overlap:
        addReach(list, volumeOf(frame, explosive.farthestReach()), {theme().selection, 1.6F, false, 0.3F}, true);
        addCandidates(list, frame);
        break;
    case BlastStage::Points:
        addReach(list, volumeOf(frame, explosive.radius), look, true);
        addQueryPoints(list, frame, rays);
        break;
    case BlastStage::Rays:
        for (const Event* ray : rays)
            addBlastRay(list, frame.run->recording, *ray, seeksBreach(*frame.run, *ray) ? 0.4 : 1);
        break;
    case BlastStage::Damage:
        addReach(list, volumeOf(frame, explosive.radius), look, false);
        addBestRays(list, frame, rays);
        break;
    case BlastStage::Destruction:
        addReach(list, volumeOf(frame, explosive.destructionRadius), look, true);
        addLosses(list, frame, rays);
        break;
    }
}

} // namespace sightline
