#include "widgets/scene/scene_view.h"

#include "core/analysis/levels/heat_map.h"
#include "core/edit/groups.h"
#include "core/edit/scene_edits.h"
#include "core/model/prefabs/copies.h"
#include "widgets/common/painting.h"
#include "widgets/common/text.h"
#include "widgets/scene/layers/insets.h"
#include "widgets/scene/layers/sights.h"
#include "widgets/scene/tools/handles.h"
#include "widgets/scene/tools/tools.h"

#include <QMouseEvent>

#include <set>

namespace sightline {

SceneView::SceneView(EditSink& sink) : m_sink(sink), m_drag(sink) {
    setAccessibleName(tr("Scene"));
    connect(this, &Viewport::cameraChanged, this, [this] {
        m_isAsOpened = false;
        if (flatAxis() != m_frame.flatAxis)
            redraw();
    });
}

void SceneView::setFrame(SceneFrame frame) {
    const bool isOther = frame.sceneName != m_frame.sceneName;
    const bool isFirstStudied = frame.visibility && !m_frame.visibility;
    m_frame = std::move(frame);
    followViewer();
    redraw();
    if (isOther || (isFirstStudied && m_isAsOpened && !m_frame.isDragging))
        frameAsOpened();
}

std::optional<Camera> SceneView::movedCamera() const {
    return m_isAsOpened ? std::nullopt : std::optional{m_freeCamera.value_or(camera())};
}

void SceneView::frameAsOpened() {
    if (const std::vector<Vec3> reached = reachedCorners(m_frame); !reached.empty() && !camera().isFlat)
        lookFrom(bestLook(reached, camera()), false);
    zoomTo(cornersToFrame(m_frame, false));
    m_isAsOpened = true;
}

void SceneView::setTool(const SceneTool& tool, Snapping snapping) {
    if (std::exchange(m_tool, &tool) != &tool) {
        m_sketched = m_previewed = {};
        // A drag that still waits for its second click ends where it is, once this frame has been drawn.
        QMetaObject::invokeMethod(this, &SceneView::endWaitingDrag, Qt::QueuedConnection);
    }
    m_snapping = snapping;
    setCursor(tool.selects ? Qt::ArrowCursor : Qt::CrossCursor);
    update();
}

void SceneView::frameSelection() {
    zoomTo(cornersToFrame(m_frame, true));
}

std::vector<Handle> SceneView::handles() const {
    if (m_freeCamera || m_frame.isReadOnly)
        return {};
    std::vector<Handle> all = m_tool->handles ? m_tool->handles(m_frame, camera()) : std::vector<Handle>{};
    if (m_tool->selects) {
        std::ranges::move(reachHandles(m_frame, camera()), std::back_inserter(all));
        std::ranges::move(endHandles(m_frame, camera()), std::back_inserter(all));
        std::ranges::move(routeHandles(m_frame, camera()), std::back_inserter(all));
        std::ranges::move(zoneHandles(m_frame, camera(), m_tool->offersZones), std::back_inserter(all));
        std::ranges::move(patrolHandles(m_frame, camera()), std::back_inserter(all));
        std::ranges::move(arcHandles(m_frame, camera()), std::back_inserter(all));
    }
    std::erase_if(all, [](const Handle& handle) { return handle.line.empty(); });
    return all;
}

void SceneView::endWaitingDrag() {
    if (std::exchange(m_awaitsClick, false) && m_drag.isActive())
        m_drag.release();
}

void SceneView::followViewer() {
    const Named<Actor> cast = m_frame.cast();
    if (const auto viewer = cast.indexOf(m_frame.viewer)) {
        m_freeCamera = m_freeCamera.value_or(camera());
        setCamera(cameraOf(m_frame.characterOf(cast[*viewer].value), m_frame.actors()[*viewer]));
    } else if (const auto free = std::exchange(m_freeCamera, std::nullopt)) {
        setCamera(*free);
    }
}

std::optional<int> SceneView::flatAxis() const {
    const Vec3 back = glm::abs(camera().axes()[2]);
    return camera().isFlat ? std::optional{std::ranges::max({0, 1, 2}, {}, [&](int axis) { return back[axis]; })}
                           : std::nullopt;
}

void SceneView::redraw() {
    m_frame.flatAxis = flatAxis();
    DrawList list = pictureOf(m_frame, m_backdrop);
    for (const DrawList* extra : {&m_annotations, &m_previewed, &m_sketched}) {
        std::ranges::copy(extra->bodies, std::back_inserter(list.bodies));
        std::ranges::copy(extra->sheets, std::back_inserter(list.sheets));
        std::ranges::copy(extra->lines, std::back_inserter(list.lines));
        std::ranges::copy(extra->marks, std::back_inserter(list.marks));
        std::ranges::copy(extra->symbols, std::back_inserter(list.symbols));
        list.labels.insert(list.labels.begin(), extra->labels.begin(), extra->labels.end());
    }
    setDrawList(std::move(list));
}

void SceneView::drawOverlay(QPainter& painter) {
    m_freeCamera ? drawSights(painter, camera(), m_frame, 3) : drawHandles(painter);
    if (m_marquee && m_marquee->isOpen())
        fillRounded(painter, m_marquee->area(), 0, faded(theme().selection, 0.12), QPen{theme().selection, 1});
    if (m_drag.isActive() && !m_typed.isEmpty())
        drawPill(painter, keptInside({m_dragged.screen + QPointF{14, 14}, pillSize(m_typed + " m")}, rect()),
                 m_typed + " m", theme().text);
    if (m_frame.map)
        drawMapLegend(painter, rect(), *m_frame.map);
    if (m_frame.heat)
        drawHeat(painter);
    if (m_frame.blastStage == BlastStage::Damage)
        drawBlastCurve(painter, rect(), m_frame);
    else if (m_frame.shot && !m_frame.blastStage)
        drawFlightLegend(painter, rect(), m_frame);
    if (!m_caption.isEmpty())
        drawPill(painter, captionBox(), m_caption, theme().text);
}

bool SceneView::isCovered(Vec3 point) const {
    constexpr double clearance = 0.4; // A symbol's point lies on the floor, which must not count.
    const Vec3 raised = point + worldUp * clearance;
    Ray ray = camera().rayThrough(camera().project(raised).value_or(QPointF{}));
    ray.length = glm::distance(ray.origin, raised) - 2 * clearance;
    return isBlocked(m_frame, ray);
}

QString SceneView::heatAt(QPointF point) const {
    const auto surface = m_frame.heat ? pickSurface(m_frame, camera().rayThrough(point)) : std::nullopt;
    const FloorSpot* spot = surface ? m_frame.heat->spotAt(surface->point) : nullptr;
    return spot ? qt(m_frame.heat->text(spot->value)) : QString{};
}

std::vector<QRectF> SceneView::overlayBoxes() const {
    return {m_frame.heat ? heatLegendBox(rect()) : QRectF{}, m_caption.isEmpty() ? QRectF{} : captionBox()};
}

QRectF SceneView::captionBox() const {
    return {QPointF{(width() - pillSize(m_caption).width()) / 2, 52}, pillSize(m_caption)};
}

void SceneView::drawHeat(QPainter& painter) const {
    drawHeatLegend(painter, rect(), m_frame);
    if (const QString value = underMouse() ? heatAt(m_hover) : QString{}; !value.isEmpty())
        drawPill(painter, keptInside({m_hover + QPointF{14, 14}, pillSize(value)}, rect()), value, theme().text);
}

void SceneView::drawHandles(QPainter& painter) const {
    for (const auto& [name, line, usualColor, tip, grab] : handles()) {
        const QColor color = name == m_hotHandle ? theme().text : usualColor;
        painter.setPen(roundPen(color, 2.4));
        painter.drawPolyline(line);
        if (tip == Handle::Tip::Arrow)
            drawArrowHead(painter, line.front(), line.back() + (line.back() - line.front()) * 0.1, 13, color);
        else if (tip == Handle::Tip::Square)
            fillRounded(painter, centeredOn(line.back(), {10, 10}), 2, color);
        else if (tip == Handle::Tip::Dot)
            drawDisc(painter, line.back(), 6, name == m_hotHandle ? usualColor : theme().text, QPen{usualColor, 2.5});
        else if (tip == Handle::Tip::Ring)
            drawDisc(painter, line.back(), 13, Qt::transparent, QPen{color, 2.5});
        else if (tip == Handle::Tip::Cross)
            drawCross(painter, line.back(), 4, color);
    }
}

bool SceneView::event(QEvent* event) {
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || !m_drag.isActive() || !type(*static_cast<QKeyEvent*>(event)))
        return Viewport::event(event);
    event->accept();
    return true;
}

bool SceneView::type(const QKeyEvent& key) {
    const bool isSeparator = key.text().size() == 1 && QString{"xX* "}.contains(key.text());
    const bool isDigit = key.text().size() == 1 && QString{"0123456789.,"}.contains(key.text());
    if (!isDigit && !isSeparator && key.key() != Qt::Key_Backspace)
        return false;
    static const QString times = " × ";
    if (key.type() != QEvent::KeyPress)
        return true;
    if (isDigit)
        m_typed += key.text().replace(',', '.');
    else if (!isSeparator)
        m_typed.chop(m_typed.endsWith(times) ? times.size() : 1);
    else if (!m_typed.isEmpty() && !m_typed.endsWith(times))
        m_typed += times;
    dragTo(m_dragged);
    update();
    return true;
}

void SceneView::dragTo(ScenePointer pointer) {
    constexpr double longest = 1e4;
    m_dragged = pointer;
    for (const QString& length : m_typed.split(" × ")) {
        const double metres = length.toDouble();
        if (metres <= 0 || metres > longest)
            break;
        pointer.typed.push_back(metres);
    }
    m_drag.move(pointer);
}

/// The arrows go by the axes that are nearest to the screen's. With Shift, up is up in the scene.
void SceneView::keyPressEvent(QKeyEvent* event) {
    const auto along = [&](Qt::Key more, Qt::Key less) {
        return static_cast<double>(event->key() == more) - static_cast<double>(event->key() == less);
    };
    const Mat3 axes = rotationMatrix({snapped(camera().look.x, 90), 0, 0});
    const bool isUpright = event->modifiers().testFlag(Qt::ShiftModifier) || flatAxis().value_or(1) != 1;
    const Vec3 way = glm::round(axes[0] * along(Qt::Key_Right, Qt::Key_Left) +
                                (isUpright ? worldUp : -axes[2]) * along(Qt::Key_Up, Qt::Key_Down));
    if (way == Vec3{0} || m_frame.isReadOnly || m_drag.isActive())
        return Viewport::keyPressEvent(event);
    constexpr double fineStep = 0.01;
    const double step =
        m_snapping.isOn != event->modifiers().testFlag(Qt::ControlModifier) ? m_snapping.step : fineStep;
    // The frame may be a key press behind.
    SceneFrame now{.document = m_sink.document(), .sceneName = m_frame.sceneName, .selection = m_sink.selection()};
    if (const Selection things = thingsToMove(now); !things.empty())
        m_sink.apply(tr("Nudge"), withThingsTransformed(std::move(now.document), now.sceneName, things, {way * step}));
}

void SceneView::focusOutEvent(QFocusEvent* event) {
    Viewport::focusOutEvent(event);
    endWaitingDrag();
}

void SceneView::mousePressEvent(QMouseEvent* event) {
    Viewport::mousePressEvent(event);
    if (isNavigation(*event) || event->button() != Qt::LeftButton)
        return;
    m_previewed = {};
    const ScenePointer down = pointerOf(*event);
    if (std::exchange(m_awaitsClick, false) && m_drag.isActive())
        return dragTo(down);
    m_typed.clear();
    m_dragged = down;
    m_firstClick = m_tool->takesTwoClicks ? std::optional{down.screen} : std::nullopt;
    if (const auto handle = handleAt(down.screen))
        m_drag.press(handle->grab(down), down);
    else if (!m_tool->selects || choose(down, event->modifiers().testFlag(Qt::ShiftModifier)))
        m_drag.press(m_tool->press ? inEnteredCopy(m_frame, m_tool->press(m_frame, down)) : std::nullopt, down);
    m_preview = m_drag.isActive() || !m_tool->sketch ? nullptr : m_tool->sketch(m_frame, down);
    if (!m_drag.isActive() && !m_tool->ifIdle.isEmpty())
        m_sink.refuse(m_tool->ifIdle);
}

void SceneView::mouseMoveEvent(QMouseEvent* event) {
    if (m_drag.isActive()) {
        if (m_awaitsClick || !isNavigation(*event))
            Viewport::mouseMoveEvent(event);
        if (!m_awaitsClick || !isNavigation(*event))
            dragTo(pointerOf(*event));
        return;
    }
    if (m_preview) {
        m_sketched = m_preview(pointerOf(*event));
        redraw();
    } else if (m_marquee) {
        m_marquee->to = event->position();
        update();
    } else if (DrawList preview = m_tool->preview ? m_tool->preview(m_frame, pointerOf(*event)) : DrawList{};
               !preview.lines.empty() || !m_previewed.lines.empty()) {
        m_previewed = std::move(preview);
        redraw();
    }
    Viewport::mouseMoveEvent(event);
    const QString hot = handleAt(event->position()).value_or(Handle{}).name;
    m_hover = event->position();
    if (std::exchange(m_hotHandle, hot) != hot || m_frame.heat)
        update();
    if (m_tool->selects)
        setCursor(hot.isEmpty() && (symbolAt(m_hover) || labelAt(m_hover)) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void SceneView::mouseReleaseEvent(QMouseEvent* event) {
    Viewport::mouseReleaseEvent(event);
    if (event->button() != Qt::LeftButton)
        return;
    m_preview = nullptr;
    if (const auto marquee = std::exchange(m_marquee, std::nullopt); marquee && marquee->isOpen()) {
        const std::set<Path> kept{marquee->kept.begin(), marquee->kept.end()};
        Selection things = marquee->kept;
        std::ranges::copy_if(thingsWithin(m_frame, camera(), marquee->area()), std::back_inserter(things),
                             [&](const Path& thing) { return !kept.contains(thing); });
        m_sink.select(std::move(things));
    }
    const auto first = std::exchange(m_firstClick, std::nullopt);
    m_awaitsClick =
        m_awaitsClick || (first && m_drag.isActive() && (event->position() - *first).manhattanLength() <= 6);
    if (m_awaitsClick)
        return;
    m_hotHandle.clear(); // The drag may have given its name to another handle.
    const bool added = m_drag.isActive() && !m_tool->staysInHand;
    m_drag.release();
    if (added && !event->modifiers().testFlag(Qt::ShiftModifier))
        emit toolUsed();
}

void SceneView::mouseDoubleClickEvent(QMouseEvent* event) {
    const Path thing = pointerOf(*event).thingIn(m_frame).value_or(Pick{}).thing;
    const std::string group = groupOf(m_frame.document, thing);
    const bool isInCopy = copyHolding(m_frame.document, thing).has_value();
    if ((group.empty() && !isInCopy) || !m_tool->selects || event->button() != Qt::LeftButton || isNavigation(*event))
        return mousePressEvent(event);
    m_sink.select(isInCopy ? Selection{thing} : membersOf(m_frame.document, m_frame.sceneName, group));
}

ScenePointer SceneView::pointerOf(const QMouseEvent& event) const {
    ScenePointer pointer{event.position(),
                         camera().rayThrough(event.position()),
                         {m_snapping.isOn != event.modifiers().testFlag(Qt::ControlModifier), m_snapping.step}};
    if (const auto placed = symbolAt(event.position()); placed && !placed->symbol->thing.empty())
        pointer.symbol = Pick{placed->symbol->thing, placed->symbol->at};
    pointer.frame = &m_frame;
    return pointer;
}

std::optional<Handle> SceneView::handleAt(QPointF point) const {
    constexpr double reach = 9;
    const std::vector<Handle> all = handles();
    // A point wins against a line that runs through it.
    const auto nearest = std::ranges::min_element(all, {}, [&](const Handle& handle) {
        const double pixels = distanceToLine(point, handle.line);
        return std::pair{pixels > reach || handle.tip == Handle::Tip::None, pixels};
    });
    return nearest != all.end() && distanceToLine(point, nearest->line) <= reach ? std::optional{*nearest}
                                                                                 : std::nullopt;
}

std::optional<Path> SceneView::labelAt(QPointF point) const {
    for (const auto& [label, box, shownText] : placedLabels())
        if (box.contains(point) && !label.thing.empty())
            return label.thing;
    return std::nullopt;
}

std::optional<EventId> SceneView::rayAt(QPointF point) const {
    double nearest = 4;
    std::optional<EventId> found;
    for (const DrawList::Line& line : drawList().lines) {
        const double pixels = line.event == EventId::None
                                  ? infinity
                                  : distanceToLine(point, projected(camera(), std::array{line.from, line.to}));
        if (pixels < nearest) {
            nearest = pixels;
            found = line.event;
        }
    }
    return found;
}

bool SceneView::choose(const ScenePointer& down, bool extends) {
    if (const auto labelled = labelAt(down.screen)) {
        // A charge stays selected, so that it can be moved while the damage that it does is read.
        const bool isActor = isIn(*labelled, ThingKind::Actor);
        if (!isActor || (!m_frame.isReadOnly && m_frame.onlySelected("charges").empty()))
            m_sink.select({*labelled});
        if (isActor)
            emit actorAsked(labelled->name());
        return false;
    }
    const Path thing = selectableFor(m_frame, down.thingIn(m_frame).value_or(Pick{}).thing);
    const bool isProp = !thing.empty() && !isIn(thing, ThingKind::Object) && !isIn(thing, ThingKind::Copy);
    const bool wasSelected = m_sink.isSelected(thing);
    if (const Path line = routeOrLinkAt(m_frame, camera(), down.screen);
        !line.empty() && !isProp && !wasSelected && !extends) {
        m_sink.select({line});
        return false;
    }
    if (const auto ray = rayAt(down.screen); ray && !isProp && !wasSelected) {
        emit rayAsked(*ray);
        return false;
    }
    if (m_frame.isBot(thing))
        m_sink.select({});
    if (m_frame.isBot(thing) || (m_frame.isReadOnly && isIn(thing, ThingKind::Actor))) {
        emit actorAsked(thing.name());
        return false;
    }
    Selection selection = extends || wasSelected ? m_sink.selection() : Selection{};
    // An object must be selected first, or every stray drag would shift the floor.
    const bool drags = !extends && (isProp || wasSelected);
    if (!drags)
        m_marquee = {down.screen, down.screen, selection};
    if (extends && wasSelected)
        std::erase(selection, thing);
    else if (!wasSelected && !thing.empty())
        selection.push_back(thing);
    m_sink.select(std::move(selection));
    return drags;
}

} // namespace sightline
