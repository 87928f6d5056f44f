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
        QPolygonF line;
        QRectF label; ///< With room for the guard's live values. Empty if it has no guard.
    };

    std::vector<Node> nodes;
    std::vector<Edge> edges;

    [[nodiscard]] QRectF bounds() const;
    [[nodiscard]] const Node* nodeAt(QPointF point) const;
    [[nodiscard]] const Edge* edgeAt(QPointF point) const;
};

/// A state with no position goes in a row by its distance from the initial one. Arrows bend round states, and labels
/// slide along their arrows to keep clear of each other.
Diagram diagramOf(const Document& document, const std::string& machine);

/// A guard with a line break before each && and ||.
QString guardLines(std::string_view guard);

} // namespace sightline
