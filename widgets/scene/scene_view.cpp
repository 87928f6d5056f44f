#include "widgets/scene/scene_view.h"

#include "widgets/common/painting.h"
#include "widgets/scene/gizmos.h"
#include "widgets/scene/scene_picture.h"
#include "widgets/theme/theme.h"

#include <QMouseEvent>

namespace sightline {

SceneView::SceneView(EditSink& sink) : m_sink(sink), m_drag(sink) {
    setAccessibleName(tr("Scene"));
}

void SceneView::setStage(Stage stage) {
    const bool isOther = stage.sceneName != m_stage.sceneName;
    m_stage = std::move(stage);
    setDrawList(pictureOf(m_stage));
    if (isOther)
        frame(cornersToFrame(m_stage, {}));
}

void SceneView::setTool(const SceneTool& tool, bool snaps) {
    m_tool = &tool;
    m_snaps = snaps;
    setCursor(tool.selects() ? Qt::ArrowCursor : Qt::CrossCursor);
    update();
}

void SceneView::frameSelection() {
    frame(cornersToFrame(m_stage, m_stage.selection));
}

std::vector<Handle> SceneView::handles() const {
    std::vector<Handle> all = m_tool->handles(m_stage, camera());
    if (m_tool->selects())
        std::ranges::move(reachHandles(m_stage, camera()), std::back_inserter(all));
    std::erase_if(all, [](const Handle& handle) { return handle.line.empty(); });
    return all;
}

void SceneView::drawOverlay(QPainter& painter) {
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
    }
}

void SceneView::mousePressEvent(QMouseEvent* event) {
    Viewport::mousePressEvent(event);
    if (isNavigation(*event) || event->button() != Qt::LeftButton)
        return;
    const ScenePointer down = pointerOf(*event);
    if (const auto handle = handleAt(down.screen))
        m_drag.press(handle->grab(down), down);
    else if (!m_tool->selects() || choose(down, event->modifiers().testFlag(Qt::ShiftModifier)))
        m_drag.press(m_tool->press(m_stage, down), down);
}

void SceneView::mouseMoveEvent(QMouseEvent* event) {
    if (m_drag.isActive()) {
        m_drag.move(pointerOf(*event));
        return;
    }
    Viewport::mouseMoveEvent(event);
    const QString hot = handleAt(event->position()).value_or(Handle{}).name;
    if (std::exchange(m_hotHandle, hot) != hot)
        update();
    if (m_tool->selects())
        setCursor(hot.isEmpty() && labelAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void SceneView::mouseReleaseEvent(QMouseEvent* event) {
    Viewport::mouseReleaseEvent(event);
    if (event->button() != Qt::LeftButton)
        return;
    const bool added = m_drag.isActive() && !m_tool->selects();
    m_drag.release();
    if (added && !event->modifiers().testFlag(Qt::ShiftModifier))
        emit toolUsed();
}

ScenePointer SceneView::pointerOf(const QMouseEvent& event) const {
    return {event.position(), camera().rayThrough(event.position()),
            m_snaps != event.modifiers().testFlag(Qt::ControlModifier)};
}

std::optional<Handle> SceneView::handleAt(QPointF point) const {
    constexpr double reach = 9;
    const std::vector<Handle> all = handles();
    const auto nearest =
        std::ranges::min_element(all, {}, [&](const Handle& handle) { return distanceToLine(point, handle.line); });
    return nearest != all.end() && distanceToLine(point, nearest->line) <= reach ? std::optional{*nearest}
                                                                                 : std::nullopt;
}

std::optional<Path> SceneView::labelAt(QPointF point) const {
    for (const auto& [label, box] : placedLabels())
        if (box.contains(point))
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
    if (const auto actor = labelAt(down.screen)) {
        emit actorAsked(actor->name());
        return false;
    }
    const Path thing = pickThing(m_stage, down.ray).value_or(Pick{}).thing;
    const bool isProp = thing.key(2) == "actors" || thing.key(2) == "charges";
    const bool wasSelected = m_sink.isSelected(thing);
    if (const auto ray = rayAt(down.screen); ray && !isProp && !wasSelected) {
        emit rayAsked(*ray);
        return false;
    }
    Selection selection = extends || wasSelected ? m_sink.selection() : Selection{};
    if (extends && wasSelected)
        std::erase(selection, thing);
    else if (!wasSelected && !thing.empty())
        selection.push_back(thing);
    m_sink.select(std::move(selection));
    // An object must be selected first, or every stray drag would shift the floor.
    return !extends && (isProp || wasSelected);
}

} // namespace sightline
