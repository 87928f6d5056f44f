#include "widgets/play/hud.h"

#include "core/model/schema/enum_words.h"
#include "widgets/common/painting.h"
#include "widgets/common/text.h"
#include "widgets/scene/layers/sights.h"
#include "widgets/theme/theme.h"

namespace sightline {
namespace {

QString roundsText(const Loadout::Arm& arm) {
    if (arm.heat >= 1)
        return QObject::tr("too hot");
    if (arm.isReloading)
        return arm.weapon->reloadEach ? QObject::tr("loading %1").arg(arm.rounds) : QObject::tr("reloading");
    return QString::number(arm.rounds) + (arm.reserve ? " / " + QString::number(*arm.reserve) : "");
}

void drawArms(QPainter& painter, const QRectF& view, const Loadout& loadout) {
    constexpr double line = 20;
    const auto count = static_cast<double>(std::min<std::size_t>(loadout.arms.size(), 12));
    const QRectF box{view.right() - 230, view.bottom() - 22 - count * line, 220, 12 + count * line};
    if (count > 0)
        fillRounded(painter, box, 6, faded(theme().panel, 0.85));
    for (std::size_t index = 0; static_cast<double>(index) < count; ++index) {
        const Loadout::Arm& arm = loadout.arms[index];
        const bool isHeld = index == loadout.inHand;
        const QRectF row{box.left() + 12, box.top() + 6 + static_cast<double>(index) * line, box.width() - 24, line};
        const QColor color = isHeld ? theme().text : theme().dim;
        const QFont font = uiFont(isHeld ? 14 : 12, isHeld ? QFont::DemiBold : QFont::Normal);
        if (arm.heat > 0)
            painter.fillRect(QRectF{row.left(), row.bottom() - 2, row.width() * arm.heat, 2}, heatColor(arm.heat));
        drawText(painter, row.adjusted(0, 0, -64, 0), Qt::AlignVCenter,
                 QString{"%1  %2"}.arg(index + 1).arg(qt(arm.name)), color, font);
        drawText(painter, row, Qt::AlignVCenter | Qt::AlignRight, roundsText(arm),
                 arm.rounds == 0 || arm.isReloading ? theme().reduced : color, font);
    }
}

QString promptFor(const PlaySession& session, const Loadout& loadout) {
    if (!session.status().isAlive())
        return QObject::tr("Dead  ·  Esc: stop playing");
    if (const auto cooked = session.cooking(); cooked && loadout.arm()) {
        const Projectile& projectile = loadout.arm()->weapon->projectile;
        return QObject::tr("fuse %1 s  ·  let go to throw")
            .arg(std::max(projectile.fuse.value_or(0) - *cooked, projectile.minFuse), 0, 'f', 1);
    }
    if (const Loadout::Arm* arm = loadout.arm(); arm && loadout.nextShotIn && !arm->isReloading && arm->heat < 1) {
        const Weapon& weapon = *arm->weapon;
        if (*loadout.nextShotIn < weapon.chargeTime)
            return QObject::tr("charging %1%").arg(numberText(100 - 100 * *loadout.nextShotIn / weapon.chargeTime, 0));
        if (*loadout.nextShotIn > weapon.interval() + weapon.burstPause + weapon.chargeTime + tolerance)
            return weapon.spinUp ? QObject::tr("spinning up") : QObject::tr("getting ready");
    }
    return loadout.withinReach.empty() ? QString{} : QObject::tr("E: pick up %1").arg(qt(loadout.withinReach));
}

} // namespace

void drawHud(QPainter& painter, const Camera& camera, const PlaySession& session, const SceneFrame& frame) {
    const QRectF view{QPointF{}, camera.screen};
    const Loadout loadout = session.simulation().loadout(session.actor());
    const ActorStatus status = session.status();
    drawSights(painter, camera, frame, pixelsOff(camera, loadout.spread));
    drawArms(painter, view, loadout);

    const QString vitals =
        QObject::tr("health %1").arg(numberText(std::max(status.health, 0.0), 0)) +
        (status.armor > 0 ? QObject::tr("  ·  armour %1").arg(numberText(status.armor, 0)) : "") +
        (status.shieldRefill.most > 0 ? QObject::tr("  ·  shield %1").arg(numberText(status.shield, 0)) : "") +
        (status.posture == Posture::Standing ? "" : "  ·  " + qt(wordFor(status.posture))) +
        QObject::tr("  ·  spread %1°").arg(numberText(loadout.spread));
    const bool fitsBesideArms = 82 + pillSize(vitals).width() < view.right() - 230;
    drawPill(painter, {fitsBesideArms ? QPointF{82, view.bottom() - 34} : QPointF{10, 44}, pillSize(vitals)}, vitals,
             theme().text);
    if (const QString prompt = promptFor(session, loadout); !prompt.isEmpty())
        drawPill(painter, centeredOn(QPointF{view.center().x(), view.bottom() - 70}, pillSize(prompt)), prompt,
                 theme().reduced);
}

double pixelsOff(const Camera& camera, double degrees) {
    return std::tan(glm::radians(std::min(degrees, 80.0))) * camera.distance / camera.metresPerPixel(camera.target);
}

} // namespace sightline
