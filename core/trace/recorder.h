#pragma once

#include "core/model/limits.h"
#include "core/trace/recording.h"

#include <unordered_map>

namespace sightline {

/// Collects events and poses as a run makes them. Switched off, it keeps nothing.
class Recorder {
public:
    explicit Recorder(bool on, std::size_t byteLimit = limits::recordingBytes);

    [[nodiscard]] bool isOn() const { return m_stores != nullptr; }
    [[nodiscard]] bool isFull() const { return m_bytes >= m_byteLimit; }

    NameId name(const std::string& text);
    [[nodiscard]] const std::string& textOf(NameId id) const { return m_contents.names[static_cast<std::size_t>(id)]; }

    /// The id serves as the cause of later events.
    template <class T>
    EventId add(double time, EventId cause, T detail) {
        return isOn() && !isFull() ? keep(time, cause, std::move(detail)) : EventId::None;
    }
    /// `actor` is its place in the scene. Poses come in order of time.
    void addPose(std::size_t actor, const Pose& pose);
    /// Null for EventId::None.
    [[nodiscard]] const Event* find(EventId id) const {
        return id == EventId::None ? nullptr : &m_contents.events[static_cast<std::size_t>(id)];
    }

    [[nodiscard]] const Recording::Contents& contents() const { return m_contents; }
    /// Shares the events' details with this recorder, and copies the rest.
    [[nodiscard]] Recording soFar(RunInfo info) const { return {std::move(info), m_contents}; }
    Recording finish(RunInfo info) && { return {std::move(info), std::move(m_contents)}; }

private:
    struct Stores;

    EventId keep(double time, EventId cause, WithEventKinds<std::variant> detail);

    std::size_t m_byteLimit;
    std::size_t m_bytes = 0;
    std::unordered_map<std::string, NameId> m_ids{{"", NameId::None}};
    std::shared_ptr<Stores> m_stores;
    Recording::Contents m_contents;
};

} // namespace sightline
