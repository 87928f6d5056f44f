#include "widgets/scene/tools/patrol_tool.h"

#include "widgets/theme/theme.h"

namespace sightline {
namespace {

/// In a document that is the frame's, or an edit of it.
std::vector<Vec3>& patrolToEdit(Document& document, const SceneFrame& frame) {
    return document.scenes.edit(frame.sceneName).actors.edit(frame.onlySelected("actors")).patrol;
}

/// `document` must have the point.
auto movingPatrolPoint(const SceneFrame& frame, const Document& document, std::size_t index) {
    return [frame, document, index](const ScenePointer& now) {
        Document edited = document;
        if (const auto surface = pickGround(frame, now.ray))
            patrolToEdit(edited, frame)[index] = now.roundedPoint(*surface);
        return edited;
    };
}

SceneDrag removingPatrolPoint(const SceneFrame& frame, std::size_t index) {
    Document document = frame.document;
    std::vector<Vec3>& points = patrolToEdit(document, frame);
    points.erase(points.begin() + static_cast<std::ptrdiff_t>(index));
    return {QObject::tr("Remove a patrol point"), [document](const ScenePointer& /*now*/) { return document; }, true};
}

} // namespace

std::vector<Handle> PatrolTool::handles(const SceneFrame& frame, const Camera& camera) const {
    constexpr QPointF beside{18, 0};
    std::vector<Handle> all = patrolHandles(frame, camera);
    const std::size_t count = all.size();
    all.reserve(2 * count);
    for (std::size_t index = 0; index < count; ++index)
        all.push_back({"remove " + all[index].name, all[index].line.translated(beside), theme().harm,
                       Handle::Tip::Cross,
                       [frame, index](const ScenePointer& /*down*/) { return removingPatrolPoint(frame, index); }});
    return all;
}

std::optional<SceneDrag> PatrolTool::press(const SceneFrame& frame, const ScenePointer& down) const {
    const auto surface = pickGround(frame, down.ray);
    if (!surface || frame.onlySelected("actors").empty())
        return std::nullopt;
    Document document = frame.document;
    patrolToEdit(document, frame).push_back(down.roundedPoint(*surface));
    return SceneDrag{QObject::tr("Add a patrol point"),
                     movingPatrolPoint(frame, document, frame.selectedPatrol().size()), true};
}

std::vector<Handle> patrolHandles(const SceneFrame& frame, const Camera& camera) {
    const std::span<const Vec3> points = frame.selectedPatrol();
    std::vector<Handle> handles;
    handles.reserve(points.size());
    for (std::size_t index = 0; index < points.size(); ++index)
        handles.push_back(
            {QString{"point %1"}.arg(index + 1), projected(camera, points.subspan(index, 1)), theme().selection,
             Handle::Tip::Dot, [frame, index](const ScenePointer& /*down*/) {
                 return SceneDrag{QObject::tr("Move a patrol point"), movingPatrolPoint(frame, frame.document, index)};
             }});
    return handles;
}

} // namespace sightline
