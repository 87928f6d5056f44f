#pragma once

#include "widgets/common/drag.h"
#include "widgets/scene/picking.h"
#include "widgets/theme/theme.h"
#include "widgets/viewport/draw_list.h"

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
    std::vector<double> typed;         ///< The lengths that have been typed during the drag.

    [[nodiscard]] double typedOr(std::size_t index, double metres) const {
        return index < typed.size() ? typed[index] : metres;
    }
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

    /// Returns a handle at a point of the scene, whose drag is the same wherever it is grabbed.
    static Handle at(const QString& name, const Camera& camera, Vec3 point, SceneDrag drag, Tip tip = Tip::Dot,
                     const QColor& color = theme().selection);
    /// Returns a cross that is so many pixels from this handle. A click on it gives the document that `remove` makes.
    [[nodiscard]] Handle crossBeside(QPointF offset, const QString& label,
                                     const std::function<Document()>& remove) const;
};

/// While something inside a copy is selected, what a drag adds goes into that copy.
std::optional<SceneDrag> inEnteredCopy(const SceneFrame& frame, std::optional<SceneDrag> drag);

/// The screen line through points of the scene. Empty if one is behind the camera.
QPolygonF projected(const Camera& camera, std::span<const Vec3> points);

/// What the left button does in a 3D view. Any of its functions may be empty.
struct SceneTool {
    bool selects = false;        ///< A click selects what is under it, before the tool is asked.
    bool staysInHand = selects;  ///< It is still in hand after it has changed something.
    bool takesTwoClicks = false; ///< A drag that is only clicked goes on until the next click.
    bool offersZones = false;    ///< A thing that could have a zone gets the handles that make one.
    bool showsGrids = false;     ///< It needs the walk grids in view.
    QString ifIdle;              ///< It is said when a press begins nothing.

    std::function<std::vector<Handle>(const SceneFrame& frame, const Camera& camera)> handles;
    /// What a press would do, to be shown while the pointer is only passing.
    std::function<DrawList(const SceneFrame& frame, const ScenePointer& pointer)> preview;
    /// For a press that is on no handle.
    std::function<std::optional<SceneDrag>(const SceneFrame& frame, const ScenePointer& down)> press;
    /// For a press that began no drag. What it returns may be empty.
    std::function<PreviewDrag(const SceneFrame& frame, const ScenePointer& down)> sketch;
};

} // namespace sightline
