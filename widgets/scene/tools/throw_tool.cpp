#include "core/analysis/weapons/throws.h"
#include "widgets/common/text.h"
#include "widgets/scene/scene_picture.h"
#include "widgets/scene/tools/handles.h"
#include "widgets/scene/tools/tools.h"

namespace sightline {
namespace {

std::optional<Thrower> readyThrower(const SceneFrame& frame, const NamedEntry<Weapon>& spare) {
    return frame.run ? Thrower::readyAt(*frame.run, frame.onlySelected("actors"), frame.time, spare) : std::nullopt;
}

/// Returns the place for its name and its handle. The top of a high arc is seldom in view.
Vec3 tagOf(const ThrowArc& arc) {
    return arc.points[arc.lob == Lob::Low ? arc.points.size() / 2 : arc.points.size() * 7 / 8];
}

std::vector<ThrowArc> arcsOfSelectedAction(const SceneFrame& frame) {
    const auto selected = frame.selectedAction();
    const Action action = selected ? frame.scene().script[*selected] : Action{};
    const auto point = action.verb == Verb::Aim ? action.at.point() : std::nullopt;
    const auto thrower = point && frame.run ? Thrower::at(*frame.run, action.actor, action.time) : std::nullopt;
    return thrower && (thrower->weapon.projectile.isSlow() || action.arc != Lob::Straight)
               ? thrower->arcsTo(*frame.level, frame.scene(), *point)
               : std::vector<ThrowArc>{};
}

void addArcs(DrawList& list, std::span<const ThrowArc> arcs, Lob chosen) {
    for (const ThrowArc& arc : arcs) {
        const bool isTaken = arc.lob == chosen || (chosen == Lob::High && arcs.size() == 1);
        const QColor color = !arc.isInReach ? theme().harm : isTaken ? theme().selection : theme().dim;
        const QString name = !arc.isInReach        ? QObject::tr("out of reach")
                             : arc.lob == Lob::Low ? QObject::tr("low")
                                                   : QObject::tr("high");
        list.addPolyline(arc.points, {color, isTaken ? 2.4F : 1.4F, !isTaken, 0.4F});
        list.marks.push_back({arc.points.back(), DrawList::Mark::Sign::Ring, color});
        list.labels.push_back({tagOf(arc), name + "  " + numberText(arc.look.y, 1) + "°", color});
    }
}

DrawList throwPreview(const NamedEntry<Weapon>& spare, const SceneFrame& frame, const ScenePointer& pointer) {
    const auto thrower = readyThrower(frame, spare);
    const auto surface = pickSurface(frame, pointer.ray);
    DrawList list;
    if (thrower && surface) {
        const Vec3 point = pointer.roundedPoint(*surface);
        const std::vector<ThrowArc> arcs = thrower->arcsTo(*frame.level, frame.scene(), point);
        addArcs(list, arcs, clearestLob(arcs, point));
    }
    return list;
}

std::optional<SceneDrag> scriptingThrow(const Document& library, const NamedEntry<Weapon>& spare,
                                        const SceneFrame& frame, const ScenePointer& down) {
    const auto thrower = readyThrower(frame, spare);
    const auto first = pickSurface(frame, down.ray);
    if (!thrower || !first)
        return std::nullopt;
    const auto script = [library, frame, thrower = *thrower, first = *first](const ScenePointer& now) {
        const Vec3 point = now.roundedPoint(pickSurface(frame, now.ray).value_or(first));
        AddedThings added = thrower.withThrow(frame.document, frame.sceneName, scriptTime(frame.time), point,
                                              clearestLob(thrower.arcsTo(*frame.level, frame.scene(), point), point));
        if (thrower.mustBeGiven)
            added.document =
                withNeedsOf(added.document, Document{added.document}, {"weapons", thrower.fitting}, library);
        return Edit{std::move(added.document), Selection{added.things.front()}};
    };
    return SceneDrag{QObject::tr("Script a throw"), script, true};
}

} // namespace

void addThrowArcs(DrawList& list, const SceneFrame& frame) {
    if (const auto selected = frame.selectedAction())
        addArcs(list, arcsOfSelectedAction(frame), frame.scene().script[*selected].arc);
}

std::vector<Handle> arcHandles(const SceneFrame& frame, const Camera& camera) {
    std::vector<Handle> handles;
    for (const ThrowArc& arc : arcsOfSelectedAction(frame)) {
        if (arc.lob == frame.scene().script[*frame.selectedAction()].arc)
            continue;
        const auto choose = [frame, lob = arc.lob](const ScenePointer& /*now*/) {
            return frame.withScene([&](Scene& scene) { scene.script.edit(*frame.selectedAction()).arc = lob; });
        };
        handles.push_back(Handle::at(arc.lob == Lob::Low ? "low arc" : "high arc", camera, tagOf(arc),
                                     {QObject::tr("Choose arc"), choose, true}));
    }
    return handles;
}

SceneTool throwTool(const Document& library, const std::string& weapon) {
    const NamedEntry<Weapon> spare{weapon, library.weapons.at(weapon)};
    return {.preview = std::bind_front(throwPreview, spare), .press = std::bind_front(scriptingThrow, library, spare)};
}

} // namespace sightline
