#include "core/analysis/checks/check_evaluator.h"

#include "core/analysis/checks/check_text.h"
#include "core/analysis/checks/measures/measure.h"
#include "core/model/places.h"
#include "core/model/state_chart.h"
#include "core/model/validate/check_rules.h"
#include "core/path/pathfinder.h"
#include "core/sim/simulation.h"
#include "core/world/world.h"

#include <fmt/format.h>

#include <map>

namespace sightline {
namespace {

Status checkPlaces(const Document& document, const Check& check) {
    const Scene& scene = document.scenes.at(check.scene);
    for (const Value& place : placesOf(scene.routes.at(check.of)))
        if (const auto point = pointOfPlace(scene, place); !point)
            return Error{.place = thingMeasuredBy(check).text(), .cause = point.error().cause};
    return success;
}

double timeOf(const Check& check, double duration) {
    return std::min(check.at.value_or(infinity), duration);
}

bool isInsideWantedState(const Document& document, const Check& check, const Value& state) {
    if (check.measure != Measure::State || !check.equals.text() || !state.text() || state == check.equals)
        return false;
    const StateChart chart{document.machines.at(document.scenes.at(check.scene).actors.at(check.of).machine)};
    const auto wanted = chart.find(*check.equals.text());
    return wanted && chart.holds(*wanted, *chart.find(*state.text()));
}

Measurement compared(const Check& check, Measurement first, const Measurement& second) {
    const double* other = second.value.number();
    const bool divides = check.compare == Comparison::Ratio;
    if (!first.refusal.empty() || !second.refusal.empty())
        return first.refusal.empty() ? second : first;
    if (!other || (divides && std::abs(*other) < tolerance)) {
        const Check question = check.secondQuestion();
        return {.refusal =
                    fmt::format("versus has nothing to {}: the {} is \"{}\"{}", divides ? "divide by" : "take away",
                                questionText(question), valueText(question, second.value),
                                other ? "; compare by difference instead" : "")};
    }
    if (const double* own = first.value.number())
        first.value = divides ? *own / *other : *own - *other;
    return first;
}

/// Hands the events of one run to the folds of some checks.
class CheckSink final : public EventSink {
public:
    struct Entry {
        std::size_t check = 0;
        double at = 0;
        std::unique_ptr<MeasureFold> fold;
    };

    /// The checks must outlive it.
    explicit CheckSink(std::span<const Check> checks) : m_checks(checks) {}

    [[nodiscard]] EventFilter filter() const override {
        EventFilter all;
        for (const Check& check : m_checks)
            all.kinds |= MeasureMethod::of(check.measure).events.kinds;
        return all;
    }

    void begin(const RunInfo& info, const NameTable& names) override {
        m_names = &names;
        for (std::size_t index = 0; index < m_checks.size(); ++index) {
            if (const Check& check = m_checks[index]; check.isOfScene()) {
                const ActorStatus start =
                    check.isOfSide() ? ActorStatus{}
                                     : *std::ranges::find(info.actors, names.find(check.of), &ActorStatus::name);
                const auto entry = m_entries.emplace(
                    timeOf(check, info.duration),
                    Entry{index, timeOf(check, info.duration), MeasureMethod::of(check.measure).fold(check, start)});
                m_byActor[start.name].push_back(&entry->second);
            }
        }
    }

    void take(EventId /*id*/, const Event& event) override {
        if (const auto found = m_byActor.find(event.subject()); found != m_byActor.end())
            for (const Entry* entry : found->second)
                if (event.time <= entry->at + tolerance)
                    entry->fold->take(event);
    }

    /// They are in order of time.
    [[nodiscard]] const std::multimap<double, Entry>& entries() const { return m_entries; }
    [[nodiscard]] const NameTable& names() const { return *m_names; }

private:
    std::span<const Check> m_checks;
    const NameTable* m_names = nullptr;
    std::multimap<double, Entry> m_entries;
    std::unordered_map<NameId, std::vector<const Entry*>> m_byActor;
};

} // namespace

Measurement measurementOf(const Recording& recording, const Check& check) {
    const double at = timeOf(check, recording.info().duration);
    const NameId actor = recording.idOf(check.of);
    const auto fold = MeasureMethod::of(check.measure)
                          .fold(check, *std::ranges::find(recording.info().actors, actor, &ActorStatus::name));
    for (const EventId id : recording.upTo(recording.notable(actor), at))
        fold->take(recording[id]);
    return fold->result(recording.names(), at);
}

CheckEvaluator::CheckEvaluator(Document document, std::vector<Check> checks, std::shared_ptr<const World> world)
    : m_document(std::move(document)), m_checks(std::move(checks)) {
    for (Check& check : m_checks)
        if (check = completed(m_document, check); check.namesScene())
            m_scene = check.scene;
    if (!m_scene.empty())
        m_world = World::reusing(std::move(world), m_document.scenes.at(m_scene).objects, m_document.meshes);
    for (const Check& check : m_checks)
        m_versus.push_back(check.isComparing() ? std::make_shared<const CheckEvaluator>(
                                                     m_document, std::vector{check.secondQuestion()}, m_world)
                                               : nullptr);
}

Status CheckEvaluator::faultOf(Document document, const NamedEntry<Check>& check) {
    const Check whole = completed(document, check.value);
    document.checks = {{check.name, whole}};
    if (const auto problem = problemStopping(document, {"checks", check.name}))
        return problem->toError();
    if (whole.isComparing())
        if (Status second = faultOf(document, {check.name, whole.secondQuestion()}); !second)
            return second;
    if (whole.isOfSceneRoute())
        return checkPlaces(document, whole);
    if (!whole.isOfRoute())
        return success;
    const Grid& grid = document.grids.at(whole.grid);
    const Status route = checkRoute(grid, grid.routes.at(whole.of));
    return route ? route : Error{.place = thingMeasuredBy(whole).text(), .cause = route.error().cause};
}

std::vector<Measurement> CheckEvaluator::measure(int run, const std::stop_token& stop) const {
    std::vector<Measurement> measurements(m_checks.size());
    for (std::size_t index = 0; index < m_checks.size(); ++index)
        if (const auto compute = MeasureMethod::of(m_checks[index].measure).compute)
            measurements[index] = compute({m_document, m_checks[index], m_world, stop});
    if (std::ranges::any_of(m_checks, &Check::isOfScene))
        measureScene(run, measurements, stop);
    for (std::size_t index = 0; index < m_checks.size(); ++index)
        if (m_versus[index])
            measurements[index] =
                compared(m_checks[index], measurements[index], m_versus[index]->measure(run, stop).front());
    return measurements;
}

std::int64_t CheckEvaluator::seedOf(int run) const {
    return m_document.scenes.findOrDefault(m_scene).seed + run;
}

void CheckEvaluator::measureScene(int run, std::vector<Measurement>& measurements, const std::stop_token& stop) const {
    CheckSink sink{m_checks};
    Simulation simulation = *Simulation::start(
        m_document, m_scene,
        {.seed = seedOf(run), .threads = 1, .world = m_world, .validated = &m_document, .stop = stop, .sink = &sink});
    const auto runWhile = [&](const auto& goesOn) {
        while (!simulation.isFinished() && !stop.stop_requested() && goesOn())
            simulation.tick();
    };
    for (const auto& due : sink.entries()) {
        runWhile([&] { return simulation.nextTime() <= due.first + tolerance; });
        due.second.fold->observe(simulation, m_document.scenes.at(m_scene));
    }
    runWhile([&] { return simulation.time() < sink.entries().rbegin()->first - tolerance; });
    const auto refusal = simulation.refusal();
    for (const auto& [at, entry] : sink.entries()) {
        Measurement& measured = measurements[entry.check] =
            refusal ? Measurement{.refusal = refusal->cause} : entry.fold->result(sink.names(), at);
        measured.isInsideWanted = isInsideWantedState(m_document, m_checks[entry.check], measured.value);
    }
}

} // namespace sightline
