#include "widgets/scene/tools/throw_tool.h"

#include "core/analysis/replay/carried_weapons.h"
#include "core/combat/actor_state.h"
#include "core/combat/projectile/arc.h"
#include "core/edit/scene_edits.h"
#include "core/model/attachments.h"
#include "widgets/common/text.h"
#include "widgets/scene/tools/placing_tools.h"
#include "widgets/theme/theme.h"

namespace sightline {
namespace {

struct Thrower {
    std::string actor;
    std::string fitting;
    Weapon weapon;
    Character character;
    Vec3 feet{0};
    bool mustDraw = false;
};

/// With the weapon in hand, or with `mayDraw` the first that it carries with a fuse, or else a slow one.
std::optional<Thrower> throwerAt(const SceneFrame& frame, const std::string& actor, double time, bool mayDraw) {
    const auto status =
        frame.run ? frame.run->recording.statusAt(frame.run->recording.idOf(actor), time) : std::nullopt;
    if (!status)
        return std::nullopt;
    const SceneRun& run = *frame.run;
    std::vector<Thrower> choices;
    for (const std::string& fitting : weaponsCarried(run, actor, time) | std::views::take(mayDraw ? INT_MAX : 1))
        choices.push_back({actor, fitting, *fittedWeapon(run.document, fitting), run.character(status->name),
                           status->position, !choices.empty()});
    const auto best = std::ranges::max_element(choices, {}, [](const Thrower& each) {
        const Projectile& projectile = each.weapon.projectile;
        return std::pair{projectile.isSlow() && !each.mustDraw, projectile.fuse ? 2 : projectile.isSlow() ? 1 : 0};
    });
    return best == choices.end() ? std::nullopt : std::optional{*best};
}

struct ThrowArc {
    Lob lob{};
    Vec2 look{0};
    std::vector<Vec3> way;
    bool isInReach = true;

    /// For its name and its handle. The top of a high arc is seldom in view.
    [[nodiscard]] Vec3 tag() const { return way[lob == Lob::Low ? way.size() / 2 : way.size() * 7 / 8]; }
};

std::vector<ThrowArc> arcsTo(const SceneFrame& frame, const Thrower& thrower, Vec3 point) {
    const Projectile& projectile = thrower.weapon.projectile;
    const Vec3 from = firePointOf(thrower.character, thrower.feet, lookAlong(point - thrower.feet).x);
    const LaunchAngles lobs = launchAnglesTo(projectile, frame.scene(), from, point);
    std::vector<ThrowArc> arcs;
    for (const Lob lob : {Lob::Low, Lob::High})
        if (lob == Lob::Low || lobs.high)
            arcs.push_back({lob, lobs.best(lob), wayOf(frame, projectile, from, lobs.best(lob)), lobs.low.has_value()});
    return arcs;
}

std::vector<ThrowArc> arcsOfSelectedAction(const SceneFrame& frame) {
    const auto selected = frame.selectedAction();
    const Action action = selected ? frame.scene().script[*selected] : Action{};
    const auto point = action.verb == Verb::Aim ? action.at.point() : std::nullopt;
    const auto thrower = point ? throwerAt(frame, action.actor, action.time, false) : std::nullopt;
    return thrower && (thrower->weapon.projectile.isSlow() || action.arc != Lob::Straight)
               ? arcsTo(frame, *thrower, *point)
               : std::vector<ThrowArc>{};
}

void addArcs(DrawList& list, std::span<const ThrowArc> arcs, Lob chosen) {
    for (const ThrowArc& arc : arcs) {
        const bool isTaken = arc.lob == chosen || (chosen == Lob::High && arcs.size() == 1);
        const QColor color = !arc.isInReach ? theme().harm : isTaken ? theme().selection : theme().dim;
        const QString name = !arc.isInReach        ? QObject::tr("out of reach")
                             : arc.lob == Lob::Low ? QObject::tr("low")
                                                   : QObject::tr("high");
        list.addPolyline(arc.way, {color, isTaken ? 2.4F : 1.4F, !isTaken, 0.4F});
        list.marks.push_back({arc.way.back(), DrawList::Mark::Sign::Ring, color});
        list.labels.push_back({arc.tag(), name + "  " + numberText(arc.look.y, 1) + "°", color});
    }
}

} // namespace

std::vector<Vec3> wayOf(const SceneFrame& frame, const Projectile& projectile, Vec3 from, Vec2 look) {
    constexpr double farBelow = 20;
    const double bottom = std::min(frame.world->bounds().low.y, from.y) - farBelow;
    std::vector way{from};
    bool hasMet = false;
    const auto extend = [&](const Arc::Point& point) {
        if (const Ray step = Ray::between(way.back(), point.motion.position); step.length > 0 && !hasMet) {
            const auto hit = frame.level->closestHit(
                step, [&](const ObjectHit& each) { return frame.level->materialOf(each.object).blocksShots; });
            hasMet = hit.has_value();
            way.push_back(step.at(hit ? hit->distance() : step.length));
        }
        return hasMet || way.back().y < bottom;
    };
    extend(Arc{projectile, frame.scene(), from, look, extend}.points().back());
    return way;
}

void addThrowArcs(DrawList& list, const SceneFrame& frame) {
    if (const auto selected = frame.selectedAction())
        addArcs(list, arcsOfSelectedAction(frame), frame.scene().script[*selected].arc);
}

std::vector<Handle> arcHandles(const SceneFrame& frame, const Camera& camera) {
    std::vector<Handle> handles;
    for (const ThrowArc& arc : arcsOfSelectedAction(frame)) {
        if (arc.lob == frame.scene().script[*frame.selectedAction()].arc)
            continue;
        const auto grab = [frame, lob = arc.lob](const ScenePointer& /*down*/) {
            Document document = frame.document;
            document.scenes.edit(frame.sceneName).script.edit(*frame.selectedAction()).arc = lob;
            return SceneDrag{QObject::tr("Choose arc"), [document](const ScenePointer& /*now*/) { return document; },
                             true};
        };
        handles.push_back({arc.lob == Lob::Low ? "low arc" : "high arc", projected(camera, std::array{arc.tag()}),
                           theme().selection, Handle::Tip::Dot, grab});
    }
    return handles;
}

DrawList ThrowTool::preview(const SceneFrame& frame, const ScenePointer& pointer) const {
    const auto thrower = throwerAt(frame, frame.onlySelected("actors"), frame.time, true);
    const auto surface = pickSurface(frame, pointer.ray);
    DrawList list;
    if (thrower && surface)
        addArcs(list, arcsTo(frame, *thrower, pointer.roundedPoint(*surface)), Lob::Low);
    return list;
}

std::optional<SceneDrag> ThrowTool::press(const SceneFrame& frame, const ScenePointer& down) const {
    const auto thrower = throwerAt(frame, frame.onlySelected("actors"), frame.time, true);
    const auto first = pickSurface(frame, down.ray);
    if (!thrower || !first)
        return std::nullopt;
    const Action draw{
        .time = scriptTime(frame.time), .verb = Verb::Switch, .actor = thrower->actor, .weapon = thrower->fitting};
    const Document ready =
        thrower->mustDraw ? withActions(frame.document, frame.sceneName, {draw}).document : frame.document;
    const Action fire{.time = snapped(draw.time + (thrower->mustDraw ? thrower->weapon.switchTime : 0), 1e-4),
                      .verb = Verb::Fire,
                      .actor = thrower->actor};

    const auto script = [frame, ready, fire, first = *first](const ScenePointer& now) {
        const Vec3 point = now.roundedPoint(pickSurface(frame, now.ray).value_or(first));
        const Action aim{.time = fire.time, .verb = Verb::Aim, .actor = fire.actor, .at = point, .arc = Lob::Low};
        AddedThings added = withActions(ready, frame.sceneName, {aim, fire});
        return Edit{std::move(added.document), Selection{added.things.front()}};
    };
    return SceneDrag{QObject::tr("Script a throw"), script, true};
}

} // namespace sightline
