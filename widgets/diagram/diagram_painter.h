#pragma once

#include "core/analysis/machines/live_guard.h"
#include "widgets/common/edit_sink.h"
#include "widgets/diagram/diagram_layout.h"

#include <QFont>

#include <set>

class QPainter;

namespace sightline {

/// What one actor is doing with a machine.
struct DiagramLight {
    std::string state; ///< The innermost.
    Path statePath;
    Path lastTransition;
    std::map<Path, LiveGuard> guards; ///< Those that it tries.
};

/// Draws a diagram, in its own units. However far out the view is, text stays large enough to read.
struct DiagramPainter {
    const Diagram& diagram;
    const DiagramLight& light;
    const std::set<Path>& unused;
    const EditSink& sink;
    double zoom = 1;
    Path pointedAt;        ///< The state or the transition under the pointer.
    bool isRimHot = false; ///< A drag from there would connect that state.

    /// Returns how many times their usual size labels are at a zoom. It rises in steps, so that they seldom move.
    static double labelScaleAt(double zoom);

    void draw(QPainter& painter) const;
    /// Returns the edges whose labels show, the topmost last. One that is not tried, selected or pointed at shows only
    /// if it hides nothing.
    [[nodiscard]] std::vector<const Diagram::Edge*> labelled() const;

private:
    struct EdgeLook {
        QColor color;
        QString text;
        bool isLit = false;
    };

    /// It is 0 for an edge that nothing draws the eye to.
    [[nodiscard]] int prominenceOf(const Diagram::Edge& edge) const;
    [[nodiscard]] EdgeLook lookOf(const Diagram::Edge& edge) const;
    [[nodiscard]] QFont fontOf(int pixels, int leastOnScreen, QFont::Weight weight = QFont::Normal) const;
    void drawArrow(QPainter& painter, const Diagram::Edge& edge) const;
    void drawLabel(QPainter& painter, const Diagram::Edge& edge) const;
    void drawNode(QPainter& painter, const Diagram::Node& node) const;
    void drawCaption(QPainter& painter, const Diagram::Node& node) const;
};

} // namespace sightline
