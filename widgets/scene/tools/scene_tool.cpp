#include "widgets/scene/tools/scene_tool.h"

#include "core/edit/prefab_edits.h"
#include "core/model/prefabs/copies.h"

namespace sightline {

Vec3 ScenePointer::roundedPoint(const Pick& surface) const {
    const Vec3 rounded{roundedLength(surface.point.x), roundedLength(surface.point.y), roundedLength(surface.point.z)};
    const Vec3 normal = surface.normal;
    const Vec3 back = normal.y > 0.5 ? worldUp / normal.y : normal;
    return snapped(rounded + back * glm::dot(surface.point - rounded, normal), 1e-4);
}

Handle Handle::at(const QString& name, const Camera& camera, Vec3 point, SceneDrag drag, Tip tip, const QColor& color) {
    return {name, projected(camera, std::array{point}), color, tip,
            [drag = std::move(drag)](const ScenePointer& /*down*/) { return drag; }};
}

Handle Handle::crossBeside(QPointF offset, const QString& label, const std::function<Document()>& remove) const {
    return {"remove " + name, line.translated(offset), theme().harm, Tip::Cross,
            [label, remove](const ScenePointer& /*down*/) {
                return SceneDrag{label, [document = remove()](const ScenePointer& /*now*/) { return document; }, true};
            }};
}

std::optional<SceneDrag> inEnteredCopy(const SceneFrame& frame, std::optional<SceneDrag> drag) {
    const Selection things = frame.selectedThings();
    if (const auto copy = drag && !things.empty() ? copyHolding(frame.document, things.front()) : std::nullopt)
        drag->at = [copy = *copy, before = frame.document, at = drag->at](const ScenePointer& now) {
            const Edit edit = at(now);
            auto [document, selection] =
                withAddedThingsIn(copy, before, {edit.document, edit.selection.value_or(Selection{})});
            return Edit{std::move(document), edit.selection ? std::optional{std::move(selection)} : std::nullopt};
        };
    return drag;
}

QPolygonF projected(const Camera& camera, std::span<const Vec3> points) {
    QPolygonF line;
    for (const Vec3 point : points) {
        const auto pixel = camera.project(point);
        if (!pixel)
            return {};
        line << *pixel;
    }
    return line;
}

} // namespace sightline
