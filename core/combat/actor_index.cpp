#include "core/combat/actor_index.h"

#include <numeric>

namespace sightline {
namespace {

/// So few are quicker to go through than a tree.
constexpr std::size_t handful = 12;
constexpr double boxMargin = 1.5;

} // namespace

void ActorIndex::gather(std::span<const ActorState> actors) {
    m_bounds = {};
    for (const ActorState& actor : actors) {
        m_bounds.include(Bounds::around(actor.position, Vec3{actor.reach()}));
        m_longestReach = std::max(m_longestReach, actor.reach());
    }
    if (m_anchors.size() == actors.size() && m_strays.size() <= handful)
        return;
    m_anchors.assign(actors.size(), std::nullopt);
    m_strays.resize(actors.size() > handful ? 0 : actors.size());
    std::iota(m_strays.begin(), m_strays.end(), 0);
    std::vector<Bounds> boxes;
    for (const ActorState& actor : actors.subspan(m_strays.size())) {
        m_anchors[boxes.size()] = actor.position;
        boxes.push_back(Bounds::around(actor.position, Vec3{actor.reach() + boxMargin}));
    }
    m_tree = Bvh{boxes};
}

void ActorIndex::follow(std::size_t actor, Vec3 position) {
    m_bounds.include(Bounds::around(position, Vec3{m_longestReach}));
    if (std::optional<Vec3>& anchor = m_anchors[actor]; anchor && glm::distance(*anchor, position) > boxMargin) {
        anchor.reset();
        m_strays.push_back(actor);
    }
}

} // namespace sightline
