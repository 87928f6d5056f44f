#pragma once

#include "core/model/machine.h"

#include <array>
#include <string_view>

namespace sightline {

/// What an action needs of a body. Two actions that share a limb cannot run together.
enum class Limbs : std::uint8_t { None = 0, Legs = 1, Hands = 2, Both = 3 };

constexpr bool overlap(Limbs a, Limbs b) {
    return (static_cast<unsigned>(a) & static_cast<unsigned>(b)) != 0;
}

constexpr Limbs together(Limbs a, Limbs b) {
    return static_cast<Limbs>(static_cast<unsigned>(a) | static_cast<unsigned>(b));
}

struct BehaviorInfo {
    std::string_view word;
    std::string_view help;
    Limbs limbs = Limbs::None;
    bool ends = true;                         ///< Otherwise it is never `done`.
    std::array<std::string_view, 2> settings; ///< The keys of `with` that it uses.
};

/// They are in the order of Behavior.
inline constexpr auto behaviorInfos = std::to_array<BehaviorInfo>({
    {"idle", "Does nothing.", Limbs::None, false},
    {"patrol", "Walks the actor's patrol points in a loop.", Limbs::Legs, false},
    {"chase", "Walks to its target.", Limbs::Legs},
    {"search", "Walks to where it last saw or heard something.", Limbs::Legs},
    {"take_cover", "Walks to a free place that its target cannot see.", Limbs::Legs, true, {"within"}},
    {"melee", "Strikes once.", Limbs::Hands},
    {"shoot", "Fires one round or one burst.", Limbs::Hands},
    {"resurrect", "Raises a body that is in reach.", Limbs::Hands},
    {"rise", "Comes back to life.", Limbs::Both},
    {"fight", "Attacks as a player would, for as long as it sees its target.", Limbs::Hands, false},
    {"call", "Tells the allies in earshot of its target.", Limbs::None, true, {"radius"}},
    {"reload", "Fills the magazine.", Limbs::Hands},
    {"throw", "Throws a grenade so that it bursts at its target.", Limbs::Hands},
    {"go", "Walks to a marker.", Limbs::Legs, true, {"marker"}},
    {"roam", "Walks to whatever is most worth the walk.", Limbs::Legs, false},
    {"flee", "Walks away from its target, and out of sight if it can.", Limbs::Legs, true, {"within"}},
    {"strafe", "Steps from side to side.", Limbs::Legs, false, {"width"}},
    {"flank", "Walks to a place that sees its target from another side.", Limbs::Legs, true, {"within", "angle"}},
    {"peek", "Steps out of cover, stays a moment, and steps back.", Limbs::Legs, true, {"within", "stay"}},
});

constexpr const BehaviorInfo& infoOf(Behavior behavior) {
    return behaviorInfos.at(static_cast<std::size_t>(behavior));
}

/// With an empty key, it returns whether any setting is used.
inline bool usesSetting(const Behaviors& behaviors, std::string_view key = {}) {
    return std::ranges::any_of(behaviors.list, [&](Behavior each) {
        return key.empty() ? !infoOf(each).settings.front().empty()
                           : std::ranges::count(infoOf(each).settings, key) > 0;
    });
}

/// Such as "strafe, fight".
inline std::string textOf(const Behaviors& behaviors) {
    std::string text;
    for (const Behavior each : behaviors.list)
        text.append(text.empty() ? "" : ", ").append(infoOf(each).word);
    return text;
}

} // namespace sightline
