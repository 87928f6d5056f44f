#pragma once

class QWidget;

namespace sightline {

/// Opens docs/editor.md and docs/scenes.md in a window of its own.
void showManual(QWidget* window);

} // namespace sightline
