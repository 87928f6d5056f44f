#include "core/io/trace_reader.h"

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/io/trace_events.h"
#include "core/io/trace_file.h"
#include "core/model/limits.h"

#include <fmt/format.h>

#include <bit>
#include <fstream>
#include <memory_resource>

namespace sightline {
namespace {

/// A line's `id` or `cause`, be it a number or a text.
using LineKey = std::uint64_t;
constexpr LineKey noKey = UINT64_MAX;

LineKey lineKeyOf(const JsonLine::Node* node) {
    if (node && node->kind == JsonLine::Kind::Number)
        return std::bit_cast<LineKey>(node->number + 0.0);
    return node && node->kind == JsonLine::Kind::Text ? std::hash<std::string>{}(node->text) : noKey;
}

/// Causes that go round in a circle lose the link that closes it.
void breakCircles(std::deque<Event>& events) {
    std::vector<std::uint32_t> reachedFrom(events.size(), UINT32_MAX);
    for (std::uint32_t start = 0; start < events.size(); ++start) {
        for (std::uint32_t index = start; reachedFrom[index] == UINT32_MAX;) {
            reachedFrom[index] = start;
            EventId& cause = events[index].cause;
            if (cause != EventId::None && reachedFrom[static_cast<std::size_t>(cause)] == start)
                cause = EventId::None;
            if (cause != EventId::None)
                index = static_cast<std::uint32_t>(cause);
        }
    }
}

void startClockAtZero(Trace& trace) {
    double first = infinity;
    double last = -infinity;
    const auto forEachTime = [&](const auto& visit) {
        for (Event& event : trace.contents.events)
            visit(event.time);
        for (Trace::TracedActor& performer : trace.performers)
            for (Pose& pose : performer.track)
                visit(pose.time);
    };
    forEachTime([&](double time) {
        first = std::min(first, time);
        last = std::max(last, time);
    });
    if (first < 0 || (first > limits::duration && first < infinity)) {
        trace.timeOffset = std::floor(first);
        forEachTime([&](double& time) { time -= trace.timeOffset; });
    }
    trace.duration = std::max(trace.duration, last - trace.timeOffset);
}

} // namespace

class TraceReader::Progress {
public:
    std::uintmax_t bytesRead = 0;
    std::string opening; ///< The first bytes, by which a new file of the same name is told from the old.

    explicit Progress(std::string file) { m_trace.file = std::move(file); }

    Status feed(std::string_view bytes) {
        constexpr std::size_t openingBytes = 4096;
        opening += bytes.substr(0, openingBytes - opening.size());
        bytesRead += bytes.size();
        for (std::size_t end = 0; (end = bytes.find('\n')) != std::string_view::npos; bytes.remove_prefix(end + 1)) {
            Status taken =
                m_isTailTaken ? success : take(m_tail.empty() ? bytes.substr(0, end) : m_tail.append(bytes, 0, end));
            if (!taken)
                return taken;
            m_tail.clear();
            m_isTailTaken = false;
            ++m_lineNumber;
        }
        m_tail += bytes;
        if (m_tail.size() > limits::traceLineBytes)
            return errorHere(fmt::format("a line is past the limit of {} MB", limits::traceLineBytes >> 20U));
        return success;
    }

    /// A last line that is whole needs no end to count.
    Status takeTailIfWhole() {
        if (m_isTailTaken || !m_parser.parse(m_tail) || !trimmed(m_tail).ends_with('}'))
            return success;
        m_isTailTaken = true;
        return take(m_tail);
    }

    [[nodiscard]] bool hasOnlyBadLines() const { return !m_hasGoodLine && m_trace.warningCount > 0; }

    [[nodiscard]] Trace trace() const {
        Trace trace = m_trace;
        trace.contents = m_recorder.contents();
        trace.contents.lines = m_lines;
        trace.contents.details = std::make_shared<std::array<std::shared_ptr<const void>, 2>>(
            std::array<std::shared_ptr<const void>, 2>{trace.contents.details, m_lineStore});
        linkCauses(trace.contents.events);
        startClockAtZero(trace);
        if (!m_isTailTaken && !trimmed(m_tail).empty()) {
            trace.warnings.push_back(errorHere(m_tail.find("\r{") == std::string::npos
                                                   ? "the last line is cut off"
                                                   : "its lines end in CR alone, and need LF or CRLF"));
            ++trace.warningCount;
        }
        return trace;
    }

private:
    using Node = JsonLine::Node;

    [[nodiscard]] Error errorHere(std::string cause, const std::string& column = {}) const {
        return {m_trace.file, fmt::format("line {}{}{}", m_lineNumber, column.empty() ? "" : ", ", column),
                std::move(cause)};
    }

    Status warn(const std::string& cause, const std::string& column = {}) {
        if (++m_trace.warningCount <= mostWarnings)
            m_trace.warnings.push_back(errorHere(cause, column));
        return success;
    }

    Status take(std::string_view line) {
        if (trimmed(withoutByteOrderMark(line)).empty())
            return success;
        const auto parsed = m_parser.parse(line);
        if (!parsed)
            return warn(parsed.error().cause, parsed.error().place);
        const Node& object = **parsed;
        const bool isFirst = !std::exchange(m_hasBegun, true);
        if (const Node* version = object.find("sightline_trace"))
            return isFirst ? takeHeader(object, *version)
                           : warn("only the first line is a header, so this one is left out");
        const Node* time = object.find("time");
        const Node* type = object.find("type");
        if (!time || time->kind != JsonLine::Kind::Number || std::abs(time->number) > latestTime)
            return warn("an event needs \"time\", as a number of seconds");
        if (!type || type->kind != JsonLine::Kind::Text)
            return warn("an event needs \"type\", as a text");
        if (isFirst)
            std::ignore =
                warn("there is no {\"sightline_trace\": 1} before this, so the axes are taken as Sightline's");
        return takeEvent(object, time->number, type->text, line);
    }

    Status takeHeader(const Node& header, const Node& version) {
        m_hasGoodLine = true;
        if (version.kind != JsonLine::Kind::Number)
            return errorHere("\"sightline_trace\" must be a number, with no quotes round it");
        if (version.number < 1 || version.number > traceVersion)
            return errorHere(fmt::format("this Sightline reads traces of version {} only", traceVersion));
        if (const Node* axes = header.find("axes")) {
            m_axes = std::ranges::find(traceAxes, axes->kind == JsonLine::Kind::Text ? lowered(axes->text) : "",
                                       &TraceAxes::name);
            if (m_axes == traceAxes.end())
                return errorHere("\"axes\" must be unreal, unity or godot");
        }
        TraceFields fields{header, *m_axes, m_recorder};
        m_trace.scene = m_recorder.textOf(fields.name("scene"));
        m_trace.seed = static_cast<std::int64_t>(std::clamp(fields.number("seed").value_or(1), -0x1p53, 0x1p53));
        m_trace.tickRate = std::clamp(fields.number("tick_rate").value_or(60), 1.0, limits::tickRate);
        m_trace.duration = std::clamp(fields.number("duration").value_or(0), 0.0, latestTime);
        if (const Node* actors = header.find("actors"); actors && actors->kind == JsonLine::Kind::Object)
            actors->forEach([&](const Node& actor) {
                TraceFields start{actor, *m_axes, m_recorder};
                if (Trace::TracedActor* performer = performerNamed(m_recorder.name(actor.key)))
                    *performer = {performer->name, start.pose(0), start.number("health"),
                                  start.number("armor").value_or(0), start.name("state")};
            });
        return fields.fault().empty() ? success : warn(fields.fault());
    }

    Status takeEvent(const Node& object, double time, const std::string& type, std::string_view line) {
        m_hasGoodLine = true;
        TraceFields fields{object, *m_axes, m_recorder};
        if (const auto pose = type == "pose" ? fields.pose(time) : std::nullopt; pose && fields.fault().empty())
            if (Trace::TracedActor* performer = performerNamed(fields.name("actor"))) {
                performer->track.push_back(*pose);
                return success;
            }
        const EventId id = m_recorder.add(time, EventId::None, fields.event(type));
        if (id == EventId::None)
            return errorHere(fmt::format("the events are past the limit of {} GB", limits::recordingBytes >> 30U));
        const Event& event = *m_recorder.find(id);
        if (event.as<ShotEvent>() || event.as<DamageEvent>() || event.as<DeathEvent>() || event.as<StateEvent>() ||
            event.as<LookEvent>())
            performerNamed(event.subject());
        auto* copy = static_cast<char*>(m_lineStore->allocate(line.size(), 1));
        m_lines.emplace_back(copy, line.copy(copy, line.size()));
        m_causes.push_back(lineKeyOf(object.find("cause")));
        if (const LineKey key = lineKeyOf(object.find("id")); key != noKey)
            m_ids.emplace_back(key, id);
        return fields.fault().empty() ? success : warn(fields.fault());
    }

    /// Null for no name, and past the limit.
    Trace::TracedActor* performerNamed(NameId name) {
        auto place = m_performerPlaces.find(name);
        if (place == m_performerPlaces.end() && name != NameId::None && m_performerPlaces.size() < limits::actors) {
            place = m_performerPlaces.emplace(name, m_trace.performers.size()).first;
            m_trace.performers.push_back({name});
            if (m_performerPlaces.size() == limits::actors)
                std::ignore =
                    warn(fmt::format("any further actor is past the limit of {}, and is not drawn", limits::actors));
        }
        return place == m_performerPlaces.end() ? nullptr : &m_trace.performers[place->second];
    }

    /// Of several lines with one id, a cause means the last before it.
    void linkCauses(std::deque<Event>& events) const {
        auto ids = m_ids;
        if (!std::ranges::is_sorted(ids))
            std::ranges::sort(ids);
        for (std::uint32_t index = 0; Event & event : events) {
            const LineKey cause = m_causes[index];
            auto found = cause == noKey ? ids.end() : std::ranges::lower_bound(ids, std::pair{cause, EventId{index}});
            if (cause != noKey && found != ids.begin() && std::prev(found)->first == cause)
                --found;
            event.cause = found != ids.end() && found->first == cause ? found->second : EventId::None;
            ++index;
        }
        breakCircles(events);
    }

    static constexpr std::size_t mostWarnings = 100;
    static constexpr double latestTime = 1e13; ///< Leaves room for a clock of milliseconds since 1970.

    Trace m_trace;
    const TraceAxes* m_axes = traceAxes.data();
    Recorder m_recorder{true};
    JsonLine m_parser;
    std::shared_ptr<std::pmr::memory_resource> m_lineStore = std::make_shared<std::pmr::monotonic_buffer_resource>();
    std::vector<std::string_view> m_lines; ///< By event, as are the causes.
    std::vector<LineKey> m_causes;
    std::vector<std::pair<LineKey, EventId>> m_ids;
    std::unordered_map<NameId, std::size_t> m_performerPlaces;
    std::string m_tail; ///< What has come since the last line's end.
    bool m_isTailTaken = false;
    bool m_hasBegun = false;
    bool m_hasGoodLine = false;
    std::size_t m_lineNumber = 1;
};

TraceReader::TraceReader(std::filesystem::path file) : m_file(std::move(file)) {
    startAfresh();
}

TraceReader::TraceReader(TraceReader&&) noexcept = default;
TraceReader& TraceReader::operator=(TraceReader&&) noexcept = default;
TraceReader::~TraceReader() = default;

Result<bool> TraceReader::catchUp(const JobContext& job) {
    const auto size = checkedSize(m_file, limits::recordingBytes);
    if (!size)
        return size.error();
    std::ifstream in{m_file, std::ios::binary};
    if (!in)
        return readFailure(m_file);
    std::string bytes(m_progress->opening.size(), '\0');
    const bool isAfresh =
        *size < m_progress->bytesRead || !in.read(bytes.data(), std::ssize(bytes)) || bytes != m_progress->opening;
    if (isAfresh)
        startAfresh();
    const std::uintmax_t start = m_progress->bytesRead;
    in.clear();
    in.seekg(static_cast<std::streamoff>(start));
    bytes.resize(std::size_t{1} << 18U);
    while (m_progress->bytesRead < *size && !job.stop_requested() &&
           in.read(bytes.data(), std::ssize(bytes)).gcount() > 0) {
        if (const Status fed = m_progress->feed({bytes.data(), static_cast<std::size_t>(in.gcount())}); !fed) {
            startAfresh();
            return fed.error();
        }
        job.report(static_cast<double>(m_progress->bytesRead - start) / static_cast<double>(*size - start));
    }
    const Status ended = feed({});
    if (m_progress->hasOnlyBadLines())
        return Error{.file = displayName(m_file),
                     .cause = "this is not a trace, since no line is a header or an event"};
    return ended ? Result<bool>{isAfresh || m_progress->bytesRead > start} : ended.error();
}

Status TraceReader::feed(std::string_view bytes) {
    Status fed = m_progress->feed(bytes);
    if (fed)
        fed = m_progress->takeTailIfWhole();
    if (!fed)
        startAfresh();
    return fed;
}

Trace TraceReader::trace() const {
    return m_progress->trace();
}

void TraceReader::startAfresh() {
    m_progress = std::make_unique<Progress>(displayName(m_file));
}

Result<Trace> readTrace(const std::filesystem::path& file) {
    TraceReader reader{file};
    const auto read = reader.catchUp();
    return read ? Result<Trace>{reader.trace()} : read.error();
}

} // namespace sightline
