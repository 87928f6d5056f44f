#include "core/trace/recorder.h"

namespace sightline {

void Recorder::begin(const RunInfo& info, const NameTable& names) {
    m_names = &names;
    m_recording = {info, {.details = m_store.owner()}};
}

void Recorder::take(EventId id, const Event& event) {
    if (!isFull())
        m_places.set(id, m_recording.append({m_store.keep(event.detail), m_places[event.cause], event.time}));
}

void Recorder::takePose(std::size_t actor, const Pose& pose) {
    m_recording.append(actor, pose);
    m_poseBytes += sizeof pose;
}

Recording Recorder::recordingAt(double time) {
    if (m_recording.names().size() < m_names->size())
        m_recording.setNames(std::make_shared<NameTable>(*m_names));
    m_recording.setEnd(time, isFull());
    return m_recording;
}

} // namespace sightline
