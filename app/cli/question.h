#pragma once

#include "app/cli/answer_commands.h"
#include "core/analysis/checks/sweep.h"

/// What the flags of `sweep` and `solve` ask.
namespace sightline::cli {

/// As a check that is free of errors. An error's place is the flag that caused it.
Result<NamedEntry<Check>> questionOf(Document document, const QuestionRequest& request);

/// With the question as its only check, so that the question's own fields can be varied too.
Document withQuestion(Document document, const NamedEntry<Check>& question);

/// From the text of one `--vary`, for a document from `withQuestion`.
Result<SweepAxis> axisOf(const Document& document, const std::string& given, int usualSteps);
/// The same, for a text that may end in "/STEP".
Result<std::pair<SweepAxis, std::optional<double>>> steppedAxisOf(const Document& document, const std::string& given);

} // namespace sightline::cli
