#include "core/analysis/carried.h"

namespace sightline {
namespace {

/// `since` may be null.
template <class Taking>
bool isTakenSince(const Recording& recording, NameId pickup, const Event* since, double time) {
    return std::ranges::any_of(recording.all<Taking>(time), [&](EventId id) {
        return recording[id].template as<Taking>()->pickup == pickup && (!since || id > recording.idOf(*since));
    });
}

} // namespace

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
    const Event* respawn = recording.latest<RespawnEvent>(pickup, time);
    return isTakenSince<PickupEvent>(recording, pickup, respawn, time) ||
           isTakenSince<SupplyEvent>(recording, pickup, respawn, time);
}

} // namespace sightline
