#pragma once

#include "core/model/problems.h"

#include <span>

namespace sightline {

/// `document` without the objects that are as they were in `validated`, whose `problems` did not name them. It has the
/// same problems, and finding them costs what the edit changed rather than what the level holds.
Document withoutValidatedObjects(Document document, const Document& validated, std::span<const Problem> problems = {});

} // namespace sightline
