#pragma once

#include "widgets/common/drag.h"
#include "widgets/scene/picking.h"
#include "widgets/viewport/draw_list.h"

#include <QColor>
#include <QPolygonF>

namespace sightline {

struct Snapping {
    bool isOn = false;
    double step = 0.25;
};

struct ScenePointer {
    QPointF screen;
    Ray ray;
    Snapping snapping;
    std::optional<Pick> symbol;        ///< The marker, pickup or actor whose symbol is under the pointer.
    const SceneFrame* frame = nullptr; ///< As it is shown now, which may be another storey than when a drag began.

    /// Returns the thing whose symbol is under the pointer, or else what pickThing finds.
    [[nodiscard]] std::optional<Pick> thingIn(const SceneFrame& shown) const {
        return symbol ? symbol : pickThing(shown, ray);
    }
    /// To the step, or else to a centimetre, which keeps files readable.
    [[nodiscard]] double roundedLength(double metres) const {
        return snapped(metres, snapping.isOn ? snapping.step : 0.01);
    }
    [[nodiscard]] double roundedAngle(double degrees) const { return snapped(degrees, snapping.isOn ? 15 : 1); }
    /// It stays on its surface.
    [[nodiscard]] Vec3 roundedPoint(const Pick& surface) const;
};

using SceneDrag = Drag<ScenePointer>;
/// A gesture that edits nothing, as what it draws for each place of the pointer.
using PreviewDrag = std::function<DrawList(const ScenePointer&)>;

/// Something to grab, as it lies on the screen.
struct Handle {
    enum class Tip : std::uint8_t { None, Arrow, Square, Dot, Ring, Cross };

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
    /// Whether it is still in hand after it has changed something.
    [[nodiscard]] virtual bool staysInHand() const { return selects(); }
    /// Whether a drag that is only clicked goes on after the button is released, until the next click.
    [[nodiscard]] virtual bool takesTwoClicks() const { return false; }
    /// Whether a marker or a link that has no box gets the handles that make one.
    [[nodiscard]] virtual bool offersZones() const { return false; }
    /// Whether it needs the walk grids in view.
    [[nodiscard]] virtual bool showsGrids() const { return false; }
    [[nodiscard]] virtual std::vector<Handle> handles(const SceneFrame& /*frame*/, const Camera& /*camera*/) const {
        return {};
    }
    /// What a press would do, to be shown while the pointer is only passing.
    [[nodiscard]] virtual DrawList preview(const SceneFrame& /*frame*/, const ScenePointer& /*pointer*/) const {
        return {};
    }
    /// For a press that is on no handle.
    [[nodiscard]] virtual std::optional<SceneDrag> press(const SceneFrame& /*frame*/,
                                                         const ScenePointer& /*down*/) const {
        return std::nullopt;
    }
    /// For a press that began no drag. May be empty.
    [[nodiscard]] virtual PreviewDrag sketch(const SceneFrame& /*frame*/, const ScenePointer& /*down*/) const {
        return {};
    }
};

} // namespace sightline
