#include "widgets/scene/layers/sights.h"

#include "core/analysis/replay/carried.h"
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
        const auto [direction, position] = HitWrite::of(run, damage);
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

std::vector<Fighter> fightersSeenBy(const Stage& stage, const std::string& seer) {
    std::vector<Fighter> fighters;
    for (const ActorStatus& status : stage.actorsSeenBy(seer)) {
        const Actor& actor = stage.scene().actors[fighters.size()].value;
        Fighter& fighter =
            fighters.emplace_back(status.name, actor, stage.document.characters.findOrDefault(actor.character));
        fighter.position = status.position;
        fighter.aim = status.look;
        fighter.vitals.health = status.health;
    }
    return fighters;
}

/// Seen through the camera, its labels go to the shooter's back, clear of the crosshair.
void addMuzzle(DrawList& list, const Outlook& outlook, const Muzzle& muzzle, bool isThroughCamera) {
    const auto label = [&](Vec3 at, const QString& text) {
        list.labels.push_back(
            {isThroughCamera ? outlook.fighters[outlook.shooter].middle() - worldUp * 0.3 : at, text, theme().reduced});
    };
    using enum DrawList::Mark::Sign;
    const Vec3 target = muzzle.target->point;
    const std::optional<Vec3> landing = shortLanding(outlook, muzzle);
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
        const Vec3 entry = line.at(outlook.level.solid(corner)->passage(line)->enter);
        list.marks.push_back({entry, Ring, theme().reduced});
        label(entry, QObject::tr("ignores %1").arg(qt(outlook.level.nameOf(corner)).left(24)));
    }
    if (const ThirdPerson& view = *outlook.fighters[outlook.shooter].character->thirdPerson;
        isTooFarToTurn(view, muzzle.angle)) {
        list.lines.push_back({muzzle.from, target, {theme().reduced, 1.4F, true, 0.4F}});
        label(target,
              QObject::tr("%1° > %2°: fires straight").arg(numberText(muzzle.angle, 0), numberText(view.maxAngle)));
    }
    if (landing)
        list.marks.push_back({*landing, BoldCross, theme().harm});
}

} // namespace

Camera cameraOf(const Character& character, const ActorStatus& status, double fov) {
    Camera camera{.look = status.look, .distance = 5, .fov = fov};
    const Vec3 eye = status.isAlive() || character.thirdPerson ? viewpointOf(character, status.position, status.look.x)
                                                               : status.position + worldUp * character.radius;
    camera.target = eye + directionOf(camera.look) * camera.distance;
    return camera;
}

void drawSights(QPainter& painter, const Camera& camera, const Stage& stage, double gap) {
    const QPointF middle = QRectF{QPointF{}, camera.screen}.center();
    drawCrosshair(painter, middle, gap);
    if (!stage.run || stage.isTraced() || !stage.run->scene().actors.find(stage.viewer))
        return;
    const NameId viewer = stage.run->recording.idOf(stage.viewer);
    drawHitMarker(painter, middle, *stage.run, viewer, stage.time);
    for (const RecentHit& hit : recentHits(*stage.run, viewer, stage.time))
        if (hit.source)
            drawHitDirection(painter, middle, *hit.source - camera.look.x, faded(theme().harm, hit.opacity));
}

void addAim(DrawList& list, const Stage& stage) {
    const std::string name = stage.viewer.empty() ? stage.onlySelected("actors") : stage.viewer;
    const auto index = stage.scene().actors.indexOf(name);
    if (!index || !stage.run ||
        !stage.document.characters.findOrDefault(stage.scene().actors.at(name).character).thirdPerson)
        return;
    const std::vector<std::string> carried = weaponsCarried(*stage.run, name, stage.time);
    const std::vector<Fighter> fighters = fightersSeenBy(stage, name);
    if (carried.empty() || !fighters[*index].isAlive())
        return;
    const Outlook outlook{*stage.level, fighters, *index};
    addMuzzle(list, outlook,
              muzzleOf(outlook, fighters[*index].aim, fittedWeapon(stage.run->document, carried.front())->projectile),
              !stage.viewer.empty());
}

void addHitMarks(DrawList& list, const Stage& stage) {
    if (!stage.run || !stage.run->scene().network)
        return;
    for (const ActorStatus& status : stage.actors()) {
        if (status.name == NameId::None || stage.run->recording.name(status.name) == stage.viewer)
            continue;
        for (const auto& [position, source, opacity] : recentHits(*stage.run, status.name, stage.time)) {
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
