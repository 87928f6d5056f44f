#pragma once

#include "core/model/problems.h"

#include <stop_token>

namespace sightline {

class World;

/// All that is wrong with a document: what findProblems finds, and what it takes geometry to see.
struct ProblemReport {
    Document document;
    std::vector<Problem> problems;
    Named<std::shared_ptr<const World>> worlds; ///< By scene, for the next report to reuse.

    /// `earlier` may be null. The objects that it found sound are not looked at again.
    static ProblemReport of(const Document& document, const ProblemReport* earlier = nullptr,
                            const std::stop_token& stop = {});
};

} // namespace sightline
