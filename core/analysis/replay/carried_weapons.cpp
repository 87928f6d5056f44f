#include "core/analysis/replay/carried_weapons.h"

#include <ranges>

namespace sightline {

std::vector<std::string> weaponsCarried(const SceneRun& run, const std::string& actor, double time) {
    const Recording& recording = run.recording;
    const NameId id = recording.idOf(actor);
    std::vector<EventId> changes;
    for (const auto some : {recording.history<SwitchEvent>(id, time), recording.history<DropEvent>(id, time),
                            recording.history<PickupEvent>(id, time)})
        changes.insert(changes.end(), some.begin(), some.end());
    std::ranges::sort(changes);
    for (const EventId rise : recording.history<RiseEvent>(id, time))
        if (recording[rise].as<RiseEvent>()->isRespawn)
            changes.erase(changes.begin(), std::ranges::lower_bound(changes, rise));

    std::vector<std::string> weapons = run.scene().actors.findOrDefault(actor).weapons;
    std::ptrdiff_t inHand = 0;
    for (const EventId change : changes) {
        if (const auto* drawn = recording[change].as<SwitchEvent>()) {
            inHand = std::ranges::find(weapons, recording.name(drawn->weapon)) - weapons.begin();
        } else if (const auto* taken = recording[change].as<PickupEvent>()) {
            inHand = std::ssize(weapons);
            weapons.push_back(recording.name(taken->weapon));
        } else {
            weapons.erase(weapons.begin() + inHand);
            inHand = inHand < std::ssize(weapons) ? inHand : 0;
        }
    }
    std::ranges::rotate(weapons, weapons.begin() + inHand);
    return weapons;
}

const Event* lastTakingOf(const Recording& recording, NameId pickup, double time) {
    const auto lastOf = [&]<class Taking>(std::type_identity<Taking>) -> const Event* {
        for (const EventId id : recording.all<Taking>(time) | std::views::reverse)
            if (recording[id].template as<Taking>()->pickup == pickup)
                return &recording[id];
        return nullptr;
    };
    const Event* weapon = lastOf(std::type_identity<PickupEvent>{});
    const Event* supply = lastOf(std::type_identity<SupplyEvent>{});
    return !weapon || (supply && supply > weapon) ? supply : weapon;
}

bool isPickedUp(const Recording& recording, NameId pickup, double time) {
    const Event* taking = lastTakingOf(recording, pickup, time);
    const Event* respawn = recording.latest<RespawnEvent>(pickup, time);
    return taking && (!respawn || respawn < taking);
}

} // namespace sightline
