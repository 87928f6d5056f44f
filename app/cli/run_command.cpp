#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/io/trace_file.h"
#include "core/model/limits.h"
#include "core/sim/simulation.h"
#include "core/trace/event_text.h"

#include <fmt/format.h>

namespace sightline::cli {
namespace {

Result<Recording> runWithProgress(const Document& document, const std::string& scene, const RunRequest& request) {
    auto simulation = Simulation::start(document, scene, {.seed = request.seed, .threads = request.threads});
    if (!simulation)
        return simulation.error();
    const double duration = document.scenes.at(scene).duration;
    for (Progress progress; !simulation->isFinished(); progress.show(simulation->time() / duration))
        simulation->tick();
    if (const auto refusal = simulation->refusal())
        return *refusal;
    return std::move(*simulation).finish();
}

void addActors(const Recording& recording, CommandOutput& answer) {
    Value::Object actors;
    TableRows rows{{"actor", "health", "armour", "state", "position"}};
    for (const ActorStatus& start : recording.info().actors) {
        const ActorStatus end = recording.statusAt(start, infinity);
        const std::string& state = recording.name(end.state);
        actors.push_back({recording.name(end.name), Value::Object{{"health", end.health},
                                                                  {"armor", end.armor},
                                                                  {"state", state.empty() ? Value{} : Value{state}},
                                                                  {"position", end.position},
                                                                  {"yaw", end.look.x},
                                                                  {"pitch", end.look.y}}});
        rows.push_back({recording.name(end.name), formatNumber(end.health), formatNumber(end.armor),
                        state.empty() ? "-" : state, positionText(end.position)});
    }
    answer.json.push_back({"actors", std::move(actors)});
    answer.text += table(rows);
}

void addEvents(const Recording& recording, CommandOutput& answer) {
    Value::List events;
    TableRows rows{{"time", "type", "event"}};
    for (const EventId id : recording.notable()) {
        const Event& event = recording[id];
        events.push_back(eventToValue(recording, event));
        rows.push_back({fmt::format("{:.3f}", event.time), std::string{event.type()}, summaryOf(recording, event)});
    }
    answer.json.push_back({"events", std::move(events)});
    answer.text += table(rows) + '\n';
}

} // namespace

Result<CommandOutput> answer(const Document& document, const RunRequest& request) {
    const auto scene = chosen(document.scenes.names(), request.scene, "scene", "--scene");
    if (!scene)
        return scene.error();
    const auto recording = runWithProgress(document, *scene, request);
    if (!recording)
        return recording.error();
    if (const Status written = request.trace.empty() ? success : writeTrace(request.trace, *recording); !written)
        return written.error();

    const RunInfo& info = recording->info();
    CommandOutput answer{
        {{"scene", info.scene}, {"seed", info.seed}, {"duration", info.duration}, {"cut_short", info.cutShort}}};
    addEvents(*recording, answer);
    addActors(*recording, answer);
    if (info.cutShort)
        answer.text += fmt::format("\nThe run stopped at {} s, at the recording's limit of {} GB.\n",
                                   formatNumber(info.duration), limits::recordingBytes >> 30U);
    return answer;
}

} // namespace sightline::cli
