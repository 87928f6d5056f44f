#include "core/combat/scoreboard.h"

#include "core/model/sides.h"

namespace sightline {

Scoreboard::Scoreboard(const Scene& scene) : m_scene(&scene) {
    for (std::string& name : sidesOf(scene.actors))
        m_sides.push_back({std::move(name)});
    for (const auto& actor : scene.actors) {
        m_actors.push_back({actor.name});
        m_sideOf.push_back(static_cast<std::size_t>(std::ranges::lower_bound(m_sides, sideOf(actor), {}, &Entry::name) -
                                                    m_sides.begin()));
    }
    for (const auto& [name, marker] : scene.markers)
        if (scene.isControlMatch() && marker.isObjectiveZone())
            m_zones.push_back(&marker);
}

bool Scoreboard::countDeath(std::size_t victim, std::optional<std::size_t> killer) {
    ++m_actors[victim].deaths;
    ++m_sides[m_sideOf[victim]].deaths;
    if (!killer || m_sideOf[*killer] == m_sideOf[victim])
        return false;
    ++m_actors[*killer].kills;
    ++m_sides[m_sideOf[*killer]].kills;
    return true;
}

const Scoreboard::Entry* Scoreboard::find(std::string_view name) const {
    for (const std::span<const Entry> entries : {sides(), actors()})
        if (const auto found = std::ranges::find(entries, name, &Entry::name); found != entries.end())
            return &*found;
    return nullptr;
}

bool Scoreboard::isDecided() const {
    return m_scene->match &&
           (isScoreReached() || (m_scene->match->mode == MatchMode::Elimination && survivingSides().size() < 2));
}

const Scoreboard::Entry* Scoreboard::leader() const {
    if (m_scene->match && m_scene->match->mode == MatchMode::Elimination) {
        if (const std::vector<std::size_t> left = survivingSides(); left.size() == 1)
            return &m_sides[left.front()];
        if (!isScoreReached())
            return nullptr;
    }
    const auto score = [&](const Entry& side) { return scoreOf(side); };
    const auto best = std::ranges::max_element(m_sides, {}, score);
    const auto isLevel = [&](const Entry& side) { return score(side) >= score(*best) - 1e-6; };
    return std::ranges::count_if(m_sides, isLevel) == 1 ? &*best : nullptr;
}

bool Scoreboard::isScoreReached() const {
    const auto wanted = m_scene->match->score;
    return wanted && std::ranges::any_of(m_sides, [&](const Entry& side) { return scoreOf(side) >= *wanted - 1e-6; });
}

std::vector<std::size_t> Scoreboard::survivingSides() const {
    std::vector<std::size_t> sides;
    for (std::size_t actor = 0; actor < m_actors.size(); ++actor)
        if (m_actors[actor].deaths == 0 && std::ranges::count(sides, m_sideOf[actor]) == 0)
            sides.push_back(m_sideOf[actor]);
    return sides;
}

} // namespace sightline
