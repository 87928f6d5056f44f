#include "core/trace/event.h"

#include "core/base/overloaded.h"

namespace sightline {

std::string_view Event::type() const {
    return visit([](const auto& event) { return event.type; });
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

} // namespace sightline
