#include "core/analysis/scene_run.h"

#include <algorithm>
#include <ranges>

namespace sightline {

std::vector<const Event*> blastRays(const Recording& recording, const Event& explosion, NameId target) {
    std::vector<const Event*> rays;
    const EventId id = recording.idOf(explosion);
    for (const Event& event : recording.between(explosion.time - 2 * tolerance, explosion.time))
        if (const auto* ray = event.as<RayEvent>();
            ray && event.cause == id && (target == NameId::None || ray->target == target))
            rays.push_back(&event);
    return rays;
}

const Event* lastBlastNear(const Recording& recording, NameId actor, double time) {
    for (const EventId id : recording.notable() | std::views::reverse) {
        const auto* blast = recording[id].as<ExplosionEvent>();
        if (blast && recording[id].time <= time + tolerance && std::ranges::count(blast->candidates, actor) > 0)
            return &recording[id];
    }
    return nullptr;
}

double damageTaken(const Recording& recording, NameId actor, double time) {
    double total = 0;
    for (const EventId id : recording.history<DamageEvent>(actor, time))
        total += recording[id].as<DamageEvent>()->amount;
    return total;
}

std::vector<const Event*> sightRays(const Recording& recording, NameId actor, double time) {
    const auto isAlive = [&](NameId name) { return recording.latest<DeathEvent>(name, time) == nullptr; };
    const auto looks = recording.history<LookEvent>(actor, time) | std::views::reverse;
    const auto cast = recording.history<RayEvent>(actor, time);
    std::vector<const Event*> rays;
    // Rays are recorded when they change, so the last batch holds for as long as the looks that it belongs to do.
    for (const EventId id : cast | std::views::reverse) {
        const Event& event = recording[id];
        if (event.time != recording[cast.back()].time)
            break;
        const NameId target = event.as<RayEvent>()->target;
        const auto look =
            std::ranges::find(looks, target, [&](EventId each) { return recording[each].as<LookEvent>()->target; });
        if (look != looks.end() && *look == event.cause && isAlive(actor) && isAlive(target))
            rays.push_back(&event);
    }
    return rays;
}

} // namespace sightline
