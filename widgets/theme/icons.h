#pragma once

#include "core/analysis/explain/explanation.h"

#include <QIcon>

namespace sightline {

/// resources/icons/NAME.svg, in whatever theme is current when it is painted. A checked button's is highlighted.
QIcon themedIcon(const QString& name, Tone tone = Tone::Plain);

} // namespace sightline
