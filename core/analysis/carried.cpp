#include "core/analysis/carried.h"

namespace sightline {

std::vector<std::string> weaponsCarried(const SceneRun& run, const std::string& actor, double time) {
    const Recording& recording = run.recording;
    const NameId id = recording.idOf(actor);
    std::vector<EventId> changes;
    for (const auto some : {recording.history<SwitchEvent>(id, time), recording.history<DropEvent>(id, time),
                            recording.history<PickupEvent>(id, time)})
        changes.insert(changes.end(), some.begin(), some.end());
    std::ranges::sort(changes);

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

bool isPickedUp(const Recording& recording, NameId pickup, double time) {
    return std::ranges::any_of(recording.all<PickupEvent>(time),
                               [&](EventId id) { return recording[id].as<PickupEvent>()->pickup == pickup; });
}

} // namespace sightline
