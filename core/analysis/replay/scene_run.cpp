#include "core/analysis/replay/scene_run.h"

#include "core/analysis/replay/event_times.h"
#include "core/model/attachments.h"
#include "core/trace/event_text.h"

#include <ranges>

namespace sightline {

std::string SceneRun::summaryOf(const Event& event) const {
    return sightline::summaryOf(recording.names(), event);
}

Path SceneRun::explosivePath(const Event& explosion) const {
    return {"explosives", nameOf(explosion.as<ExplosionEvent>()->explosive)};
}

Path SceneRun::weaponPath(NameId fitting) const {
    return {"weapons", fittingNames(document, nameOf(fitting)).front()};
}

Path SceneRun::thingNamed(NameId name) const {
    const std::string& text = nameOf(name);
    if (scene().actors.find(text))
        return pathOf("actors", name);
    if (scene().charges.find(text))
        return pathOf("charges", name);
    return pathOf(scene().weather.find(text) ? "weather" : "objects", name);
}

Path SceneRun::sightField(NameId blocker) const {
    const std::string& name = nameOf(blocker);
    if (scene().weather.find(name))
        return pathOf("weather", blocker) / "visibility";
    if (scene().objects.find(name))
        return materialField(blocker, "blocks_sight");
    const Charge* charge = scene().charges.find(name);
    return {"explosives", charge ? charge->explosive : name, "duration"};
}

const Event* explosionOf(const Recording& recording, std::string_view charge) {
    return recording.latest<ExplosionEvent>(recording.idOf(charge), infinity);
}

std::vector<const Event*> blastRays(const Recording& recording, const Event& explosion, NameId target) {
    std::vector<const Event*> rays;
    const EventId id = recording.idOf(explosion);
    for (const Event& event : eventsAt(recording, explosion.time))
        if (const auto* ray = event.as<RayEvent>();
            ray && event.cause == id && (target == NameId::None || ray->target == target))
            rays.push_back(&event);
    return rays;
}

std::vector<const Event*> bestRays(const SceneRun& run, const Event& explosion) {
    const Recording& recording = run.recording;
    std::vector<const Event*> rays;
    for (const Event& event : eventsAt(recording, explosion.time))
        if ((event.as<DamageEvent>() || event.as<BlindedEvent>() || event.as<DisabledEvent>()) &&
            event.cause != EventId::None && recording[event.cause].cause == recording.idOf(explosion))
            rays.push_back(&recording[event.cause]);
    return rays;
}

const Event* lastBlastNear(const Recording& recording, NameId actor, double time) {
    for (const EventId id : recording.all<ExplosionEvent>(time) | std::views::reverse)
        if (std::ranges::count(recording[id].as<ExplosionEvent>()->candidates, actor) > 0)
            return &recording[id];
    return nullptr;
}

double damageTaken(const Recording& recording, NameId actor, double time) {
    double total = 0;
    const Event* rise = recording.latest<RiseEvent>(actor, time);
    for (const EventId id : recording.history<DamageEvent>(actor, time))
        if (!rise || id > recording.idOf(*rise))
            total += recording[id].as<DamageEvent>()->amount;
    return total;
}

} // namespace sightline
