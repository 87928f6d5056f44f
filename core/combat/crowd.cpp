#include "core/combat/crowd.h"

#include <numeric>

namespace sightline {
namespace {

/// So few are quicker to go through than a tree.
constexpr std::size_t handful = 12;
constexpr double leash = 1.5;

} // namespace

void Crowd::gather(std::span<const Fighter> fighters) {
    if (m_anchors.size() == fighters.size() && m_strays.size() <= handful)
        return;
    m_anchors.assign(fighters.size(), std::nullopt);
    m_strays.resize(fighters.size() > handful ? 0 : fighters.size());
    std::iota(m_strays.begin(), m_strays.end(), 0);
    std::vector<Bounds> boxes;
    for (const Fighter& fighter : fighters.subspan(m_strays.size())) {
        m_anchors[boxes.size()] = fighter.position;
        boxes.push_back(Bounds::around(fighter.position, Vec3{fighter.reach() + leash}));
    }
    m_tree = BoxTree{boxes};
}

void Crowd::follow(std::size_t fighter, Vec3 position) {
    if (std::optional<Vec3>& anchor = m_anchors[fighter]; anchor && glm::distance(*anchor, position) > leash) {
        anchor.reset();
        m_strays.push_back(fighter);
    }
}

} // namespace sightline
