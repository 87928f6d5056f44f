#pragma once

#include "core/trace/event.h"

#include <map>
#include <span>
#include <string>

namespace sightline {

/// An actor at one moment.
struct ActorStatus {
    NameId name{};
    Vec3 position{0};
    Vec2 look{0};
    double health = 0;
    double armor = 0;
    NameId state{};

    [[nodiscard]] bool isAlive() const { return health > tolerance; }
};

struct RunInfo {
    std::string scene;
    std::int64_t seed = 1;
    double tickRate = 60;
    double duration = 0;
    bool cutShort = false;           ///< It stopped at the size limit, at `duration`.
    std::vector<ActorStatus> actors; ///< As they start.
};

/// Everything that happened in a run. It never changes: going back in time is reading it at an earlier time.
class Recording {
public:
    Recording() = default;
    /// The events may come in any order of time. A cause is a position in `events`.
    Recording(RunInfo info, std::vector<std::string> names, std::vector<Event> events);

    [[nodiscard]] const RunInfo& info() const { return m_info; }
    [[nodiscard]] const std::string& name(NameId id) const { return m_names[static_cast<std::size_t>(id)]; }
    /// NameId::None if nothing in the run has that name.
    [[nodiscard]] NameId idOf(std::string_view name) const;

    /// In order of time.
    [[nodiscard]] std::span<const Event> events() const { return m_events; }
    /// Those after `from`, up to and including `to`.
    [[nodiscard]] std::span<const Event> between(double from, double to) const;
    [[nodiscard]] std::span<const EventId> notable() const { return m_notable; }
    const Event& operator[](EventId id) const { return m_events[static_cast<std::size_t>(id)]; }
    [[nodiscard]] EventId idOf(const Event& event) const { return static_cast<EventId>(&event - m_events.data()); }

    /// One subject's events of one type, up to and including `time`.
    template <class T>
    [[nodiscard]] std::span<const EventId> history(NameId subject, double time = infinity) const {
        return subject == NameId::None ? std::span<const EventId>{} : history(T::type, subject, time);
    }
    /// Everyone's. The type must be a notable one, or debris.
    template <class T>
    [[nodiscard]] std::span<const EventId> all(double time = infinity) const {
        return history(T::type, NameId::None, time);
    }
    /// The last of `history`, or null.
    template <class T>
    [[nodiscard]] const Event* latest(NameId subject, double time) const {
        const auto ids = history<T>(subject, time);
        return ids.empty() ? nullptr : &(*this)[ids.back()];
    }
    /// The nearest event of a type in the chain of causes that ends in `event`, itself included.
    template <class T>
    [[nodiscard]] const Event* origin(const Event& event) const {
        const Event* link = &event;
        while (link && !link->as<T>())
            link = link->cause == EventId::None ? nullptr : &(*this)[link->cause];
        return link;
    }

    /// `start` is one of info().actors.
    [[nodiscard]] ActorStatus statusAt(const ActorStatus& start, double time) const;
    [[nodiscard]] std::optional<ActorStatus> statusAt(NameId actor, double time) const;

private:
    [[nodiscard]] std::span<const EventId> history(std::string_view type, NameId subject, double time) const;

    RunInfo m_info;
    std::vector<std::string> m_names{""};
    std::map<std::string, NameId, std::less<>> m_ids;
    std::vector<Event> m_events;
    std::vector<EventId> m_notable;
    std::map<std::pair<NameId, std::string_view>, std::vector<EventId>> m_histories;
};

} // namespace sightline
