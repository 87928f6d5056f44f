#pragma once

#include "core/model/problems.h"

namespace sightline {

/// What no one field of a scene shows to be wrong.
void addSceneProblems(const Document& document, const Path& path, std::vector<Problem>& problems);

/// For an object or a body part. It finds nothing in another shape than a hull.
void addHullProblems(const Form& form, const Path& path, std::vector<Problem>& problems);

} // namespace sightline
