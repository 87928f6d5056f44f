#pragma once

#include "core/model/document.h"
#include "core/model/path.h"

#include <QPolygonF>
#include <QString>

namespace sightline {

/// A machine as boxes and arrows, in pixels at normal zoom.
struct Diagram {
    struct Node {
        Path thing; ///< For "any state", the machine itself.
        QString name;
        QRectF box;

        [[nodiscard]] bool isAnyState() const { return thing.size() == 2; }
    };
    struct Edge {
        Path thing;
        Transition transition;
        std::size_t rank = 0; ///< From 1, in the order in which they are tried. 0 for an only one.
        QPolygonF line;
        QRectF label; ///< With room for the guard's live values. Empty if it has no text.

        /// Its rank and a guard, broken into short lines.
        [[nodiscard]] QString labelText(std::string_view guard) const;
    };

    std::vector<Node> nodes;
    std::vector<Edge> edges;

    [[nodiscard]] QRectF bounds() const;
    [[nodiscard]] const Node* nodeAt(QPointF point) const;
    [[nodiscard]] const Edge* edgeAt(QPointF point) const;
};

/// Arrows bend round states, and labels slide along their arrows to keep clear of each other.
Diagram diagramOf(const Document& document, const std::string& machine);

} // namespace sightline
