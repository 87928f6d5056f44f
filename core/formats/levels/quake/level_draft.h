#pragma once

#include "core/formats/levels/level_import.h"
#include "core/formats/levels/quake/game_rules.h"

#include <map>

namespace sightline::quake {

/// The level that a map is becoming, with a count of all that it lacks.
class LevelDraft {
public:
    /// Each is one warning.
    enum class Loss : std::uint8_t { Unsolid, NoCounterpart, Omitted, OtherMode, Motion, Substitute };

    explicit LevelDraft(const GameRules& gameRules) : rules(gameRules) {}

    /// Returns "spawn 1", then "spawn 2" and so on.
    std::string numbered(const std::string& stem);
    void count(Loss loss, const std::string& kind, std::size_t number = 1);
    /// Things that are left out for one reason share a warning, which gives their lines.
    void leaveOut(std::size_t line, std::string_view what, std::string_view why);
    ImportedLevel finish() &&;

    GameRules rules;
    bool isDeathmatch = false; ///< The map has spawns and no monsters.
    ImportedLevel level;

private:
    std::map<std::string, int> m_lastNumbers;
    std::map<Loss, std::map<std::string, std::size_t>> m_losses;
    std::map<std::pair<std::string, std::string>, std::vector<std::size_t>> m_faults; ///< The lines, by what and why.
};

} // namespace sightline::quake
