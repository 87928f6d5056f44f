#pragma once

#include "core/analysis/checks/check_results.h"
#include "core/analysis/explain/explanation.h"

/// Checks and their results in a designer's words.
namespace sightline {

/// Such as "time to kill of rifle on soldier at 30 m".
std::string questionText(const Check& check);
/// Such as "at most 0.5 s". Empty if it has no bounds.
std::string boundsText(const Check& check);
/// Such as "0.4 s", "yes" or "never dies".
std::string valueText(const Check& check, const Value& value);
/// The value, or for several runs how many pass. For a check that could not be run, the reason.
std::string resultText(const CheckResult& checkResult);
/// The value, or for several runs their mean.
std::string meanText(const Check& check, const RunStatistics& statistics);

Explanation explainCheckResult(const CheckResult& checkResult);

} // namespace sightline
