#include "widgets/scene/tools/patrol_tool.h"

#include "widgets/theme/theme.h"

namespace sightline {
namespace {

/// In a document that is the stage's, or an edit of it.
std::vector<Vec3>& patrolToEdit(Document& document, const Stage& stage) {
    return document.scenes.edit(stage.sceneName).actors.edit(stage.onlySelected("actors")).patrol;
}

/// `document` must have the point.
auto movingPatrolPoint(const Stage& stage, const Document& document, std::size_t index) {
    return [stage, document, index](const ScenePointer& now) {
        Document edited = document;
        if (const auto surface = pickFooting(stage, now.ray))
            patrolToEdit(edited, stage)[index] = now.roundedPoint(*surface);
        return edited;
    };
}

SceneDrag removingPatrolPoint(const Stage& stage, std::size_t index) {
    Document document = stage.document;
    std::vector<Vec3>& points = patrolToEdit(document, stage);
    points.erase(points.begin() + static_cast<std::ptrdiff_t>(index));
    return {QObject::tr("Remove a patrol point"), [document](const ScenePointer& /*now*/) { return document; }, true};
}

} // namespace

std::vector<Handle> PatrolTool::handles(const Stage& stage, const Camera& camera) const {
    constexpr QPointF beside{18, 0};
    std::vector<Handle> all = patrolHandles(stage, camera);
    const std::size_t count = all.size();
    all.reserve(2 * count);
    for (std::size_t index = 0; index < count; ++index)
        all.push_back({"remove " + all[index].name, all[index].line.translated(beside), theme().harm,
                       Handle::Tip::Cross,
                       [stage, index](const ScenePointer& /*down*/) { return removingPatrolPoint(stage, index); }});
    return all;
}

std::optional<SceneDrag> PatrolTool::press(const Stage& stage, const ScenePointer& down) const {
    const auto surface = pickFooting(stage, down.ray);
    if (!surface || stage.onlySelected("actors").empty())
        return std::nullopt;
    Document document = stage.document;
    patrolToEdit(document, stage).push_back(down.roundedPoint(*surface));
    return SceneDrag{QObject::tr("Add a patrol point"),
                     movingPatrolPoint(stage, document, stage.selectedPatrol().size()), true};
}

std::vector<Handle> patrolHandles(const Stage& stage, const Camera& camera) {
    const std::span<const Vec3> points = stage.selectedPatrol();
    std::vector<Handle> handles;
    handles.reserve(points.size());
    for (std::size_t index = 0; index < points.size(); ++index)
        handles.push_back(
            {QString{"point %1"}.arg(index + 1), projected(camera, points.subspan(index, 1)), theme().selection,
             Handle::Tip::Dot, [stage, index](const ScenePointer& /*down*/) {
                 return SceneDrag{QObject::tr("Move a patrol point"), movingPatrolPoint(stage, stage.document, index)};
             }});
    return handles;
}

} // namespace sightline
