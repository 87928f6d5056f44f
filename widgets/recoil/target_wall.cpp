#include "widgets/recoil/target_wall.h"

#include "core/analysis/explain_weapon.h"
#include "core/analysis/time_to_kill.h"
#include "core/model/edits/recoil_edits.h"
#include "core/model/things.h"
#include "core/world/solid.h"
#include "widgets/common/painting.h"
#include "widgets/common/text.h"
#include "widgets/recoil/hole_tools.h"
#include "widgets/theme/theme.h"

#include <QMenu>

namespace sightline {
namespace {

struct PartOutline {
    QRectF degrees;
    bool isRound = false;
};

/// A character that faces the shooter, with the first shot aimed at the middle of its usual part.
std::vector<PartOutline> outlinesOf(const Character& character, double range) {
    const Vec3 aim = usualPart(character).value.position;
    const auto seen = [&](Vec3 point) {
        return QPointF{glm::degrees(std::atan2(aim.x - point.x, range)),
                       glm::degrees(std::atan2(point.y - aim.y, range))};
    };
    std::vector<PartOutline> outlines;
    for (const auto& part : character.hitboxes())
        if (const auto solid = Solid::from(part.value))
            outlines.push_back({QRectF{seen(solid->bounds().low), seen(solid->bounds().high)}.normalized(),
                                solid->shape == Shape::Sphere || solid->shape == Shape::Capsule});
    return outlines;
}

} // namespace

TargetWall::TargetWall(EditSink& sink) : Canvas(sink, {.closestFit = 130, .closestZoom = 2000, .yUp = true}) {
    setAccessibleName(tr("Target wall"));
}

void TargetWall::setContent(Content content) {
    const bool isOther = content.weapon != m_content.weapon;
    m_content = std::move(content);
    if (isOther)
        fit();
    contentChanged();
}

QRectF TargetWall::contentBounds() const {
    QRectF bounds{-1.5, -1.5, 3, 3};
    const auto include = [&](Vec2 point, double margin) {
        bounds |= centeredOn({point.x, point.y}, QSizeF{2, 2} * margin);
    };
    for (const Vec2 hole : holesOf(m_content.recoil))
        include(hole, 0.7);
    for (const SprayShot& shot : m_content.shots)
        include(shot.recoil, shot.spread + 0.1);
    // A figure at arm's length would leave the holes too small to grab.
    for (const PartOutline& part : outlinesOf(m_content.target, m_content.range))
        bounds |= part.degrees & QRectF{-4, -4, 8, 8};
    return bounds;
}

void TargetWall::draw(QPainter& painter) {
    drawFigure(painter);
    drawSquares(painter);
    drawHits(painter);
    if (m_content.ghost && m_content.ghost != m_content.recoil) {
        painter.setPen(roundPen(faded(theme().dim, 0.6), 1.2, Qt::DashLine));
        painter.drawPolyline(lineThrough(holesOf(*m_content.ghost)));
    }
    drawHoles(painter);
    if (m_content.recoil.start.empty() && m_content.recoil.loop.empty()) {
        const QString prompt = tr("No recoil yet: double-click to add a hole");
        drawPill(painter, centeredOn({width() / 2.0, 22}, pillSize(prompt)), prompt, theme().selection);
    }
}

std::optional<CanvasDrag> TargetWall::press(const CanvasPointer& down) {
    const auto hole = holeUnder(m_content.recoil, down);
    sink().select(hole.value_or(0) > 0 ? Selection{kickPath(*hole)} : Selection{});
    if (hole && down.button == Qt::RightButton) {
        showHoleMenu(*hole, down.screen);
        return std::nullopt;
    }
    if (hole) {
        emit shotAsked(*hole);
        return MoveHoleTool::press(sink().document(), m_content.weapon, down);
    }
    const auto isUnder = [&](Vec2 hit) { return glm::distance(hit, down.at) < 6 * down.pixel; };
    const auto shot = std::ranges::find_if(
        m_content.shots, [&](const SprayShot& each) { return std::ranges::any_of(each.offsets, isUnder); });
    if (shot != m_content.shots.end())
        emit shotAsked(static_cast<std::size_t>(shot - m_content.shots.begin()));
    return std::nullopt;
}

void TargetWall::doubleClick(const CanvasPointer& down) {
    if (holeUnder(m_content.recoil, down)) {
        Canvas::doubleClick(down);
        return;
    }
    holdView(); // The next double click is likely close by.
    const Recoil recoil = withHoleAdded(m_content.recoil, down.at);
    const Path added = kickInto({"weapons", m_content.weapon}, recoil, holesOf(recoil).size() - 1);
    sink().apply(tr("Add hole"), {withRecoil(sink().document(), m_content.weapon, recoil), Selection{added}});
}

void TargetWall::drawSquares(QPainter& painter) const {
    const double side = roundStep(36 / zoom());
    const Vec2 low = glm::floor(fromScreen({0, static_cast<double>(height())}) / side);
    const Vec2 high = glm::ceil(fromScreen({static_cast<double>(width()), 0}) / side);
    for (int index = 0; index <= static_cast<int>(std::max(high.x - low.x, high.y - low.y)); ++index) {
        const QPoint corner = toScreen((low + static_cast<double>(index)) * side).toPoint();
        painter.fillRect(corner.x(), 0, 1, height(), faded(theme().line, 0.45));
        painter.fillRect(0, corner.y(), width(), 1, faded(theme().line, 0.45));
    }
    const double metres = std::tan(glm::radians(std::min(side, 80.0))) * m_content.range;
    drawText(painter, rect().adjusted(14, 0, 0, -8), Qt::AlignBottom,
             tr("1 square = %1° = %2 m").arg(numberText(side, 3), numberText(metres)), theme().dim, uiFont(11));
}

void TargetWall::drawFigure(QPainter& painter) const {
    for (const auto& [degrees, isRound] : outlinesOf(m_content.target, m_content.range)) {
        const QRectF box{toScreen({degrees.left(), degrees.bottom()}), toScreen({degrees.right(), degrees.top()})};
        fillRounded(painter, box, std::min(box.width(), box.height()) * (isRound ? 0.5 : 0.16),
                    blended(theme().background, theme().wall, 0.5));
    }
}

void TargetWall::drawHits(QPainter& painter) const {
    const QColor faint = faded(theme().reduced, 0.4);
    for (const Vec2 hit : m_content.cloud)
        painter.fillRect(centeredOn(toScreen(hit), {1.4, 1.4}), faint);
    for (std::size_t index = 0; index < m_content.shots.size(); ++index) {
        const SprayShot& shot = m_content.shots[index];
        const bool isAsked = index == m_content.askedShot;
        drawDisc(painter, toScreen(shot.recoil), shot.spread * zoom(), Qt::transparent,
                 QPen{faded(theme().reduced, isAsked ? 1 : 0.2), 1});
        for (const Vec2 hit : shot.offsets)
            drawDisc(painter, toScreen(hit), isAsked ? 4 : 2.8, theme().reduced, QPen{theme().background, 1});
    }
}

void TargetWall::drawHoles(QPainter& painter) const {
    const std::vector<Vec2> holes = holesOf(m_content.recoil);
    const QPolygonF line = lineThrough(holes);
    const std::size_t loopFrom = m_content.recoil.loop.empty() ? holes.size() : m_content.recoil.start.size();
    const auto pointAt = [&](std::size_t hole) { return line[static_cast<qsizetype>(hole)]; };
    const auto colorOf = [&](std::size_t hole) { return hole > loopFrom ? theme().sight : theme().text; };
    const auto tag = [&](std::size_t hole, const QString& text, const QColor& color, double side) {
        const QSizeF size = pillSize(text);
        drawPill(painter,
                 keptInside(centeredOn(pointAt(hole) + QPointF{side * (size.width() / 2 + 18), 0}, size), rect()), text,
                 color);
    };
    for (std::size_t hole = 1; hole < holes.size(); ++hole) {
        painter.setPen(roundPen(colorOf(hole), 1.4));
        painter.drawLine(pointAt(hole - 1), pointAt(hole));
    }
    // On the side that the pattern does not go on to.
    if (loopFrom + 1 < holes.size())
        tag(loopFrom, tr("loop starts"), theme().sight, holes[loopFrom + 1].x < holes[loopFrom].x ? 1 : -1);
    const std::optional<CanvasPointer> pointer = hover();
    const auto hovered = pointer ? holeUnder(m_content.recoil, *pointer) : std::nullopt;
    for (std::size_t hole = 0; hole < holes.size(); ++hole) {
        const bool isSelected = hole > 0 && sink().isSelected(kickPath(hole));
        const QColor fill = hole == hovered ? theme().selected : theme().background;
        drawDisc(painter, pointAt(hole), holeRadius, isSelected ? theme().selection : fill,
                 QPen{isSelected ? theme().selection : colorOf(hole), 1.4});
        drawText(painter, centeredOn(pointAt(hole), {30, 20}), Qt::AlignCenter, QString::number(hole + 1),
                 isSelected ? theme().background : theme().text, uiFont(11, QFont::DemiBold));
    }
    for (std::size_t hole = 1; hole < holes.size(); ++hole)
        if (sink().isSelected(kickPath(hole)))
            tag(hole, qt(anglesText(holes[hole] - holes[hole - 1])), theme().selection, 1);
}

void TargetWall::showHoleMenu(std::size_t hole, QPointF where) {
    auto* menu = new QMenu{this};
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [&](const QString& label, const Document& result) {
        menu->addAction(label, this,
                        [this, label, result] {
                            sink().apply(label, {result, Selection{}});
                        })
            ->setEnabled(result != sink().document());
    };
    const Document& document = sink().document();
    offer(tr("Start the loop here"), withRecoil(document, m_content.weapon, withLoopFrom(m_content.recoil, hole)));
    offer(tr("No loop"), withRecoil(document, m_content.weapon, withLoopFrom(m_content.recoil, SIZE_MAX)));
    offer(tr("Delete hole"), hole == 0 ? document : withoutThings(document, {kickPath(hole)}));
    menu->popup(mapToGlobal(where).toPoint());
}

QPolygonF TargetWall::lineThrough(std::span<const Vec2> holes) const {
    QPolygonF line;
    for (const Vec2 hole : holes)
        line << toScreen(hole);
    return line;
}

Path TargetWall::kickPath(std::size_t hole) const {
    return kickInto({"weapons", m_content.weapon}, m_content.recoil, hole);
}

} // namespace sightline
