#include "core/io/trace_writer.h"

#include "core/io/json.h"
#include "core/io/trace_file.h"
#include "core/trace/event_text.h"

#include <ostream>

namespace sightline {

void TraceWriter::begin(const RunInfo& info, const NameTable& names) {
    m_names = &names;
    m_actors = info.actors;
    Value::Object actors;
    for (const ActorStatus& start : info.actors)
        actors.push_back({names[start.name],
                          Value::Object{{"position", start.position},
                                        {"yaw", start.look.x},
                                        {"pitch", start.look.y},
                                        {"health", start.health},
                                        {"armor", start.armor},
                                        {"state", start.state == NameId::None ? Value{} : Value{names[start.state]}}}});
    m_out << toJson(Value::Object{{"sightline_trace", traceVersion},
                                  {"scene", info.scene},
                                  {"seed", info.seed},
                                  {"tick_rate", info.tickRate},
                                  {"duration", info.duration},
                                  {"actors", std::move(actors)}})
          << '\n';
}

void TraceWriter::take(EventId id, const Event& event) {
    const auto number = id == EventId::None ? m_nextSampleId++ : static_cast<std::uint64_t>(m_numbers.next(id));
    m_out << toJson(eventToValue(*m_names, number, {event.detail, m_numbers[event.cause], event.time})) << '\n';
}

void TraceWriter::takePose(std::size_t actor, const Pose& pose) {
    m_out << toJson(Value::Object{{"id", m_nextSampleId++},
                                  {"time", pose.time},
                                  {"type", "pose"},
                                  {"actor", (*m_names)[m_actors[actor].name]},
                                  {"position", pose.position},
                                  {"yaw", pose.look.x},
                                  {"pitch", pose.look.y}})
          << '\n';
}

bool TraceWriter::isFull() const {
    return !m_out;
}

} // namespace sightline
