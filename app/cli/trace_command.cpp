#include "app/cli/answer_commands.h"
#include "app/cli/terminal.h"
#include "core/analysis/diff/damage_comparison.h"
#include "core/analysis/replay/resimulate.h"
#include "core/analysis/replay/scene_analysis.h"
#include "core/analysis/replay/trace_growth.h"
#include "core/analysis/replay/traced_run.h"
#include "core/base/text.h"
#include "core/io/files.h"
#include "core/io/json.h"
#include "core/io/trace_reader.h"
#include "core/trace/event_text.h"

#include <fmt/format.h>

#include <thread>
#include <unordered_set>

namespace sightline::cli {
namespace {

/// Its line as it is, and the event as it was understood, in Sightline's axes.
Value tracedToValue(const Recording& recording, const Event& event, std::size_t number) {
    Value value = eventToValue(recording.names(), static_cast<std::uint64_t>(recording.idOf(event)), event);
    const auto line = parseJson(recording.lineOf(event));
    value.object()->insert(value.object()->begin(), {"number", number});
    value.object()->push_back({"line", line ? *line : Value{recording.lineOf(event)}});
    return value;
}

/// Prints the notable events that were read from some lines. None of them is before the one at `first`.
void printEventsOn(std::span<const std::string_view> lines, const Recording& recording, std::size_t first,
                   bool isJson) {
    std::unordered_set<const char*> starts;
    for (const std::string_view line : lines)
        starts.insert(line.data());
    for (std::size_t index = first; index < recording.notable().size(); ++index)
        if (const Event& event = recording[recording.notable()[index]]; starts.contains(recording.lineOf(event).data()))
            fmt::print("{}\n", isJson
                                   ? toJson(tracedToValue(recording, event, index + 1))
                                   : fmt::format("{}  {}", clockText(event.time), summaryOf(recording.names(), event)));
}

/// Prints each event and warning once, until the program is stopped, the file cannot be read or the output is lost.
Error follow(TraceReader& reader, bool isJson) {
    Trace shown;
    std::unordered_set<std::string> warned;
    for (Recording recording;; std::this_thread::sleep_for(std::chrono::milliseconds{200})) {
        const auto grew = reader.catchUp();
        if (!grew)
            return grew.error();
        if (!*grew && shown.details)
            continue;
        const Trace trace = reader.trace();
        for (const Error& warning : trace.warnings)
            if (!warning.cause.ends_with("cut off") && warned.insert(warning.message()).second)
                fmt::print(stderr, "warning: {}\n", warning.message());
        auto grown = withGrowth(recording, shown, trace);
        const std::size_t first = grown ? recording.notable().size() : 0;
        recording = grown ? *std::move(grown) : playedOver(trace, {}, "trace").recording;
        printEventsOn(std::span{trace.lines}.subspan(shown.details == trace.details ? shown.lines.size() : 0),
                      recording, first, isJson);
        shown = trace;
        if (std::fflush(stdout) != 0)
            return writeFailure("standard output");
    }
}

Result<CommandOutput> runAgain(const SceneRun& run, std::size_t number) {
    const auto events = run.recording.notable();
    const Event* attack = number >= 1 && number <= events.size()
                              ? attackBehind(run.recording, run.recording[events[number - 1]])
                              : nullptr;
    if (!attack)
        return Error{
            .place = "--again",
            .cause = fmt::format(
                "event {} is not a shot with from and direction or an explosion with position, and none led to it",
                number)};
    const auto scripted = resimulationOf(run, *attack);
    if (!scripted)
        return scripted.error();
    const SceneAnalysis again = SceneAnalysis::of({*scripted, run.recording.info().scene, run.world});
    if (!again.run)
        return again.stoppedBy->toError();
    const Explanation why = explainResimulation(run, *attack, *again.run);
    TableRows rows{{why.title, ""}};
    for (const Reason& reason : why.reasons)
        rows.push_back({"  " + reason.text, reason.value});
    const std::vector<DamageComparison> comparisons = compareDamage(run, *attack, *again.run);
    Value::List targets;
    for (const DamageComparison& comparison : comparisons)
        targets.emplace_back(
            Value::Object{{"target", comparison.target}, {"recorded", comparison.recorded}, {"here", comparison.here}});
    const bool agrees = std::ranges::all_of(comparisons, &DamageComparison::agrees);
    return CommandOutput{{{"agrees", agrees}, {"targets", std::move(targets)}}, table(rows), !agrees};
}

void printTable(const Trace& trace, const Recording& recording) {
    const std::span<const EventId> ids = recording.notable();
    std::vector<std::size_t> widths{std::max(fmt::formatted_size("{}", ids.size()), std::size_t{6}), 4, 4};
    for (const EventId id : ids) {
        widths[1] = std::max(widths[1], fmt::formatted_size("{:.3f}", recording[id].time));
        widths[2] = std::max(widths[2], characterCount(recording[id].type()));
    }
    fmt::print("{}", tableRow({"number", "time", "type", "event"}, widths));
    for (std::size_t number = 1; const EventId id : ids) {
        const Event& event = recording[id];
        fmt::print("{}", tableRow({fmt::to_string(number++), fmt::format("{:.3f}", event.time),
                                   std::string{event.type()}, summaryOf(recording.names(), event)},
                                  widths));
    }
    fmt::print("\n{} of {} in {} s, with rays and poses.\n", counted(trace.eventCount(), "event"),
               counted(recording.info().actors.size(), "actor"), formatNumber(trace.duration));
}

void printJson(const Trace& trace, const Recording& recording) {
    Value::Object actors;
    for (const ActorStatus& start : recording.info().actors) {
        const ActorStatus end = recording.statusAt(start, infinity);
        actors.push_back({recording.name(end.name), Value::Object{{"health", end.health},
                                                                  {"position", end.position},
                                                                  {"yaw", end.look.x},
                                                                  {"pitch", end.look.y}}});
    }
    Value::List warnings;
    for (const Error& warning : trace.warnings)
        warnings.emplace_back(warning.message());
    JsonListPrinter events;
    events.begin({{"scene", trace.scene},
                  {"duration", trace.duration},
                  {"count", trace.eventCount()},
                  {"warnings", std::move(warnings)},
                  {"actors", std::move(actors)}},
                 "events");
    for (std::size_t number = 1; const EventId id : recording.notable())
        events.add(tracedToValue(recording, recording[id], number++));
    JsonListPrinter::end({});
}

} // namespace

Result<CommandOutput> answer(const TraceRequest& request) {
    TraceReader reader{utf8Path(request.file)};
    if (request.follows)
        return follow(reader, request.isJson);
    const auto document = request.over.file.empty() ? Document{} : openSource(request.over);
    Progress progress;
    if (const auto read = document ? reader.catchUp(progress.job()) : document.error(); !read)
        return read.error();
    const Trace trace = reader.trace();
    for (const Error& warning : trace.warnings)
        fmt::print(stderr, "warning: {}\n", warning.message());
    if (trace.warningCount > trace.warnings.size())
        fmt::print(stderr, "warning: and {} more\n", trace.warningCount - trace.warnings.size());

    const std::string wanted =
        request.scene.empty() && document->scenes.find(trace.scene) ? trace.scene : request.scene;
    const auto scene = document->scenes.empty() ? Result<std::string>{"trace"}
                                                : chosen(document->scenes.names(), wanted, "scene", "--scene");
    if (!scene)
        return scene.error().in(request.over.file);
    const SceneRun run = playedOver(trace, *document, *scene);
    if (request.again)
        return runAgain(run, *request.again);
    (request.isJson ? printJson : printTable)(trace, run.recording);
    return CommandOutput{.isPrinted = true};
}

} // namespace sightline::cli
