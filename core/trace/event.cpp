#include "core/trace/event.h"

#include "core/base/overloaded.h"

namespace sightline {
namespace {

constexpr bool isQuietType(std::string_view type) {
    constexpr std::array quiet{OpeningEvent::type, PlanEvent::type, ThinkEvent::type, DebrisEvent::type,
                               BodyEvent::type};
    return std::ranges::count(quiet, type) > 0;
}

} // namespace

std::string_view Event::type() const {
    return visit([](const auto& event) { return std::string_view{event.type}; });
}

NameId Event::subject() const {
    return visit(Overloaded{
        [](const DamageEvent& damage) { return damage.target; },
        [](const ExplosionEvent& blast) { return blast.charge == NameId::None ? blast.actor : blast.charge; },
        [](const RayEvent& ray) { return ray.purpose == RayPurpose::Sight ? ray.actor : NameId::None; },
        [](const auto& event) {
            if constexpr (requires { event.actor; })
                return event.actor;
            else
                return event.target;
        },
    });
}

bool Event::isNotable() const {
    return !as<RayEvent>() && visit([](const auto& event) { return !isQuietType(event.type); });
}

} // namespace sightline
