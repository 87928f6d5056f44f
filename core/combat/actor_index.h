#pragma once

#include "core/combat/actor_state.h"
#include "core/geometry/bvh.h"

namespace sightline {

/// Finds the actors that a query may touch. It offers each at most once, and may offer one too many.
///
/// The tree has a roomy box for each. One who has left that is offered to every query until the tree is built again.
class ActorIndex {
public:
    /// Call it when actors have been added, and once in a tick.
    void gather(std::span<const ActorState> actors);
    /// Call it when one has moved.
    void follow(std::size_t actor, Vec3 position);

    /// Returns a box that holds every part of every actor.
    [[nodiscard]] const Bounds& bounds() const { return m_bounds; }

    /// `visit(actor)` gives nothing.
    void within(const Bounds& bounds, const auto& visit) const {
        std::ranges::for_each(m_strays, visit);
        m_tree.within(bounds, [&](std::size_t actor) {
            if (m_anchors[actor])
                visit(actor);
        });
    }

    /// `visit(actor)` may shorten the ray.
    void along(const Ray& ray, double radius, const auto& visit) const {
        std::ranges::for_each(m_strays, visit);
        if (m_strays.size() == m_anchors.size())
            return;
        const auto offer = [&](std::size_t actor) {
            if (m_anchors[actor])
                visit(actor);
            return ray.length;
        };
        m_tree.along(ray, offer, radius);
    }

private:
    Bounds m_bounds;
    double m_longestReach = 0;
    Bvh m_tree;
    std::vector<std::optional<Vec3>> m_anchors; ///< Where each stood when the tree was built. None for a stray.
    std::vector<std::size_t> m_strays;
};

} // namespace sightline
