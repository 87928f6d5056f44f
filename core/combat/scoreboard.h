#pragma once

#include "core/model/scene.h"

#include <span>

namespace sightline {

/// The kills and deaths of a scene's actors, and how its match stands.
class Scoreboard {
public:
    struct Entry {
        std::string name;
        int kills = 0; ///< Of enemies.
        int deaths = 0;
        double seconds = 0; ///< That a side has been alone in an objective zone.
    };

    /// The scene must outlive it.
    explicit Scoreboard(const Scene& scene);

    /// Returns whether it counts as a kill.
    bool countDeath(std::size_t victim, std::optional<std::size_t> killer);
    /// Gives the seconds to each side that is alone in an objective zone. `actors` are in the scene's order.
    void countControl(const auto& actors, double seconds) {
        for (const Marker* zone : m_zones) {
            std::optional<std::size_t> holder;
            bool isContested = false;
            for (std::size_t actor = 0; actor < actors.size(); ++actor)
                if (actors[actor].isAlive() && zone->holds(actors[actor].position))
                    isContested = isContested ||
                                  std::exchange(holder, m_sideOf[actor]).value_or(m_sideOf[actor]) != m_sideOf[actor];
            if (holder && !isContested)
                m_sides[*holder].seconds += seconds;
        }
    }

    /// The actors are in the scene's order, and the sides in order of name.
    [[nodiscard]] std::span<const Entry> actors() const { return m_actors; }
    [[nodiscard]] std::span<const Entry> sides() const { return m_sides; }
    /// Returns the side of that name, or else the actor, or null.
    [[nodiscard]] const Entry* find(std::string_view name) const;
    [[nodiscard]] double scoreOf(const Entry& side) const { return m_zones.empty() ? side.kills : side.seconds; }
    /// Returns whether the match has ended before its time is up.
    [[nodiscard]] bool isDecided() const;
    /// Returns the side that would win were the match to end now, or null for a draw.
    [[nodiscard]] const Entry* leader() const;

private:
    [[nodiscard]] bool isScoreReached() const;
    /// Returns the sides that have someone who has never died.
    [[nodiscard]] std::vector<std::size_t> survivingSides() const;

    const Scene* m_scene;
    std::vector<const Marker*> m_zones; ///< It is empty unless the mode is control.
    std::vector<Entry> m_actors;
    std::vector<Entry> m_sides;
    std::vector<std::size_t> m_sideOf; ///< By actor.
};

} // namespace sightline
