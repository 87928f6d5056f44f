#include "core/edit/thing_edits.h"
#include "core/model/schema/access.h"
#include "core/model/things/thing_names.h"
#include "widgets/common/text.h"
#include "widgets/scene/tools/handles.h"
#include "widgets/scene/tools/tools.h"

namespace sightline {
namespace {

/// Returns the seconds of a throw that peaks a little above the higher end, and more above it the farther it goes.
double secondsToClear(const Link& pad, double gravity) {
    const double peak = std::max(pad.from.y, pad.to.y) + 1 + glm::length(level(pad.to - pad.from)) / 10;
    return snapped(std::sqrt(2 * (peak - pad.from.y) / gravity) + std::sqrt(2 * (peak - pad.to.y) / gravity), 0.01);
}

SceneDrag movingEnd(const SceneFrame& frame, const Path& field) {
    return {QObject::tr("Move a %1's end").arg(qt(nounFor(field.parent()))),
            [before = frame.document, field](const ScenePointer& now) {
                const auto surface = pickGround(*now.frame, now.ray);
                return surface ? *withValue(before, field, now.roundedPoint(*surface)) : before;
            }};
}

std::optional<SceneDrag> addingLink(const NamedEntry<Link>& stock, const SceneFrame& frame, const ScenePointer& down) {
    const auto first = pickGround(frame, down.ray);
    if (!first)
        return std::nullopt;
    Link link = stock.value;
    link.from = link.to = down.roundedPoint(*first);
    const std::string name = freeName(frame.document, {"scenes", frame.sceneName, "links"}, stock.name);
    const auto draw = [frame, name, link](const ScenePointer& now) mutable {
        if (const auto surface = pickGround(*now.frame, now.ray))
            link.to = now.roundedPoint(*surface);
        if (link.to == link.from)
            return Edit{frame.document, Selection{}};
        if (link.kind == LinkKind::Pad && frame.scene().gravity > 0)
            link.time = secondsToClear(link, frame.scene().gravity);
        return Edit{frame.withScene([&](Scene& scene) { scene.links.edit(name) = link; }),
                    Selection{frame.pathOf("links", name)}};
    };
    return SceneDrag{QObject::tr("Add a link"), draw};
}

} // namespace

std::vector<Handle> endHandles(const SceneFrame& frame, const Camera& camera) {
    std::vector<Handle> handles;
    if (const auto location = frame.selectedLocation(); location && location->points.size() > 1)
        for (const auto& [field, at] : location->points)
            handles.push_back(Handle::at(qt(field.name()), camera, at, movingEnd(frame, field)));
    return handles;
}

SceneTool linkTool(const NamedEntry<Link>& stock) {
    return {.takesTwoClicks = true, .showsGrids = true, .press = std::bind_front(addingLink, stock)};
}

} // namespace sightline
