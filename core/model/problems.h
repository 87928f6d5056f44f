#pragma once

#include "core/base/result.h"
#include "core/model/document.h"
#include "core/model/path.h"

#include <cstdint>

namespace sightline {

struct Problem {
    enum class Severity : std::uint8_t { Error, Warning };

    Path path;
    std::string cause;
    Severity severity = Severity::Error;

    [[nodiscard]] bool isError() const { return severity == Severity::Error; }
    [[nodiscard]] Error toError() const { return {.place = path.text(), .cause = cause}; }
    bool operator==(const Problem&) const = default;
};

/// Every error and warning, in the document's order.
std::vector<Problem> findProblems(const Document& document);

/// The first error in a top-level thing or in what it depends on. With none, the thing is safe to run.
std::optional<Problem> problemStopping(const Document& document, const Path& thing);

/// Returns the top-level things that one names, those that they name, and so on.
std::vector<Path> dependenciesOf(const Document& document, const Path& thing);

} // namespace sightline
