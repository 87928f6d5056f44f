#include "widgets/scene/layers/sights.h"

#include "core/analysis/replay/carried_weapons.h"
#include "core/analysis/replay/ring_buffers.h"
#include "core/combat/muzzle.h"
#include "core/model/attachments.h"
#include "widgets/common/painting.h"
#include "widgets/common/text.h"
#include "widgets/theme/theme.h"

#include <QPainter>

#include <ranges>

namespace sightline {
namespace {

struct RecentHit {
    Vec3 position{0};             ///< In the victim's frame.
    std::optional<double> source; ///< The yaw from which it came.
    double opacity = 1;
};

/// Those that its buffer still holds.
std::vector<RecentHit> recentHits(const SceneRun& run, NameId victim, double time) {
    constexpr double shownFor = 1;
    std::vector<RecentHit> hits;
    for (const EventId id : run.recording.history<DamageEvent>(victim, time) | std::views::reverse |
                                std::views::take(run.scene().network.value_or(Network{}).hitBuffer)) {
        const Event& damage = run.recording[id];
        if (damage.time <= time - shownFor)
            break;
        const auto [direction, position] = HitBufferEntry::of(run, damage);
        const double yaw = run.recording.poseAt(victim, damage.time).look.x + lookAlong(-direction).x;
        hits.push_back({position, level(direction) == Vec3{0} ? std::nullopt : std::optional{yaw},
                        std::min(2 * (1 - (time - damage.time) / shownFor), 1.0)});
    }
    return hits;
}

void drawCrosshair(QPainter& painter, QPointF middle, double gap) {
    for (const auto& [color, width] : {std::pair{faded(theme().background, 0.7), 4.0}, {theme().text, 1.8}}) {
        painter.setPen(roundPen(color, width));
        for (const QPointF way : {QPointF{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
            painter.drawLine(middle + way * (gap + 2), middle + way * (gap + 10));
    }
    drawDisc(painter, middle, gap, Qt::transparent, QPen{faded(theme().text, 0.35), 1});
    drawDisc(painter, middle, 1.2, theme().text);
}

/// With a network, it waits for the server's word.
void drawHitMarker(QPainter& painter, QPointF middle, const SceneRun& run, NameId player, double time) {
    constexpr double shownFor = 0.5;
    const DamageEvent* last = nullptr;
    double total = 0;
    for (const Event& event : run.recording.between(time - shownFor, time)) {
        if (run.scene().network && !event.as<ConfirmEvent>())
            continue;
        if (const auto* damage = (run.scene().network ? run.recording[event.cause] : event).as<DamageEvent>();
            damage && damage->actor == player) {
            last = damage;
            total += damage->amount;
        }
    }
    if (!last)
        return;
    const QColor color = last->health > tolerance ? theme().reduced : theme().harm;
    painter.setPen(roundPen(color, 2));
    for (const QPointF way : {QPointF{1, 1}, {-1, 1}, {1, -1}, {-1, -1}})
        painter.drawLine(middle + way * 9, middle + way * 15);
    const QString text = (numberText(total, 0) + "  " + qt(run.recording.name(last->part))).trimmed();
    drawPill(painter, {middle + QPointF{34, 16}, pillSize(text)}, text, color);
}

/// `bearing` is in degrees to the right of straight ahead, which is up.
void drawHitDirection(QPainter& painter, QPointF middle, double bearing, const QColor& color) {
    constexpr double radius = 84;
    constexpr int sixteenths = 16;
    painter.setPen(roundPen(color, 5));
    painter.drawArc(centeredOn(middle, {2 * radius, 2 * radius}), qRound((72 - bearing) * sixteenths), 36 * sixteenths);
    drawArrowHead(painter, middle,
                  middle + QPointF{std::sin(glm::radians(bearing)), -std::cos(glm::radians(bearing))} * (radius + 14),
                  13, color);
}

std::vector<ActorState> actorsSeenBy(const SceneFrame& frame, const Named<Actor>& cast, const std::string& seer) {
    std::vector<ActorState> actors;
    for (const ActorStatus& status : frame.actorsSeenBy(seer)) {
        const Actor& definition = cast[actors.size()].value;
        ActorState& actor = actors.emplace_back(status.name, definition, frame.characterOf(definition));
        actor.position = status.position;
        actor.aim = status.look;
        actor.vitals.health = status.health;
        actor.setPosture(status.posture);
    }
    return actors;
}

/// Seen through the camera, its labels go to the shooter's back, clear of the crosshair.
void addMuzzle(DrawList& list, const ShooterView& view, const Muzzle& muzzle, bool isThroughCamera) {
    const auto label = [&](Vec3 at, const QString& text) {
        list.labels.push_back(
            {isThroughCamera ? view.actors[view.shooter].middle() - worldUp * 0.3 : at, text, theme().reduced});
    };
    using enum DrawList::Mark::Sign;
    const Vec3 target = muzzle.target->point;
    const std::optional<Vec3> landing = shortLanding(view, muzzle);
    list.lines.push_back({muzzle.camera, target, {theme().sight, 1.4F, true, 0.4F}});
    list.lines.push_back({muzzle.from,
                          landing.value_or(target),
                          {landing ? theme().harm : theme().good, 1.8F, landing.has_value(), 0.5F}});
    list.marks.insert(
        list.marks.end(),
        {{muzzle.camera, Dot, theme().sight}, {target, Ring, theme().sight}, {muzzle.from, Dot, theme().good}});
    list.labels.push_back({muzzle.camera, QObject::tr("camera"), theme().sight});

    const Ray line = Ray::between(muzzle.from, target);
    for (const std::size_t corner : muzzle.corners) {
        const Vec3 entry = line.at(view.level.solid(corner)->passage(line)->enter);
        list.marks.push_back({entry, Ring, theme().reduced});
        label(entry, QObject::tr("ignores %1").arg(qt(view.level.nameOf(corner)).left(24)));
    }
    if (const ThirdPerson& rig = *view.actors[view.shooter].character->thirdPerson; isTooFarToTurn(rig, muzzle.angle)) {
        list.lines.push_back({muzzle.from, target, {theme().reduced, 1.4F, true, 0.4F}});
        label(target,
              QObject::tr("%1° > %2°: fires straight").arg(numberText(muzzle.angle, 0), numberText(rig.maxAngle)));
    }
    if (landing)
        list.marks.push_back({*landing, BoldCross, theme().harm});
}

} // namespace

Camera cameraOf(const Character& character, const ActorStatus& status, double fov) {
    Camera camera{.look = status.look, .distance = 5, .fov = fov};
    const Vec3 eye = status.isAlive() || character.thirdPerson
                         ? viewpointOf(character.inPosture(status.posture), status.position, status.look.x)
                         : status.position + worldUp * character.radius;
    camera.target = eye + directionOf(camera.look) * camera.distance;
    return camera;
}

void drawSights(QPainter& painter, const Camera& camera, const SceneFrame& frame, double gap) {
    const QPointF middle = QRectF{QPointF{}, camera.screen}.center();
    drawCrosshair(painter, middle, gap);
    if (!frame.run || frame.isTraced() || !frame.run->scene().actors.find(frame.viewer))
        return;
    const NameId viewer = frame.run->recording.idOf(frame.viewer);
    drawHitMarker(painter, middle, *frame.run, viewer, frame.time);
    for (const RecentHit& hit : recentHits(*frame.run, viewer, frame.time))
        if (hit.source)
            drawHitDirection(painter, middle, *hit.source - camera.look.x, faded(theme().harm, hit.opacity));
}

void addAim(DrawList& list, const SceneFrame& frame) {
    const std::string name = frame.viewer.empty() ? frame.onlySelected("actors") : frame.viewer;
    const Named<Actor> cast = frame.cast();
    const auto index = cast.indexOf(name);
    if (!index || !frame.run || !frame.characterOf(cast.at(name)).thirdPerson)
        return;
    const std::vector<std::string> carried = weaponsCarried(*frame.run, name, frame.time);
    const std::vector<ActorState> actors = actorsSeenBy(frame, cast, name);
    if (carried.empty() || !actors[*index].isAlive())
        return;
    const ShooterView view{*frame.level, actors, *index};
    addMuzzle(list, view,
              muzzleOf(view, actors[*index].aim, fittedWeapon(frame.run->document, carried.front())->projectile),
              !frame.viewer.empty());
}

void addHitMarks(DrawList& list, const SceneFrame& frame) {
    if (!frame.run || !frame.run->scene().network)
        return;
    for (const ActorStatus& status : frame.actors()) {
        if (status.name == NameId::None || frame.run->recording.name(status.name) == frame.viewer)
            continue;
        for (const auto& [position, source, opacity] : recentHits(*frame.run, status.name, frame.time)) {
            const QColor color = faded(theme().harm, opacity);
            if (status.isAlive())
                list.marks.push_back({status.position + rotationMatrix({status.look.x, 0, 0}) * position,
                                      DrawList::Mark::Sign::Dot, color});
            const auto around = [&, yaw = source.value_or(0)](double degrees, double metres) {
                return status.position + directionOf({yaw + degrees, 0}) * metres;
            };
            if (source)
                list.addFan(around(0, 1.3), std::array{around(-20, 0.8), around(0, 0.9), around(20, 0.8)}, color);
        }
    }
}

} // namespace sightline
