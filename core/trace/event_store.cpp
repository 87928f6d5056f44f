#include "core/trace/event_store.h"

#include "core/base/overloaded.h"
#include "core/geometry/mesh.h"

#include <deque>
#include <tuple>

namespace sightline {
namespace {

template <class... Kinds>
using ListForEach = std::tuple<std::deque<Kinds>...>;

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
    [](const ThinkEvent& thought) { return bytesOnHeap(thought.tried) + bytesOnHeap(thought.outer); },
    [](const ChoiceEvent& choice) { return bytesOnHeap(choice.candidates); },
    [](const auto& /*plain*/) { return std::size_t{0}; },
};

} // namespace

struct EventStore::Lists {
    WithEventKinds<ListForEach> byKind;
};

EventStore::EventStore() : m_lists(std::make_shared<Lists>()) {}

Event::Detail EventStore::keep(Event::Detail detail) {
    // An event is in up to four lists, and all of those have room to grow.
    constexpr std::size_t overhead = 2 * (sizeof(Event) + 4 * sizeof(EventId));
    const auto copy = [&]<class Kind>(const Kind* each) -> Event::Detail {
        const Kind& kept = std::get<std::deque<Kind>>(m_lists->byKind).emplace_back(*each);
        m_bytes += overhead + sizeof kept + bytesHeldBy(kept);
        return &kept;
    };
    return std::visit(copy, detail);
}

} // namespace sightline
