#include "app/cli/answer_commands.h"
#include "app/cli/question.h"
#include "app/cli/terminal.h"
#include "core/analysis/checks/check_text.h"
#include "core/analysis/checks/tune.h"
#include "core/formats/report/answer_sheets.h"

#include <fmt/format.h>

namespace sightline::cli {
namespace {

Result<Tuning::Setup> tuningSetupOf(const Document& document, const TuneRequest& request) {
    Tuning::Setup setup{document};
    for (const std::string& name : request.checks.empty() ? document.checks.names() : request.checks) {
        if (const auto known = chosen(document.checks.names(), name, "check", "--check"); !known)
            return known.error();
        if (std::ranges::count(setup.checks, name) == 0)
            setup.checks.push_back(name);
    }
    if (setup.checks.empty())
        return Error{.cause = "it has no checks to meet"};
    for (const std::string& text : request.varied) {
        const auto stepped = steppedAxisOf(document, text);
        if (!stepped)
            return stepped.error();
        const auto& [axis, step] = *stepped;
        setup.fields.push_back(
            step ? TunedField{axis.parameter, std::min(axis.from, axis.to), std::max(axis.from, axis.to), *step}
                 : TunedField::between(axis.parameter, *ParameterInfo::of(document, axis.parameter), axis.from,
                                       axis.to));
    }
    return setup;
}

} // namespace

Result<CommandOutput> answer(const Document& document, const TuneRequest& request) {
    const auto setup = tuningSetupOf(document, request);
    if (!setup)
        return setup.error();
    Progress progress;
    const Tuning tuning = Tuning::of(*setup, nullptr, progress.job(request.threads));
    if (tuning.fault)
        return *tuning.fault;
    Value::Object values;
    TableRows fields{{"field", "now", tuning.isFound ? "tuned" : "nearest"}};
    for (const double value : tuning.values) {
        const Parameter& parameter = setup->fields[values.size()].parameter;
        const std::optional<double> now = ParameterInfo::of(document, parameter)->value;
        values.push_back({parameter.text(), value});
        fields.push_back({parameter.text(), now ? formatNumber(*now, 6) : "-", formatNumber(value, 6)});
    }
    Value::List checks;
    TableRows results{{"", "check", "now", fields.front().back(), "wanted"}};
    for (const CheckResult& after : tuning.after) {
        results.push_back({after.passed() ? "passes" : "FAILS", after.name, resultText(tuning.before[checks.size()]),
                           resultText(after), boundsText(after.check)});
        checks.emplace_back(checkResultToValue(after));
    }
    return CommandOutput{{{"found", tuning.isFound},
                          {"values", std::move(values)},
                          {"checks", std::move(checks)},
                          {"conflict", Value::List(tuning.conflict.begin(), tuning.conflict.end())},
                          {"reason", tuning.isFound ? Value{} : Value{tuning.reason()}}},
                         fmt::format("{}\n{}\n{}\n", table(fields), table(results),
                                     tuning.isFound ? "These values meet every check." : tuning.reason())};
}

} // namespace sightline::cli
