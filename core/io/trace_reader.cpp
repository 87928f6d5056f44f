#include "core/io/trace_reader.h"

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/io/trace_events.h"
#include "core/io/trace_file.h"
#include "core/model/limits.h"
#include "core/trace/event_store.h"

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

} // namespace

class TraceReader::Progress {
public:
    std::uintmax_t bytesRead = 0;
    std::string opening; ///< The first bytes, by which a new file of the same name is told from the old.

    explicit Progress(std::string file) {
        m_trace.file = std::move(file);
        m_trace.names = std::make_shared<NameTable>();
        m_trace.details = std::make_shared<std::array<std::shared_ptr<const void>, 2>>(
            std::array<std::shared_ptr<const void>, 2>{m_store.owner(), m_lineStore});
    }

    Status feed(std::string_view bytes) {
        constexpr std::size_t openingBytes = 4096;
        opening += bytes.substr(0, openingBytes - opening.size());
        bytesRead += bytes.size();
        if (const auto encoding = notUtf8Text(opening))
            return encoding->in(m_trace.file);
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

    [[nodiscard]] Trace trace() {
        if (m_trace.names->size() < m_names.size())
            m_trace.names = std::make_shared<NameTable>(m_names);
        Trace trace = m_trace;
        if (m_firstTime < 0 || (m_firstTime > limits::duration && m_firstTime < infinity))
            trace.timeOffset = std::floor(m_firstTime);
        trace.duration = std::max(trace.duration, m_lastTime - trace.timeOffset);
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
            return isFirst ? takeHeader(object, *version) : takeLaterHeader(object, line);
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
        if (Status known = takeAxes(header); !known)
            return known;
        TraceFields fields{header, *m_axes, m_names};
        m_trace.scene = m_names[fields.name("scene")];
        m_trace.seed = static_cast<std::int64_t>(std::clamp(fields.number("seed").value_or(1), -0x1p53, 0x1p53));
        m_trace.tickRate = std::clamp(fields.number("tick_rate").value_or(60), 1.0, limits::tickRate);
        m_trace.duration = std::clamp(fields.number("duration").value_or(0), 0.0, latestTime);
        if (const Node* actors = header.find("actors"); actors && actors->kind == JsonLine::Kind::Object)
            actors->forEach([&](const Node& actor) {
                TraceFields start{actor, *m_axes, m_names};
                if (Trace::TracedActor* traced = actorNamed(m_names.add(actor.key)))
                    *traced = {traced->name,           start.pose(0),
                               start.number("health"), start.number("armor").value_or(0),
                               start.name("state"),    start.name("team")};
            });
        return fields.fault().empty() ? success : warn(fields.fault());
    }

    Status takeAxes(const Node& header) {
        if (const Node* axes = header.find("axes")) {
            m_axes = std::ranges::find(traceAxes, axes->kind == JsonLine::Kind::Text ? lowered(axes->text) : "",
                                       &TraceAxes::name);
            if (m_axes == traceAxes.end())
                return errorHere("\"axes\" must be unreal, unity or godot");
        }
        return success;
    }

    /// A game that appends to its file starts each match with a header, and often with its clock and its ids anew.
    Status takeLaterHeader(const Node& header, std::string_view line) {
        m_ids.clear();
        m_awaited.clear();
        m_nextMatch = line;
        return takeAxes(header);
    }

    /// Plays a later match after what came before it, with everyone back at their health. `time` is its first event's.
    void beginMatch(double time) {
        const std::string line = std::exchange(m_nextMatch, {});
        if (m_lastTime == -infinity)
            return;
        const double start = time + m_matchOffset >= m_lastTime ? time + m_matchOffset : std::ceil(m_lastTime) + 1;
        if (start != time + m_matchOffset)
            m_matchOffset = start - (time >= 0 && time <= limits::duration ? 0 : std::floor(time));
        std::ignore = warn(
            fmt::format("another match starts here, and is played after the last, from {} s", formatNumber(start)));

        JsonLine parser;
        const Node* actors = (*parser.parse(line))->find("actors");
        for (Trace::TracedActor& actor : m_trace.actors) {
            std::optional<double> health = actor.health;
            if (const Node* given = actors ? actors->find(m_names[actor.name]) : nullptr) {
                TraceFields fields{*given, *m_axes, m_names};
                health = fields.number("health").has_value() ? fields.number("health") : health;
                if (const auto pose = fields.pose(start))
                    actor.track.push_back(*pose);
            }
            const AnyEvent rise = RiseEvent{actor.name, health.value_or(NAN)};
            keep({m_store.keep(detailOf(rise)), EventId::None, start}, line);
        }
    }

    void keep(const Event& event, std::string_view line) {
        m_trace.events.push_back(event);
        auto* copy = static_cast<char*>(m_lineStore->allocate(line.size(), 1));
        m_trace.lines.push_back({copy, line.copy(copy, line.size())});
    }

    Status takeEvent(const Node& object, double time, const std::string& type, std::string_view line) {
        m_hasGoodLine = true;
        if (!m_nextMatch.empty())
            beginMatch(time);
        time += m_matchOffset;
        m_firstTime = std::min(m_firstTime, time);
        m_lastTime = std::max(m_lastTime, time);
        TraceFields fields{object, *m_axes, m_names};
        if (const auto pose = type == "pose" ? fields.pose(time) : std::nullopt; pose && fields.fault().empty())
            if (Trace::TracedActor* traced = actorNamed(fields.name("actor"))) {
                traced->track.push_back(*pose);
                return success;
            }
        if (m_store.bytes() >= limits::recordingBytes)
            return errorHere(fmt::format("the events are past the limit of {} GB", limits::recordingBytes >> 30U));
        const AnyEvent detail = fields.event(type);
        const Event event{m_store.keep(detailOf(detail)), linked(object), time};
        keep(event, line);
        if (event.as<ShotEvent>() || event.as<DamageEvent>() || event.as<DeathEvent>() || event.as<StateEvent>() ||
            event.as<LookEvent>())
            actorNamed(event.subject());
        return fields.fault().empty() ? success : warn(fields.fault());
    }

    /// Null for no name, and past the limit.
    Trace::TracedActor* actorNamed(NameId name) {
        auto place = m_actorPlaces.find(name);
        if (place == m_actorPlaces.end() && name != NameId::None && m_actorPlaces.size() < limits::actors) {
            place = m_actorPlaces.emplace(name, m_trace.actors.size()).first;
            m_trace.actors.push_back({name});
            if (m_actorPlaces.size() == limits::actors)
                std::ignore =
                    warn(fmt::format("any further actor is past the limit of {}, and is not drawn", limits::actors));
        }
        return place == m_actorPlaces.end() ? nullptr : &m_trace.actors[place->second];
    }

    /// Notes the id of the next event, and returns its cause. Of several lines with one id, a cause means the last
    /// before it, or with none the first to come.
    EventId linked(const Node& object) {
        const auto id = static_cast<EventId>(m_trace.events.size());
        const LineKey cause = lineKeyOf(object.find("cause"));
        const auto known = m_ids.find(cause);
        const EventId found = known == m_ids.end() ? EventId::None : known->second;
        if (cause != noKey && found == EventId::None)
            m_awaited[cause].push_back(id);
        if (const LineKey key = lineKeyOf(object.find("id")); key != noKey) {
            m_ids[key] = id;
            if (const auto awaited = m_awaited.extract(key))
                for (const EventId effect : awaited.mapped())
                    m_trace.lateCauses.push_back({effect, id});
        }
        return found;
    }

    static constexpr std::size_t mostWarnings = 100;
    static constexpr double latestTime = 1e13; ///< Leaves room for a clock of milliseconds since 1970.

    Trace m_trace;
    const TraceAxes* m_axes = traceAxes.data();
    NameTable m_names;
    EventStore m_store;
    double m_firstTime = infinity;
    double m_lastTime = -infinity;
    double m_matchOffset = 0;
    std::string m_nextMatch; ///< The header of a match that has had no event yet.
    JsonLine m_parser;
    std::shared_ptr<std::pmr::memory_resource> m_lineStore = std::make_shared<std::pmr::monotonic_buffer_resource>();
    std::unordered_map<LineKey, EventId> m_ids;
    std::unordered_map<LineKey, std::vector<EventId>> m_awaited; ///< The events whose causes have yet to come.
    std::unordered_map<NameId, std::size_t> m_actorPlaces;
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
