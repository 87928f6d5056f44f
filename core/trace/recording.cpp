#include "core/trace/recording.h"

#include <algorithm>
#include <cassert>
#include <numeric>

namespace sightline {
namespace {

/// `lines` is empty, or is put in the same order.
std::vector<Event> inOrderOfTime(std::deque<Event> events, std::vector<std::string_view>& lines) {
    std::vector<std::uint32_t> order(events.size());
    std::iota(order.begin(), order.end(), 0);
    if (!std::ranges::is_sorted(events, {}, &Event::time))
        std::ranges::stable_sort(order, {}, [&](std::uint32_t index) { return events[index].time; });
    const std::vector<std::string_view> unsorted = lines;
    for (std::size_t position = 0; position < lines.size(); ++position)
        lines[position] = unsorted[order[position]];
    std::vector<EventId> newIds(events.size());
    for (std::size_t position = 0; position < order.size(); ++position)
        newIds[order[position]] = static_cast<EventId>(position);

    std::vector<Event> sorted(events.size());
    for (const EventId id : newIds) {
        Event& event = sorted[static_cast<std::size_t>(id)] = events.front();
        events.pop_front();
        if (event.cause != EventId::None)
            event.cause = newIds[static_cast<std::size_t>(event.cause)];
    }
    return sorted;
}

} // namespace

std::size_t RunInfo::tickAt(double time) const {
    constexpr double slack = 1e-6;
    return static_cast<std::size_t>(std::max(time >= duration - tolerance ? std::ceil(duration * tickRate - slack)
                                                                          : std::floor(time * tickRate + slack),
                                             0.0));
}

Recording::Recording(RunInfo info, Contents contents)
    : m_info(std::move(info)), m_events(inOrderOfTime(std::move(contents.events), contents.lines)),
      m_lines(std::move(contents.lines)), m_tracks(std::move(contents.tracks)) {
    NameTable names;
    for (const std::string& name : contents.names)
        names.add(name);
    setNames(std::make_shared<NameTable>(std::move(names)));
    keep(std::move(contents.details));
    for (const ActorStatus& actor : m_info.actors)
        m_actorPlaces.emplace(actor.name, m_actorPlaces.size());
    m_tracks.resize(m_info.actors.size());
    for (const Event& event : m_events)
        file(event);
}

EventId Recording::append(const Event& event, std::optional<std::string_view> line) {
    assert(m_events.empty() || m_events.back().time <= event.time);
    m_events.push_back(event);
    if (line)
        m_lines.push_back(*line);
    file(m_events.back());
    return idOf(m_events.back());
}

void Recording::file(const Event& event) {
    const auto add = [&](std::size_t kind, NameId subject) {
        m_histories[keyOf(kind, subject)].push_back(idOf(event));
    };
    const bool isNotable = event.isNotable();
    if (isNotable)
        m_notable.push_back(idOf(event));
    if (isNotable || event.as<DebrisEvent>())
        add(event.kind(), NameId::None);
    const NameId subject = event.subject();
    if (subject != NameId::None)
        add(event.kind(), subject);
    if (isNotable)
        add(anyNotable, subject);
}

std::span<const Event> Recording::between(double from, double to) const {
    const auto after = [&](double time) {
        return std::ranges::upper_bound(m_events, time + tolerance, {}, &Event::time);
    };
    return {after(from), after(std::max(from, to))};
}

std::span<const EventId> Recording::upTo(std::span<const EventId> ids, double time) const {
    return {ids.begin(),
            std::ranges::upper_bound(ids, time + tolerance, {}, [&](EventId id) { return (*this)[id].time; })};
}

std::span<const EventId> Recording::history(std::size_t kind, NameId subject, double time) const {
    const auto found = m_histories.find(keyOf(kind, subject));
    return found == m_histories.end() ? std::span<const EventId>{} : upTo(found->second, time);
}

Pose Recording::poseAt(NameId actor, double time) const {
    const std::size_t place = m_actorPlaces.at(actor);
    const auto after = std::ranges::upper_bound(m_tracks[place], time + tolerance, {}, &Pose::time);
    return after == m_tracks[place].begin() ? Pose{0, m_info.actors[place].position, m_info.actors[place].look}
                                            : *std::prev(after);
}

ActorStatus Recording::statusAt(const ActorStatus& start, double time) const {
    ActorStatus status = start;
    const Pose pose = poseAt(start.name, time);
    status.position = pose.position;
    status.look = pose.look;
    const Event* damage = latest<DamageEvent>(start.name, time);
    const Event* death = latest<DeathEvent>(start.name, time);
    const Event* rise = latest<RiseEvent>(start.name, time);
    if (damage) {
        status.health = damage->as<DamageEvent>()->health;
        status.armor = damage->as<DamageEvent>()->armor;
        status.shield = damage->as<DamageEvent>()->shield;
    }
    const auto isLater = [](const Event* one, const Event* other) { return one && (!other || one > other); };
    if (isLater(rise, damage) && isLater(rise, death))
        status.health = rise->as<RiseEvent>()->health;
    else if (isLater(death, damage) && isLater(death, rise)) // A game may report a death and no damage.
        status.health = std::min(status.health, 0.0);
    const Event* supply = latest<SupplyEvent>(start.name, time);
    if (isLater(supply, damage)) {
        status.armor = supply->as<SupplyEvent>()->armor;
        if (isLater(supply, rise) && isLater(supply, death))
            status.health = supply->as<SupplyEvent>()->health;
    }
    if (rise && rise->as<RiseEvent>()->isRespawn && isLater(rise, damage)) {
        status.shield = start.shield;
        status.armor = isLater(supply, rise) ? status.armor : start.armor;
    }
    if (status.isAlive()) {
        const auto timeOf = [](const Event* event) { return event ? event->time : 0; };
        const double lastHit = damage ? damage->time : -infinity;
        status.health = start.healthRefill.after(status.health, std::max(timeOf(rise), timeOf(supply)),
                                                 std::min(time, m_info.duration), lastHit);
        status.shield = start.shieldRefill.after(status.shield, timeOf(rise), std::min(time, m_info.duration), lastHit);
    }
    if (const Event* change = latest<PostureEvent>(start.name, time))
        status.posture = change->as<PostureEvent>()->posture;
    if (const Event* change = latest<StateEvent>(start.name, time))
        status.state = change->as<StateEvent>()->to;
    return status;
}

std::optional<ActorStatus> Recording::statusAt(NameId actor, double time) const {
    const auto place = m_actorPlaces.find(actor);
    return place == m_actorPlaces.end() ? std::nullopt : std::optional{statusAt(m_info.actors[place->second], time)};
}

} // namespace sightline
