#pragma once

#include "widgets/inspector/field_editors.h"

namespace sightline {

/// Edits what a state does, with a list for the legs, one for the hands, and a box for the call.
FieldEditor actionsEditor(const FieldWriter& writer);

} // namespace sightline
