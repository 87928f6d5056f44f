#pragma once

class QWidget;

namespace sightline {

/// Opens the pages of docs/ that are for designers, as one, in a window of its own.
void showManual(QWidget* window);

} // namespace sightline
