#pragma once

#include "core/analysis/explanation.h"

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

QColor faded(QColor color, double opacity);
/// `share` of the way from one colour to the other.
QColor blended(const QColor& from, const QColor& to, double share);

} // namespace sightline
