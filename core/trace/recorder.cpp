#include "core/trace/recorder.h"

#include "core/base/overloaded.h"
#include "core/geometry/mesh.h"

#include <tuple>
#include <utility>

namespace sightline {
namespace {

template <class... Kinds>
using StoreForEach = std::tuple<std::deque<Kinds>...>;

template <class T>
std::size_t bytesOnHeap(const std::vector<T>& list) {
    return list.capacity() * sizeof(T);
}

std::size_t bytesOnHeap(const std::shared_ptr<const Mesh>& mesh) {
    return mesh ? sizeof(Mesh) + mesh->triangles().size_bytes() + mesh->planes().size_bytes() : 0;
}

/// Beyond its own size.
constexpr Overloaded bytesHeldBy{
    [](const RayEvent& ray) { return bytesOnHeap(ray.crossed); },
    [](const ExplosionEvent& blast) { return bytesOnHeap(blast.candidates) + bytesOnHeap(blast.dropped); },
    [](const BreachEvent& breach) { return bytesOnHeap(breach.remains); },
    [](const DebrisEvent& debris) { return bytesOnHeap(debris.shape); },
    [](const DamageEvent& damage) { return bytesOnHeap(damage.factors); },
    [](const PlanEvent& plan) { return bytesOnHeap(plan.points); },
    [](const ThinkEvent& thought) { return bytesOnHeap(thought.tried); },
    [](const auto& /*plain*/) { return std::size_t{0}; },
};

} // namespace

/// What is put on one never moves.
struct Recorder::Stores {
    WithEventKinds<StoreForEach> byKind;
};

Recorder::Recorder(bool on, std::size_t byteLimit)
    : m_byteLimit(byteLimit), m_stores(on ? std::make_shared<Stores>() : nullptr), m_contents{.details = m_stores} {}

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
        return &std::as_const(std::get<std::deque<Kind>>(m_stores->byKind).emplace_back(std::move(each)));
    };
    m_contents.events.push_back({std::visit(shelve, detail), cause, time});
    return static_cast<EventId>(m_contents.events.size() - 1);
}

} // namespace sightline
