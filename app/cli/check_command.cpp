#include "app/cli/answer_commands.h"
#include "app/cli/terminal.h"
#include "core/analysis/checks/check_text.h"
#include "core/base/text.h"
#include "core/formats/report/answer_sheets.h"
#include "core/formats/report/junit.h"
#include "core/io/files.h"
#include "core/trace/event_text.h"

#include <fmt/format.h>

namespace sightline::cli {
namespace {

Result<CommandOutput> outputOf(std::span<const NamedEntry<CheckResults>> files) {
    CommandOutput answer;
    Value::List checks;
    std::size_t failures = 0;
    for (const auto& [file, checkResults] : files) {
        TableRows rows{{"", "check", "result", "wanted"}};
        for (const CheckResult& checkResult : checkResults.all) {
            if (checkResult.fault)
                return checkResult.fault->in(file);
            checks.emplace_back(checkResultToValue(checkResult)).object()->push_back({"file", file});
            const std::string moment = fmt::format(" (seed {}, {})", checkResult.statistics.seed,
                                                   clockText(checkResult.statistics.shown.time));
            rows.push_back(
                {checkResult.passed() ? "passes" : "FAILS", checkResult.name,
                 resultText(checkResult) + (checkResult.passed() || !checkResult.check.isOfScene() ? "" : moment),
                 boundsText(checkResult.check)});
        }
        failures += checkResults.failures();
        answer.text += checkResults.all.empty() ? file + " has no checks.\n\n" : file + '\n' + table(rows) + '\n';
    }
    answer.text += fmt::format("{} of {} passed.\n", checks.size() - failures, counted(checks.size(), "check"));
    answer.json = {{"checks", std::move(checks)}};
    answer.mismatch = failures > 0;
    return answer;
}

} // namespace

Result<CommandOutput> answer(const CheckRequest& request) {
    // A file counts as an error until its checks have run, so a run that ends early leaves no green report behind.
    const auto failed = [](Error error) {
        return CheckResults{.all = {{.name = "its checks can be run", .fault = std::move(error)}}};
    };
    std::vector<NamedEntry<CheckResults>> files;
    files.reserve(request.files.size());
    for (const std::string& file : request.files)
        files.push_back({file, failed({.cause = "the run ended before it came to these checks"})});
    const std::filesystem::path junit = utf8Path(request.junit);
    const auto report = [&] { return junit.empty() ? success : replaceFile(junit, junitText(files)); };
    if (std::error_code absent; std::filesystem::is_regular_file(junit, absent))
        if (const Status written = report(); !written)
            return written.error();

    std::optional<Error> unread;
    for (auto& [file, checkResults] : files) {
        const auto document = openSource({file, request.overrides});
        Progress progress;
        checkResults =
            document ? CheckResults::of(*document, nullptr, progress.job(request.threads)) : failed(document.error());
        if (!document && !unread)
            unread = document.error();
    }
    if (const Status written = report(); !written || unread)
        return unread ? *unread : written.error();

    return outputOf(files);
}

} // namespace sightline::cli
