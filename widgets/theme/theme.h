#pragma once

#include "core/analysis/explain/explanation.h"

#include <QColor>
#include <QFont>

namespace sightline {

enum class ThemeName : std::uint8_t { Dark, Light };

/// The colours of resources/theme/palette.json, which serve the widgets, the plots and the 3D view.
struct Theme {
    ThemeName name = ThemeName::Dark;
    QColor background;
    QColor panel;
    QColor raised;
    QColor line;
    QColor text;
    QColor dim;
    QColor selection;
    QColor selected; ///< The fill behind what is selected.
    QColor good;
    QColor reduced;
    QColor harm;
    QColor sight;
    QColor floor;
    QColor wall;
    QColor edge; ///< Of the faces of a level that is seen from inside.
    QColor door;
    std::vector<QColor> tints;  ///< Of the lowest floor, of the middle and of the highest.
    std::vector<QColor> axes;   ///< X, Y and Z.
    std::vector<QColor> series; ///< For telling things apart, where colour has no other meaning.

    [[nodiscard]] QColor of(Tone tone) const;
    [[nodiscard]] QColor seriesColor(std::size_t index) const { return series[index % series.size()]; }
};

const Theme& theme();
/// Restyles the whole application.
void applyTheme(ThemeName name);

/// The interface's typeface.
QFont uiFont(int pixels = 13, QFont::Weight weight = QFont::Normal);

/// From good at 0, through reduced, to harm at 1.
QColor heatColor(double share);

/// Returns the tint of a floor that is `share` of the way from the lowest to the highest.
QColor floorTint(double share);

QColor faded(QColor color, double opacity);
/// `share` of the way from one colour to the other.
QColor blended(const QColor& from, const QColor& to, double share);

} // namespace sightline
