#include "widgets/scene/tools/handles.h"

namespace sightline {
namespace {

Handle radiusHandle(const SceneFrame& frame, const Camera& camera, const Charge& charge, double Explosive::*radius) {
    const Explosive& explosive = frame.document.explosives.at(charge.explosive);
    const bool isOuter = radius == &Explosive::radius;
    const Vec3 outward = explosive.shape == BlastShape::Sphere ? camera.axes()[0] * (isOuter ? 1.0 : -1.0)
                                                               : -rotationMatrix(charge.rotation)[2];
    const auto resize = [before = frame.document, charge, outward, radius](const ScenePointer& now) {
        Document document = before;
        document.explosives.edit(charge.explosive).*radius =
            std::max(now.roundedLength(alongLine(now.ray, charge.position, outward)), 0.1);
        return document;
    };
    return Handle::at(isOuter ? "radius" : "destruction radius", camera,
                      charge.position + outward * (explosive.*radius), {QObject::tr("Set radius"), resize},
                      Handle::Tip::Dot, isOuter ? theme().selection : theme().reduced);
}

Handle viewHandle(const SceneFrame& frame, const Camera& camera, const std::string& character,
                  const ActorStatus& status) {
    const double fov = frame.document.characters.at(character).fov;
    const Vec3 edge = status.position + directionOf({status.look.x + fov / 2, 0}) *
                                            (gizmoPixels * 1.5 * camera.metresPerPixel(status.position));
    const auto widen = [before = frame.document, character, status, edge](const ScenePointer& now) {
        const Vec3 toward = meetPlane(now.ray, status.position, worldUp).value_or(edge) - status.position;
        Document document = before;
        document.characters.edit(character).fov =
            now.roundedAngle(2 * std::abs(wrapDegrees(lookAlong(toward).x - status.look.x)));
        return document;
    };
    return Handle::at("field of view", camera, edge, {QObject::tr("Set field of view"), widen}, Handle::Tip::Dot,
                      theme().sight);
}

} // namespace

std::vector<Handle> reachHandles(const SceneFrame& frame, const Camera& camera) {
    if (frame.blastStage)
        return {};
    const Scene& scene = frame.scene();
    if (const Charge* charge = scene.charges.find(frame.onlySelected("charges")))
        if (const Explosive* explosive = frame.document.explosives.find(charge->explosive)) {
            std::vector handles{radiusHandle(frame, camera, *charge, &Explosive::radius)};
            if (explosive->destructionRadius > 0 && explosive->effect == BlastEffect::Damage)
                handles.push_back(radiusHandle(frame, camera, *charge, &Explosive::destructionRadius));
            return handles;
        }
    if (const auto index = scene.actors.indexOf(frame.onlySelected("actors")); index && frame.overlays.viewCones)
        if (const Actor& actor = scene.actors[*index].value;
            !actor.machine.empty() && frame.document.characters.find(actor.character))
            return {viewHandle(frame, camera, actor.character, frame.actors()[*index])};
    return {};
}

} // namespace sightline
