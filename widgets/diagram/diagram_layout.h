#pragma once

#include "core/model/state_chart.h"

#include <QPolygonF>
#include <QString>

namespace sightline {

/// With more arrows than this, a diagram shows only the guards that are tried, selected or pointed at.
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
        bool isBrief = false; ///< Unless it is pointed at or selected, its label has only the condition that decides.
        QSizeF labelSize;     ///< With room for the guard's live values. It is empty if it has no text.
        QRectF label;         ///< See `placeLabels`.

        [[nodiscard]] Path owner() const { return thing.first(thing.size() - 2); }
        /// Its rank and a guard, broken into short lines.
        [[nodiscard]] QString labelText(std::string_view guard) const;
    };

    std::vector<Node> nodes; ///< A state comes before those inside it. Those inside a folded one are left out.
    std::vector<Edge> edges;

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
