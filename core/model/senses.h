#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <string_view>

namespace sightline {

/// What a guard can ask about the actor that it decides for.
enum class Sense : std::uint8_t {
    Time,
    Health,
    MaxHealth,
    Ammo,
    HasTarget,
    SeesTarget,
    Distance,
    Unseen,
    Heard,
    Hurt,
    Pained,
    Blinded,
    Arrived,
    NoPath,
    Done,
    CorpseNear,
    Raised,
    Random,
    MeleeRange,
    Dt,
    Visibility,
    EnemiesSeen,
    AlliesNear,
    Called,
    Armor,
    Reserve,
    Reloading,
    InCover,
    HasObjective,
    OnObjective
};

struct SenseInfo {
    std::string_view name;
    std::string_view help;
    bool isFlag = false;
};

inline constexpr auto senseInfos = std::to_array<SenseInfo>({
    {"time", "seconds in this state"},
    {"health", "what it has now"},
    {"max_health", "its character's health"},
    {"ammo", "rounds in the magazine"},
    {"has_target", "it has a living target", true},
    {"sees_target", "its target is in sight now", true},
    {"distance", "metres to its target"},
    {"unseen", "seconds since it saw its target"},
    {"heard", "it heard a noise in this tick", true},
    {"hurt", "the damage of this tick"},
    {"pained", "a hit passed its pain chance", true},
    {"blinded", "a flash has blinded it", true},
    {"arrived", "it is where it was walking to", true},
    {"no_path", "it has no way there", true},
    {"done", "this state's action has finished", true},
    {"corpse_near", "a raisable body is in reach", true},
    {"raised", "a healer has just raised it", true},
    {"random", "from 0 to 1, new in each tick"},
    {"melee_range", "its character's reach"},
    {"dt", "the seconds of a tick"},
    {"visibility", "the share of its target that it sees"},
    {"enemies_seen", "how many enemies are in sight"},
    {"allies_near", "how many allies are within 10 m"},
    {"called", "it heard an ally's call in this tick", true},
    {"armor", "what it has now"},
    {"reserve", "rounds outside the magazine"},
    {"reloading", "its weapon is being reloaded", true},
    {"in_cover", "it is hidden from its target", true},
    {"has_objective", "its match is for control of zones", true},
    {"on_objective", "it stands in an objective zone", true},
});

constexpr const SenseInfo& infoOf(Sense sense) {
    return senseInfos.at(static_cast<std::size_t>(sense));
}

/// A variable that has the name of one of these keeps its own meaning.
constexpr bool yieldsToVariable(Sense sense) {
    return sense >= Sense::Dt;
}

/// These take queries of their own, so a thinker senses them only if its machine or a watch names them.
constexpr bool isSensedOnDemand(Sense sense) {
    return sense == Sense::EnemiesSeen || sense == Sense::AlliesNear || sense == Sense::InCover ||
           sense == Sense::OnObjective;
}

using SenseSet = std::bitset<senseInfos.size()>;

/// A value for each Sense. A flag is 0 or 1.
class Senses {
public:
    double& operator[](Sense sense) { return m_values[static_cast<std::size_t>(sense)]; }
    double operator[](Sense sense) const { return m_values[static_cast<std::size_t>(sense)]; }
    void setFlag(Sense sense, bool on) { (*this)[sense] = on ? 1 : 0; }
    bool operator==(const Senses&) const = default;

private:
    std::array<double, senseInfos.size()> m_values{};
};

} // namespace sightline
