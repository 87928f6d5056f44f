#pragma once

#include "core/ai/actions/walking_action.h"
#include "core/model/places.h"

namespace sightline {

/// Walks to the marker that its settings name, or else to the nearest objective.
class GoAction final : public WalkingAction {
public:
    void decide(const ActionContext& context) override {
        const auto goal = goalOf(context);
        if (!goal)
            return giveUp(context);
        walkTo(context, *goal);
        progress.setDone(progress.arrived, context.time);
    }

private:
    std::optional<Vec3> goalOf(const ActionContext& context) {
        const Scene& scene = context.sim.scene;
        const std::string& name = context.settings->marker;
        if (const auto actor = scene.actors.indexOf(name))
            return context.sim.actors[*actor].position;
        if (m_place)
            return m_place;
        if (const auto named = pointOfPlace(scene, name))
            m_place = *named;
        const auto distanceTo = [&](Vec3 place) { return glm::distance(place, context.self().position); };
        for (const auto& [own, marker] : scene.markers)
            if (name.empty() && marker.kind == MarkerKind::Objective &&
                (!m_place || distanceTo(marker.position) < distanceTo(*m_place)))
                m_place = marker.position;
        return m_place;
    }

    std::optional<Vec3> m_place;
};

} // namespace sightline
