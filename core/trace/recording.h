#pragma once

#include "core/base/append_only_vector.h"
#include "core/trace/name_table.h"

#include <deque>
#include <map>
#include <span>
#include <string>
#include <unordered_map>

namespace sightline {

/// An actor at one moment.
struct ActorStatus {
    NameId name{};
    Vec3 position{0};
    Vec2 look{0};
    double health = 0;
    double armor = 0;
    NameId state{};
    double shield = 0;
    Posture posture = Posture::Standing;
    Refill healthRefill;
    Refill shieldRefill;

    [[nodiscard]] bool isAlive() const { return health > tolerance; }
};

struct Pose {
    double time = 0;
    Vec3 position{0};
    Vec2 look{0};
};

/// An actor's pose in each tick in which that changed. They are most of a long run, so they are kept apart from events.
using Track = AppendOnlyVector<Pose>;

struct RunInfo {
    std::string scene;
    std::int64_t seed = 1;
    double tickRate = 60;
    double duration = 0;
    bool cutShort = false;           ///< It stopped at the size limit, at `duration`.
    std::vector<ActorStatus> actors; ///< As they start.
    /// It was read from a trace, so its events may lack causes, and name things that no document has.
    bool isTraced = false;
    /// No shot that has Ballistics is in the air for longer after it was fired.
    double longestFlight = 0;

    /// The last tick up to `time`. The run's own last is at `duration`, and may come early.
    [[nodiscard]] std::size_t tickAt(double time) const;
    [[nodiscard]] double timeOf(std::size_t tick) const {
        return std::min(static_cast<double>(tick) / tickRate, duration);
    }
};

/// Everything that happened in a run. Going back in time is reading it at an earlier time. It only grows, and its
/// copies share what they hold, so a copy costs no more for a long run than for a short one.
class Recording {
public:
    struct Contents {
        std::vector<std::string> names{""};
        std::deque<Event> events;            ///< In any order of time. A cause is a position among them.
        std::shared_ptr<const void> details; ///< What they point at.
        std::vector<Track> tracks;           ///< By actor.
        std::vector<std::string_view> lines; ///< By event, if they were read from a trace. They point into `details`.
    };

    Recording() = default;
    Recording(RunInfo info, Contents contents);

    /// Adds an event that is no earlier than the last. `line` is for one that was read from a trace.
    EventId append(const Event& event, std::optional<std::string_view> line = {});
    /// Adds a pose to the track of one of info().actors.
    void append(std::size_t actor, const Pose& pose) { m_tracks[actor].push_back(pose); }
    /// Keeps alive something that added events point at.
    void keep(std::shared_ptr<const void> details) { m_details.push_back(std::move(details)); }
    /// The names must be those that it has, and perhaps more.
    void setNames(std::shared_ptr<const NameTable> names) { m_names = std::move(names); }
    void setEnd(double duration, bool cutShort) {
        std::tie(m_info.duration, m_info.cutShort) = std::pair{duration, cutShort};
    }

    [[nodiscard]] const RunInfo& info() const { return m_info; }
    [[nodiscard]] const NameTable& names() const { return *m_names; }
    [[nodiscard]] const std::string& name(NameId id) const { return names()[id]; }
    /// NameId::None if nothing in the run has that name.
    [[nodiscard]] NameId idOf(std::string_view name) const { return names().find(std::string{name}); }

    /// In order of time.
    [[nodiscard]] std::span<const Event> events() const { return m_events; }
    /// Those after `from`, up to and including `to`.
    [[nodiscard]] std::span<const Event> between(double from, double to) const;
    [[nodiscard]] std::span<const EventId> notable() const { return m_notable; }
    /// Those of one subject, or with NameId::None those that have none.
    [[nodiscard]] std::span<const EventId> notable(NameId subject) const {
        return history(anyNotable, subject, infinity);
    }
    /// Those of `ids`, which are in order, up to and including `time`.
    [[nodiscard]] std::span<const EventId> upTo(std::span<const EventId> ids, double time) const;
    const Event& operator[](EventId id) const { return m_events[static_cast<std::size_t>(id)]; }
    [[nodiscard]] EventId idOf(const Event& event) const { return static_cast<EventId>(&event - m_events.data()); }

    /// The line of the trace that an event was read from. Empty if it was simulated.
    [[nodiscard]] std::string_view lineOf(const Event& event) const {
        return m_lines.empty() ? std::string_view{} : m_lines[static_cast<std::size_t>(idOf(event))];
    }

    /// One subject's events of one type, up to and including `time`.
    template <class T>
    [[nodiscard]] std::span<const EventId> history(NameId subject, double time = infinity) const {
        return subject == NameId::None ? std::span<const EventId>{} : history(Event::kindOf<T>, subject, time);
    }
    /// Everyone's. Other types are filed only by subject.
    template <class T>
        requires NotableEvent<T> || std::same_as<T, DebrisEvent>
    [[nodiscard]] std::span<const EventId> all(double time = infinity) const {
        return history(Event::kindOf<T>, NameId::None, time);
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

    /// Each is for an actor of the run.
    [[nodiscard]] const Track& trackOf(NameId actor) const { return m_tracks[m_actorPlaces.at(actor)]; }
    [[nodiscard]] Pose poseAt(NameId actor, double time) const;

    /// `start` is one of info().actors.
    [[nodiscard]] ActorStatus statusAt(const ActorStatus& start, double time) const;
    [[nodiscard]] std::optional<ActorStatus> statusAt(NameId actor, double time) const;

    /// By Event::kind. With no subject it is `all`, and otherwise the other `history`.
    [[nodiscard]] std::span<const EventId> history(std::size_t kind, NameId subject, double time) const;

private:
    static constexpr std::size_t anyNotable = std::variant_size_v<Event::Detail>;
    static std::uint64_t keyOf(std::size_t kind, NameId subject) {
        return kind << 32U | static_cast<std::uint32_t>(subject);
    }
    void file(const Event& event);

    RunInfo m_info;
    std::shared_ptr<const NameTable> m_names = std::make_shared<NameTable>();
    AppendOnlyVector<Event> m_events;
    AppendOnlyVector<std::string_view> m_lines;
    AppendOnlyVector<EventId> m_notable;
    std::unordered_map<std::uint64_t, AppendOnlyVector<EventId>> m_histories;
    AppendOnlyVector<std::shared_ptr<const void>> m_details;
    std::vector<Track> m_tracks;
    std::unordered_map<NameId, std::size_t> m_actorPlaces;
};

} // namespace sightline
