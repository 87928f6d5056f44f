#pragma once

#include "core/analysis/grids/grid_overlay.h"

#include <QColor>
#include <QString>

namespace sightline {

/// How an overlay's figures are shown.
class OverlayLook {
public:
    /// The overlay must outlive it.
    explicit OverlayLook(const GridOverlay& overlay);

    /// A cell's terrain colour, with its figure laid over that.
    [[nodiscard]] QRgb tinted(QRgb terrain, Cell cell) const;
    /// Whether a contour line, or the front between two ends, runs between two neighbours.
    [[nodiscard]] bool isParted(Cell one, Cell other) const;
    /// For inside a cell. It may be empty.
    [[nodiscard]] QString figureAt(Cell cell, int decimals) const;
    [[nodiscard]] QString sentenceAt(Cell cell) const;
    [[nodiscard]] QString legend() const;

private:
    const GridOverlay& m_overlay;
    double m_contourStep;
};

} // namespace sightline
