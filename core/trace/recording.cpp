#include "core/trace/recording.h"

#include <algorithm>
#include <numeric>

namespace sightline {

Recording::Recording(RunInfo info, std::vector<std::string> names, std::vector<Event> events)
    : m_info(std::move(info)), m_names(std::move(names)) {
    for (std::size_t index = 0; index < m_names.size(); ++index)
        m_ids.emplace(m_names[index], static_cast<NameId>(index));
    std::vector<std::uint32_t> order(events.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::uint32_t index) { return events[index].time; });
    std::vector<EventId> newIds(events.size());
    for (std::size_t position = 0; position < order.size(); ++position)
        newIds[order[position]] = static_cast<EventId>(position);

    m_events.reserve(events.size());
    for (const std::uint32_t index : order) {
        Event& event = m_events.emplace_back(std::move(events[index]));
        if (event.cause != EventId::None)
            event.cause = newIds[static_cast<std::size_t>(event.cause)];
        if (event.isNotable())
            m_notable.push_back(newIds[index]);
        if (event.isNotable() || event.as<DebrisEvent>())
            m_histories[{NameId::None, event.type()}].push_back(newIds[index]);
        if (const NameId subject = event.subject(); subject != NameId::None)
            m_histories[{subject, event.type()}].push_back(newIds[index]);
    }
}

NameId Recording::idOf(std::string_view name) const {
    const auto found = m_ids.find(name);
    return found == m_ids.end() ? NameId::None : found->second;
}

std::span<const Event> Recording::between(double from, double to) const {
    const auto after = [&](double time) {
        return std::ranges::upper_bound(m_events, time + tolerance, {}, &Event::time);
    };
    return {after(from), after(std::max(from, to))};
}

std::span<const EventId> Recording::history(std::string_view type, NameId subject, double time) const {
    const auto found = m_histories.find({subject, type});
    if (found == m_histories.end())
        return {};
    const std::vector<EventId>& ids = found->second;
    return {ids.begin(),
            std::ranges::upper_bound(ids, time + tolerance, {}, [&](EventId id) { return (*this)[id].time; })};
}

ActorStatus Recording::statusAt(const ActorStatus& start, double time) const {
    ActorStatus status = start;
    if (const Event* pose = latest<PoseEvent>(start.name, time)) {
        status.position = pose->as<PoseEvent>()->position;
        status.look = pose->as<PoseEvent>()->look;
    }
    if (const Event* damage = latest<DamageEvent>(start.name, time)) {
        status.health = damage->as<DamageEvent>()->health;
        status.armor = damage->as<DamageEvent>()->armor;
    }
    if (const Event* rise = latest<RiseEvent>(start.name, time); rise && !status.isAlive()) {
        if (const Event* death = latest<DeathEvent>(start.name, time); !death || death < rise)
            status.health = rise->as<RiseEvent>()->health;
    }
    if (const Event* change = latest<StateEvent>(start.name, time))
        status.state = change->as<StateEvent>()->to;
    return status;
}

std::optional<ActorStatus> Recording::statusAt(NameId actor, double time) const {
    const auto start = std::ranges::find(m_info.actors, actor, &ActorStatus::name);
    return start == m_info.actors.end() ? std::nullopt : std::optional{statusAt(*start, time)};
}

} // namespace sightline
