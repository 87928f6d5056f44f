#include "core/analysis/replay/shot_log.h"

#include <numeric>

namespace sightline {

ShotLog ShotLog::of(const Recording& recording, NameId actor, double lull) {
    std::unordered_map<const Event*, std::vector<const Event*>> damagesByShot;
    for (const EventId id : recording.all<DamageEvent>())
        if (recording[id].subject() != actor)
            damagesByShot[recording.origin<ShotEvent>(recording[id])].push_back(&recording[id]);
    ShotLog log;
    double firstShot = 0;
    for (const EventId id : recording.history<ShotEvent>(actor)) {
        const Event& pellet = recording[id];
        const Shot* last = log.shots.empty() ? nullptr : &log.shots.back();
        if (!last || last->event->time != pellet.time) {
            firstShot = !last || last->timeToKill || pellet.time - last->event->time > lull ? pellet.time : firstShot;
            log.shots.push_back({&pellet});
        }
        Shot& shot = log.shots.back();
        ++shot.pellets;
        shot.hits += damagesByShot.contains(&pellet) ? 1 : 0;
        for (const Event* damage : damagesByShot[&pellet]) {
            shot.damage += damage->as<DamageEvent>()->amount;
            shot.lastDamage = shot.timeToKill ? shot.lastDamage : damage;
            if (damage->as<DamageEvent>()->health <= tolerance)
                shot.timeToKill = pellet.time - firstShot;
        }
    }
    return log;
}

double ShotLog::accuracy() const {
    const auto sumOf = [&](int Shot::*count) {
        return std::transform_reduce(shots.begin(), shots.end(), 0.0, std::plus{}, std::mem_fn(count));
    };
    return sumOf(&Shot::hits) / std::max(sumOf(&Shot::pellets), 1.0);
}

} // namespace sightline
