#include "widgets/recoil/target_wall.h"

#include "core/analysis/explain/explain_weapon.h"
#include "core/edit/recoil_edits.h"
#include "core/edit/thing_edits.h"
#include "widgets/common/painting.h"
#include "widgets/common/text.h"
#include "widgets/recoil/hole_tools.h"
#include "widgets/recoil/wall_layers.h"
#include "widgets/theme/theme.h"

#include <QMenu>
#include <QWheelEvent>

namespace sightline {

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

void TargetWall::setPicture(QImage picture) {
    m_picture = std::move(picture);
    m_pictureArea = centeredOn(contentBounds().center(),
                               QSizeF{m_picture.size()}.scaled(QSizeF{size()} / zoom() * 0.9, Qt::KeepAspectRatio));
    update();
}

std::vector<TargetWall::Corner> TargetWall::corners() const {
    const std::vector<std::size_t> selected = selectedHoles();
    if (selected.size() < 2)
        return {};
    const std::vector<Vec2> holes = holesOf(m_content.recoil);
    Vec2 low{infinity};
    Vec2 high{-infinity};
    for (const std::size_t hole : selected) {
        low = glm::min(low, holes[hole]);
        high = glm::max(high, holes[hole]);
    }
    std::vector<Corner> all;
    for (const Vec2 side : {Vec2{0, 0}, {1, 0}, {1, 1}, {0, 1}}) {
        const Vec2 at = glm::mix(low, high, side);
        all.push_back({toScreen(at + (side * 2.0 - 1.0) * (holeRadius + 6) / zoom()), at, glm::mix(high, low, side)});
    }
    return all;
}

QString TargetWall::readout() const {
    if (!hover() || isDragging())
        return {};
    const auto hole = holeUnder(m_content.recoil, *hover());
    if (hole && *hole < shots().size())
        return tr("shot %1 hits %2% of the time")
            .arg(*hole + 1)
            .arg(numberText(m_content.analysis->hitChance()[*hole] * 100, 0));
    const Vec2 metres = glm::tan(glm::radians(glm::clamp(hover()->at, -89.0, 89.0))) * m_content.range;
    return tr("%1  ·  %2 m, %3 m")
        .arg(qt(anglesText(hover()->at)), qt(formatChange(metres.x)), qt(formatChange(metres.y)));
}

QRectF TargetWall::contentBounds() const {
    QRectF bounds{-1.5, -1.5, 3, 3};
    const auto include = [&](Vec2 point, double margin) {
        bounds |= centeredOn({point.x, point.y}, QSizeF{2, 2} * margin);
    };
    for (const Vec2 hole : holesOf(m_content.recoil))
        include(hole, 0.7);
    for (const SprayShot& shot : shots())
        include(shot.recoil, shot.spread + 0.1);
    // A figure at arm's length would leave the holes too small to grab.
    for (const QPolygonF& part : outlinesOf(m_content.target, m_content.range))
        bounds |= part.boundingRect() & QRectF{-4, -4, 8, 8};
    return bounds;
}

void TargetWall::draw(QPainter& painter) {
    if (!m_picture.isNull()) {
        painter.setOpacity(0.6);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage({toScreen({m_pictureArea.left(), m_pictureArea.bottom()}), m_pictureArea.size() * zoom()},
                          m_picture, m_picture.rect());
        painter.setOpacity(1);
    } else {
        drawFigure(painter, *this, m_content.target, m_content.range);
    }
    drawSquares(painter, *this, m_content.range);
    if (m_content.analysis && m_picture.isNull()) {
        drawCloud(painter, *this, m_content.analysis->cloud.hits, theme().reduced);
        if (const auto& steadied = m_content.analysis->steadied)
            drawCloud(painter, *this, steadied->hits, theme().good);
        drawHits(painter, *this, shots(), m_content.askedShot);
        drawCloudKey(painter, *this, *m_content.analysis);
    }
    drawLines(painter);
    drawHoles(painter);
    drawSelection(painter);

    const auto say = [&](const QString& text, const QColor& color) {
        drawPill(painter, centeredOn({width() / 2.0, height() - 44.0}, pillSize(text)), text, color);
    };
    if (!m_picture.isNull())
        say(tr("Ctrl+drag: move the picture  ·  Ctrl+wheel: scale it"), theme().dim);
    else if (m_content.recoil.start.empty() && m_content.recoil.loop.empty())
        say(tr("No recoil yet: double-click to add a hole"), theme().selection);
    if (const QString text = readout(); !text.isEmpty())
        drawPill(painter, keptInside({hover()->screen + QPointF{14, 16}, pillSize(text)}, rect()), text, theme().text);
}

std::optional<CanvasDrag> TargetWall::press(const CanvasPointer& down) {
    m_box = {};
    const bool isLeft = down.button == Qt::LeftButton;
    if (isLeft && !m_picture.isNull() && down.modifiers.testFlag(Qt::ControlModifier)) {
        holdView();
        return CanvasDrag{{}, [this, down, start = m_pictureArea](const CanvasPointer& now) {
                              m_pictureArea = start.translated(now.at.x - down.at.x, now.at.y - down.at.y);
                              return sink().document();
                          }};
    }
    for (const Corner& corner : corners())
        if (isLeft && QLineF{corner.screen, down.screen}.length() < 8)
            return HoleSelection{sink().document(), m_content.weapon, selectedHoles()}.scaling(down, corner.opposite,
                                                                                               corner.at);
    if (const auto hole = holeUnder(m_content.recoil, down))
        return pressHole(*hole, down);

    if (!down.modifiers.testFlag(Qt::ShiftModifier))
        sink().select({});
    const auto isUnder = [&](Vec2 hit) { return glm::distance(hit, down.at) < 6 * down.pixel; };
    const std::span all = shots();
    if (const auto shot = std::ranges::find_if(
            all, [&](const SprayShot& each) { return std::ranges::any_of(each.offsets, isUnder); });
        shot != all.end())
        emit shotAsked(static_cast<std::size_t>(shot - all.begin()));
    return isLeft ? std::optional{boxing(down)} : std::nullopt;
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

void TargetWall::wheelEvent(QWheelEvent* event) {
    if (m_picture.isNull() || !event->modifiers().testFlag(Qt::ControlModifier))
        return Canvas::wheelEvent(event);
    const double factor = std::pow(1.04, event->angleDelta().y() / 120.0);
    const Vec2 under = fromScreen(event->position());
    const QPointF anchor{under.x, under.y};
    m_pictureArea = {anchor + (m_pictureArea.topLeft() - anchor) * factor, m_pictureArea.size() * factor};
    update();
}

void TargetWall::drawLines(QPainter& painter) const {
    if (m_content.ghost && m_content.ghost != m_content.recoil) {
        painter.setPen(roundPen(faded(theme().dim, 0.6), 1.2, Qt::DashLine));
        painter.drawPolyline(lineThrough(holesOf(*m_content.ghost)));
    }
    for (QRectF key{14, 36, 240, 16}; const PlotTrace& trace : m_content.fitted) {
        const QPolygonF line = lineThrough(trace.points);
        painter.setPen(roundPen(trace.color, 1.6, Qt::DashLine));
        painter.drawPolyline(line);
        for (const QPointF hole : line)
            drawDisc(painter, hole, 3, trace.color);
        drawText(painter, key, Qt::AlignLeft, trace.name, trace.color, uiFont(12, QFont::DemiBold));
        key.translate(0, key.height());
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
    if (const auto selected = selectedHoles(); selected.size() == 1)
        tag(selected[0], qt(anglesText(holes[selected[0]] - holes[selected[0] - 1])), theme().selection, 1);
}

void TargetWall::drawSelection(QPainter& painter) const {
    if (isDragging() && !m_box.isNull()) {
        fillRounded(painter, m_box, 0, faded(theme().selection, 0.12), QPen{theme().selection, 1});
    } else if (const std::vector<Corner> all = corners(); !all.empty()) {
        fillRounded(painter, QRectF{all[0].screen, all[2].screen}.normalized(), 0, Qt::transparent,
                    QPen{theme().selection, 1, Qt::DashLine});
        for (const Corner& corner : all)
            fillRounded(painter, centeredOn(corner.screen, {9, 9}), 2, theme().selection);
    }
}

std::optional<CanvasDrag> TargetWall::pressHole(std::size_t hole, const CanvasPointer& down) {
    const bool extends = down.modifiers.testFlag(Qt::ShiftModifier);
    const bool wasSelected = hole > 0 && sink().isSelected(kickPath(hole));
    Selection selection;
    for (const std::size_t other : selectedHoles())
        if (extends ? other != hole : wasSelected)
            selection.push_back(kickPath(other));
    if (hole > 0 && !wasSelected)
        selection.push_back(kickPath(hole));
    sink().select(std::move(selection));

    if (down.button == Qt::RightButton) {
        showHoleMenu(hole, down.screen);
        return std::nullopt;
    }
    emit shotAsked(hole);
    return hole == 0 || extends
               ? std::nullopt
               : std::optional{HoleSelection{sink().document(), m_content.weapon, selectedHoles()}.moving(down)};
}

CanvasDrag TargetWall::boxing(const CanvasPointer& down) {
    return {{}, [this, down, kept = selectedHoles()](const CanvasPointer& now) {
                m_box = QRectF{down.screen, now.screen}.normalized();
                const std::vector<Vec2> holes = holesOf(m_content.recoil);
                Selection inside;
                for (std::size_t hole = 1; hole < holes.size(); ++hole)
                    if (m_box.contains(toScreen(holes[hole])) || std::ranges::count(kept, hole) > 0)
                        inside.push_back(kickPath(hole));
                return Edit{sink().document(), std::move(inside)};
            }};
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

std::span<const SprayShot> TargetWall::shots() const {
    return m_content.analysis ? m_content.analysis->shots : std::span<const SprayShot>{};
}

std::vector<std::size_t> TargetWall::selectedHoles() const {
    std::vector<std::size_t> holes;
    for (const Path& thing : sink().selection())
        if (thing.position() && thing.startsWith({"weapons", m_content.weapon, "recoil"}))
            holes.push_back(*thing.position() + 1 + (thing.key(3) == "loop" ? m_content.recoil.start.size() : 0));
    std::erase_if(
        holes, [&](std::size_t hole) { return hole > m_content.recoil.start.size() + m_content.recoil.loop.size(); });
    return holes;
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
