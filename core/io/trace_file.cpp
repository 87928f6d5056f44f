#include "core/io/trace_file.h"

#include "core/io/files.h"
#include "core/io/json.h"
#include "core/trace/event_text.h"

#include <queue>

#include <fstream>

namespace sightline {
namespace {

/// Writes the poses of all actors as events, in order of time. Their ids follow those of the other events.
class PoseWriter {
public:
    PoseWriter(std::ostream& out, const Recording& recording)
        : m_out(out), m_recording(recording), m_id(recording.events().size()) {
        for (const ActorStatus& actor : recording.info().actors)
            await(actor.name, 0);
    }

    void writeThoseBefore(double time) {
        while (!m_next.empty() && m_next.top().time < time) {
            const Next next = m_next.top();
            m_next.pop();
            const Pose& pose = m_recording.trackOf(next.actor)[next.index];
            m_out << toJson(Value::Object{{"id", m_id++},
                                          {"time", pose.time},
                                          {"type", "pose"},
                                          {"actor", m_recording.name(next.actor)},
                                          {"position", pose.position},
                                          {"yaw", pose.look.x},
                                          {"pitch", pose.look.y}})
                  << '\n';
            await(next.actor, next.index + 1);
        }
    }

private:
    struct Next {
        double time = 0;
        NameId actor{};
        std::size_t index = 0;
        auto operator<=>(const Next&) const = default;
    };

    void await(NameId actor, std::size_t index) {
        if (const Track& track = m_recording.trackOf(actor); index < track.size())
            m_next.push({track[index].time, actor, index});
    }

    std::ostream& m_out;
    const Recording& m_recording;
    std::size_t m_id;
    std::priority_queue<Next, std::vector<Next>, std::greater<>> m_next;
};

} // namespace

void writeTrace(std::ostream& out, const Recording& recording) {
    const RunInfo& info = recording.info();
    Value::Object actors;
    for (const ActorStatus& start : info.actors)
        actors.push_back(
            {recording.name(start.name),
             Value::Object{{"position", start.position},
                           {"yaw", start.look.x},
                           {"pitch", start.look.y},
                           {"health", start.health},
                           {"armor", start.armor},
                           {"state", start.state == NameId::None ? Value{} : Value{recording.name(start.state)}}}});
    out << toJson(Value::Object{{"sightline_trace", traceVersion},
                                {"scene", info.scene},
                                {"seed", info.seed},
                                {"tick_rate", info.tickRate},
                                {"duration", info.duration},
                                {"actors", std::move(actors)}})
        << '\n';
    PoseWriter poses{out, recording};
    for (const Event& event : recording.events()) {
        poses.writeThoseBefore(event.time);
        out << toJson(eventToValue(recording, event)) << '\n';
    }
    poses.writeThoseBefore(infinity);
}

Status writeTrace(const std::filesystem::path& file, const Recording& recording) {
    std::ofstream out{file, std::ios::binary};
    writeTrace(out, recording);
    if (!out.flush())
        return writeFailure(file);
    return success;
}

} // namespace sightline
