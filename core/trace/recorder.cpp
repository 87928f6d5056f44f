#include "core/trace/recorder.h"

#include <tuple>
#include <utility>

namespace sightline {
namespace {

template <class... Kinds>
using ShelfForEach = std::tuple<std::deque<Kinds>...>;

/// Beyond its own size.
std::size_t bytesHeldBy(const auto& detail) {
    const auto bytesOf = [](const auto& list) { return list.capacity() * sizeof(list.front()); };
    if constexpr (requires { detail.points; })
        return bytesOf(detail.points);
    else if constexpr (requires { detail.tried; })
        return bytesOf(detail.tried);
    else if constexpr (requires { detail.factors; })
        return bytesOf(detail.factors);
    else if constexpr (requires { detail.crossed; })
        return bytesOf(detail.crossed);
    else
        return 0;
}

} // namespace

/// What is put on one never moves.
struct Recorder::Shelves {
    WithEventKinds<ShelfForEach> byKind;
};

Recorder::Recorder(bool on, std::size_t byteLimit)
    : m_byteLimit(byteLimit), m_shelves(on ? std::make_shared<Shelves>() : nullptr), m_contents{.details = m_shelves} {}

NameId Recorder::name(const std::string& text) {
    const auto [entry, isNew] = m_ids.try_emplace(text, static_cast<NameId>(m_contents.names.size()));
    if (isNew)
        m_contents.names.push_back(text);
    return entry->second;
}

void Recorder::addPose(std::size_t actor, const Pose& pose) {
    if (actor >= m_contents.tracks.size())
        m_contents.tracks.resize(actor + 1);
    m_contents.tracks[actor].push_back(pose);
    m_bytes += sizeof pose;
}

EventId Recorder::keep(double time, EventId cause, WithEventKinds<std::variant> detail) {
    // Sorting at the end holds each event twice, and then it is in up to four lists.
    constexpr std::size_t overhead = 2 * sizeof(Event) + 4 * sizeof(EventId);
    const auto shelve = [&]<class Kind>(Kind& each) -> Event::Detail {
        m_bytes += overhead + sizeof each + bytesHeldBy(each);
        return &std::as_const(std::get<std::deque<Kind>>(m_shelves->byKind).emplace_back(std::move(each)));
    };
    m_contents.events.push_back({std::visit(shelve, detail), cause, time});
    return static_cast<EventId>(m_contents.events.size() - 1);
}

} // namespace sightline
