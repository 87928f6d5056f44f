#include "widgets/common/text.h"
#include "widgets/scene/layers/object_painter.h"
#include "widgets/scene/scene_picture.h"
#include "widgets/theme/thing_colors.h"

namespace sightline {
namespace {

std::optional<int> draftingAxisOf(const SceneFrame& frame) {
    return frame.heat || frame.map ? std::nullopt : frame.flatAxis;
}

void addGround(DrawList& list, const SceneFrame& frame) {
    constexpr int reach = 30;
    const double height = std::min(frame.world->bounds().low.y, 0.0) - 0.3;
    const LineLook look{faded(theme().line, 0.4)};
    for (int metre = -reach; metre <= reach; metre += 5) {
        list.lines.push_back({{metre, height, -reach}, {metre, height, reach}, look});
        list.lines.push_back({{-reach, height, metre}, {reach, height, metre}, look});
    }
}

/// A view without perspective has a line at each metre.
void addDraftingLines(DrawList& list, const SceneFrame& frame, int axis) {
    constexpr double mostLines = 150;

    Bounds bounds = frame.world->bounds();
    bounds.include({Vec3{0}, Vec3{0}});
    const double step =
        std::max(roundStep(2 * std::max({bounds.half().x, bounds.half().y, bounds.half().z}) / mostLines), 1.0);
    bounds = {(glm::floor(bounds.low / step) - 10.0) * step, (glm::ceil(bounds.high / step) + 10.0) * step};
    bounds.low[axis] = bounds.high[axis] = 0;
    for (const int across : {(axis + 1) % 3, (axis + 2) % 3}) {
        for (auto line = std::lround(bounds.low[across] / step); line <= std::lround(bounds.high[across] / step);
             ++line) {
            DrawList::Line& drawn = list.lines.emplace_back(DrawList::Line{
                bounds.low, bounds.high, {faded(theme().dim, line % 5 == 0 ? 0.26 : 0.11), 1, false, 1}});
            drawn.from[across] = drawn.to[across] = static_cast<double>(line) * step;
        }
    }
}

/// It also has the edges of what the nearest walls hide. They come after all the bodies, or those would cover them.
void addHiddenEdges(DrawList& list, const SceneFrame& frame) {
    constexpr std::size_t mostObjects = 2000;
    if (!draftingAxisOf(frame) || frame.world->objects().size() > mostObjects)
        return;
    for (std::size_t object = 0; object < frame.world->objects().size(); ++object) {
        const SceneObject& fields = frame.level->fieldsOf(object);
        const Solid* solid = fields.cuts ? frame.world->uncutSolid(object) : frame.world->solid(object);
        const QColor color = fields.cuts ? theme().reduced : faded(theme().text, 0.22);
        if (solid && !fields.hidden && fields.shape != Shape::Mesh)
            list.addOutline(*solid, {color, 1, fields.cuts, 1}, frame.section);
    }
}

void addDebris(DrawList& list, const SceneFrame& frame) {
    for (const auto& [solid, source] : debrisAt(*frame.run, frame.moment())) {
        const SceneObject& object = frame.run->world->objects()[source].value;
        const QColor color = materialColor(frame.document.materials.findOrDefault(object.material));
        if (!object.hidden)
            list.bodies.push_back({solid, blended(color, theme().floor, 0.25), false, frame.section});
    }
}

/// A dark spot, with a whisker that points back at the blast. It goes when the surface does.
void addShrapnelHoles(DrawList& list, const SceneFrame& frame) {
    constexpr double gap = 0.005;
    constexpr double radius = 0.04;
    const Recording& recording = frame.run->recording;
    for (const EventId id : recording.all<ShrapnelEvent>(frame.time)) {
        const auto& [target, position, direction] = *recording[id].as<ShrapnelEvent>();
        const auto hit = frame.level->closestHit({position + direction * gap, -direction, 2 * gap});
        if (!hit || id > frame.moment().before || position.y > frame.section ||
            frame.level->fieldsOf(hit->object).hidden)
            continue;
        const Mat3 face = rotationMatrix({lookAlong(hit->passage.normal), 0});
        list.addFan(position, ringOf(position, face[0] * radius, face[1] * radius), QColor{0, 0, 0, 220});
        list.lines.push_back({position, position + direction * 0.25, {faded(theme().reduced, 0.7)}});
    }
}

void addSelectedObjects(DrawList& list, const SceneFrame& frame, const ObjectPainter& painter) {
    constexpr std::size_t mostInDetail = 50;
    constexpr std::size_t edgesOfBox = 12;
    const std::vector<std::size_t> selected = frame.objectsAmong(frame.selection);
    list.lines.reserve(list.lines.size() + edgesOfBox * selected.size());
    for (const std::size_t object : selected) {
        const Solid* start = frame.world->uncutSolid(object);
        if (!start)
            continue;
        const Solid* now = frame.level->fieldsOf(object).cuts ? start : frame.level->solid(object);
        const Solid outlined = selected.size() > mostInDetail ? start->box() : *start;
        LineLook look = selectedLook();
        look.dashed = !now || now->center != start->center || frame.level->fieldsOf(object).hidden;
        list.addOutline(outlined, look, start->bounds().low.y < frame.section ? frame.section : infinity);
        if (selected.size() <= mostInDetail)
            painter.addGhost(object);
        if (now && now->center != start->center)
            list.addOutline(*now, selectedLook());
    }
    if (const Solid* solid =
            selected.size() == 1 && frame.isDragging ? frame.world->uncutSolid(selected[0]) : nullptr) {
        const Vec3 size = solid->box().half * 2.0;
        const Bounds bounds = solid->bounds();
        list.labels.push_back(
            {{bounds.center().x, std::min(bounds.high.y, frame.section), bounds.low.z},
             QString{"%1 × %2 × %3 m"}.arg(numberText(size.x), numberText(size.y), numberText(size.z)),
             theme().selection});
    }
}

} // namespace

std::shared_ptr<const DrawList> Backdrop::of(const SceneFrame& frame) {
    const Source source{frame.world,          frame.document.materials, frame.changedObjects, frame.section,
                        theme().name,         frame.visibility,         frame.storey,         tintOf(frame),
                        frame.viewer.empty(), draftingAxisOf(frame)};
    if (std::exchange(m_source, source) == source)
        return m_picture;
    DrawList list{.tint = source.tint};
    if (source.draftingAxis)
        addDraftingLines(list, frame, *source.draftingAxis);
    else if (!frame.visibility || !frame.visibility->cutaway().isEnclosed)
        addGround(list, frame);
    const ObjectPainter painter{list, frame};
    list.bodies.reserve(frame.world->objects().size());
    for (std::size_t object = 0; object < frame.world->objects().size(); ++object)
        if (!std::ranges::binary_search(frame.changedObjects, object))
            painter.add(object);
    if (frame.visibility)
        painter.addCutaway();
    if (frame.changedObjects.empty())
        addHiddenEdges(list, frame);
    return m_picture = std::make_shared<const DrawList>(std::move(list));
}

void addWreckage(DrawList& list, const SceneFrame& frame) {
    const ObjectPainter painter{list, frame};
    for (const std::size_t object : frame.changedObjects)
        painter.add(object);
    if (!frame.changedObjects.empty())
        addHiddenEdges(list, frame);
    if (frame.run && frame.overlays.debris) {
        addDebris(list, frame);
        addShrapnelHoles(list, frame);
    }
    addSelectedObjects(list, frame, painter);
}

} // namespace sightline
