#include "widgets/scene/tools/reach_handles.h"

#include "widgets/scene/tools/gizmos.h"
#include "widgets/theme/theme.h"

namespace sightline {
namespace {

Handle radiusHandle(const SceneFrame& frame, const Camera& camera, const Charge& charge, double Explosive::*radius) {
    const Explosive& explosive = frame.document.explosives.at(charge.explosive);
    const bool isOuter = radius == &Explosive::radius;
    const Vec3 outward = explosive.shape == BlastShape::Sphere ? camera.axes()[0] * (isOuter ? 1.0 : -1.0)
                                                               : -rotationMatrix(charge.rotation)[2];
    const auto grab = [before = frame.document, charge, outward, radius](const ScenePointer& /*down*/) {
        return SceneDrag{QObject::tr("Set radius"), [=](const ScenePointer& now) {
                             Document document = before;
                             document.explosives.edit(charge.explosive).*radius =
                                 std::max(now.roundedLength(alongLine(now.ray, charge.position, outward)), 0.1);
                             return document;
                         }};
    };
    return {isOuter ? "radius" : "destruction radius",
            projected(camera, std::array{charge.position + outward * (explosive.*radius)}),
            isOuter ? theme().selection : theme().reduced, Handle::Tip::Dot, grab};
}

Handle viewHandle(const SceneFrame& frame, const Camera& camera, const std::string& character,
                  const ActorStatus& status) {
    const double fov = frame.document.characters.at(character).fov;
    const Vec3 edge = status.position + directionOf({status.look.x + fov / 2, 0}) *
                                            (gizmoPixels * 1.5 * camera.metresPerPixel(status.position));
    const auto grab = [before = frame.document, character, status, edge](const ScenePointer& /*down*/) {
        return SceneDrag{QObject::tr("Set field of view"), [=](const ScenePointer& now) {
                             const Vec3 toward =
                                 meetPlane(now.ray, status.position, worldUp).value_or(edge) - status.position;
                             Document document = before;
                             document.characters.edit(character).fov =
                                 now.roundedAngle(2 * std::abs(wrapDegrees(lookAlong(toward).x - status.look.x)));
                             return document;
                         }};
    };
    return {"field of view", projected(camera, std::array{edge}), theme().sight, Handle::Tip::Dot, grab};
}

} // namespace

std::vector<Handle> reachHandles(const SceneFrame& frame, const Camera& camera) {
    if (frame.selection.size() != 1 || frame.blastStage)
        return {};
    const Path& thing = frame.selection.front();
    const Scene& scene = frame.scene();
    if (const Charge* charge = scene.charges.find(thing.name()); charge && isIn(thing, ThingKind::Charge))
        if (const Explosive* explosive = frame.document.explosives.find(charge->explosive)) {
            std::vector handles{radiusHandle(frame, camera, *charge, &Explosive::radius)};
            if (explosive->destructionRadius > 0 && explosive->effect == BlastEffect::Damage)
                handles.push_back(radiusHandle(frame, camera, *charge, &Explosive::destructionRadius));
            return handles;
        }
    if (const auto index = scene.actors.indexOf(thing.name());
        index && isIn(thing, ThingKind::Actor) && frame.overlays.viewCones)
        if (const Actor& actor = scene.actors[*index].value;
            !actor.machine.empty() && frame.document.characters.find(actor.character))
            return {viewHandle(frame, camera, actor.character, frame.actors()[*index])};
    return {};
}

} // namespace sightline
