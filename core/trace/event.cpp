#include "core/trace/event.h"

#include "core/base/overloaded.h"

namespace sightline {

namespace {

template <class... Kinds>
struct TraceOnlyTypes {
    template <class Kind>
    static bool names(std::string_view type) {
        if constexpr (NotableEvent<Kind>)
            return false;
        else
            return type == Kind::type;
    }
    static bool contain(std::string_view type) { return (names<Kinds>(type) || ...); }
};

} // namespace

std::string_view Event::type() const {
    return visit([](const auto& event) { return std::string_view{event.type}; });
}

NameId Event::subject() const {
    return visit(Overloaded{
        [](const DamageEvent& damage) { return damage.target; },
        [](const ExplosionEvent& blast) { return blast.charge == NameId::None ? blast.actor : blast.charge; },
        [](const RayEvent& ray) { return ray.purpose == RayPurpose::Sight ? ray.actor : NameId::None; },
        [](const AssignEvent& change) { return change.store; },
        [](const auto& event) {
            if constexpr (requires { event.actor; })
                return event.actor;
            else
                return event.target;
        },
    });
}

bool Event::isNotable() const {
    if (const auto* other = as<OtherEvent>()) // One read from a trace may bear the type of any kind.
        return !WithEventKinds<TraceOnlyTypes>::contain(other->type);
    return visit([]<class Kind>(const Kind& /*event*/) { return NotableEvent<Kind>; });
}

} // namespace sightline
