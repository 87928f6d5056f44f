#pragma once

#include "app/document/open_document.h"
#include "widgets/common/no_wheel_combo_box.h"

namespace sightline {

/// Lists the design's characters, and then the stock skills that it lacks. `caption` has a %1 for the name.
void offerCharacters(QComboBox& list, const Document& document, const QString& caption);
/// Returns the name of the one that is chosen. A stock character joins the design, where its fields can be read.
std::string takeCharacter(const QComboBox& list, OpenDocument& open);

} // namespace sightline
