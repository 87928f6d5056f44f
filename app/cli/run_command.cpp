#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/analysis/replay/miss.h"
#include "core/io/files.h"
#include "core/io/trace_writer.h"
#include "core/sim/bots.h"
#include "core/sim/simulation.h"
#include "core/trace/event_text.h"

#include <fmt/format.h>

namespace sightline::cli {
namespace {

/// Prints the notable events of a run as they happen, and passes all on to a trace if there is one.
class RunPrinter final : public EventSink {
public:
    RunPrinter(bool isJson, TraceWriter* trace) : m_isJson(isJson), m_trace(trace) {}

    [[nodiscard]] EventFilter filter() const override {
        return m_trace ? m_trace->filter() : EventFilter::allKinds(false, EventFilter::FlightLegs::None);
    }

    void begin(const RunInfo& info, const NameTable& names) override {
        m_names = &names;
        if (m_trace)
            m_trace->begin(info, names);
        m_widths = {fmt::formatted_size("{:.3f}", info.duration), ExplosionEvent::type.size()};
        if (m_isJson)
            m_json.begin(
                {{"scene", info.scene}, {"seed", info.seed}, {"duration", info.duration}, {"cut_short", false}},
                "events");
        else
            fmt::print("{}", tableRow({"time", "type", "event"}, m_widths));
    }

    void take(EventId id, const Event& event) override {
        if (m_trace)
            m_trace->take(id, event);
        else if (m_isJson && id != EventId::None)
            m_numbers.next(id);
        if (id == EventId::None || !event.isNotable())
            return;
        if (m_isJson) {
            const EventNumbers& numbers = m_trace ? m_trace->numbers() : m_numbers;
            m_json.add(eventToValue(*m_names, static_cast<std::uint64_t>(numbers[id]),
                                    {event.detail, numbers[event.cause], event.time}));
        } else {
            fmt::print("{}", tableRow({fmt::format("{:.3f}", event.time), std::string{event.type()},
                                       summaryOf(*m_names, event)},
                                      m_widths));
        }
    }

    void takePose(std::size_t actor, const Pose& pose) override { m_trace->takePose(actor, pose); }
    [[nodiscard]] bool isFull() const override { return m_trace && m_trace->isFull(); }

private:
    bool m_isJson;
    TraceWriter* m_trace;
    const NameTable* m_names = nullptr;
    EventNumbers m_numbers; ///< It stays empty if a trace numbers the events.
    JsonListPrinter m_json;
    std::vector<std::size_t> m_widths;
};

CommandOutput finalActors(const Simulation& simulation) {
    Value::Object actors;
    TableRows rows{{"actor", "health", "armour", "shield", "state", "position", ""}};
    for (const ActorStatus& end : simulation.actors()) {
        const std::string& state = simulation.name(end.state);
        Value::Object variables;
        std::string listed;
        for (const auto& [name, value] : simulation.variables(actors.size())) {
            variables.push_back({name, value});
            listed += fmt::format("{}{} {}", listed.empty() ? "" : ", ", name, formatNumber(value));
        }
        rows.front().back() = listed.empty() ? rows.front().back() : "variables";
        actors.push_back({simulation.name(end.name), Value::Object{{"health", end.health},
                                                                   {"armor", end.armor},
                                                                   {"shield", end.shield},
                                                                   {"state", state.empty() ? Value{} : Value{state}},
                                                                   {"position", end.position},
                                                                   {"yaw", end.look.x},
                                                                   {"pitch", end.look.y},
                                                                   {"variables", std::move(variables)}}});
        rows.push_back({simulation.name(end.name), formatNumber(end.health), formatNumber(end.armor),
                        formatNumber(end.shield), state.empty() ? "-" : state, positionText(end.position), listed});
    }
    return {{{"actors", std::move(actors)}}, '\n' + table(rows)};
}

/// A miss is known only once the shot's flight is, so this takes a run that is recorded.
Result<CommandOutput> missesIn(const Document& document, const std::string& scene, const RunRequest& request) {
    auto recording = simulate(document, scene, {.seed = request.seed, .threads = request.threads});
    if (!recording || recording->info().cutShort)
        return recording ? Error{.place = "--misses", .cause = "the run is past the size limit of a recording"}
                         : recording.error();
    const SceneRun run{withBots(document, scene), *std::move(recording)};
    Value::List misses;
    TableRows rows{{"time", "actor", "missed", "by, m"}};
    for (const EventId id : run.recording.all<ShotEvent>()) {
        const Event& shot = run.recording[id];
        const auto miss = Miss::of(run, shot);
        if (!miss)
            continue;
        const std::string& actor = run.nameOf(shot.subject());
        const std::string& target = run.nameOf(miss->target.name);
        misses.emplace_back(Value::Object{{"time", shot.time}, {"actor", actor}, {"target", target}, {"by", miss->by}});
        rows.push_back({fmt::format("{:.3f}", shot.time), actor, target, formatNumber(miss->by, 3)});
    }
    return CommandOutput{{{"misses", misses}}, misses.empty() ? "\nNo shot missed.\n" : '\n' + table(rows)};
}

} // namespace

Result<CommandOutput> answer(const Document& document, const RunRequest& request) {
    const auto scene = chosen(document.scenes.names(), request.scene, "scene", "--scene");
    if (!scene)
        return scene.error();
    const auto misses = request.listsMisses ? missesIn(document, *scene, request) : CommandOutput{};
    if (!misses)
        return misses.error();
    CommandOutput ending;
    const auto run = [&](TraceWriter* trace) -> Status {
        RunPrinter printer{request.isJson, trace};
        auto simulation =
            Simulation::start(document, *scene, {.seed = request.seed, .threads = request.threads, .sink = &printer});
        if (!simulation)
            return simulation.error();
        const double duration = document.scenes.at(*scene).duration;
        for (Progress progress; !simulation->isFinished(); progress.show(simulation->time() / duration))
            simulation->tick();
        ending = finalActors(*simulation);
        const auto refusal = simulation->refusal();
        return refusal ? Status{*refusal} : success;
    };
    const auto runInto = [&](std::ostream& out) {
        TraceWriter trace{out};
        return run(&trace);
    };
    if (const Status ran = request.trace.empty() ? run(nullptr) : replaceFile(utf8Path(request.trace), runInto); !ran)
        return ran.error();
    std::ranges::copy(misses->json, std::back_inserter(ending.json));
    if (request.isJson)
        JsonListPrinter::end(std::move(ending.json));
    else
        fmt::print("{}{}", ending.text, misses->text);
    return CommandOutput{.isPrinted = true};
}

} // namespace sightline::cli
