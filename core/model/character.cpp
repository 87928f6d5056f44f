#include "core/model/character.h"

namespace sightline {

double Character::speedIn(Posture posture) const {
    if (posture == Posture::Standing)
        return speed;
    return posture == Posture::Crouched ? crouchSpeed.value_or(speed / 2) : sprintSpeed.value_or(speed * 1.5);
}

Character Character::inPosture(Posture posture) const {
    Character body = *this;
    if (posture != Posture::Crouched || crouchHeight >= height)
        return body;
    const double squeeze = crouchHeight / height;
    body.height = crouchHeight;
    body.eyeHeight *= squeeze;
    if (body.thirdPerson) {
        body.thirdPerson->camera.y *= squeeze;
        body.thirdPerson->firePoint.y *= squeeze;
    }
    for (std::size_t index = 0; index < parts.size(); ++index) {
        BodyPart& part = body.parts.edit(index).value;
        // A ball keeps its size, so it sinks by its top.
        const double top = part.shape == Shape::Sphere ? part.radius : 0;
        part.position.y = (part.position.y + top) * squeeze - top;
        if (std::abs(part.rotation.y) > 45 || std::abs(part.rotation.z) > 45)
            continue; // It lies on its side.
        part.size.y *= squeeze;
        part.height *= squeeze;
        for (Vec3& point : part.points)
            point.y *= squeeze;
    }
    return body;
}

} // namespace sightline
