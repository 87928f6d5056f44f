#include "widgets/common/text.h"
#include "widgets/scene/scene_picture.h"
#include "widgets/theme/theme.h"
#include "widgets/theme/thing_colors.h"

namespace sightline {
namespace {

LineLook selectedLook() {
    return {.color = theme().selection, .width = 2, .opacityBehind = 0.3F};
}

void addGround(DrawList& list) {
    constexpr int reach = 30;
    constexpr double underFloors = -0.5;
    const LineLook look{faded(theme().line, 0.4)};
    for (int metre = -reach; metre <= reach; metre += 5) {
        list.lines.push_back({{metre, underFloors, -reach}, {metre, underFloors, reach}, look});
        list.lines.push_back({{-reach, underFloors, metre}, {reach, underFloors, metre}, look});
    }
}

void addObjects(DrawList& list, const Stage& stage) {
    constexpr std::size_t mostWithEdges = 5000;
    const auto& objects = stage.scene().objects;
    for (const auto& [name, object] : objects) {
        const auto solid = Solid::from(object);
        if (!solid)
            continue;
        // A floor is drawn close to the background, so that rays and actors stand out on it.
        const bool isFloor = std::min(solid->half.x, solid->half.z) >= std::max(2.0, solid->half.y * 4);
        const QColor color = blended(objectColor(stage.document, object), theme().floor, isFloor ? 0.9 : 0.08);
        list.bodies.push_back({*solid, color, isFloor});
        if (stage.isSelected("objects", name))
            list.addOutline(*solid, selectedLook());
        else if (objects.size() <= mostWithEdges && (solid->shape == Shape::Box || solid->shape == Shape::Cylinder))
            list.addOutline(*solid, {blended(color, theme().text, isFloor ? 0.12 : 0.3)});
    }
}

DrawList::Label actorLabel(const Stage& stage, const std::string& name, const ActorStatus& status, double time) {
    DrawList::Label label{.text = qt(name).left(32), .color = theme().text, .thing = stage.pathOf("actors", name)};
    if (status.name == NameId::None)
        return label;
    const Recording& recording = stage.run->recording;
    if (status.state != NameId::None) {
        label.text += " · " + qt(recording.name(status.state));
        label.color = theme().selection;
    }
    const double taken = damageTaken(recording, status.name, time);
    const NameId before = stage.ghost ? stage.ghost->recording.idOf(name) : NameId::None;
    const QString change = before == NameId::None
                               ? QString{}
                               : differenceText(-taken, -damageTaken(stage.ghost->recording, before, time), 1);
    if (taken > 0 || !change.isEmpty() || lastBlastNear(recording, status.name, time)) {
        const bool isDead = recording.latest<DeathEvent>(status.name, time) != nullptr;
        label.text += "  " + qt(formatChange(-taken, 1)) + change +
                      (isDead && status.state == NameId::None ? QObject::tr(" · dead") : QString{});
        label.color = taken > 0 ? theme().of(isDead ? Tone::Harm : Tone::Reduced) : theme().good;
    }
    return label;
}

void addActor(DrawList& list, const Stage& stage, const NamedEntry<Actor>& entry, ActorStatus status) {
    const auto& [name, actor] = entry;
    const Character& character = stage.document.characters.findOrDefault(actor.character);
    const QColor color = blended(actorColor(stage.scene(), actor), theme().wall, status.isAlive() ? 0 : 0.55);
    for (const Solid& solid : solidsOf(character, status))
        list.bodies.push_back({solid, color});
    list.addFan(status.position, levelRing(status.position, character.radius * 1.4), QColor{0, 0, 0, 70});
    if (status.isAlive()) {
        // A barrel along its look, so that one can tell which way it faces.
        const Solid barrel{.center = {0.14, -0.24, -0.34}, .half = {0.035, 0.045, 0.3}};
        list.bodies.push_back(
            {barrel.placed(status.position + worldUp * character.eyeHeight, rotationMatrix({status.look, 0})),
             theme().dim});
    }
    if (!stage.isSelected("actors", name))
        return;
    list.addPolyline(levelRing(status.position, character.radius * 1.7), selectedLook());
    if (glm::distance(level(status.position), level(actor.position)) > character.radius)
        list.addPolyline(levelRing(actor.position, character.radius * 1.7), {theme().selection, 1, true});
}

void addReach(DrawList& list, const Charge& charge, const Explosive& explosive, const LineLook& look) {
    const Mat3 axes = rotationMatrix(charge.rotation);
    if (explosive.shape == BlastShape::Sphere) {
        list.addPolyline(levelRing(charge.position, explosive.radius), look);
    } else if (explosive.shape == BlastShape::Box) {
        const Vec3 half = Vec3{explosive.width, explosive.height, explosive.radius} / 2.0;
        list.addOutline(Solid{.center = {0, 0, -half.z}, .half = half}.placed(charge.position, axes), look);
    } else {
        const Vec3 edge = directionOf({explosive.angle, 0}) * explosive.radius;
        const std::vector<Vec3> rim = ringOf(charge.position + axes[2] * edge.z, axes[0] * edge.x, axes[1] * edge.x);
        list.addPolyline(rim, look);
        for (std::size_t index = 1; index < rim.size(); index += 8)
            list.lines.push_back({charge.position, rim[index - 1], look});
    }
}

void addCharge(DrawList& list, const Stage& stage, const NamedEntry<Charge>& entry) {
    const auto& [name, charge] = entry;
    const bool isSelected = stage.isSelected("charges", name);
    list.bodies.push_back({solidOf(charge), theme().harm});
    if (const Explosive* explosive = stage.document.explosives.find(charge.explosive))
        addReach(list, charge, *explosive,
                 {isSelected ? theme().selection : faded(theme().harm, 0.5), 1.2F, true, 0.3F});
    if (const auto below = pickSurface(stage, {charge.position, -worldUp})) {
        list.lines.push_back({charge.position, below->point, {faded(theme().dim, 0.7), 1, true}});
        list.addFan(below->point, levelRing(below->point, 0.2), QColor{0, 0, 0, 90});
    }
}

} // namespace

DrawList pictureOf(const Stage& stage) {
    DrawList list;
    addThoughts(list, stage);
    addThings(list, stage);
    if (stage.run && stage.overlays.rays)
        addRays(list, stage);
    return list;
}

void addThings(DrawList& list, const Stage& stage) {
    addGround(list);
    addObjects(list, stage);
    const double outcomeTime = stage.outcomeTime();
    const std::vector<ActorStatus> statuses = stage.actors();
    for (std::size_t index = 0; index < statuses.size(); ++index) {
        const NamedEntry<Actor>& actor = stage.scene().actors[index];
        const ActorStatus& status = statuses[index];
        addActor(list, stage, actor, status);
        DrawList::Label label = actorLabel(stage, actor.name, status, outcomeTime);
        label.at =
            status.position +
            worldUp * (status.isAlive() ? stage.document.characters.findOrDefault(actor.value.character).height : 0.8);
        list.labels.insert(stage.isSelected("actors", actor.name) ? list.labels.begin() : list.labels.end(),
                           std::move(label));
    }
    for (const auto& charge : stage.scene().charges)
        addCharge(list, stage, charge);
}

} // namespace sightline
