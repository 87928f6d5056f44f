#pragma once

#include "core/nav/route.h"

namespace sightline {

/// Every route of a scene, measured.
struct RouteAnalysis {
    struct Setup {
        Document document;
        std::string scene;
        std::shared_ptr<const World> world; ///< It is reused if it holds the scene's objects.
        std::string searched;               ///< The route whose search is logged, if any.

        bool operator==(const Setup&) const = default;
    };
    struct Entry {
        std::string name;
        SceneRoute route;
        std::shared_ptr<const MeasuredRoute> measured; ///< It is null if the route was refused.
        std::string refusal;
    };

    Setup setup;
    std::vector<Entry> routes; ///< They are in the scene's order.

    /// Returns null if the scene had no such route.
    [[nodiscard]] const Entry* find(std::string_view name) const;
    /// Returns null unless that route reaches its goal.
    [[nodiscard]] const MeasuredRoute* findWay(std::string_view name) const;

    /// A route of `earlier` is kept if nothing that it depends on has changed.
    static RouteAnalysis of(const Setup& setup, const RouteAnalysis* earlier = nullptr, const JobContext& job = {});
};

} // namespace sightline
