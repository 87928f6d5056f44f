#include "core/analysis/explain/explain_level.h"

#include "core/analysis/replay/carried_weapons.h"
#include "core/base/text.h"
#include "core/model/schema/enum_words.h"
#include "core/trace/event_text.h"

#include <fmt/format.h>

namespace sightline {

Explanation explainSupply(const SceneRun& run, const Event& event) {
    const SupplyEvent& supply = *event.as<SupplyEvent>();
    const Path field = run.pathOf("pickups", supply.pickup);
    const Pickup& pickup = run.scene().pickups.findOrDefault(field.name());
    const ActorStatus before = run.recording.statusAt(supply.actor, event.time - 1e-6).value_or(ActorStatus{});
    Explanation why{run.summaryOf(event)};
    const auto addGain = [&](const char* label, const char* key, double offered, double from, double to) {
        if (offered <= 0)
            return;
        why.add(fmt::format("{} {} → {}", label, formatNumber(from, 1), formatNumber(to, 1)),
                formatChange(to - from, 1), Tone::Good, field / key);
        if (to - from < offered - tolerance)
            why.add(fmt::format("it gives {}, but only up to", formatNumber(offered, 1)), formatNumber(to, 1),
                    Tone::Reduced, run.characterOf(supply.actor) / key);
    };
    addGain("health", "health", pickup.health, before.health, supply.health);
    addGain("armour", "armor", pickup.armor, before.armor, supply.armor);
    if (pickup.ammo > 0)
        why.add("rounds, over all its weapons", formatChange(supply.rounds), Tone::Good, field / "ammo");
    why.add("it comes back", pickup.respawn ? "at " + clockText(event.time + *pickup.respawn) : "never", Tone::Dim,
            field / "respawn");
    return why;
}

Explanation explainRespawn(const SceneRun& run, const Event& event) {
    const NameId name = event.as<RespawnEvent>()->target;
    const Path field = run.pathOf("pickups", name);
    Explanation why{run.summaryOf(event)};
    if (const Event* taking = lastTakingOf(run.recording, name, event.time - 1e-6))
        why.add(run.nameOf(taking->subject()) + " took it at", clockText(taking->time), Tone::Dim,
                run.pathOf("actors", taking->subject()));
    why.add("it comes back after",
            formatNumber(run.scene().pickups.findOrDefault(field.name()).respawn.value_or(0)) + " s", Tone::Good,
            field / "respawn");
    return why;
}

Explanation explainLink(const SceneRun& run, const Event& event) {
    const LinkEvent& ride = *event.as<LinkEvent>();
    const Path field = run.pathOf("links", ride.link);
    const Link& link = run.scene().links.findOrDefault(field.name());
    const bool isByLength = !link.time && link.kind != LinkKind::Teleporter && ride.duration > 0;
    const double metres = glm::distance(link.from, link.to);
    return {run.summaryOf(event),
            {{"its kind", std::string{wordFor(link.kind)}, Tone::Dim, field / "kind"},
             {"it leads", formatNumber(metres, 1) + " m", Tone::Plain, field / "to"},
             {isByLength ? fmt::format("at {} m/s that takes", formatNumber(metres / ride.duration)) : "it takes",
              formatNumber(ride.duration) + " s", Tone::Accent,
              isByLength ? run.characterOf(ride.actor) / "speed" : field / "time"},
             {"it arrives at", clockText(event.time + ride.duration), Tone::Good, field / "time"}}};
}

Explanation explainDoor(const SceneRun& run, const Event& event) {
    const DoorEvent& door = *event.as<DoorEvent>();
    const Path field = run.pathOf("objects", door.target) / "door";
    const double wait = run.scene().objects[door.object].value.door.value_or(0);
    Explanation why{run.summaryOf(event)};
    if (door.isOpen) {
        why.reasons = {{"a walker stopped at it at", clockText(std::max(event.time - wait, 0.0)), Tone::Dim, field},
                       {"it opens in", formatNumber(wait) + " s", Tone::Reduced, field}};
        return why;
    }
    if (const Event* opening = run.recording.latest<DoorEvent>(door.target, event.time - 1e-6))
        why.add("it opened at", clockText(opening->time), Tone::Dim, field);
    why.add("nobody has passed for a while, so it shuts at", clockText(event.time), Tone::Plain, field);
    return why;
}

} // namespace sightline
