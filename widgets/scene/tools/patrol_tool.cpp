#include "widgets/scene/tools/handles.h"
#include "widgets/scene/tools/tools.h"

namespace sightline {
namespace {

/// Returns the frame's document with another patrol for the selected actor.
Document withPatrol(const SceneFrame& frame, const std::function<void(std::vector<Vec3>&)>& edit) {
    return frame.withScene([&](Scene& scene) { edit(scene.actors.edit(frame.onlySelected("actors")).patrol); });
}

SceneDrag movingPatrolPoint(const SceneFrame& frame, std::size_t index) {
    return {QObject::tr("Move a patrol point"), [frame, index](const ScenePointer& now) {
                const auto surface = pickGround(frame, now.ray);
                return surface ? withPatrol(frame, [&](auto& points) { points[index] = now.roundedPoint(*surface); })
                               : frame.document;
            }};
}

std::optional<SceneDrag> addingPatrolPoint(const SceneFrame& frame, const ScenePointer& down) {
    const auto surface = pickGround(frame, down.ray);
    if (!surface || frame.onlySelected("actors").empty())
        return std::nullopt;
    SceneFrame added = frame;
    added.document = withPatrol(frame, [&](auto& points) { points.push_back(down.roundedPoint(*surface)); });
    return SceneDrag{QObject::tr("Add a patrol point"), movingPatrolPoint(added, frame.selectedPatrol().size()).at,
                     true};
}

std::vector<Handle> patrolHandlesAndCrosses(const SceneFrame& frame, const Camera& camera) {
    std::vector<Handle> all = patrolHandles(frame, camera);
    for (std::ptrdiff_t index = 0; const Handle& point : patrolHandles(frame, camera))
        all.push_back(point.crossBeside({18, 0}, QObject::tr("Remove a patrol point"), [frame, removed = index++] {
            return withPatrol(frame, [&](auto& points) { points.erase(points.begin() + removed); });
        }));
    return all;
}

} // namespace

std::vector<Handle> patrolHandles(const SceneFrame& frame, const Camera& camera) {
    const std::span<const Vec3> points = frame.selectedPatrol();
    std::vector<Handle> handles;
    handles.reserve(points.size());
    for (std::size_t index = 0; index < points.size(); ++index)
        handles.push_back(
            Handle::at(QString{"point %1"}.arg(index + 1), camera, points[index], movingPatrolPoint(frame, index)));
    return handles;
}

SceneTool patrolTool() {
    return {.staysInHand = true, .handles = patrolHandlesAndCrosses, .press = addingPatrolPoint};
}

} // namespace sightline
