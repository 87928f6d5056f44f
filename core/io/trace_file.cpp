#include "core/io/trace_file.h"

#include "core/io/json.h"
#include "core/trace/event_text.h"

#include <ostream>

namespace sightline {

void writeTrace(std::ostream& out, const Recording& recording) {
    const RunInfo& info = recording.info();
    out << toJson(Value::Object{
               {"sightline_trace", 1}, {"scene", info.scene}, {"seed", info.seed}, {"tick_rate", info.tickRate}})
        << '\n';
    for (const Event& event : recording.events())
        out << toJson(eventToValue(recording, event)) << '\n';
}

} // namespace sightline
