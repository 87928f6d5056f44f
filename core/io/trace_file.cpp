#include "core/io/trace_file.h"

#include "core/combat/projectile/recorded_flights.h"
#include "core/io/files.h"
#include "core/io/trace_writer.h"

#include <map>

namespace sightline {
namespace {

/// Gives a sink what a recording keeps apart from its events, in order of time: poses, and the legs of flights.
class Replay {
public:
    Replay(const Recording& recording, EventSink& sink)
        : m_recording(recording), m_sink(sink), m_flights(recording, 0, infinity) {}

    void run() {
        m_sink.begin(m_recording.info(), m_recording.names());
        for (std::size_t actor = 0; actor < m_recording.info().actors.size(); ++actor)
            awaitPose(actor, 0);
        for (const Event& event : m_recording.events()) {
            sendUpTo(event.time);
            const auto* ray = event.as<RayEvent>();
            const bool isLeg = ray && ray->purpose == RayPurpose::Projectile && !m_recording.info().isTraced;
            m_sink.take(isLeg ? EventId::None : m_recording.idOf(event), event);
            if (const auto* shot = event.as<ShotEvent>(); shot && shot->ballistics)
                awaitLeg(m_flights.flightOf(event));
        }
        sendUpTo(infinity);
    }

private:
    void awaitPose(std::size_t actor, std::size_t index) {
        if (const Track& track = m_recording.trackOf(m_recording.info().actors[actor].name); index < track.size())
            m_poses.emplace(std::pair{track[index].time, actor}, index);
    }

    void awaitLeg(RecordedFlights::Flight flight) {
        if (auto leg = flight.next())
            m_legs.emplace(leg->time, std::pair{*leg, flight});
    }

    /// A leg comes before the events of its time, and a pose after them. No leg comes before its cause.
    void sendUpTo(double time) {
        for (;;) {
            const double legTime = m_legs.empty() ? infinity : m_legs.begin()->first;
            if (!m_poses.empty() && m_poses.begin()->first.first < std::min(time, legTime)) {
                const auto [when, index] = *m_poses.begin();
                m_poses.erase(m_poses.begin());
                m_sink.takePose(when.second, m_recording.trackOf(m_recording.info().actors[when.second].name)[index]);
                awaitPose(when.second, index + 1);
            } else if (!m_legs.empty() &&
                       (legTime < time ||
                        (legTime == time && m_recording[m_legs.begin()->second.first.cause].time < time))) {
                const auto [leg, flight] = m_legs.extract(m_legs.begin()).mapped();
                m_sink.take(EventId::None, leg.event());
                awaitLeg(flight);
            } else {
                return;
            }
        }
    }

    const Recording& m_recording;
    EventSink& m_sink;
    RecordedFlights m_flights;
    std::map<std::pair<double, std::size_t>, std::size_t> m_poses; ///< Each actor's next, by its time and the actor.
    std::multimap<double, std::pair<FlightLeg, RecordedFlights::Flight>> m_legs;
};

} // namespace

void writeTrace(std::ostream& out, const Recording& recording) {
    TraceWriter writer{out};
    Replay{recording, writer}.run();
}

Status writeTrace(const std::filesystem::path& file, const Recording& recording) {
    return replaceFile(file, [&](std::ostream& out) -> Status {
        writeTrace(out, recording);
        return success;
    });
}

} // namespace sightline
