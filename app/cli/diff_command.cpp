#include "app/cli/answer_commands.h"
#include "app/cli/terminal.h"
#include "core/analysis/checks/check_text.h"
#include "core/analysis/diff/difference.h"
#include "core/base/text.h"
#include "core/formats/git_revision.h"
#include "core/formats/report/answer_sheets.h"
#include "core/model/schema/enum_words.h"
#include "core/trace/event_text.h"

#include <fmt/format.h>

namespace sightline::cli {
namespace {

std::string checkResultText(const std::optional<CheckResult>& checkResult) {
    return checkResult ? fmt::format("{}: {}", checkResult->passed() ? "passes" : "FAILS", resultText(*checkResult))
                       : "-";
}

Result<Difference::Setup> documentsOf(const DiffRequest& request) {
    if (request.files.size() == 2 && !request.revision.empty())
        return Error{.cause = "give two files, or one and --against"};
    const auto after = openSource({request.files.back(), request.overrides});
    if (!after)
        return after.error();
    const bool isAgainstFile = request.files.size() == 2 || (request.revision.empty() && !request.overrides.empty());
    auto before = isAgainstFile ? openSource({request.files.front()})
                                : committedDocument(utf8Path(request.files.front()),
                                                    request.revision.empty() ? "HEAD" : request.revision);
    if (before && !isAgainstFile)
        before = prepared(*before, {request.files.front()});
    return before ? Result<Difference::Setup>{{*before, *after, request.runs}} : before.error();
}

/// Adds a list to the JSON, and unless it is empty a table to the text.
void addSection(CommandOutput& answer, const char* key, Value::List list, const TableRows& rows) {
    answer.json.push_back({key, std::move(list)});
    if (rows.size() > 1)
        answer.text += (answer.text.empty() ? "" : "\n") + table(rows);
}

void addFieldsAndEffects(CommandOutput& answer, const Difference& difference) {
    constexpr auto kinds = words("changed", "added", "removed");
    Value::List list;
    TableRows rows{{"field", "before", "after"}};
    for (const FieldChange& change : difference.fields) {
        list.emplace_back(Value::Object{{"field", change.path.text()},
                                        {"change", kinds.at(static_cast<std::size_t>(change.kind))},
                                        {"before", change.before},
                                        {"after", change.after},
                                        {"note", change.note}});
        rows.push_back({change.path.text(), change.beforeText(), change.afterText()});
    }
    addSection(answer, "fields", std::exchange(list, {}), rows);
    rows = {{"effect", "before", "after"}};
    for (const auto& [question, text, before, after] : difference.effects) {
        list.emplace_back(Value::Object{
            {"measure", wordFor(question.measure)}, {"what", text}, {"before", before}, {"after", after}});
        rows.push_back({text, valueText(question, before), valueText(question, after)});
    }
    addSection(answer, "effects", std::move(list), rows);
}

void addDivergencesAndChecks(CommandOutput& answer, const Difference& difference) {
    Value::List list;
    TableRows rows{{"scene", "the runs part at", "before", "after"}};
    for (const auto& [scene, divergence] : difference.divergences) {
        list.emplace_back(Value::Object{
            {"scene", scene}, {"time", divergence.time}, {"before", divergence.before}, {"after", divergence.after}});
        rows.push_back({scene, clockText(divergence.time), divergence.before.empty() ? "-" : divergence.before,
                        divergence.after.empty() ? "-" : divergence.after});
    }
    addSection(answer, "partings", std::exchange(list, {}), rows);
    rows = {{"check", "before", "after"}};
    const auto valueOf = [](const std::optional<CheckResult>& checkResult) {
        return checkResult ? Value{checkResultToValue(*checkResult)} : Value{};
    };
    for (const Difference::CheckChange& change : difference.checks) {
        list.emplace_back(Value::Object{{"name", change.latest().name},
                                        {"broke", change.broke()},
                                        {"before", valueOf(change.before)},
                                        {"after", valueOf(change.after)}});
        rows.push_back({change.latest().name, checkResultText(change.before), checkResultText(change.after)});
    }
    addSection(answer, "checks", std::move(list), rows);
}

void addPlaytests(CommandOutput& answer, const Difference& difference) {
    Value::List list;
    TableRows rows{{"scene", "playtest", "before", "after", ""}};
    for (const PlaytestChange& change : difference.playtests) {
        const bool isExact = change.certainty == PlaytestChange::Certainty::Exact;
        list.emplace_back(
            Value::Object{{"scene", change.scene},
                          {"what", change.what},
                          {"before", change.before},
                          {"after", change.after},
                          {"more_than_chance",
                           isExact ? Value{} : Value{change.certainty == PlaytestChange::Certainty::MoreThanChance}}});
        rows.push_back({change.scene, change.what, change.textOf(change.before), change.textOf(change.after),
                        std::string{change.certaintyText()}});
    }
    addSection(answer, "playtests", std::move(list), rows);
}

} // namespace

Result<CommandOutput> answer(const DiffRequest& request) {
    const auto documents = documentsOf(request);
    if (!documents)
        return documents.error();
    Progress progress;
    const Difference difference = Difference::of(*documents, nullptr, progress.job());
    CommandOutput answer{.mismatch = std::ranges::any_of(difference.checks, &Difference::CheckChange::broke)};
    addFieldsAndEffects(answer, difference);
    addDivergencesAndChecks(answer, difference);
    addPlaytests(answer, difference);
    if (answer.text.empty())
        answer.text = "Nothing has changed.\n";
    else if (difference.effects.empty() && difference.divergences.empty() && difference.checks.empty() &&
             difference.playtests.empty())
        answer.text += "\nNo time to kill, route, run or check comes out otherwise.\n";
    return answer;
}

} // namespace sightline::cli
