#pragma once

#include "core/model/state_chart.h"

#include <QPolygonF>
#include <QString>

namespace sightline {

/// With more arrows than this, a diagram is crowded at any zoom.
inline constexpr std::size_t mostLabelledArrows = 16;

/// A machine as boxes and arrows, in pixels at normal zoom.
struct Diagram {
    struct Node {
        Path thing; ///< For "any state", the machine itself.
        QString name;
        State state;
        QRectF box;
        QPointF origin; ///< Where its position is, from which those of the states inside it count.
        bool isInitial = false;

        [[nodiscard]] bool isAnyState() const { return thing.size() == 2; }
        /// Returns where a click folds or unfolds it. It is empty unless it holds states.
        [[nodiscard]] QRectF foldBox() const;
    };
    struct Edge {
        Path thing;
        Transition transition;
        std::size_t rank = 0; ///< From 1, in the order in which they are tried. 0 for an only one.
        QPolygonF line;
        QSizeF labelSize; ///< With room for the guard's live values. It is empty if it has no text.
        QSizeF briefSize; ///< It is the size of a long guard's label in a crowded diagram, and otherwise empty.
        QRectF label;     ///< See `placeLabels`.

        [[nodiscard]] Path owner() const { return thing.first(thing.size() - 2); }
        /// Its rank and a guard, broken into short lines.
        [[nodiscard]] QString labelText(std::string_view guard) const;
    };

    std::vector<Node> nodes; ///< A state comes before those inside it. Those inside a folded one are left out.
    std::vector<Edge> edges;
    bool isCrowded = false; ///< There is no room for every guard in full. `placeLabels` decides that.

    /// Such a label has only the condition that decides, unless it is pointed at or selected.
    [[nodiscard]] bool isBrief(const Edge& edge) const { return isCrowded && !edge.briefSize.isEmpty(); }

    [[nodiscard]] QRectF bounds() const;
    /// Returns the innermost.
    [[nodiscard]] const Node* nodeAt(QPointF point) const;
    [[nodiscard]] const Node* nodeOf(const Path& thing) const;
    /// Returns the one whose line passes within `reach`.
    [[nodiscard]] const Edge* edgeNear(QPointF point, double reach) const;
};

/// Each state of the chart must have a position. Arrows bend round states. `variables` are those that guards may name.
Diagram diagramOf(const StateChart& chart, const Named<double>& variables);

} // namespace sightline
