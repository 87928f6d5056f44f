#pragma once

#include "widgets/common/drag.h"
#include "widgets/scene/stage.h"
#include "widgets/viewport/camera.h"

#include <QColor>
#include <QPolygonF>

namespace sightline {

struct ScenePointer {
    QPointF screen;
    Ray ray;
    bool snaps = false;

    /// To a quarter of a metre, or else to a centimetre, which keeps files readable.
    [[nodiscard]] double roundedLength(double metres) const { return snapped(metres, snaps ? 0.25 : 0.01); }
    [[nodiscard]] double roundedAngle(double degrees) const { return snapped(degrees, snaps ? 15 : 1); }
    [[nodiscard]] Vec3 roundedPoint(Vec3 point) const {
        return {roundedLength(point.x), snapped(point.y, 0.001), roundedLength(point.z)};
    }
};

using SceneDrag = Drag<ScenePointer>;

/// Something to grab, as it lies on the screen.
struct Handle {
    enum class Tip : std::uint8_t { None, Arrow, Square, Dot };

    QString name;
    QPolygonF line; ///< The tip is at its last point.
    QColor color;
    Tip tip = Tip::None;
    std::function<SceneDrag(const ScenePointer& down)> grab;
};

/// The screen line through points of the scene. Empty if one is behind the camera.
QPolygonF projected(const Camera& camera, std::span<const Vec3> points);

class SceneTool {
public:
    virtual ~SceneTool() = default;

    /// Whether a click selects what is under it, before the tool is asked.
    [[nodiscard]] virtual bool selects() const { return true; }
    [[nodiscard]] virtual std::vector<Handle> handles(const Stage& /*stage*/, const Camera& /*camera*/) const {
        return {};
    }
    /// For a press that is on no handle.
    [[nodiscard]] virtual std::optional<SceneDrag> press(const Stage& /*stage*/, const ScenePointer& /*down*/) const {
        return std::nullopt;
    }
};

} // namespace sightline
